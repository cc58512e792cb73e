//! Simulated annealing over the positions that validation accepts.

use chaughts_rules::{Color, Position, Variant};
use fastrand::Rng;

/// A change that loses this share of the score is kept about one time in three.
const FIRST_TEMPERATURE: f64 = 0.15;
const LAST_TEMPERATURE: f64 = 0.005;
const EMPTY: char = '1';

/// FEN letters from a8 to h1, which need not make a position.
#[derive(Clone, Copy)]
struct Setup {
    variant: Variant,
    squares: [char; 64],
    turn: char,
}

/// The position with the highest score that was met in so many steps.
pub fn climb(
    variant: Variant,
    steps: u32,
    rng: &mut Rng,
    score: impl Fn(&Position) -> f64,
) -> (Position, f64) {
    let (mut setup, start) = loop {
        let setup = Setup::random(variant, rng);
        if let Some(position) = setup.position() {
            break (setup, position);
        }
    };
    let mut current = score(&start);
    let mut best = (start, current);
    for step in 0..steps {
        let progress = f64::from(step) / f64::from(steps);
        let temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(progress);
        let changed = setup.changed(rng);
        let Some(position) = changed.position().filter(|_| changed.squares != setup.squares) else {
            continue;
        };
        let value = score(&position);
        if value >= current * rng.f64().powf(temperature) {
            (setup, current) = (changed, value);
        }
        if value > best.1 {
            best = (position, value);
        }
    }
    best
}

impl Setup {
    fn random(variant: Variant, rng: &mut Rng) -> Setup {
        let turn = if rng.bool() { 'w' } else { 'b' };
        let mut setup = Setup { variant, squares: [EMPTY; 64], turn };
        for (color, king) in Color::ALL.into_iter().zip(['K', 'k']) {
            for _ in 0..rng.usize(1..variant.army_size(color)) {
                setup.squares[rng.usize(..64)] = setup.any_piece(color, rng);
            }
            if !variant.army(color).is_draughts() {
                setup.squares[rng.usize(..64)] = king;
            }
        }
        setup
    }

    fn any_piece(&self, color: Color, rng: &mut Rng) -> char {
        let letters = if self.variant.army(color).is_draughts() { "DCC" } else { "PNBRQQ" };
        let letter = char::from(letters.as_bytes()[rng.usize(..letters.len())]);
        if color == Color::White { letter } else { letter.to_ascii_lowercase() }
    }

    /// With one piece moved, added, replaced or removed.
    fn changed(mut self, rng: &mut Rng) -> Setup {
        let pieces: Vec<usize> = (0..64).filter(|&at| self.squares[at] != EMPTY).collect();
        let piece = pieces[rng.usize(..pieces.len())];
        let anywhere = rng.usize(..64);
        match rng.u8(..10) {
            0 => self.squares[piece] = EMPTY,
            1..=3 => self.squares[anywhere] = self.any_piece(Color::ALL[rng.usize(..2)], rng),
            4..=6 => self.squares.swap(piece, anywhere),
            _ => {
                self.squares.swap(piece, (piece + [1, 7, 8, 9, 55, 56, 57, 63][anywhere % 8]) % 64)
            }
        }
        self
    }

    fn position(&self) -> Option<Position> {
        let ranks: Vec<String> = self.squares.chunks(8).map(String::from_iter).collect();
        Position::from_fen(self.variant, &format!("{} {} - -", ranks.join("/"), self.turn)).ok()
    }
}
