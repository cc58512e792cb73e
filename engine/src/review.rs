use std::time::Duration;

use chaughts_rules::{Color, Move, Outcome, Position};

use crate::score::POINTS_PER_LOGIT;
use crate::{Limits, search};

/// The first pass shares this work and time among all positions.
const SURVEY_NODES: u64 = 2_000_000;
const SURVEY_TIME: Duration = Duration::from_secs(3);
const MOST_NODES_EACH: u64 = 40_000;
/// This many apparent mistakes get a closer look, before and after the move.
const SUSPECTS: usize = 6;
const CLOSE_LOOK: Limits = Limits::nodes(100_000).and_time(Duration::from_millis(150));
/// The least advantage that a move must throw away to be a mistake.
const MISTAKE: f32 = 0.15;
const TURNING_POINTS: usize = 3;

/// The course of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// From -1 (Black wins) to 1 (White wins): the start, then the position after each move.
    pub advantage: Vec<f32>,
    /// The biggest mistakes, three at most, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

/// A mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The index of the move.
    pub ply: usize,
    /// What the engine would have played.
    pub better: Move,
    /// White's advantage before the move.
    pub before: f32,
    /// White's advantage after it.
    pub after: f32,
}

#[derive(Clone, Copy)]
struct Verdict {
    advantage: f32,
    best: Option<Move>,
}

/// Analyses a game of legal moves, in about five seconds at most.
pub fn review(start: &Position, moves: &[Move]) -> Review {
    let mut positions = vec![*start];
    for (ply, &played) in moves.iter().enumerate() {
        positions.push(positions[ply].after(played));
    }
    let count = positions.len();
    let glance = Limits::nodes((SURVEY_NODES / count as u64).min(MOST_NODES_EACH))
        .and_time(SURVEY_TIME.div_f64(count as f64));
    let mut verdicts: Vec<_> = (0..count).map(|ply| judge(&positions, ply, glance)).collect();

    let suspects = mistakes(&positions, moves, &verdicts, 0..moves.len(), SUSPECTS);
    for suspect in &suspects {
        for ply in [suspect.ply, suspect.ply + 1] {
            verdicts[ply] = judge(&positions, ply, CLOSE_LOOK);
        }
    }
    let plies = suspects.iter().map(|suspect| suspect.ply);
    let mut turning_points = mistakes(&positions, moves, &verdicts, plies, TURNING_POINTS);
    turning_points.sort_by_key(|point| point.ply);
    Review { advantage: with_hindsight(moves, &verdicts), turning_points }
}

fn judge(positions: &[Position], ply: usize, limits: Limits) -> Verdict {
    let position = &positions[ply];
    let earlier = &positions[ply.saturating_sub(position.halfmoves() as usize)..ply];
    let (advantage, best) = match position.outcome(earlier) {
        Some(Outcome::Won(winner, _)) => (sign(winner), None),
        Some(Outcome::Drawn(_)) => (0.0, None),
        None => search(position, earlier, limits).map_or((0.0, None), |found| {
            // Half as steep as the engine's own odds, because people let more leads slip.
            let lead = (found.score.points() as f32 / (4.0 * POINTS_PER_LOGIT)).tanh();
            (lead * sign(position.turn()), Some(found.best))
        }),
    };
    Verdict { advantage, best }
}

/// Where the engine's own move was played, the next position's verdict is the better informed.
fn with_hindsight(moves: &[Move], verdicts: &[Verdict]) -> Vec<f32> {
    let mut advantage: Vec<_> = verdicts.iter().map(|verdict| verdict.advantage).collect();
    for (ply, &played) in moves.iter().enumerate().rev() {
        if verdicts[ply].best == Some(played) {
            advantage[ply] = advantage[ply + 1];
        }
    }
    advantage
}

/// The `most` costly mistakes among `plies`.
fn mistakes(
    positions: &[Position],
    moves: &[Move],
    verdicts: &[Verdict],
    plies: impl Iterator<Item = usize>,
    most: usize,
) -> Vec<TurningPoint> {
    let advantage = with_hindsight(moves, verdicts);
    let cost = |at: &TurningPoint| (at.before - at.after) * sign(positions[at.ply].turn());
    let point = |ply: usize| {
        let better = verdicts[ply].best?;
        Some(TurningPoint { ply, better, before: advantage[ply], after: advantage[ply + 1] })
    };
    let mut found: Vec<_> = plies.filter_map(point).filter(|at| cost(at) >= MISTAKE).collect();
    found.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    found.truncate(most);
    found
}

fn sign(color: Color) -> f32 {
    if color == Color::White { 1.0 } else { -1.0 }
}
