//! The quiet positions of self-play games, each with the score that the rest of its game points to.

use chaughts_engine::Limits;
use chaughts_engine::tuning::{Network, Pairing, Weights, search_with, search_with_network};
use chaughts_rules::{Bitboard, Color, Layout, Position, Role};
use fastrand::Rng;

use crate::game::{self, Cause};
use crate::tune::fit::expected;

/// How many moves in 100 are random. They bring in lopsided positions, and wins for the underdog.
const RANDOM_MOVES: u8 = 3;
/// How much of a position's target comes from the next position's, as in TD(λ).
const LAMBDA: f32 = 0.85;
/// A result counts this much less for each half-move that it is away, so quick wins score more.
const DISCOUNT: f32 = 0.998;
/// A game is given up after this many half-moves without progress.
const PATIENCE: u32 = 24;
const MOST_PIECES: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    inputs: [u16; MOST_PIECES],
    count: u8,
    pub head: u8,
    /// The share of the points that White should expect, of 65,535.
    target: u16,
}

impl Sample {
    pub const BYTES: usize = 2 * MOST_PIECES + 4;

    pub fn new(position: &Position, target: f32) -> Sample {
        let mut inputs = [0; MOST_PIECES];
        for (slot, input) in inputs.iter_mut().zip(Network::inputs(position)) {
            *slot = input as u16;
        }
        let count = position.board().occupied().len() as u8;
        let target = (target * f32::from(u16::MAX)) as u16;
        Sample { inputs, count, head: Network::head(position) as u8, target }
    }

    pub fn inputs(&self) -> &[u16] {
        &self.inputs[..self.count.into()]
    }

    pub fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }

    /// The same position with the files in reverse.
    pub fn mirrored(self) -> Sample {
        Sample { inputs: self.inputs.map(|input| input ^ 7), ..self }
    }

    /// The same position with the colours swapped, which is alike only for equal armies.
    pub fn swapped(self) -> Sample {
        let all = Network::INPUTS as u16;
        let inputs = self.inputs.map(|input| ((input ^ 56) + all / 2) % all);
        Sample { inputs, head: self.head ^ 1, target: !self.target, ..self }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> + use<> {
        let numbers = self.inputs.into_iter().chain([self.target]);
        numbers.flat_map(u16::to_le_bytes).chain([self.count, self.head])
    }

    pub fn read_all(bytes: &[u8]) -> Vec<Sample> {
        let read = |record: &[u8; Self::BYTES]| {
            let number =
                |index: usize| u16::from_le_bytes([record[2 * index], record[2 * index + 1]]);
            let [.., count, head] = *record;
            Sample { inputs: std::array::from_fn(number), count, head, target: number(MOST_PIECES) }
        };
        bytes.as_chunks().0.iter().map(read).collect()
    }
}

/// Plays one game. With no network of its own yet, it uses the weighted sum.
pub(super) fn play(
    pairing: Pairing,
    network: Option<&Network>,
    limits: Limits,
    seed: u64,
    number: u32,
) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed << 24 ^ u64::from(number)).fork();
    let mut turns = Vec::new();
    let ending = game::play(start(pairing, &mut rng), rng, |position, earlier, rng| {
        if position.halfmoves() >= PATIENCE {
            return None;
        }
        let is_forced = position.must_capture();
        if is_forced && let [only] = position.find_moves(Bitboard::ALL, 2, |_| true)[..] {
            return Some(only);
        }
        let found = match network {
            Some(network) => search_with_network(network, position, earlier, limits),
            None => search_with(Weights::tuned(pairing), position, earlier, limits),
        }?;
        let is_random = rng.u8(..100) < RANDOM_MOVES;
        turns.push((*position, found, is_random));
        if is_random { rng.choice(position.legal_moves()) } else { Some(found.best) }
    });

    let result = ending.winner.map_or(0.5, |winner| f32::from(winner == Color::White));
    // A game that was given up is as drawn as it is level, and half drawn otherwise.
    let mut later = (ending.cause != Cause::NoProgress).then_some(result);
    let mut samples = Vec::new();
    for (position, found, is_random) in turns.into_iter().rev() {
        let sign = if position.turn() == Color::White { 1 } else { -1 };
        let opinion = expected((sign * found.score.points()) as f32);
        let rest = later.unwrap_or(opinion.midpoint(0.5));
        // What follows a random move says nothing about the position before it.
        let blend = if is_random { opinion } else { opinion + LAMBDA * (rest - opinion) };
        let target = 0.5 + DISCOUNT * (blend - 0.5);
        later = Some(target);
        if !found.best.is_capture() && !position.is_check() {
            samples.push(Sample::new(&position, target));
        }
    }
    samples
}

/// A layout of these armies, half of the time with a few pieces taken off.
fn start(pairing: Pairing, rng: &mut Rng) -> Position {
    let layouts = Layout::all().filter(|layout| {
        Pairing::of(layout.variant()) == pairing && layout.odds_given_by().is_none()
    });
    let whole = rng.choice(layouts.collect::<Vec<_>>()).expect("each pairing has a layout").start();
    let pieces = whole.board().occupied() - whole.board().role(Role::King);
    let odds = if rng.bool() { 0 } else { rng.u8(..25) };
    let off: Bitboard = pieces.into_iter().filter(|_| rng.u8(..100) < odds).collect();
    whole.without(off).unwrap_or(whole)
}
