//! Forced wins, proved by trying every line with the rules alone.

use chaughts_rules::{Bitboard, Move, Position};

/// The search gives up on a position with more moves than this, or after this many positions.
const MOST_MOVES: usize = 2_000;
const MOST_POSITIONS: u64 = 20_000_000;

/// Every move that wins by force within `moves` moves of the side to move, leaving aside the
/// half-move count. `None` if there are too many lines to try.
pub fn forced_wins(position: &Position, moves: u32) -> Option<Vec<Move>> {
    let mut prover = Prover { left: MOST_POSITIONS };
    let mut wins = Vec::new();
    for played in prover.list(position)? {
        if moves > 0 && prover.is_lost(&position.after(played), moves - 1)? {
            wins.push(played);
        }
    }
    Some(wins)
}

struct Prover {
    left: u64,
}

impl Prover {
    /// Big captures come first, since they settle most lines.
    fn list(&mut self, position: &Position) -> Option<Vec<Move>> {
        let mut moves = position.find_moves(Bitboard::ALL, MOST_MOVES + 1, |_| true);
        self.left = self.left.checked_sub(moves.len() as u64)?;
        moves.sort_by_key(|played| std::cmp::Reverse(played.victims().len()));
        (moves.len() <= MOST_MOVES).then_some(moves)
    }

    /// Whether the side to move has lost, or loses to `moves` more moves whatever it does.
    fn is_lost(&mut self, position: &Position, moves: u32) -> Option<bool> {
        if moves == 0 {
            return Some(!position.has_move(Bitboard::ALL));
        }
        for defence in self.list(position)? {
            if !self.can_win(&position.after(defence), moves)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn can_win(&mut self, position: &Position, moves: u32) -> Option<bool> {
        for played in self.list(position)? {
            if self.is_lost(&position.after(played), moves - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
