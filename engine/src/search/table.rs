//! The transposition table.

use chaughts_rules::{Color, Move, Position, Role, Wing};

use crate::score::is_decisive;

const FEWEST_ENTRIES: u64 = 64;
/// 16 MB.
const MOST_ENTRIES: u64 = 1 << 20;

pub(super) fn mix(state: u64, word: u64) -> u64 {
    let product = u128::from(state ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A hash of what the repetition rule compares. It is the same on every machine.
pub(crate) fn key(position: &Position) -> u64 {
    let mut flags = position.turn() as u64;
    for color in Color::ALL {
        for wing in [Wing::King, Wing::Queen] {
            flags = flags << 1 | u64::from(position.has_castling_right(color, wing));
        }
    }
    let board = position.board();
    // The parts do not wait for each other, which makes this as quick as updating a key.
    let part = |salt: u64, set: u64| mix(salt.wrapping_mul(0xd6e8_feb8_6659_fd93), set);
    let roles = Role::ALL.into_iter().map(|role| part(role as u64, board.role(role).0));
    mix(roles.fold(part(8 + flags, board.side(Color::White).0), u64::wrapping_add), 0)
}

/// All of a move but its victims.
pub(super) fn path(played: Move) -> usize {
    played.from().index() << 9 | played.to().index() << 3 | played.becomes() as usize
}

/// A short hash of a move, with 0 for none. It only orders moves, so a collision does no harm.
pub(super) fn tag(played: Move) -> u16 {
    path(played) as u16 ^ (played.victims().0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
    pub best: u16,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score stands in for a search of this depth and window.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        i32::from(self.depth) >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.score >= beta,
                Bound::AtMost => self.score <= alpha,
            }
    }

    /// Forced results are stored by their distance from the position, and used by that from the root.
    fn nearer_by(self, plies: i32) -> Entry {
        let shift = if is_decisive(self.score) { self.score.signum() * plies } else { 0 };
        Entry { score: self.score + shift, ..self }
    }
}

pub(super) struct Table(Vec<Entry>);

impl Table {
    /// A table no larger than a search of this many nodes can use, since most nodes store nothing.
    pub fn for_nodes(nodes: u64) -> Table {
        let entries = (nodes / 4).clamp(FEWEST_ENTRIES, MOST_ENTRIES).next_power_of_two();
        Table(vec![Entry::default(); entries as usize])
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let entry = self.0[self.slot(key)];
        (entry.key == key).then(|| entry.nearer_by(-ply))
    }

    pub fn put(&mut self, entry: Entry, ply: i32) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry.nearer_by(ply);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
