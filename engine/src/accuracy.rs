//! How well each side played a game, from the course that a review found.

use chaughts_rules::{Bitboard, Color, Move, Position};

use crate::review::MISTAKE;

const INACCURACY: f32 = MISTAKE / 2.0;
const BLUNDER: f32 = MISTAKE * 2.0;

/// A move's accuracy halves with each loss of this much advantage.
const HALVING: f32 = 0.05;

/// A move that gave advantage away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Written `?!`.
    Inaccuracy,
    /// Written `?`.
    Mistake,
    /// Written `??`.
    Blunder,
}

/// One side's play in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// From 0 to 100. `None` if the side never had a choice of moves.
    pub accuracy: Option<u8>,
    /// Each with the index of its move.
    pub slips: Vec<(usize, Slip)>,
}

impl Slip {
    /// The slightest first.
    pub const ALL: [Slip; 3] = [Slip::Inaccuracy, Slip::Mistake, Slip::Blunder];

    /// As it is written after a move.
    pub const fn mark(self) -> &'static str {
        match self {
            Slip::Inaccuracy => "?!",
            Slip::Mistake => "?",
            Slip::Blunder => "??",
        }
    }

    fn costing(loss: f32) -> Option<Slip> {
        match loss {
            BLUNDER.. => Some(Slip::Blunder),
            MISTAKE.. => Some(Slip::Mistake),
            INACCURACY.. => Some(Slip::Inaccuracy),
            _ => None,
        }
    }
}

impl Grade {
    /// How many slips of this kind it has.
    pub fn count(&self, kind: Slip) -> usize {
        self.slips.iter().filter(|(_, slip)| *slip == kind).count()
    }
}

/// `advantage` is as in a [`Critique`](crate::Critique). An only move is left out, and a move
/// counts for less the more the game was already decided.
pub fn grade(start: &Position, moves: &[Move], advantage: &[f32], side: Color) -> Grade {
    let sign = if side == Color::White { 1.0 } else { -1.0 };
    let mut position = *start;
    let mut slips = Vec::new();
    let mut earned = 0.0;
    let mut weights = 0.0;
    for (ply, (&played, course)) in moves.iter().zip(advantage.windows(2)).enumerate() {
        if position.turn() == side && position.find_moves(Bitboard::ALL, 2, |_| true).len() > 1 {
            let loss = ((course[0] - course[1]) * sign).max(0.0);
            slips.extend(Slip::costing(loss).map(|slip| (ply, slip)));
            let weight = 1.05 - course[0].abs().min(course[1].abs());
            earned += weight * 0.5_f32.powf(loss / HALVING);
            weights += weight;
        }
        position = position.after(played);
    }
    Grade { accuracy: (weights > 0.0).then(|| (100.0 * earned / weights).round() as u8), slips }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::Variant;

    use super::*;

    #[test]
    fn each_side_answers_for_what_its_own_moves_gave_away() {
        let start = Position::start(Variant::Chaughts);
        let line = start.read_line("e2-e3 e7-e6 a2-a3 a7-a6 c2-c3 c7-c6").unwrap();
        let moves: Vec<Move> = line.iter().map(|route| route.to_move()).collect();
        let advantage = [0.0, -0.1, -0.1, -0.3, -0.35, -0.7, -0.7];
        let [white, black] = Color::ALL.map(|side| grade(&start, &moves, &advantage, side));
        assert_eq!(white.slips, [(0, Slip::Inaccuracy), (2, Slip::Mistake), (4, Slip::Blunder)]);
        assert_eq!(white.accuracy, Some(12));
        assert_eq!(black, Grade { accuracy: Some(100), slips: Vec::new() });
        assert_eq!(grade(&start, &[], &[0.0], Color::White).accuracy, None);
    }
}
