//! Reading the small values from their names.

use std::str::FromStr;

use crate::pgn::Score;
use crate::{Color, Layout, Role, Square, Variant};

/// A text that names no value of the kind that was asked for.
///
/// ```
/// use chaughts_rules::{Color, Role, Square, Variant};
///
/// assert_eq!("Chess vs checkers".parse(), Ok(Variant::VsCheckers));
/// assert_eq!("BLACK".parse(), Ok(Color::Black));
/// assert_eq!("N".parse(), Ok(Role::Knight));
/// assert_eq!("i9".parse::<Square>().unwrap_err().to_string(), "that is not a square");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not {0}")]
pub struct ParseError(&'static str);

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Square, ParseError> {
        Square::named(&text.trim().to_ascii_lowercase()).ok_or(ParseError("a square"))
    }
}

impl FromStr for Variant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Variant, ParseError> {
        Variant::named(text).ok_or(ParseError("one of the six games"))
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Layout, ParseError> {
        Layout::named(text).ok_or(ParseError("a game or a handicap"))
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Color, ParseError> {
        let is_named = |color: &Color| color.to_string().eq_ignore_ascii_case(text.trim());
        Color::ALL.into_iter().find(is_named).ok_or(ParseError("White or Black"))
    }
}

/// By its name or its FEN letter.
impl FromStr for Role {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Role, ParseError> {
        let is_named = |role: &Role| {
            [role.to_string(), role.letter().to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Role::ALL.into_iter().find(is_named).ok_or(ParseError("a piece"))
    }
}

impl FromStr for Score {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Score, ParseError> {
        Score::named(text).ok_or(ParseError("a result"))
    }
}
