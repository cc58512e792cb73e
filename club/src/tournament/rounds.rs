//! Running a tournament: pairing, starting games, and posting standings.
//!
//! A game's own transaction never touches its tournament. This looks at the results afterwards and
//! does whatever follows from them, so a restart at any point loses nothing.

use chaughts_pairing::{round_robin, round_robin_rounds, swiss, swiss_rounds};
use chaughts_rules::ByColor;

use super::standings::standings;
use super::{Fixture, Play, Stage, Tournament, WALKOVER, sql, wording};
use crate::core::command::System;
use crate::core::store::{Result, Store, Tx};
use crate::core::{GameId, Message, Pace, Platform, TournamentId};
use crate::game::{self, GameKind, Seat};
use crate::play::start::Setup;
use crate::rating::Rating;
use crate::{membership, play};

/// The most games that a player has at once in one tournament.
const GAMES_AT_ONCE: usize = 4;

pub async fn tick(store: &Store, platform: Platform) -> Result<()> {
    // One that fails must not hold up the others.
    let mut outcome = Ok(());
    for number in sql::with_news(store, platform).await? {
        outcome = react(store, number).await.and(outcome);
    }
    outcome
}

async fn react(store: &Store, number: TournamentId) -> Result<()> {
    let mut tx = store.begin().await?;
    let mut tournament = sql::lock(&mut tx, number).await?;
    if tournament.stage == Stage::Running {
        advance(&mut tx, &mut tournament).await?;
    }
    tx.commit().await
}

pub(crate) async fn announce(
    tx: &mut Tx,
    tournament: &Tournament,
    message: &Message,
) -> Result<()> {
    membership::spread(tx, tournament.place, message).await
}

pub(crate) async fn start(tx: &mut Tx, tournament: &Tournament) -> Result<Message> {
    let club = tx.place(tournament.place).await?.club;
    sql::seed_entrants(tx, tournament, club, Rating::default().rating).await?;
    let mut tournament = sql::lock(tx, tournament.number).await?;
    let players = tournament.entrants.len();
    tournament.stage = Stage::Running;
    if tournament.format.system == System::Swiss {
        tournament.rounds = swiss_rounds(players);
    } else {
        tournament.rounds = round_robin_rounds(players);
        for round in 0..tournament.rounds {
            let pairs =
                round_robin(players, round).into_iter().filter(|(_, second)| second.is_some());
            add_round(tx, &mut tournament, round, pairs.collect()).await?;
        }
    }
    let news = wording::started(&tournament, GAMES_AT_ONCE);
    announce(tx, &tournament, &news).await?;
    advance(tx, &mut tournament).await?;
    Ok(news)
}

async fn advance(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    award_forfeits(tx, tournament).await?;
    let complete = tournament.complete_rounds();
    let mut next_round = None;
    if complete == tournament.paired_rounds() {
        let active: Vec<bool> =
            tournament.entrants.iter().map(|entrant| !entrant.withdrawn).collect();
        if complete < tournament.rounds {
            next_round = swiss(active.len(), &active, &tournament.matches());
        }
        if next_round.is_none() {
            tournament.stage = Stage::Finished;
        }
    }
    if complete > tournament.posted_rounds || tournament.stage == Stage::Finished {
        tournament.posted_rounds = complete;
        announce(tx, tournament, &standings(tournament, 0)).await?;
    }
    if let Some(pairs) = next_round {
        if let Some(&(seed, _)) = pairs.iter().find(|(_, second)| second.is_none()) {
            announce(tx, tournament, &wording::bye(tournament, complete, seed)).await?;
        }
        add_round(tx, tournament, complete, pairs).await?;
    }
    start_games(tx, tournament).await?;
    sql::save(tx, tournament).await
}

async fn add_round(
    tx: &mut Tx,
    tournament: &mut Tournament,
    round: usize,
    pairs: Vec<(usize, Option<usize>)>,
) -> Result<()> {
    for (first, second) in pairs {
        let play = if second.is_some() { Play::Waiting } else { Play::Awarded([WALKOVER, 0]) };
        let fixture = Fixture { round, first, second, play };
        sql::save_fixture(tx, tournament.number, &fixture).await?;
        tournament.fixtures.push(fixture);
    }
    Ok(())
}

async fn award_forfeits(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    for fixture in &mut tournament.fixtures {
        let (Play::Waiting, Some(second)) = (fixture.play, fixture.second) else { continue };
        let withdrawn = [fixture.first, second].map(|seed| tournament.entrants[seed].withdrawn);
        if withdrawn.contains(&true) {
            fixture.play =
                Play::Awarded(withdrawn.map(|withdrawn| if withdrawn { 0 } else { WALKOVER }));
            sql::save_fixture(tx, tournament.number, fixture).await?;
        }
    }
    Ok(())
}

/// Starts, in the order of the rounds, each match whose players both have room for two more games.
async fn start_games(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    for index in 0..tournament.fixtures.len() {
        let Fixture { first, second: Some(second), play: Play::Waiting, .. } =
            tournament.fixtures[index]
        else {
            continue;
        };
        let running = |seed| {
            tournament
                .fixtures
                .iter()
                .filter(|fixture| fixture.has(seed))
                .map(Fixture::running_games)
                .sum::<usize>()
        };
        if running(first).max(running(second)) + 2 <= GAMES_AT_ONCE {
            let games = [
                start_game(tx, tournament, [first, second]).await?,
                start_game(tx, tournament, [second, first]).await?,
            ];
            tournament.fixtures[index].play = Play::Games(games.map(|number| (number, None)));
            sql::save_fixture(tx, tournament.number, &tournament.fixtures[index]).await?;
        }
    }
    Ok(())
}

async fn start_game(tx: &mut Tx, tournament: &Tournament, seeds: [usize; 2]) -> Result<GameId> {
    let seat = |seed: usize| Seat {
        player: tournament.entrants[seed].player,
        place: tournament.entrants[seed].channel,
    };
    let format = &tournament.format;
    let setup = Setup {
        number: game::next_number(tx).await?,
        start: format.layout.start(),
        seats: ByColor(seeds.map(seat)),
        pace: Pace::Days(format.days),
        kind: GameKind::Tournament { number: tournament.number, rated: format.rated },
        started_by: None,
        opening: crate::play::start::Opening::Announced,
    };
    Ok(play::start::open(tx, setup).await?.number)
}
