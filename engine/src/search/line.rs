//! The positions that lead to a node, for the draw rules.

use chaughts_rules::{Bitboard, Position};

use super::table::key;
use crate::score::QUIET_LIMIT;

pub(super) struct Line {
    keys: Vec<u64>,
    /// How many of the keys come from the game, before the root.
    played: usize,
}

impl Line {
    /// A line that ends with the root.
    pub fn new(root: &Position, earlier: &[Position]) -> Line {
        let recent = &earlier[earlier.len().saturating_sub(QUIET_LIMIT as usize)..];
        Line { keys: recent.iter().chain([root]).map(key).collect(), played: recent.len() }
    }

    /// How far from the root a child of the line's last position is.
    pub fn ply(&self) -> i32 {
        (self.keys.len() - self.played) as i32
    }

    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
    }

    pub fn pop(&mut self) {
        self.keys.pop();
    }

    /// Whether a child of the line's last position is a draw.
    pub fn is_drawn(&self, position: &Position, key: u64) -> bool {
        if position.is_dead() {
            true
        } else if position.halfmoves() >= QUIET_LIMIT {
            position.has_move(Bitboard::ALL)
        } else {
            self.repeats(key, position.halfmoves() as usize)
        }
    }

    /// A position from the game must stand for the third time. One that the search has come back
    /// to counts at once, since the same moves would bring it back again.
    fn repeats(&self, key: u64, halfmoves: usize) -> bool {
        let recent = self.keys.iter().enumerate().rev().take(halfmoves);
        let mut same = recent.filter(|&(_, &other)| other == key);
        same.next().is_some_and(|(index, _)| index > self.played || same.next().is_some())
    }
}
