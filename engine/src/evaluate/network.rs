//! A small network for each pair of armies. A move changes only a few of its inputs.

use std::sync::OnceLock;

use chaughts_rules::{Move, Piece, Position, Square};

use super::{Evaluator, Pairing};
use crate::score::POINTS_PER_LOGIT;

/// In the order of [`Pairing::ALL`].
const FILES: [&[u8]; 4] = [
    include_bytes!("../../networks/chaughts.bin"),
    include_bytes!("../../networks/diagonal-chess.bin"),
    include_bytes!("../../networks/orthogonal-chess.bin"),
    include_bytes!("../../networks/diagonal-orthogonal.bin"),
];

type Sums = [i16; Network::HIDDEN];

/// One hidden layer, clipped and squared, and an output for each side to move and stage of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// A row of weights for each input, the hidden biases, a row for each head, the heads' biases.
    rows: Vec<Sums>,
}

impl Network {
    /// Two sides, six kinds of piece and 64 squares.
    pub const INPUTS: usize = 768;
    /// The width of the hidden layer.
    pub const HIDDEN: usize = 128;
    /// Two sides to move, and four stages.
    pub const HEADS: usize = 8;
    /// How many rows of [`HIDDEN`](Network::HIDDEN) numbers a network has.
    pub const ROWS: usize = Self::INPUTS + Self::HEADS + 2;
    /// What stands for 1 in the hidden layer's weights, and in all biases.
    pub const ONE: i16 = 255;
    /// What stands for 1 in a head's weights, which must stay below 2.
    pub const HEAD_ONE: i16 = 64;

    /// Reads the rows as little-endian 16-bit numbers, if there is the right number of them.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let numbers: Vec<_> = bytes.as_chunks().0.iter().map(|&b| i16::from_le_bytes(b)).collect();
        let is_whole = bytes.len() == 2 * Self::ROWS * Self::HIDDEN;
        is_whole.then(|| Network { rows: numbers.as_chunks().0.to_vec() })
    }

    /// The inputs that are on in a position. The low six bits of each are its square.
    pub fn inputs(position: &Position) -> impl Iterator<Item = usize> {
        let board = position.board();
        board.occupied().into_iter().filter_map(|at| Some(input(board.piece_at(at)?, at)))
    }

    /// The head that judges a position. Its lowest bit is the side to move.
    pub fn head(position: &Position) -> usize {
        let stage = (position.board().occupied().len().saturating_sub(1) / 8).min(3);
        2 * stage + position.turn() as usize
    }

    pub(crate) fn trained(pairing: Pairing) -> &'static Network {
        static TRAINED: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];
        TRAINED[pairing.0]
            .get_or_init(|| Network::from_bytes(FILES[pairing.0]).expect("the networks are whole"))
    }

    #[inline]
    fn add(&self, sums: &mut Sums, input: usize) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[input]) {
            *sum = sum.wrapping_add(*weight);
        }
    }

    #[inline]
    fn remove(&self, sums: &mut Sums, input: usize) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[input]) {
            *sum = sum.wrapping_sub(*weight);
        }
    }
}

/// An army has chess pieces or draughtsmen, so the two share inputs.
fn input(piece: Piece, square: Square) -> usize {
    (6 * piece.color as usize + piece.role as usize % 6) * 64 + square.index()
}

impl Evaluator for Network {
    type Memory = Sums;

    fn look_at(&self, position: &Position) -> Sums {
        let mut sums = self.rows[Self::INPUTS];
        Network::inputs(position).for_each(|input| self.add(&mut sums, input));
        sums
    }

    #[inline]
    fn follow(&self, before: &Sums, position: &Position, played: Move) -> Sums {
        if played.castles().is_some() {
            return self.look_at(&position.after(played));
        }
        let color = position.turn();
        let left = &self.rows[input(Piece { color, role: played.role() }, played.from())];
        let reached = &self.rows[input(Piece { color, role: played.becomes() }, played.to())];
        let mut sums = *before;
        for ((sum, left), reached) in sums.iter_mut().zip(left).zip(reached) {
            *sum = sum.wrapping_sub(*left).wrapping_add(*reached);
        }
        for square in played.victims() {
            if let Some(victim) = position.board().piece_at(square) {
                self.remove(&mut sums, input(victim, square));
            }
        }
        sums
    }

    #[inline]
    fn for_white(&self, sums: &Sums, position: &Position) -> i32 {
        let head = Network::head(position);
        let mut total = 0i32;
        for (sum, weight) in sums.iter().zip(&self.rows[Self::INPUTS + 1 + head]) {
            // Multiplying in this order keeps to 16 bits, which the compiler turns into vectors.
            let active = (*sum).clamp(0, Self::ONE);
            let product = i32::from(active.wrapping_mul(*weight)).wrapping_mul(active.into());
            total = total.wrapping_add(product);
        }
        let one = i32::from(Self::ONE);
        let bias = i32::from(self.rows[Self::ROWS - 1][head]);
        (total / (one * i32::from(Self::HEAD_ONE)) + bias) * POINTS_PER_LOGIT as i32 / one
    }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::{Position, Variant};

    use super::{Evaluator, Network, Pairing};

    #[test]
    fn following_a_move_gives_what_a_fresh_look_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let castling = Position::from_fen(Variant::Chaughts, "4k3/8/8/8/8/8/8/R3K2R w KQ").unwrap();
        for mut position in Variant::ALL.map(Position::start).into_iter().chain([castling]) {
            let network = Network::trained(Pairing::of(position.variant()));
            for _ in 0..200 {
                let sums = network.look_at(&position);
                let moves = position.legal_moves();
                for &played in &moves {
                    let fresh = network.look_at(&position.after(played));
                    assert_eq!(network.follow(&sums, &position, played), fresh, "{position}");
                }
                let Some(played) = rng.choice(moves) else { break };
                position = position.after(played);
            }
        }
    }
}
