//! When the computer offers a draw, accepts one, or resigns.

use chaughts_rules::{Color, Position};

use crate::endings::material::has_known_win;
use crate::endings::{Solver, Verdict, is_at_hand};
use crate::score::{Score, is_decisive};
use crate::{Limits, glance, search};

const LOOK: Limits = Limits::nodes(30_000);
/// A game makes no progress after this many half-moves with no capture or advance.
const STALLED: u32 = 20;
/// A stalled game is level within this many points for each such half-move.
const LEVEL: i32 = 6;
const LOSING: i32 = -400;
const HOPELESS: i32 = -800;
/// The winner has the pleasure of playing out a win that is this many half-moves away.
const NEARLY_OVER: u32 = 10;

/// A way to end a game early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Offer a draw, with the move.
    OfferDraw,
    /// Resign, instead of moving.
    Resign,
}

/// What the side to move does about a game that leads nowhere. It considers that once in ten moves.
pub fn gesture(position: &Position, earlier: &[Position]) -> Option<Gesture> {
    if position.halfmoves() % STALLED > 1 {
        return None;
    }
    if Solver::default().verdict(position) == Some(Verdict::Drawn) {
        return Some(Gesture::OfferDraw);
    }
    let margin = level_margin(position)?;
    let score = search(position, earlier, LOOK)?.score;
    if prospects(position, score).abs() <= margin {
        return Some(Gesture::OfferDraw);
    }
    let is_nearly_over = score.loses_in().is_some_and(|plies| plies <= NEARLY_OVER);
    (score.points() <= HOPELESS && !is_nearly_over).then_some(Gesture::Resign)
}

/// Whether a side takes a draw: if it is losing, or is no better in a game that makes no progress.
///
/// It answers at once, and so solves no ending.
pub fn accepts_draw(position: &Position, earlier: &[Position], side: Color) -> bool {
    let sign = if position.turn() == side { 1 } else { -1 };
    if is_at_hand(position)
        && let Some(verdict) = Solver::default().verdict(position)
    {
        return sign * verdict.points() <= 0;
    }
    let Some(found) = glance(position, earlier, LOOK) else { return false };
    sign * prospects(position, found.score) <= level_margin(position).unwrap_or(LOSING)
}

/// The search presses on with any lead, but one that it knows no way to win with is worth nothing.
fn prospects(position: &Position, score: Score) -> i32 {
    let may_be_won = Color::ALL.into_iter().any(|side| has_known_win(position, side));
    if may_be_won || is_decisive(score.points()) { score.points() } else { 0 }
}

/// `None` while the game makes progress.
fn level_margin(position: &Position) -> Option<i32> {
    (position.halfmoves() >= STALLED).then(|| LEVEL * position.halfmoves().min(100) as i32)
}
