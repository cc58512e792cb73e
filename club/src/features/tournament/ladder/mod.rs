//! A ladder: anyone joins at the bottom, and climbs by beating someone a few rungs up.

mod sql;
pub mod wording;

use chrono::TimeDelta;

use super::{Fixture, Format, Play, Tournament, entries, rounds};
use crate::core::store::{Result, Tx};
use crate::core::{Answer, Caller, PlaceId, PlayerId};
use crate::message::{Audience, Text};
use crate::{game, limit, membership};

/// How many rungs up a challenge can reach.
const REACH: usize = 3;
const MOST_DEFENCES: usize = 2;
/// After a match, its challenger must wait this long to challenge the same player.
const PAUSE: TimeDelta = TimeDelta::weeks(1);
/// Someone who has had no match for this long sinks a rung each week.
const IDLE_WEEKS: i64 = 4;

impl Tournament {
    /// The seeds of those who are on the ladder, from the top.
    pub fn rungs(&self) -> Vec<usize> {
        let mut seeds: Vec<usize> =
            (0..self.entrants.len()).filter(|&seed| !self.entrants[seed].withdrawn).collect();
        seeds.sort_by_key(|&seed| self.entrants[seed].rung);
        seeds
    }

    /// The matches whose result has yet to change the rungs. The first player of each is its challenger.
    pub fn open_matches(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(|fixture| !fixture.is_attendance_taken)
    }

    fn is_challenging(&self, seed: usize) -> bool {
        self.open_matches().any(|fixture| fixture.first == seed)
    }

    /// The seeds of those whom a player can challenge now, from the top.
    pub fn within_reach_of(&self, player: PlayerId) -> Vec<usize> {
        let rungs = self.rungs();
        let Some(own) =
            self.seed_of(player).filter(|&own| !self.is_challenging(own) && !self.is_over())
        else {
            return Vec::new();
        };
        let at = rungs.iter().position(|&seed| seed == own).unwrap_or(0);
        let is_free = |&seed: &usize| {
            let defences =
                self.open_matches().filter(|fixture| fixture.second == Some(seed)).count();
            defences < MOST_DEFENCES
                && !self.open_matches().any(|fixture| fixture.has(seed) && fixture.has(own))
        };
        rungs[at.saturating_sub(REACH)..at].iter().copied().filter(is_free).collect()
    }
}

pub(super) async fn open(
    tx: &mut Tx,
    caller: &Caller,
    channel: PlaceId,
    format: &Format,
) -> Answer {
    let number = super::sql::add(tx, channel, caller.player.id, format, None, None).await?.number;
    sql::start(tx, number).await?;
    let ladder = super::sql::lock(tx, number).await?;
    entries::publish(tx, &ladder).await?;
    Ok(wording::opened(&ladder).reply(Audience::Receipt))
}

/// For a caller who may enter it.
pub(super) async fn join(tx: &mut Tx, caller: &Caller, ladder: &Tournament) -> Answer {
    let player = caller.player.id;
    let seed = ladder.seed_of(player).unwrap_or(ladder.entrants.len());
    if seed == ladder.entrants.len() {
        super::sql::add_entrant(tx, ladder, player, caller.place.channel()).await?;
    }
    sql::put_at_the_bottom(tx, ladder.number, seed, caller.place.channel()).await?;
    let ladder = super::sql::lock(tx, ladder.number).await?;
    entries::publish(tx, &ladder).await?;
    Ok(wording::opponents(&ladder, player).into())
}

pub(super) fn offer_opponents(caller: &Caller, ladder: &Tournament) -> Answer {
    if !ladder.has_player(caller.player.id) {
        return Err(wording::not_on_it(ladder).into());
    }
    Ok(wording::opponents(ladder, caller.player.id).into())
}

/// The match begins at once, since to be on the ladder is to take challenges.
pub(super) async fn challenge(
    tx: &mut Tx,
    caller: &Caller,
    mut ladder: Tournament,
    defender: PlayerId,
) -> Answer {
    let player = caller.player.id;
    let own = ladder
        .seed_of(player)
        .filter(|_| ladder.has_player(player))
        .ok_or_else(|| wording::not_on_it(&ladder))?;
    let within_reach = ladder.within_reach_of(player);
    let other = ladder.seed_of(defender).filter(|seed| within_reach.contains(seed));
    let other = other.ok_or_else(|| wording::opponents(&ladder, player))?;
    membership::check_not_barred(tx, caller).await?;
    for player in [player, defender] {
        limit::check_games(tx, player).await?;
        if let Some(back_at) = tx.player(player).await?.vacation.until(tx.now) {
            return Err(wording::away(&ladder, player, back_at).into());
        }
    }
    let last = sql::end_of_last_match(tx, ladder.number, own, other).await?;
    if let Some(until) = last.map(|ended_at| ended_at + PAUSE).filter(|&until| until > tx.now) {
        return Err(wording::too_soon(&ladder, defender, until).into());
    }

    let games = [game::next_number(tx).await?, game::next_number(tx).await?];
    let fixture = Fixture::new(
        ladder.fixtures.len(),
        own,
        Some(other),
        Play::Games(games.map(|number| (number, None))),
    );
    let news = wording::match_begun(&ladder, player, defender, games);
    rounds::open_match(
        tx,
        &ladder,
        [own, other],
        games,
        &news,
        wording::first_board(&ladder, player, defender),
    )
    .await?;
    super::sql::save_fixture(tx, ladder.number, &fixture).await?;
    for channel in membership::with_linked(tx, ladder.place).await? {
        // Where a match's thread needs a post, it has had this one.
        let is_seated = fixture.seeds().any(|seed| ladder.entrants[seed].channel == channel);
        if !is_seated || tx.place(channel).await?.platform.has_free_threads() {
            tx.post(channel, &news).await?;
        }
    }
    ladder.fixtures.push(fixture);
    advance(tx, ladder).await?;
    Ok(news.reply(Audience::Receipt))
}

