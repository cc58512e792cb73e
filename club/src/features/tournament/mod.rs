//! Creating and finding tournaments, and who may do what in them. `rounds` runs them.

mod attendance;
pub mod commands;
pub mod crosstable;
mod entries;
pub mod ladder;
mod length;
mod model;
pub(crate) mod pairings;
pub(crate) mod rounds;
pub mod season;
mod sql;
pub mod standings;
pub(crate) mod timer;
pub mod view;
pub mod wording;

use chrono::TimeDelta;
use chrono_tz::Tz;

pub use self::entries::withdraw_everywhere;
pub use self::model::{Entrant, Fixture, Format, Play, Stage, System, Tournament, WALKOVER};
pub use self::sql::{games, is_shared_by, lock, playing_in};
use crate::button::{Entry, Period};
use crate::command::date;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Pace, PlaceId, Time, TournamentId};
use crate::game::DEFAULT_DAYS;
use crate::message::{Audience, Text, one_line};
use crate::tournament::commands::NewTournament;
use crate::{limit, membership, play};

const MAX_NAME_CHARS: usize = 50;
const MAX_DAYS_AHEAD: i64 = 90;

pub async fn create(tx: &mut Tx, caller: &Caller, new: &NewTournament) -> Answer {
    let settings = membership::settings(tx, caller).await?;
    let venue = membership::venue(tx, caller, &settings).await?;
    if new.terms.pace == Some(Pace::NoClock) {
        return Err(wording::needs_a_clock().into());
    }
    if new.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_CHARS) {
        return Err(wording::name_too_long(MAX_NAME_CHARS).into());
    }
    limit::check_tournaments(tx, caller.player.id, caller.club()?).await?;
    let layout = new.terms.layout.unwrap_or(settings.layout);
    let format = Format {
        name: new.name.as_deref().map(one_line),
        system: new.system,
        layout,
        days: new.terms.pace.unwrap_or(settings.pace).days().unwrap_or(DEFAULT_DAYS),
        rated: play::start::is_rated(&layout.start(), new.terms.rated, settings.rated)?,
        rounds: new.rounds,
    };
    if new.rounds.is_some() && new.system != System::Swiss {
        return Err(wording::rounds_need_a_swiss().into());
    }
    let channel = tx.place(venue).await?.channel();
    if new.system == System::Ladder {
        if new.start.is_some() || new.repeat.is_some() {
            return Err(ladder::wording::has_no_dates().into());
        }
        return ladder::open(tx, caller, channel, &format).await;
    }
    let start = new.start.as_deref().map(|typed| start_time(caller, typed, tx.now)).transpose()?;
    let starts_at = start.as_ref().map(|start| start.at);
    let zone = start.and_then(|start| start.zone).or(caller.player.settings.time_zone);
    let season = match new.repeat {
        Some(_) if !moderates(tx, caller, channel).await? => {
            return Err(wording::repeats_need_a_moderator().into());
        }
        Some(period) => {
            Some(sql::add_season(tx, period, caller.player.id, zone.unwrap_or(Tz::UTC)).await?)
        }
        None => None,
    };
    let tournament = sql::add(tx, channel, caller.player.id, &format, starts_at, season).await?;
    entries::publish(tx, &tournament).await?;
    let created = wording::created(&tournament, zone.is_some());
    if length::piles_up(&tournament) {
        return Ok(wording::with_advice_on_repeats(created, &tournament).into());
    }
    let may_repeat = season.is_none() && moderates(tx, caller, channel).await?;
    let repeat = may_repeat.then(|| wording::repeat_choice(&tournament, Some(Period::AfterLast)));
    Ok(created.with_choices(repeat).reply(Audience::Receipt))
}

fn zone_of(caller: &Caller) -> Tz {
    caller.player.settings.time_zone.unwrap_or(Tz::UTC)
}

fn start_time(caller: &Caller, typed: &str, now: Time) -> Answer<date::Moment> {
    let start = date::moment(typed, caller.language(), now.with_timezone(&zone_of(caller)));
    let start = start.map_err(|why| wording::unclear_start(typed, &why))?;
    if start.at <= now || start.at > now + TimeDelta::days(MAX_DAYS_AHEAD) {
        return Err(wording::bad_start(typed, MAX_DAYS_AHEAD).into());
    }
    Ok(start)
}

