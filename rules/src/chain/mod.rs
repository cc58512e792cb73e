//! A piece part of the way through a chain, and the jumps open to it.

mod check;
pub(crate) mod horizon;
mod threat;
pub(crate) mod visited;

use arrayvec::ArrayVec;

use crate::board::attacks::{self, DIAGONAL, Direction, EVERY_WAY, ORTHOGONAL};
use crate::{Army, Bitboard, Color, Hop, Move, Position, Role, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Jump {
    pub victim: Square,
    pub landing: Square,
}

impl From<Jump> for Hop {
    fn from(jump: Jump) -> Hop {
        Hop { landing: jump.landing, victim: Some(jump.victim) }
    }
}

/// A knight has the most: eight victims with two landings each.
type Jumps = ArrayVec<Jump, 16>;

#[derive(Clone, Copy)]
pub(crate) struct Chain {
    /// The move that stopping here would be.
    pub so_far: Move,
    /// The enemy pieces still on the board.
    pub prey: Bitboard,
    /// The mover's other pieces.
    pub friends: Bitboard,
    pub kings: Bitboard,
    pub army: Army,
    pub color: Color,
}

impl Chain {
    /// A chain with no jump yet, by a piece of either side.
    pub(crate) fn new(position: &Position, color: Color, role: Role, from: Square) -> Chain {
        Chain {
            so_far: Move::step(role, from, from),
            prey: position.board.side(!color),
            friends: position.board.side(color) - from,
            kings: position.board.role(Role::King),
            army: position.variant.army(color),
            color,
        }
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        self.prey | self.friends
    }

    pub(crate) fn took_king(&self) -> bool {
        !(self.so_far.victims & self.kings).is_empty()
    }

    #[inline]
    pub(crate) fn after(&self, jump: Jump) -> Chain {
        let mut next = *self;
        next.so_far.to = jump.landing;
        next.so_far.victims |= jump.victim;
        next.prey -= jump.victim;
        if self.so_far.becomes == Role::Man && jump.landing.rank() == self.color.rank(7) {
            next.so_far.becomes = Role::Crowned;
        }
        next
    }

    pub(crate) fn role_now(&self) -> Role {
        self.so_far.becomes
    }

    pub(crate) fn jumps(&self) -> Jumps {
        let mut jumps = Jumps::new();
        if self.took_king() {
            return jumps;
        }
        match self.so_far.becomes {
            Role::Pawn => self.adjacent_jumps(Direction::forward_diagonals(self.color), &mut jumps),
            Role::Knight if !self.so_far.is_capture() => self.knight_jumps(&mut jumps),
            Role::Knight | Role::Rook => self.adjacent_jumps(ORTHOGONAL, &mut jumps),
            Role::Bishop => self.adjacent_jumps(DIAGONAL, &mut jumps),
            Role::Queen | Role::King => self.adjacent_jumps(EVERY_WAY, &mut jumps),
            Role::Man => self.adjacent_jumps(self.army.lines(), &mut jumps),
            Role::Crowned => self.flying_jumps(&mut jumps),
        }
        jumps
    }

    #[inline(always)]
    fn adjacent_jumps<const N: usize>(&self, directions: [Direction; N], jumps: &mut Jumps) {
        let here = Bitboard::from(self.so_far.to);
        for direction in directions {
            let victim = here.shifted(direction) & self.prey;
            let landing = victim.shifted(direction) - self.occupied();
            if let (Some(landing), Some(victim)) = (landing.first(), victim.first()) {
                jumps.push(Jump { victim, landing });
            }
        }
    }

    fn knight_jumps(&self, jumps: &mut Jumps) {
        let here = self.so_far.to;
        for victim in attacks::knight(here) & self.prey {
            let along_file = victim.offset(0, (victim.rank() - here.rank()).signum());
            let along_rank = victim.offset((victim.file() - here.file()).signum(), 0);
            for landing in [along_file, along_rank].into_iter().flatten() {
                if !self.occupied().contains(landing) {
                    jumps.push(Jump { victim, landing });
                }
            }
        }
    }

    fn flying_jumps(&self, jumps: &mut Jumps) {
        let occupied = self.occupied();
        for direction in self.army.lines() {
            let ahead = attacks::ray(self.so_far.to, direction, occupied);
            if let Some(victim) = (ahead & self.prey).first() {
                let landings = attacks::ray(victim, direction, occupied) - occupied;
                jumps.extend(landings.into_iter().map(|landing| Jump { victim, landing }));
            }
        }
    }
}
