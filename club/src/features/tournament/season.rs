//! Seasons: a tournament that repeats, and the table that its events add up to.

use std::cmp::Reverse;

use chrono::{Days, Months, TimeDelta};
use chrono_tz::Tz;

use super::wording::{self, choice};
use super::{Stage, Tournament, entries, rounds, sql, view, zone_of};
use crate::button::{Button, Entry, Period};
use crate::command::date::in_zone;
use crate::core::store::{Result, Tx};
use crate::core::{Answer, Caller, PlayerId, Time};
use crate::membership;
use crate::message::text::{lines, text};
use crate::message::words::{half_points, paging};
use crate::message::{Audience, Choice, Message, Span, Text};

/// A season stops when this many events in a row are called off.
const MISSES_ALLOWED: usize = 3;
/// A season's dates shift a little when its founder is forgotten, and its time zone with them.
/// One that is this near to the last event's is that same date.
const SAME_DATE: TimeDelta = TimeDelta::days(3);
/// At least this long lies between the end of one event and the start of one that waited for it.
const TIME_TO_JOIN: TimeDelta = TimeDelta::days(3);
const ROWS_PER_PAGE: usize = 12;

pub(super) async fn repeat(
    tx: &mut Tx,
    caller: &Caller,
    mut tournament: Tournament,
    period: Option<Period>,
) -> Answer {
    match (tournament.season, period) {
        (Some(_), _) if period == tournament.period => return show(tx, &tournament, 0).await,
        (None, Some(period)) => {
            tournament.season =
                Some(sql::add_season(tx, period, caller.player.id, zone_of(caller)).await?)
        }
        (Some(season), _) => sql::set_period(tx, season, period).await?,
        (None, None) => return Err(wording::no_season(&tournament).into()),
    }
    tournament.period = period;
    if tournament.stage != Stage::Open {
        tournament.starts_at.get_or_insert(tx.now);
    }
    sql::save_schedule(tx, &tournament).await?;
    let news = wording::repeats(&tournament, caller.player.id);
    rounds::announce(tx, &tournament, &news).await?;
    if let Some(season) = tournament.season {
        let events = sql::in_season(tx, season).await?;
        match events.into_iter().find(|event| event.stage == Stage::Open) {
            Some(open) => {
                let open = sql::whole(tx, open).await?;
                entries::publish(tx, &open).await?;
            }
            None => add_next(tx, &tournament).await?,
        }
    }
    Ok(news.reply(Audience::Receipt))
}

/// For a tournament that has just started, finished or been called off.
pub(super) async fn announce_next(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let Some(season) = tournament.season.filter(|_| tournament.period.is_some()) else {
        return Ok(());
    };
    let events = sql::in_season(tx, season).await?;
    let misses =
        events.iter().take_while(|event| event.stage == Stage::Cancelled && event.rounds == 0);
    if misses.count() < MISSES_ALLOWED {
        return add_next(tx, tournament).await;
    }
    sql::set_period(tx, season, None).await?;
    rounds::announce(tx, tournament, &wording::season_lapsed(tournament, MISSES_ALLOWED)).await
}

/// A season has one open event at a time.
async fn add_next(tx: &mut Tx, model: &Tournament) -> Result<()> {
    let Some(season) = model.season else { return Ok(()) };
    let Some((period, zone)) = sql::lock_season(tx, season).await? else { return Ok(()) };
    let events = sql::in_season(tx, season).await?;
    let stands_in_the_way = |event: &Tournament| {
        event.stage == Stage::Open || event.stage == Stage::Running && period == Period::AfterLast
    };
    if events.iter().any(stands_in_the_way) {
        return Ok(());
    }
    let first = events.iter().filter_map(|event| event.starts_at).min().unwrap_or(tx.now);
    // One that was started early has used up its date.
    let now = tx.now;
    let used = events
        .iter()
        .filter_map(|event| event.starts_at.filter(|&at| event.rounds > 0 || at <= now));
    let after = match period {
        Period::AfterLast => now + TIME_TO_JOIN,
        Period::Weekly | Period::Monthly => used.map(|at| at + SAME_DATE).fold(now, Time::max),
    };
    let starts_at = next_start(first, period, zone, after);
    let next =
        sql::add(tx, model.place, model.creator, &model.format, starts_at, Some(season)).await?;
    entries::publish(tx, &next).await?;
    invite_back(tx, model, &next).await
}

