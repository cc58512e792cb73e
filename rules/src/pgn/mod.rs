//! Game records in Portable Game Notation.
//!
//! ```
//! use chaughts_rules::pgn;
//!
//! let games = pgn::read("[Variant \"Chaughts\"]\n1.d3-d4 {A quiet start.} 1-0")?;
//! assert_eq!(games[0].result, pgn::Score::WhiteWins);
//! assert_eq!(pgn::read(&games[0].to_string())?, games);
//! # Ok::<(), pgn::PgnError>(())
//! ```

mod budget;
mod error;
mod prose;
mod reader;
mod tokens;
mod writer;

use std::fmt;

pub use error::{PgnError, Problem};
pub use reader::{read, read_in};

use crate::{Color, Outcome, Position, Route};

/// The longest text that is read.
pub const MAX_BYTES: usize = 1_000_000;

/// The most half-moves that are read for one game.
pub const MAX_PLIES: usize = 2_000;

/// The tags that stand for a record's other fields.
const OWN_TAGS: [&str; 4] = ["Variant", "FEN", "SetUp", "Result"];

/// One game. It displays as PGN that ends with a blank line, so records can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Every tag but Variant, FEN, SetUp and Result, in order.
    ///
    /// A name is written with its ASCII letters, digits and `_` only, and a line break or another
    /// control character in a value is written as a space.
    pub tags: Vec<(String, String)>,
    /// The position before the first move.
    pub start: Position,
    /// The moves of both sides.
    pub moves: Vec<Route>,
    /// Who won.
    pub result: Score,
}

impl Record {
    /// The value of the first of [`tags`](Record::tags) with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        tag.map(|(_, value)| value.as_str())
    }
}

/// A game's result. It displays as in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game is unfinished, or has no result.
    Unknown,
}

impl Score {
    pub(crate) fn named(text: &str) -> Option<Score> {
        let plain = text
            .replace(|c| matches!(c, '‐'..='―' | '−' | ':'), "-")
            .replace(char::is_whitespace, "");
        match plain.as_str() {
            // In draughts a win scores two points.
            "1-0" | "2-0" => Some(Score::WhiteWins),
            "0-1" | "0-2" => Some(Score::BlackWins),
            "1/2-1/2" | "1-1" | "½-½" | "0.5-0.5" | "1/2" | "½" => Some(Score::Draw),
            "*" => Some(Score::Unknown),
            _ => None,
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Score {
        match outcome {
            Outcome::Won(Color::White, _) => Score::WhiteWins,
            Outcome::Won(Color::Black, _) => Score::BlackWins,
            Outcome::Drawn(_) => Score::Draw,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Score::WhiteWins => "1-0",
            Score::BlackWins => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Unknown => "*",
        })
    }
}

fn is_own_tag(name: &str) -> bool {
    OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