pub async fn act(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<TournamentId>,
    entry: Entry,
) -> Answer {
    let mut tournament = find(tx, caller, number, entry).await?;
    match entry {
        Entry::Climb | Entry::Challenge(_) if !tournament.is_ladder() => {
            Err(ladder::wording::not_a_ladder(&tournament).into())
        }
        Entry::Repeat(_) if tournament.is_ladder() => Err(ladder::wording::has_no_dates().into()),
        Entry::Standings(page) => {
            let view = view::TournamentView::of(tx, tournament).await?;
            Ok(standings::page(&view.tournament, &view.running, view.now, Text::default(), page)
                .into())
        }
        Entry::Season(page) => season::show(tx, &tournament, page).await,
        Entry::Repeat(_) if !moderates(tx, caller, tournament.place).await? => {
            Err(wording::repeats_need_a_moderator().into())
        }
        Entry::Repeat(period) => season::repeat(tx, caller, tournament, period).await,
        Entry::Organise(page) => {
            check_organiser(tx, caller, &tournament).await?;
            let is_moderator = moderates(tx, caller, tournament.place).await?;
            let removable = entries::removable(tx, caller, &tournament).await?;
            Ok(wording::organise(&tournament, is_moderator, &removable, page).into())
        }
        _ if tournament.is_over() => Err(wording::too_late(&tournament).into()),
        Entry::Climb => ladder::offer_opponents(caller, &tournament),
        Entry::Challenge(defender) => ladder::challenge(tx, caller, tournament, defender).await,
        Entry::Join => entries::join(tx, caller, &tournament).await,
        Entry::Leave | Entry::Withdraw | Entry::ConfirmWithdraw => {
            entries::leave(tx, caller, &tournament, entry == Entry::ConfirmWithdraw).await
        }
        Entry::Remove(player) | Entry::ConfirmRemove(player) => {
            check_organiser(tx, caller, &tournament).await?;
            entries::remove(tx, caller, &tournament, player, entry != Entry::Remove(player)).await
        }
        Entry::Start | Entry::Cancel | Entry::ConfirmCancel
            if wording::ends_its_season(&tournament)
                && (entry != Entry::Start || tournament.starts_at.is_some())
                && !moderates(tx, caller, tournament.place).await? =>
        {
            Err(wording::season_is_the_moderators(&tournament).into())
        }
        Entry::Cancel => {
            check_organiser(tx, caller, &tournament).await?;
            Ok(wording::confirm_cancel(&tournament).into())
        }
        Entry::ConfirmCancel => {
            check_organiser(tx, caller, &tournament).await?;
            let news = wording::cancelled(&tournament, caller.player.id);
            let was_open = tournament.stage == Stage::Open;
            if wording::ends_its_season(&tournament)
                && let Some(season) = tournament.season
            {
                sql::set_period(tx, season, None).await?;
            }
            tournament.stage = Stage::Cancelled;
            sql::save(tx, &tournament).await?;
            if was_open || tournament.is_ladder() {
                entries::publish(tx, &tournament).await?;
            }
            rounds::announce(tx, &tournament, &news).await?;
            Ok(news.reply(Audience::Receipt))
        }
        Entry::Start => {
            check_organiser(tx, caller, &tournament).await?;
            if tournament.stage == Stage::Running {
                return Err(wording::too_late(&tournament).into());
            }
            if tournament.entrants.len() < 2 {
                return Err(wording::too_few(&tournament).into());
            }
            Ok(rounds::start(tx, &tournament).await?.reply(Audience::Receipt))
        }
    }
}

/// Whether the caller moderates the channel that a tournament is announced in.
async fn moderates(tx: &mut Tx, caller: &Caller, home: PlaceId) -> Answer<bool> {
    let home = tx.place(home).await?;
    Ok(caller.is_moderator && home.id == caller.place.channel()
        || membership::own_club(tx, caller).await? == home.home_club()
            && caller.moderates_club()?)
}

