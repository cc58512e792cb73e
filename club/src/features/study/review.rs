//! What the engine says of a game: its review, and the best line from a position.
//!
//! It thinks within the command, so that only the asker sees the answer. Those commands are heavy.

use std::time::Duration;

use chaughts_engine::Limits;
use chaughts_engine::endings::{Solver, Verdict};
use chaughts_rules::{Color, Move, Position};
use tokio::task::spawn_blocking;

use super::{Line, Mistake, Review, Scoresheet, replay, sql, wording};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, PlayerId, caller};
use crate::game::{Game, votes};
use crate::message::{Audience, Recording};
use crate::practice::{common_positions, is_live, live_games, live_positions, stands};

const LINE_PLIES: usize = 5;
const FOR_EACH_PLY: Limits = Limits::nodes(150_000).and_time(Duration::from_millis(150));

/// `game` is the one that the position comes from, if any.
pub fn may_consult(game: Option<&Game>) -> bool {
    game.is_none_or(|game| !game.is_running() || game.learner().is_some())
}

/// A player's review is of their own moves, and a spectator's of both sides'.
pub async fn ask(tx: &mut Tx, caller: &Caller, game: Game) -> Answer {
    let is_player = game.color_of(caller.player.id).is_some();
    let scoresheet = replay::scoresheet(tx, caller.player.id, game).await?;
    let review = make(tx, caller.player.id, &scoresheet).await?;
    let audience = if is_player { Audience::Secret } else { Audience::Asker };
    Ok(wording::review(&scoresheet, &review).reply(audience))
}

pub(crate) async fn make(tx: &mut Tx, asker: PlayerId, scoresheet: &Scoresheet) -> Answer<Review> {
    let game = scoresheet.game.as_ref().ok_or(store::MISSING)?;
    if game.is_running() {
        return Err(wording::review_after_the_game(game).into());
    }
    if game.ply == 0 {
        return Err(wording::nothing_to_review(game).into());
    }
    let (positions, routes) = scoresheet.replay().ok_or(store::MISSING)?;
    let live = live(tx, asker, game).await?;
    if positions.iter().skip(common_positions(game)).any(|position| stands(position, &live)) {
        return Err(wording::review_must_wait(game).into());
    }
    let side = game.color_of(asker);
    let mut review = match sql::review(tx, game, side).await? {
        Some(review) => review,
        None => {
            let moves: Vec<Move> = routes.iter().map(|route| route.to_move()).collect();
            let seen = positions.to_vec();
            let thinking = spawn_blocking(move || think(&seen, &moves, side));
            let review = thinking.await.map_err(|_| caller::failed())?;
            sql::save_review(tx, game, side, &review).await?;
            review
        }
    };
    hide_live(&mut review, positions, &live);
    Ok(review)
}

/// The review that the caller has had, if any.
pub async fn stored(
    tx: &mut Tx,
    caller: &Caller,
    scoresheet: &Scoresheet,
) -> store::Result<Option<Review>> {
    let Some(game) = &scoresheet.game else { return Ok(None) };
    let side = game.color_of(caller.player.id);
    let Some(mut review) = sql::review(tx, game, side).await? else { return Ok(None) };
    let (positions, _) = scoresheet.replay().ok_or(store::MISSING)?;
    hide_live(&mut review, positions, &live(tx, caller.player.id, game).await?);
    Ok(Some(review))
}

/// The best play from the last of these positions, which may follow from a game's.
pub async fn line(
    tx: &mut Tx,
    caller: &Caller,
    game: Option<&Game>,
    mut earlier: Vec<Position>,
) -> Answer<Line> {
    if !may_consult(game) {
        return Err(wording::no_line().into());
    }
    let position = earlier.pop().ok_or(store::MISSING)?;
    let mut players = vec![caller.player.id];
    players.extend(game.iter().flat_map(|game| Color::ALL.map(|color| game.player(color))));
    let mut running = live_games(tx, &players).await?;
    running.extend(votes::open_to(tx, caller.scope()).await?);
    let live: Vec<Position> = running.iter().map(|game| game.position).collect();
    // Judging the moves that could be played from a position gives as much away as naming the best.
    let leads_here = |game: &Game| {
        game.ply as usize >= common_positions(game) && stands(&game.position, &earlier)
    };
    if stands(&position, &live) || running.iter().any(leads_here) {
        return Err(wording::no_line().into());
    }
    let thinking = move || {
        let best = chaughts_engine::best_line(&position, &earlier, FOR_EACH_PLY, LINE_PLIES);
        (best, Solver::default().verdict(&position))
    };
    let ((moves, score), verdict) = spawn_blocking(thinking).await.map_err(|_| caller::failed())?;
    let mut moves = position.write_line(&moves);
    stop_short(&position, &mut moves, &live);
    // The search knows of the half-move count and of repetitions, which can spoil a win in the table.
    let is_decided = score.is_some_and(|score| score.wins_in().or(score.loses_in()).is_some());
    let ending =
        verdict.filter(|&verdict| score.is_some() && is_decided == (verdict != Verdict::Drawn));
    Ok(Line { moves, advantage: score.map_or(0.0, |score| score.advantage()), ending })
}

pub async fn check_not_live(tx: &mut Tx, caller: &Caller, position: &Position) -> Answer<()> {
    if is_live(tx, &[caller.player.id], position).await? {
        return Err(wording::no_line().into());
    }
    Ok(())
}

fn think(positions: &[Position], moves: &[Move], side: Option<Color>) -> Review {
    let critique = chaughts_engine::critique(&positions[0], moves, side);
    let mistake = |found: &chaughts_engine::Mistake| {
        let point = found.point;
        let before = positions[found.point.ply];
        let sign = if before.turn() == Color::White { 1.0 } else { -1.0 };
        Mistake {
            ply: point.ply,
            better: before.write_move(&before.route(point.better)),
            punishment: positions[point.ply + 1].write_line(&found.punishment),
            advantage: [sign * point.before, sign * point.after],
            lost_the_game: found.lost_the_game,
        }
    };
    Review {
        mistakes: critique.mistakes.iter().map(mistake).collect(),
        advantage: critique.advantage,
    }
}

async fn live(tx: &mut Tx, asker: PlayerId, game: &Game) -> store::Result<Vec<Position>> {
    live_positions(tx, &[asker, game.player(Color::White), game.player(Color::Black)]).await
}

/// Ends a line before it gives a move in a live position.
fn stop_short(start: &Position, line: &mut Vec<String>, live: &[Position]) {
    let (positions, _) = Recording::new(start, line.clone()).replay().unwrap_or_default();
    line.truncate(positions.iter().take_while(|position| !stands(position, live)).count());
}

fn hide_live(review: &mut Review, positions: &[Position], live: &[Position]) {
    review.mistakes.retain(|mistake| !stands(&positions[mistake.ply], live));
    for mistake in &mut review.mistakes {
        stop_short(&positions[mistake.ply + 1], &mut mistake.punishment, live);
    }
}
