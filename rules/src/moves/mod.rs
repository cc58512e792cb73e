//! A move, the route that it takes, and building one hop by hop.

pub(crate) mod plan;
pub(crate) mod route;
mod trace;

use crate::{Bitboard, Role, Square, Wing};

/// What a legal move changes. Chains that differ only in the order of their jumps are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) role: Role,
    pub(crate) becomes: Role,
    pub(crate) victims: Bitboard,
}

impl Move {
    pub(crate) const fn step(role: Role, from: Square, to: Square) -> Move {
        Move { from, to, role, becomes: role, victims: Bitboard::EMPTY }
    }

    /// Where the piece starts.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece ends. A chain may end where it began.
    pub const fn to(self) -> Square {
        self.to
    }

    /// The piece before the move.
    pub const fn role(self) -> Role {
        self.role
    }

    /// The piece after the move, which differs after promotion or crowning.
    pub const fn becomes(self) -> Role {
        self.becomes
    }

    /// The squares of the pieces taken.
    pub const fn victims(self) -> Bitboard {
        self.victims
    }

    /// Whether the move takes anything.
    pub const fn is_capture(self) -> bool {
        !self.victims.is_empty()
    }

    /// What a pawn becomes, if it promotes.
    pub fn promotion(self) -> Option<Role> {
        (self.role == Role::Pawn && self.becomes != Role::Pawn).then_some(self.becomes)
    }

    /// The wing, if the move is castling.
    pub fn castles(self) -> Option<Wing> {
        if self.role != Role::King || self.is_capture() {
            return None;
        }
        match self.to.file() - self.from.file() {
            2 => Some(Wing::King),
            -2 => Some(Wing::Queen),
            _ => None,
        }
    }
}