async fn check_organiser(tx: &mut Tx, caller: &Caller, tournament: &Tournament) -> Answer<()> {
    if moderates(tx, caller, tournament.place).await? {
        return Ok(());
    }
    if tournament.creator != caller.player.id {
        return Err(wording::not_the_organiser(tournament).into());
    }
    let has_others = tournament
        .entrants
        .iter()
        .any(|entrant| !entrant.withdrawn && entrant.player != caller.player.id);
    if tournament.is_ladder() && has_others {
        return Err(ladder::wording::needs_a_moderator(tournament).into());
    }
    // A bar in the tournament's own club holds from a linked channel too.
    let home = tx.place(tournament.place).await?;
    if membership::is_barred(tx, &home, caller.player.id).await? {
        return Err(membership::wording::you_are_barred().into());
    }
    membership::check_not_barred(tx, caller).await
}

/// The tournaments that the caller may look at from here, newest first; with a number, only that one.
async fn visible(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<TournamentId>,
) -> Answer<Vec<Tournament>> {
    let entered = sql::entered_by(tx, caller.player.id).await?;
    let mut visible = Vec::new();
    for tournament in sql::seen_from(tx, caller.place.channel()).await? {
        if number.is_some_and(|number| number != tournament.number) {
            continue;
        }
        let is_own = tournament.creator == caller.player.id || entered.contains(&tournament.number);
        if is_own || caller.may_view(tx, tournament.place).await? {
            visible.push(tournament);
        }
    }
    Ok(visible)
}

async fn find(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<TournamentId>,
    entry: Entry,
) -> Answer<Tournament> {
    caller.club()?;
    let mut seen = visible(tx, caller, number).await?;
    let mine = sql::playing_in(tx, caller.player.id, None).await?;
    let theirs = match entry {
        Entry::Remove(player) => sql::entered_by(tx, player).await?,
        _ => Vec::new(),
    };
    let mut may_return_to = Vec::new();
    if entry == Entry::Join {
        let missed = sql::absent_from(tx, caller.player.id).await?;
        for tournament in seen.iter().filter(|tournament| missed.contains(&tournament.number)) {
            if sql::whole(tx, tournament.clone()).await?.awaits_return_of(caller.player.id) {
                may_return_to.push(tournament.number);
            }
        }
    }
    let is_any_running = seen.iter().any(|tournament| tournament.stage == Stage::Running);
    let fits = |tournament: &Tournament| match entry {
        Entry::Join if may_return_to.contains(&tournament.number) => true,
        Entry::Join => tournament.takes_entries() && !mine.contains(&tournament.number),
        Entry::Climb => tournament.is_ladder() && !tournament.is_over(),
        Entry::Start => tournament.stage == Stage::Open,
        Entry::Remove(_) => !tournament.is_over() && theirs.contains(&tournament.number),
        // A season always has an open one too, and the page leads to the others.
        Entry::Standings(_) if is_any_running => tournament.stage == Stage::Running,
        Entry::Leave | Entry::Withdraw => mine.contains(&tournament.number),
        _ => !tournament.is_over(),
    };
    if seen.iter().any(fits) {
        seen.retain(fits);
    } else {
        seen.truncate(1);
    }
    match &seen[..] {
        [] => Err(wording::none_here().into()),
        [only] => Ok(sql::lock(tx, only.number).await?),
        several => Err(wording::which(several, entry).into()),
    }
}

/// Without its entrants.
pub async fn look_up(tx: &mut Tx, caller: &Caller, number: TournamentId) -> Answer<Tournament> {
    caller.club()?;
    Ok(visible(tx, caller, Some(number)).await?.pop().ok_or_else(wording::none_here)?)
}

pub async fn list(tx: &mut Tx, caller: &Caller, page: usize) -> Answer {
    let list = view::list(tx, caller, page, wording::LISTED_PER_PAGE).await?;
    if list.tournaments.is_empty() {
        return Err(wording::none_here().into());
    }
    Ok(wording::list(&list.tournaments, list.page, list.pages).into())
}
