//! Creating, entering and leaving tournaments. `rounds` runs them.

pub(crate) mod commands;
mod model;
pub(crate) mod rounds;
mod sql;
pub(crate) mod standings;
pub(crate) mod wording;

pub use self::model::{Entrant, Fixture, Format, Play, Stage, Tournament, WALKOVER};
pub use self::sql::{is_shared_by, lock, playing_in};
use crate::core::command::{Entry, NewTournament};
use crate::core::store::{self, Tx};
use crate::core::{
    Answer, Audience, Caller, ClubId, Message, Pace, PlayerId, TournamentId, caller, one_line,
};
use crate::game::DEFAULT_DAYS;
use crate::{limit, membership, play};

const MAX_NAME_CHARS: usize = 50;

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
    };
    let channel = tx.place(venue).await?.channel();
    let tournament = sql::add(tx, channel, caller.player.id, &format).await?;
    membership::spread(tx, channel, &wording::announcement(&tournament)).await?;
    Ok(wording::created(&tournament).reply(Audience::Receipt))
}

pub async fn act(
    tx: &mut Tx,
    caller: &Caller,
    number: Option<TournamentId>,
    entry: Entry,
) -> Answer {
    let mut tournament = find(tx, caller, number, entry).await?;
    let is_entered = tournament
        .seed_of(caller.player.id)
        .is_some_and(|seed| !tournament.entrants[seed].withdrawn);
    if matches!(entry, Entry::Start | Entry::Cancel | Entry::ConfirmCancel) {
        check_organiser(tx, caller, &tournament).await?;
    }
    let news = match (entry, tournament.stage) {
        (Entry::Standings(page), _) => {
            return Ok(standings::standings(&tournament, page).into());
        }
        (_, Stage::Finished | Stage::Cancelled) | (Entry::Join | Entry::Start, Stage::Running) => {
            return Err(wording::too_late(&tournament).into());
        }
        (Entry::Leave | Entry::Withdraw | Entry::ConfirmWithdraw, _) if !is_entered => {
            return Err(wording::not_entered(&tournament).into());
        }
        (Entry::Join, _) if is_entered => return Err(wording::already_entered(&tournament).into()),
        (Entry::Join, _) => join(tx, caller, &tournament).await?,
        (Entry::Leave | Entry::Withdraw, Stage::Running) => {
            return Ok(wording::confirm_withdrawal(&tournament).into());
        }
        (Entry::Leave | Entry::Withdraw | Entry::ConfirmWithdraw, _) => {
            withdraw(tx, &tournament, caller.player.id).await?
        }
        (Entry::Cancel, _) => return Ok(wording::confirm_cancel(&tournament).into()),
        (Entry::ConfirmCancel, _) => {
            tournament.stage = Stage::Cancelled;
            sql::save(tx, &tournament).await?;
            wording::cancelled(&tournament, caller.player.id)
        }
        (Entry::Start, _) if tournament.entrants.len() < 2 => {
            return Err(wording::too_few(&tournament).into());
        }
        (Entry::Start, _) => {
            return Ok(rounds::start(tx, &tournament).await?.reply(Audience::Receipt));
        }
    };
    rounds::announce(tx, &tournament, &news).await?;
    Ok(news.reply(Audience::Receipt))
}

async fn check_organiser(tx: &mut Tx, caller: &Caller, tournament: &Tournament) -> Answer<()> {
    let home = tx.place(tournament.place).await?;
    let moderates = caller.is_moderator && home.id == caller.place.channel()
        || membership::own_club(tx, caller).await? == home.home_club()
            && caller.moderates_club()?;
    if moderates {
        return Ok(());
    }
    if tournament.creator != caller.player.id {
        return Err(wording::not_the_organiser(tournament).into());
    }
    // A bar in the tournament's own club holds from a linked channel too.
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
    let fits = |tournament: &Tournament| match entry {
        Entry::Join | Entry::Start => tournament.stage == Stage::Open,
        Entry::Leave | Entry::Withdraw => mine.contains(&tournament.number),
        _ => matches!(tournament.stage, Stage::Open | Stage::Running),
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

async fn join(tx: &mut Tx, caller: &Caller, tournament: &Tournament) -> Answer<Message> {
    membership::check_not_barred(tx, caller).await?;
    let (home, here) = (tx.place(tournament.place).await?, caller.place.channel());
    // The games open in this channel, which someone who joined from another may not be able to see.
    if here != home.id && Some(here) != home.linked {
        return Err(wording::join_there(tournament, &home).into());
    }
    if !caller.can_host {
        return Err(caller::cannot_post_here().into());
    }
    if tournament.entrants.len() >= tournament.format.system.most_players() {
        return Err(wording::full(tournament).into());
    }
    limit::check_games(tx, caller.player.id).await?;
    sql::add_entrant(tx, tournament.number, caller.player.id, here).await?;
    Ok(wording::joined(tournament, caller.player.id))
}

/// The player's running games in it are resigned. `rounds` then forfeits the rest.
async fn withdraw(
    tx: &mut Tx,
    tournament: &Tournament,
    player: PlayerId,
) -> store::Result<Message> {
    sql::drop_entrant(tx, tournament.number, player).await?;
    play::offers::resign_all(tx, player, Some(tournament.number)).await?;
    Ok(wording::left(tournament, player))
}

pub async fn withdraw_everywhere(
    tx: &mut Tx,
    player: PlayerId,
    club: Option<ClubId>,
) -> store::Result<()> {
    for number in sql::playing_in(tx, player, club).await? {
        let tournament = sql::lock(tx, number).await?;
        let news = withdraw(tx, &tournament, player).await?;
        rounds::announce(tx, &tournament, &news).await?;
    }
    Ok(())
}
