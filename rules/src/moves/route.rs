use arrayvec::ArrayVec;

use crate::{Move, Square};

/// No army that can be jumped has more pieces, so no chain is longer.
pub(crate) const MAX_HOPS: usize = 16;

pub(crate) type Hops = ArrayVec<Hop, MAX_HOPS>;

/// One leg of a move: a step, a chess capture or a single jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// Where the piece comes down.
    pub landing: Square,
    /// The piece taken on the way. In a chess capture it stood on the landing square.
    pub victim: Option<Square>,
}

/// A legal move with the order of its jumps. It displays as written, without `+` or `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) played: Move,
    pub(crate) hops: Hops,
}

impl Route {
    /// The route of a move that is a single step or a chess capture.
    pub(crate) fn direct(played: Move) -> Route {
        let hop = Hop { landing: played.to, victim: played.victims.first() };
        Route { played, hops: Hops::from_iter([hop]) }
    }

    /// What the route changes on the board.
    pub const fn to_move(&self) -> Move {
        self.played
    }

    /// Where the piece starts.
    pub const fn from(&self) -> Square {
        self.played.from
    }

    /// Each leg in order; at least one.
    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }
}
