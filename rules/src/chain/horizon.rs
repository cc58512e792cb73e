//! What a chain could still reach, judged for all its continuations at once.
//!
//! The estimate lets a victim be jumped again and again. So it may promise too much, but what it
//! rules out is out of reach, and a search can skip that.

use crate::board::attacks::{self, DIAGONAL, Direction, EVERY_WAY, ORTHOGONAL};
use crate::chain::{Chain, Jump};
use crate::{Army, Bitboard, Role};

/// What a search wants of a jump.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    Over(Bitboard),
    Onto(Bitboard),
}

impl Aim {
    pub(crate) fn is_met(self, victims: Bitboard, landings: Bitboard) -> bool {
        match self {
            Aim::Over(squares) => !(squares & victims).is_empty(),
            Aim::Onto(squares) => !(squares & landings).is_empty(),
        }
    }
}

impl Chain {
    /// At least how many more jumps it takes to meet the aim, or `None` if none can.
    pub(crate) fn fewest_jumps(&self, aim: Aim) -> Option<usize> {
        if self.took_king() {
            return None;
        }
        match (self.so_far.becomes, self.army) {
            (Role::Pawn, _) => self.spread(Direction::forward_diagonals(self.color), aim),
            (Role::Knight, _) if !self.so_far.is_capture() => {
                let with_first =
                    |jump: Jump| match aim.is_met(jump.victim.into(), jump.landing.into()) {
                        true => Some(1),
                        false => Some(1 + self.after(jump).fewest_jumps(aim)?),
                    };
                self.jumps().into_iter().filter_map(with_first).min()
            }
            (Role::Knight | Role::Rook, _) => self.spread(ORTHOGONAL, aim),
            (Role::Bishop, _) => self.spread(DIAGONAL, aim),
            (Role::Queen | Role::King, _) => self.spread(EVERY_WAY, aim),
            (Role::Man | Role::Crowned, Army::Diagonal) => self.spread_flying(DIAGONAL, aim),
            (Role::Man | Role::Crowned, _) => self.spread_flying(ORTHOGONAL, aim),
        }
    }

    /// The victims and landings of the jumps over a neighbour of one of `launches`.
    #[inline(always)]
    fn hops<const N: usize>(
        &self,
        launches: Bitboard,
        directions: [Direction; N],
        open: Bitboard,
    ) -> (Bitboard, Bitboard) {
        let mut victims = Bitboard::EMPTY;
        let mut landings = Bitboard::EMPTY;
        for direction in directions {
            let landed = (launches.shifted(direction) & self.prey).shifted(direction) & open;
            victims |= landed.shifted(direction.reversed());
            landings |= landed;
        }
        (victims, landings)
    }

    /// Makes every jump from every square reached so far, round after round.
    #[inline(always)]
    fn spread<const N: usize>(&self, directions: [Direction; N], aim: Aim) -> Option<usize> {
        let mut reached = Bitboard::from(self.so_far.to);
        let mut rounds = 0;
        loop {
            rounds += 1;
            let (victims, landings) = self.hops(reached, directions, !self.occupied());
            if aim.is_met(victims, landings) {
                return Some(rounds);
            } else if (landings - reached).is_empty() {
                return None;
            }
            reached |= landings;
        }
    }

    /// The same for a draughtsman, who flies once crowned, also across where its victims stood.
    #[inline(always)]
    fn spread_flying(&self, directions: [Direction; 4], aim: Aim) -> Option<usize> {
        let crowning = match self.so_far.becomes {
            Role::Crowned => Bitboard::ALL,
            _ => Bitboard::rank(self.color.rank(7)),
        };
        let mut reached = Bitboard::from(self.so_far.to);
        let mut open = !self.occupied();
        let mut crowned = reached & crowning;
        let mut rounds = 0;
        loop {
            rounds += 1;
            let (hopped, landings) = self.hops(reached, directions, open);
            // Written out, because a loop this large would not be unrolled.
            let [a, b, c, d] = directions;
            let a = self.flights(crowned, a, open);
            let b = self.flights(crowned, b, open);
            let c = self.flights(crowned, c, open);
            let d = self.flights(crowned, d, open);
            let victims = hopped | a.0 | b.0 | c.0 | d.0;
            let flown = a.1 | b.1 | c.1 | d.1;
            if aim.is_met(victims, landings | flown) {
                return Some(rounds);
            }
            let before = (reached, crowned, open);
            reached |= landings | flown;
            crowned |= flown | landings & crowning;
            open |= victims - self.kings;
            if (reached, crowned, open) == before {
                return None;
            }
        }
    }

    /// The victims and landings of crowned pieces' jumps along one line.
    #[inline(always)]
    fn flights(
        &self,
        from: Bitboard,
        direction: Direction,
        open: Bitboard,
    ) -> (Bitboard, Bitboard) {
        let (victims, behind) = self.hops(attacks::flood(from, direction, open), [direction], open);
        (victims, attacks::flood(behind, direction, open))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{Board, Color, Position, Square, Variant};

    /// Asserts that no chain meets an aim sooner than was estimated, and counts the chains.
    fn follow(start: &Chain, chain: &Chain) -> usize {
        let each = chain.jumps().into_iter().map(|jump| {
            let next = chain.after(jump);
            let made = (next.so_far.victims - start.so_far.victims).len();
            for aim in [Aim::Over(jump.victim.into()), Aim::Onto(jump.landing.into())] {
                let fewest = start.fewest_jumps(aim);
                assert!(fewest.is_some_and(|fewest| fewest <= made), "{aim:?} {:?}", next.so_far);
            }
            1 + follow(start, &next)
        });
        each.sum()
    }

    #[test]
    fn the_estimate_never_rules_out_a_real_chain() {
        let mut rng = Rng::with_seed(3);
        let mut chains = 0;
        for variant in Variant::ALL.into_iter().cycle().take(6_000) {
            let mut board = Board::default();
            for color in [Color::White, Color::Black, Color::Black].into_iter().cycle().take(24) {
                let square = Square::from_index(rng.usize(..64));
                let role = Role::ALL[rng.usize(..8)];
                if variant.army(color).has(role) && !board.occupied().contains(square) {
                    board.put(square, color, role);
                }
            }
            let position = Position { board, ..Position::start(variant) };
            for from in board.occupied() {
                let piece = board.piece_at(from).unwrap();
                if variant.army(piece.color) != Army::Chess {
                    let start = Chain::new(&position, piece.color, piece.role, from);
                    chains += follow(&start, &start);
                }
            }
        }
        assert!(chains > 20_000, "{chains}");
    }
}