/// Each of the last event's players is asked once, in the channel that they entered from.
async fn invite_back(tx: &mut Tx, last: &Tournament, next: &Tournament) -> Result<()> {
    for channel in membership::with_linked(tx, next.place).await? {
        let from_here =
            last.entrants.iter().filter(|entrant| entrant.channel == channel && !entrant.withdrawn);
        let players: Vec<PlayerId> = from_here.map(|entrant| entrant.player).collect();
        if !players.is_empty() && last.stage != Stage::Cancelled {
            tx.post(channel, &wording::invitation_back(next, &players)).await?;
        }
    }
    Ok(())
}

/// Counted from the first, so that neither a short month nor summer time shifts the later ones.
fn next_start(first: Time, period: Period, zone: Tz, after: Time) -> Option<Time> {
    let first = first.with_timezone(&zone).naive_local();
    let nth = |n: u32| match period {
        Period::Weekly | Period::AfterLast => first.checked_add_days(Days::new(7 * u64::from(n))),
        Period::Monthly => first.checked_add_months(Months::new(n)),
    };
    (0..).map_while(nth).filter_map(|local| in_zone(local, zone)).find(|&at| at > after)
}

pub(super) async fn show(tx: &mut Tx, tournament: &Tournament, page: usize) -> Answer {
    Ok(table(tournament, &view::season_of(tx, tournament).await?, page).into())
}

pub struct Total {
    pub player: PlayerId,
    pub halves: u32,
    pub wins: usize,
    pub events: usize,
}

impl Total {
    pub fn rank_among(&self, totals: &[Total]) -> usize {
        1 + totals.iter().take_while(|it| (it.halves, it.wins) != (self.halves, self.wins)).count()
    }
}

/// Best first.
pub fn totals(events: &[Tournament]) -> Vec<Total> {
    let mut totals: Vec<Total> = Vec::new();
    for event in events {
        let winners = event.winners();
        for standing in event.standings() {
            let player = event.entrants[standing.player].player;
            let row = totals.iter().position(|total| total.player == player).unwrap_or_else(|| {
                totals.push(Total { player, halves: 0, wins: 0, events: 0 });
                totals.len() - 1
            });
            totals[row].halves += standing.halves;
            totals[row].wins += usize::from(winners.contains(&player));
            totals[row].events += 1;
        }
    }
    totals.sort_by_key(|total| Reverse((total.halves, total.wins)));
    totals
}

/// `events` are those of the tournament's season that have begun.
pub(crate) fn table(tournament: &Tournament, events: &[Tournament], page: usize) -> Message {
    let totals = totals(events);
    let pages = totals.len().div_ceil(ROWS_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let line = |(row, total): (usize, &Total)| {
        let rank = total.rank_among(&totals);
        let parts = [
            say!(
                "season-row",
                row,
                player = Span::Name(total.player),
                points = half_points(total.halves),
                events = total.events
            ),
            (total.wins > 0).then(|| say!("season-wins", wins = total.wins)).into(),
            (rank != row).then(|| say!("standings-joint", rank)).into(),
        ];
        Text::join(parts, ", ")
    };
    let lines = (1..).zip(&totals).skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE).map(line);
    let running = events.iter().filter(|event| event.stage == Stage::Running).count();
    let body = match events.len() {
        0 => say!("season-not-begun"),
        events => lines![
            say!("season-events", running, events),
            Text::join(lines, "\n"),
            say!("season-scoring"),
        ],
    };
    Message::new(text![wording::titled(say!("season-table"), tournament), " · ", body])
        .with_choices(paging(page, pages, |page| {
            Button::Tournament(Some(tournament.number), Entry::Season(page))
        }))
        .with_choices([
            choice(wording::numbered(tournament), tournament, Entry::Standings(0)),
            Choice::new(say!("button-all-tournaments"), Button::Tournaments(0)),
        ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_season_keeps_its_day_and_its_local_time() {
        let at = |text: &str| text.parse::<Time>().unwrap();
        let next = |period, after| {
            next_start(at("2027-01-31T17:00:00Z"), period, Tz::Europe__Berlin, at(after))
        };
        assert_eq!(next(Period::Monthly, "2027-01-31T17:00:00Z"), Some(at("2027-02-28T17:00:00Z")));
        assert_eq!(next(Period::Monthly, "2027-02-28T17:00:00Z"), Some(at("2027-03-31T16:00:00Z")));
        assert_eq!(next(Period::Weekly, "2027-03-22T00:00:00Z"), Some(at("2027-03-28T16:00:00Z")));
    }
}
