//! Perfect play with up to four pieces and no pawn or uncrowned man.
//!
//! A table is solved when it is first needed, which takes up to a few seconds.
//!
//! ```
//! use chaughts_engine::endings::{Solver, Verdict};
//! use chaughts_rules::{Position, Variant};
//!
//! let position = Position::from_fen(Variant::Chaughts, "4k3/8/8/8/8/8/8/3QK3 w")?;
//! assert_eq!(Solver::default().verdict(&position), Some(Verdict::Drawn));
//! # Ok::<(), chaughts_rules::FenError>(())
//! ```

mod ending;
pub(crate) mod guide;
pub(crate) mod material;
mod shelf;
mod solve;

use std::cmp::Ordering;
use std::sync::Arc;

use chaughts_rules::{Bitboard, Move, Outcome, Position};
pub use ending::Ending;
use ending::Placed;
use shelf::Table;
pub use shelf::keep_in;

use crate::score::{QUIET_LIMIT, WIN};

const DRAWN: u8 = 0;

/// How best play ends for the side to move, leaving aside the half-move count. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In this many half-moves at most.
    Wins(u8),
    /// Neither side can force a win.
    Drawn,
    /// In this many half-moves, if it holds out.
    Loses(u8),
}

impl Verdict {
    /// The verdict of the player who has moved into a position with this one.
    #[must_use]
    pub const fn before(self) -> Verdict {
        match self {
            Verdict::Wins(plies) => Verdict::Loses(plies.saturating_add(1)),
            Verdict::Drawn => Verdict::Drawn,
            Verdict::Loses(plies) => Verdict::Wins(plies.saturating_add(1)),
        }
    }

    pub(crate) fn points(self) -> i32 {
        match self {
            Verdict::Wins(plies) => WIN - i32::from(plies),
            Verdict::Drawn => 0,
            Verdict::Loses(plies) => i32::from(plies) - WIN,
        }
    }

    /// The winner always makes the last move, so the number of half-moves says who wins.
    const fn code(self) -> u8 {
        match self {
            Verdict::Wins(plies) | Verdict::Loses(plies) => plies.saturating_add(1),
            Verdict::Drawn => DRAWN,
        }
    }

    const fn from_code(code: u8) -> Verdict {
        match code {
            DRAWN => Verdict::Drawn,
            _ if code.is_multiple_of(2) => Verdict::Wins(code - 1),
            _ => Verdict::Loses(code - 1),
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Verdict) -> Ordering {
        self.points().cmp(&other.points())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Verdict) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Whether the table that covers a position is in memory.
pub(crate) fn is_at_hand(position: &Position) -> bool {
    Placed::of(position).is_some_and(|placed| shelf::at_hand(&placed.ending).is_some())
}

/// Looks positions up, and holds on to the tables that it has used.
#[derive(Default)]
pub struct Solver {
    tables: Vec<Arc<Table>>,
}

impl Solver {
    /// `None` if no table covers the position.
    pub fn verdict(&mut self, position: &Position) -> Option<Verdict> {
        let Placed { ending, turn, squares } = Placed::of(position)?;
        if !position.has_move(Bitboard::ALL) {
            return Some(Verdict::Loses(0));
        }
        let held = self.tables.iter().position(|table| table.ending == ending);
        let held = held.unwrap_or_else(|| {
            self.tables.push(shelf::table(&ending));
            self.tables.len() - 1
        });
        Some(Verdict::from_code(self.tables[held].codes[ending.index(turn, squares)]))
    }

    /// The best verdict that a move gives in a game, and the moves that give it.
    ///
    /// A win that is longer than the half-move count allows scores as a draw, but is still tried.
    pub(crate) fn best_moves(
        &mut self,
        position: &Position,
        earlier: &[Position],
    ) -> Option<(i32, Vec<Move>)> {
        Placed::of(position)?;
        let mut judged = Vec::new();
        for played in position.legal_moves() {
            let next = position.after(played);
            let verdict = match next.outcome(earlier) {
                Some(Outcome::Drawn(_)) => Verdict::Drawn,
                _ => self.verdict(&next)?.before(),
            };
            let is_in_time = match verdict {
                Verdict::Wins(plies) | Verdict::Loses(plies) => {
                    next.halfmoves().saturating_add(plies.into()) <= QUIET_LIMIT + 1
                }
                Verdict::Drawn => true,
            };
            judged.push(((if is_in_time { verdict.points() } else { 0 }, verdict), played));
        }
        let best = judged.iter().map(|&(worth, _)| worth).max()?;
        let moves = judged.into_iter().filter(|&(worth, _)| worth == best);
        Some((best.0, moves.map(|(_, played)| played).collect()))
    }
}
