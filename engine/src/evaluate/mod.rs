//! Judging a position without looking ahead: by a network, or by a weighted sum of counts.

mod features;
mod network;
mod reach;
mod weights;

use chaughts_rules::{Color, Move, Position, Variant};
pub use network::Network;
pub use weights::Weights;

use crate::endings::material;
use crate::score::MAX_EVALUATION;

/// Early weights apply in full with this many pieces on the board, and late ones with none.
const FULL_BOARD: i32 = 32;

/// Two armies that meet. Games that differ only in their start share one, and so their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing(usize);

impl Pairing {
    /// All four.
    pub const ALL: [Pairing; 4] = [Pairing(0), Pairing(1), Pairing(2), Pairing(3)];

    /// The pairing of a game.
    pub const fn of(variant: Variant) -> Pairing {
        Pairing(match variant {
            Variant::Chaughts => 0,
            Variant::VsCheckers | Variant::VsCheckers24 | Variant::VsCheckers16 => 1,
            Variant::VsOrthogonal => 2,
            Variant::DiagonalVsOrthogonal => 3,
        })
    }

    /// The name of its files in `engine/weights` and `engine/networks`.
    pub const fn name(self) -> &'static str {
        ["chaughts", "diagonal-chess", "orthogonal-chess", "diagonal-orthogonal"][self.0]
    }
}

pub(crate) trait Evaluator {
    /// What is carried from a position to the next.
    type Memory: Copy;

    fn look_at(&self, position: &Position) -> Self::Memory;

    /// The memory after a move from `position`.
    fn follow(&self, memory: &Self::Memory, position: &Position, played: Move) -> Self::Memory;

    fn for_white(&self, memory: &Self::Memory, position: &Position) -> i32;

    /// The position's worth to the side to move.
    #[inline]
    fn evaluate(&self, memory: &Self::Memory, position: &Position) -> i32 {
        let for_white = material::correct(position, self.for_white(memory, position));
        // A lead fades as the no-progress draw nears, which makes the leader get on with it.
        let faded = for_white * (200 - position.halfmoves().min(100) as i32) / 200;
        let points = if position.turn() == Color::White { faded } else { -faded };
        points.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

impl Evaluator for Weights {
    type Memory = ();

    fn look_at(&self, _: &Position) {}

    fn follow(&self, (): &(), _: &Position, _: Move) {}

    fn for_white(&self, (): &(), position: &Position) -> i32 {
        let mut early = 0;
        let mut late = 0;
        let pairs = self.values.as_chunks::<2>().0;
        features::for_each(position, |term, count| {
            early += pairs[term][0] * count;
            late += pairs[term][1] * count;
        });
        let phase = phase(position);
        (early * phase + late * (FULL_BOARD - phase)) / FULL_BOARD
    }
}

impl Weights {
    /// How much each weight counts towards White's points, by its index in [`Weights::values`].
    pub fn coefficients(position: &Position) -> Vec<(u16, f32)> {
        let mut counts = [0; features::TERMS];
        features::for_each(position, |term, count| counts[term] += count);
        let early = phase(position) as f32 / FULL_BOARD as f32;
        let shares = counts.into_iter().flat_map(|n| [n as f32 * early, n as f32 * (1.0 - early)]);
        (0..).zip(shares).filter(|&(_, share)| share != 0.0).collect()
    }
}

fn phase(position: &Position) -> i32 {
    (position.board().occupied().len() as i32).min(FULL_BOARD)
}

#[cfg(test)]
mod tests {
    use super::{Evaluator, Pairing, Weights};
    use chaughts_rules::{Position, Variant};

    #[test]
    fn the_tuner_fits_the_sum_that_the_search_uses() {
        for variant in Variant::ALL {
            let position = Position::start(variant);
            let weights = Weights::tuned(Pairing::of(variant));
            let sum: f32 = Weights::coefficients(&position)
                .into_iter()
                .map(|(index, share)| weights.values[usize::from(index)] as f32 * share)
                .sum();
            assert!((sum - weights.evaluate(&(), &position) as f32).abs() < 1.1, "{variant}");
        }
    }

    #[test]
    fn chaughts_is_the_same_for_both_colours() {
        let [white, black] =
            ["6k1/5p2/2n5/8/3Q4/8/1P6/R3K3 w - -", "r3k3/1p6/8/3q4/8/2N5/5P2/6K1 b - -"]
                .map(|fen| Position::from_fen(Variant::Chaughts, fen).unwrap());
        let weights = Weights::tuned(Pairing::of(Variant::Chaughts));
        assert!(weights.evaluate(&(), &white) > 0);
        assert_eq!(weights.evaluate(&(), &white), weights.evaluate(&(), &black));
    }
}
