//! Several moves in a row.

use super::Unplayed;
use crate::{Position, Route, Square};

/// The first move of a line that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    /// How many moves came before it.
    pub index: usize,
    /// The position after them.
    pub position: Position,
    /// What was typed.
    pub text: String,
    /// Why it plays nothing.
    pub why: Unplayed,
}

impl Position {
    /// Reads moves for both sides in turn, with commas or spaces between them.
    pub fn read_line(&self, text: &str) -> Result<Vec<Route>, Box<LineError>> {
        let mut position = *self;
        let mut routes = Vec::new();
        for part in text.split([',', ';', '\n', '，', '、']) {
            for text in position.split_moves(part) {
                let text = text.as_str();
                let failure =
                    |why| LineError { index: routes.len(), position, text: text.to_owned(), why };
                let route = position.read_move(text).map_err(|why| Box::new(failure(why)))?;
                position = position.after(route.played);
                routes.push(route);
            }
        }
        Ok(routes)
    }

    /// A space may stand between moves or within one, as in `e2 e4`, but `e2` alone is then no move.
    fn split_moves(&self, part: &str) -> Vec<String> {
        let words: Vec<&str> = part.split_whitespace().filter(|word| !is_filler(word)).collect();
        let whole = words.join(" ");
        let is_move =
            |text: &str| matches!(self.read_move(text), Ok(_) | Err(Unplayed::Ambiguous { .. }));
        let words_per_move = match words[..] {
            [] => 1,
            _ if self.read_move(&whole).is_ok() => words.len(),
            [first, ..] if is_move(first) || !super::looks_like_move(&whole) => 1,
            [from, to, next, _, ..]
                if is_move(&format!("{from} {to}")) && self.holds_theirs(next) =>
            {
                2
            }
            _ => words.len(),
        };
        words.chunks(words_per_move).map(|words| words.join(" ")).collect()
    }

    fn holds_theirs(&self, name: &str) -> bool {
        Square::named(&name.to_lowercase()).is_some_and(|square| self.theirs().contains(square))
    }
}

/// A move number, or a word of "if this then that".
fn is_filler(word: &str) -> bool {
    let is_number =
        !word.starts_with('0') && word.chars().all(|c| c.is_ascii_digit() || ".…)".contains(c));
    is_number || ["if", "then"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}
