//! Several moves in a row.

use super::annotation::{is_annotation, is_novelty};
use super::{Letters, Unplayed, without_invisible};
use crate::{Position, Route, Square};

/// The first move of a line that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} of the line, {text:?}: {why}", .index + 1)]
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
    ///
    /// ```
    /// use chaughts_rules::{Position, Variant};
    ///
    /// let start = Position::start(Variant::Chaughts);
    /// assert_eq!(start.read_line("1. e3 e6 2. Nc3")?.len(), 3);
    /// let error = start.read_line("e3, e6, Nb1-b4").unwrap_err();
    /// assert_eq!(error.to_string(), r#"move 3 of the line, "Nb1-b4": the knight on b1 cannot go to b4"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_line(&self, text: &str) -> Result<Vec<Route>, Box<LineError>> {
        self.read_line_in(text, &Letters::default())
    }

    /// As [`Position::read_line`], with each move read as by [`Position::read_move_in`].
    pub fn read_line_in(
        &self,
        text: &str,
        letters: &Letters,
    ) -> Result<Vec<Route>, Box<LineError>> {
        let mut position = *self;
        let mut routes = Vec::new();
        let mut previous = String::new();
        for part in without_invisible(text).split([',', ';', '\n', '，', '、']) {
            for text in position.split_moves(part, letters) {
                let text = text.as_str();
                let failure =
                    |why| LineError { index: routes.len(), position, text: text.to_owned(), why };
                let route = position
                    .read_next(&previous, text, letters)
                    .map_err(|why| Box::new(failure(why)))?;
                position = position.after(route.played);
                routes.push(route);
                previous = text.to_owned();
            }
        }
        Ok(routes)
    }

    /// Reads the move that follows `previous`. In `e4 N c6` the `N` may be a novelty or a knight.
    pub(crate) fn read_next(
        &self,
        previous: &str,
        text: &str,
        letters: &Letters,
    ) -> Result<Route, Unplayed> {
        let read = self.read_move_in(text, letters);
        let follows_lone_n =
            previous.strip_suffix('N').is_some_and(|rest| rest.ends_with(char::is_whitespace));
        match follows_lone_n.then(|| self.read_move_in(&format!("N{text}"), letters)) {
            Some(Ok(knight)) => match read {
                Ok(other) if other != knight => {
                    Err(Unplayed::Ambiguous { candidates: vec![other, knight], more: false })
                }
                read => read,
            },
            _ => read,
        }
    }

    /// A space may stand between moves or within one, as in `e2 e4`, but `e2` alone is then no move.
    fn split_moves(&self, part: &str, letters: &Letters) -> Vec<String> {
        let is_said = |word: &&str| !is_filler(word) && !letters.is_condition(word);
        let words = with_novelties_joined(part.split_whitespace().filter(is_said));
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let whole = words.join(" ");
        let is_move = |text: &str| {
            matches!(self.read_move_in(text, letters), Ok(_) | Err(Unplayed::Ambiguous { .. }))
        };
        let words_per_move = match words[..] {
            [] => 1,
            _ if self.read_move_in(&whole, letters).is_ok() => words.len(),
            [first, ..] if is_move(first) || !letters.looks_like_move(&whole) => 1,
            [from, to, next, _, ..]
                if is_move(&format!("{from} {to}"))
                    && letters.readings(next).iter().any(|name| self.holds_theirs(name)) =>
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

/// Adds a lone `N` to the move before it.
fn with_novelties_joined<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut joined = Vec::<String>::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if is_novelty(word) => last.push_str(" N"),
            _ => joined.push(word.to_owned()),
        }
    }
    joined
}

/// A move number, an annotation, or a word of "if this then that".
fn is_filler(word: &str) -> bool {
    let is_number =
        !word.starts_with('0') && word.chars().all(|c| c.is_ascii_digit() || ".…)".contains(c));
    is_number
        || is_annotation(word)
        || ["if", "then"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}
