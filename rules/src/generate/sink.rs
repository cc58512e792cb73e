//! Where generated moves go. They arrive in sets, so that counting need not build each one.

use std::ops::ControlFlow;

use crate::chain::Chain;
use crate::{Bitboard, Move, Role, Square};

pub(super) type Flow<T = ()> = ControlFlow<(), T>;

const EDGE_RANKS: Bitboard = Bitboard(Bitboard::rank(0).0 | Bitboard::rank(7).0);

pub(super) trait Sink {
    fn push(&mut self, played: Move) -> Flow;

    /// Whether the longer moves that begin with a draughtsman's chain are of any use.
    fn wants_more_of(&self, _: &Chain) -> bool {
        true
    }

    /// Pushes a move, once for each promotion if it takes a pawn to the last rank.
    fn push_promoting(&mut self, played: Move) -> Flow {
        if played.role == Role::Pawn && EDGE_RANKS.contains(played.to) {
            Role::PROMOTIONS
                .into_iter()
                .try_for_each(|becomes| self.push(Move { becomes, ..played }))
        } else {
            self.push(played)
        }
    }

    /// Steps of one piece that neither promotes nor crowns.
    fn steps(&mut self, role: Role, from: Square, targets: Bitboard) -> Flow {
        targets.into_iter().try_for_each(|to| self.push(Move::step(role, from, to)))
    }

    /// Steps of pawns or men that each start `index_step` squares before their target.
    fn advances(&mut self, role: Role, index_step: i8, targets: Bitboard) -> Flow {
        targets.into_iter().try_for_each(|to| {
            let from = Square::from_index(to.index().wrapping_sub(index_step as usize));
            let crowns = role == Role::Man && EDGE_RANKS.contains(to) && to.rank() != from.rank();
            let becomes = if crowns { Role::Crowned } else { role };
            self.push_promoting(Move { becomes, ..Move::step(role, from, to) })
        })
    }
}

impl<F: FnMut(Move) -> Flow> Sink for F {
    #[inline]
    fn push(&mut self, played: Move) -> Flow {
        self(played)
    }
}

pub(super) struct Counter(pub u64);

impl Counter {
    fn add(&mut self, moves: usize) -> Flow {
        self.0 += moves as u64;
        Flow::Continue(())
    }
}

impl Sink for Counter {
    fn push(&mut self, _: Move) -> Flow {
        self.add(1)
    }

    fn steps(&mut self, _: Role, _: Square, targets: Bitboard) -> Flow {
        self.add(targets.len())
    }

    #[inline(always)]
    fn advances(&mut self, role: Role, _: i8, targets: Bitboard) -> Flow {
        let promoting = targets & EDGE_RANKS;
        if role == Role::Pawn && !promoting.is_empty() {
            self.add((Role::PROMOTIONS.len() - 1) * promoting.len())?;
        }
        self.add(targets.len())
    }
}
