//! Conditional moves: "if they play this, I play that".

use chaughts_rules::{Move, Position};
use serde::{Deserialize, Serialize};

pub const MAX_LINES: usize = 20;
pub const MAX_LINE_PLIES: usize = 20;

/// Lines of written moves from the game's position. Each starts with a move by the opponent and
/// ends with an answer, and no two answer the same moves differently.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lines(Vec<Vec<String>>);

impl Lines {
    pub fn all(&self) -> &[Vec<String>] {
        &self.0
    }

    /// Adds a line, dropping those that it extends or contradicts. Returns how many it contradicts.
    pub fn add(&mut self, position: &Position, line: Vec<String>) -> usize {
        let new = moves(position, &line);
        let mut contradicted = 0;
        let mut is_known = false;
        self.0.retain(|old| {
            let old = moves(position, old);
            match old.iter().zip(&new).position(|(old, new)| old != new) {
                None => {
                    is_known |= old.len() >= new.len();
                    old.len() >= new.len()
                }
                Some(fork) => {
                    contradicted += fork % 2;
                    fork % 2 == 0
                }
            }
        });
        if !is_known {
            self.0.push(line);
        }
        contradicted
    }

    pub fn remove(&mut self, position: &Position, line: &[String]) {
        let unwanted = moves(position, line);
        self.0.retain(|kept| moves(position, kept) != unwanted);
    }

    /// The answer to a move from `position`, if there is one. Only what follows it is kept.
    pub fn answer(&mut self, position: &Position, played: Move) -> Option<String> {
        self.0.retain(|line| moves(position, &line[..1]) == [played]);
        let answer = self.0.first()?.get(1).cloned();
        self.0.retain_mut(|line| {
            line.drain(..2);
            !line.is_empty()
        });
        answer
    }
}

/// Lines are compared by move, since one chain can be written in several orders.
fn moves(start: &Position, line: &[String]) -> Vec<Move> {
    let moves = line.iter().scan(*start, |position, text| {
        let played = position.read_move(text).ok()?.to_move();
        *position = position.after(played);
        Some(played)
    });
    moves.collect()
}

#[cfg(test)]
mod tests {
    use chaughts_rules::Variant;

    use super::*;

    fn line(text: &str) -> Vec<String> {
        text.split(' ').map(String::from).collect()
    }

    #[test]
    fn a_new_line_replaces_those_that_it_extends_or_contradicts() {
        let start = Position::start(Variant::Chaughts);
        let mut lines = Lines::default();
        assert_eq!(lines.add(&start, line("a2-a3 a7-a6")), 0);
        assert_eq!(lines.add(&start, line("a2-a3 a7-a6 c2-c3 c7-c6")), 0);
        assert_eq!(lines.add(&start, line("a2-a3 a7-a6")), 0);
        assert_eq!(lines.add(&start, line("e2-e3 e7-e6")), 0);
        assert_eq!(lines.add(&start, line("e2-e3 g7-g6")), 1);
        assert_eq!(lines.all(), [line("a2-a3 a7-a6 c2-c3 c7-c6"), line("e2-e3 g7-g6")]);
    }

    #[test]
    fn a_chain_triggers_its_answer_in_either_order_of_jumps() {
        let fen = "7k/8/8/8/8/1p6/p1p5/Rn2K3 w - -";
        let position = Position::from_fen(Variant::Chaughts, fen).unwrap();
        let mut lines = Lines::default();
        lines.add(&position, line("Ra1xa3xc3xc1xa1 Kh8-h7"));
        let other_way = position.read_move("Ra1xc1xc3xa3xa1").unwrap().to_move();
        assert_eq!(lines.answer(&position, other_way).as_deref(), Some("Kh8-h7"));
        assert!(lines.all().is_empty());
    }
}
