//! Running a tournament: pairing, starting games, and posting standings.

use chaughts_pairing::{round_robin, round_robin_rounds, swiss};
use chaughts_rules::ByColor;

use super::{
    Fixture, Play, Stage, Tournament, WALKOVER, entries, pairings, season, sql, standings, wording,
};
use crate::button::Period;
use crate::core::store::{Result, Tx};
use crate::core::{GameId, Pace, PlayerId};
use crate::game::{self, GameKind, Seat};
use crate::message::{Message, Text};
use crate::play::start::{Opening, Setup};
use crate::rating::Rating;
use crate::tournament::System;
use crate::{membership, play};

/// The most games that a player has at once in one tournament.
pub(super) const GAMES_AT_ONCE: usize = 4;

pub(crate) async fn announce(
    tx: &mut Tx,
    tournament: &Tournament,
    message: &Message,
) -> Result<()> {
    membership::spread(tx, tournament.place, message).await
}

pub(crate) async fn post_standings(tx: &mut Tx, tournament: &Tournament, lead: Text) -> Result<()> {
    let running = sql::games(tx, tournament.number, true).await?;
    announce(tx, tournament, &standings::page(tournament, &running, tx.now, lead, 0)).await
}

pub(crate) async fn start(tx: &mut Tx, tournament: &Tournament) -> Result<Message> {
    let club = tx.place(tournament.place).await?.club;
    sql::seed_entrants(tx, tournament, club, Rating::default().rating).await?;
    let mut tournament = sql::lock(tx, tournament.number).await?;
    let players = tournament.entrants.len();
    tournament.stage = Stage::Running;
    tournament.starts_at.get_or_insert(tx.now);
    tournament.has_fair_tie_breaks = true;
    if tournament.format.system == System::Swiss {
        tournament.rounds = tournament.format.swiss_rounds(players);
    } else {
        tournament.rounds = round_robin_rounds(players);
        for round in 0..tournament.rounds {
            let pairs =
                round_robin(players, round).into_iter().filter(|(_, second)| second.is_some());
            add_round(tx, &mut tournament, round, pairs.collect()).await?;
        }
    }
    entries::publish(tx, &tournament).await?;
    let news = wording::started(&tournament, GAMES_AT_ONCE);
    advance(tx, &mut tournament, news.clone()).await?;
    season::announce_next(tx, &tournament).await?;
    Ok(wording::about(&tournament, news))
}

/// Does what follows from the results so far, and tells of it all in one post, after `lead`.
pub(super) async fn advance(
    tx: &mut Tx,
    tournament: &mut Tournament,
    mut lead: Text,
) -> Result<()> {
    let absentees = take_attendance(tx, tournament).await?;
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
    if let Some(pairs) = next_round {
        if let Some(&(seed, _)) = pairs.iter().find(|(_, second)| second.is_none()) {
            lead = Text::join([lead, wording::bye(tournament, complete, seed)], "\n");
        }
        add_round(tx, tournament, complete, pairs).await?;
    }
    // The news comes after the games, so that their threads are there to link to.
    let started = start_matches(tx, tournament).await?;
    let has_new_standings =
        complete > tournament.posted_rounds || tournament.stage == Stage::Finished;
    tournament.posted_rounds = tournament.posted_rounds.max(complete);
    for player in absentees {
        announce(tx, tournament, &wording::absent(tournament, player)).await?;
    }
    if has_new_standings {
        post_standings(tx, tournament, lead).await?;
    } else if !started.is_empty() {
        let is_lone = started.len() == 1 && lead.0.is_empty();
        let news = pairings::started(tournament, lead, &started);
        for channel in membership::with_linked(tx, tournament.place).await? {
            // Where a match has a post of its own, one alone needs no other.
            if !is_lone || tx.place(channel).await?.platform.has_free_threads() {
                tx.post(channel, &news).await?;
            }
        }
    }
    sql::save(tx, tournament).await?;
    if tournament.stage == Stage::Finished && tournament.period == Some(Period::AfterLast) {
        season::announce_next(tx, tournament).await?;
    }
    Ok(())
}

