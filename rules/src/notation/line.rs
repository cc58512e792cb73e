//! Several moves in a row.

use super::Unplayed;
use crate::{Position, Route};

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
            let words: Vec<&str> =
                part.split_whitespace().filter(|word| !is_filler(word)).collect();
            let whole = words.join(" ");
            // A space may also stand within a move, as in `e2 e4`, but `e2` alone is then no move.
            let starts_with_move = words.first().is_some_and(|word| {
                matches!(position.read_move(word), Ok(_) | Err(Unplayed::Ambiguous { .. }))
            });
            let is_one_move = !starts_with_move && super::looks_like_move(&whole)
                || position.read_move(&whole).is_ok();
            for text in if is_one_move { vec![whole.as_str()] } else { words } {
                let failure =
                    |why| LineError { index: routes.len(), position, text: text.to_owned(), why };
                let route = position.read_move(text).map_err(|why| Box::new(failure(why)))?;
                position = position.after(route.played);
                routes.push(route);
            }
        }
        Ok(routes)
    }
}

/// A move number, or a word of "if this then that".
fn is_filler(word: &str) -> bool {
    let is_number =
        !word.starts_with('0') && word.chars().all(|c| c.is_ascii_digit() || ".…)".contains(c));
    is_number || ["if", "then"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}