/// Moves the players by the matches that have ended and, once a week, by who is idle. One post tells of it all.
pub(super) async fn advance(tx: &mut Tx, mut ladder: Tournament) -> Result<()> {
    // Whoever leaves while defending their rung still loses it to the winner.
    let holds_a_rung = |&seed: &usize| {
        !ladder.entrants[seed].withdrawn
            || ladder.open_matches().any(|fixture| fixture.second == Some(seed))
    };
    let mut rungs: Vec<usize> = (0..ladder.entrants.len()).filter(holds_a_rung).collect();
    rungs.sort_by_key(|&seed| ladder.entrants[seed].rung);
    let mut news = Vec::new();
    let ended: Vec<Fixture> =
        ladder.open_matches().filter(|fixture| fixture.is_done()).cloned().collect();
    for fixture in ended {
        let Some(defender) = fixture.second else { continue };
        let [won, conceded] = fixture.halves();
        let has_climbed = won > conceded && climb(&mut rungs, fixture.first, defender);
        news.push(wording::result(&ladder, &fixture, has_climbed));
        for seed in fixture.seeds() {
            if !ladder.entrants[seed].withdrawn && ladder.has_defaulted(&fixture, seed) {
                rungs.retain(|&other| other != seed);
                super::sql::drop_entrant(tx, &ladder, ladder.entrants[seed].player).await?;
                ladder.entrants[seed].withdrawn = true;
                news.push(wording::absent(ladder.entrants[seed].player));
            }
        }
        let settled = Fixture { is_attendance_taken: true, ..fixture };
        super::sql::save_fixture(tx, ladder.number, &settled).await?;
    }
    if sql::take_week(tx, ladder.number).await? {
        let idle =
            sql::idle_seeds(tx, ladder.number, tx.now - TimeDelta::weeks(IDLE_WEEKS)).await?;
        let sunk: Vec<PlayerId> =
            sink(&mut rungs, &idle).iter().map(|&seed| ladder.entrants[seed].player).collect();
        news.extend((!sunk.is_empty()).then(|| wording::sunk(&sunk)));
    }
    ladder.rounds = ladder.fixtures.len();
    super::sql::save(tx, &ladder).await?;
    if news.is_empty() {
        return Ok(());
    }
    sql::save_rungs(tx, ladder.number, &rungs).await?;
    let ladder = super::sql::lock(tx, ladder.number).await?;
    entries::publish(tx, &ladder).await?;
    rounds::announce(tx, &ladder, &wording::page(&ladder, Text::join(news, "\n"), 0)).await
}

/// The winner takes the loser's rung, and those from there down to the winner's old one each lose one.
/// Says whether that was a step up.
fn climb(rungs: &mut [usize], winner: usize, loser: usize) -> bool {
    let rung_of = |seed| rungs.iter().position(|&other| other == seed);
    match (rung_of(winner), rung_of(loser)) {
        (Some(from), Some(to)) if to < from => {
            rungs[to..=from].rotate_right(1);
            true
        }
        _ => false,
    }
}

/// Each idle player with someone active below them goes down one rung. Returns those who did.
fn sink(rungs: &mut [usize], idle: &[usize]) -> Vec<usize> {
    let mut sunk = Vec::new();
    for below in (1..rungs.len()).rev() {
        if idle.contains(&rungs[below - 1]) && !idle.contains(&rungs[below]) {
            sunk.push(rungs[below - 1]);
            rungs.swap(below - 1, below);
        }
    }
    sunk
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_winner_takes_the_rung_but_never_goes_down() {
        let mut rungs = [0, 1, 2, 3, 4];
        assert!(climb(&mut rungs, 4, 1));
        assert_eq!(rungs, [0, 4, 1, 2, 3]);
        assert!(!climb(&mut rungs, 4, 2) && !climb(&mut rungs, 3, 9));
        assert_eq!(rungs, [0, 4, 1, 2, 3]);
    }

    #[test]
    fn the_idle_sink_one_rung_and_keep_their_order() {
        let mut rungs = [0, 1, 2, 3, 4];
        assert_eq!(sink(&mut rungs, &[0, 1, 4]), [1, 0]);
        assert_eq!(rungs, [2, 0, 1, 3, 4]);
    }
}