async fn add_round(
    tx: &mut Tx,
    tournament: &mut Tournament,
    round: usize,
    pairs: Vec<(usize, Option<usize>)>,
) -> Result<()> {
    for (first, second) in pairs {
        let play = if second.is_some() { Play::Waiting } else { Play::Awarded([WALKOVER, 0]) };
        let fixture = Fixture::new(round, first, second, play);
        sql::save_fixture(tx, tournament.number, &fixture).await?;
        tournament.fixtures.push(fixture);
    }
    Ok(())
}

/// Withdraws those who did not turn up for a match that has just ended, and returns them.
async fn take_attendance(tx: &mut Tx, tournament: &mut Tournament) -> Result<Vec<PlayerId>> {
    let mut absentees = Vec::new();
    for index in 0..tournament.fixtures.len() {
        let fixture = &mut tournament.fixtures[index];
        if fixture.is_attendance_taken || !fixture.is_done() {
            continue;
        }
        fixture.is_attendance_taken = true;
        let fixture = fixture.clone();
        sql::save_fixture(tx, tournament.number, &fixture).await?;
        for seed in fixture.seeds() {
            let player = tournament.entrants[seed].player;
            // Missing only the last match costs its points, and not the whole event.
            let matters = tournament.has_more_for(player) || tournament.is_struck_off(seed);
            if matters && tournament.has_player(player) && tournament.has_defaulted(&fixture, seed)
            {
                let entrant = &mut tournament.entrants[seed];
                entrant.withdrawn = true;
                entrant.is_absent = true;
                sql::save_entrant(tx, tournament.number, entrant).await?;
                absentees.push(player);
            }
        }
    }
    Ok(absentees)
}

async fn award_forfeits(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    for index in 0..tournament.fixtures.len() {
        let fixture = &tournament.fixtures[index];
        let Some(second) = fixture.second.filter(|_| tournament.is_forfeit_due(fixture)) else {
            continue;
        };
        let halves = [fixture.first, second]
            .map(|seed| if tournament.entrants[seed].withdrawn { 0 } else { WALKOVER });
        tournament.fixtures[index].play = Play::Awarded(halves);
        sql::save_fixture(tx, tournament.number, &tournament.fixtures[index]).await?;
    }
    Ok(())
}

/// Starts, in the order of the rounds, each match whose players both have room for two more games.
async fn start_matches(tx: &mut Tx, tournament: &mut Tournament) -> Result<Vec<Fixture>> {
    let mut started = Vec::new();
    for index in 0..tournament.fixtures.len() {
        let Fixture { first, second: Some(second), play: Play::Waiting, .. } =
            tournament.fixtures[index]
        else {
            continue;
        };
        if tournament.lacks_a_player(&tournament.fixtures[index]) {
            continue;
        }
        let running = |seed| {
            tournament
                .fixtures
                .iter()
                .filter(|fixture| fixture.has(seed))
                .map(Fixture::running_games)
                .sum::<usize>()
        };
        if running(first).max(running(second)) + 2 <= GAMES_AT_ONCE {
            let games = [game::next_number(tx).await?, game::next_number(tx).await?];
            tournament.fixtures[index].play = Play::Games(games.map(|number| (number, None)));
            let fixture = tournament.fixtures[index].clone();
            let post = pairings::match_post(tournament, &fixture, games);
            let lead = pairings::first_board(tournament, &fixture);
            open_match(tx, tournament, [first, second], games, &post, lead).await?;
            sql::save_fixture(tx, tournament.number, &fixture).await?;
            started.push(fixture);
        }
    }
    Ok(started)
}

/// `post` is for where a thread needs one to hang from, and `lead` begins each first board.
pub(super) async fn open_match(
    tx: &mut Tx,
    tournament: &Tournament,
    seeds: [usize; 2],
    games: [GameId; 2],
    post: &Message,
    lead: Text,
) -> Result<()> {
    let [first, second] = seeds.map(|seed| Seat {
        player: tournament.entrants[seed].player,
        place: tournament.entrants[seed].channel,
    });
    let format = &tournament.format;
    let setup = |number, seats| Setup {
        number,
        start: format.layout.start(),
        seats: ByColor(seats),
        pace: Pace::Days(format.days),
        kind: GameKind::Tournament { number: tournament.number, rated: format.rated },
        started_by: None,
        opening: Opening::Announced,
        lead: lead.clone(),
    };
    let setups = [setup(games[0], [first, second]), setup(games[1], [second, first])];
    play::start::open_match(tx, setups, post).await.map(drop)
}
