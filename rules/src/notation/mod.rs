//! Moves as text: written in one form, and read in the many forms that people type.

mod annotation;
mod clean;
mod letters;
mod line;
mod local;
mod offer;
mod pattern;
mod resolve;
mod suggest;
mod write;

pub(crate) use annotation::is_novelty;
pub use clean::without_invisible;
pub use letters::foreign_letter;
pub use line::LineError;
pub use local::Letters;

use crate::{Plan, Refusal, Route};

/// The longest text that is read as a move. The longest written move has 55 characters.
pub const MAX_MOVE_CHARS: usize = 200;

/// How many moves are offered with a refusal or a question.
const OFFERED: usize = 5;

/// Whether a text has the form of a move, legal or not.
pub fn looks_like_move(text: &str) -> bool {
    pattern::Typed::parse(text).is_ok()
}

/// Why a text is not a move in any position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    /// It is longer than [`MAX_MOVE_CHARS`].
    #[error("a move has at most {MAX_MOVE_CHARS} characters")]
    TooLong,
    /// This part looks like a square but is off the board.
    #[error("{0} is not a square")]
    NotASquare(String),
    /// It has no form that is read as a move.
    #[error("that cannot be read as a move")]
    Unreadable,
}

/// Why a text plays no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayed {
    /// It cannot be read.
    #[error("{0}")]
    Syntax(SyntaxError),
    /// It ends in `-` or `x`, and this is how far it got.
    #[error("the move is unfinished at {0}")]
    Unfinished(Box<Plan>),
    /// It may mean more than one thing, or one thing but not for certain.
    #[error("it is not clear which move is meant")]
    Ambiguous {
        /// A few of the moves that it may mean.
        candidates: Vec<Route>,
        /// Whether there are others, or may be among chains too many to search.
        more: bool,
    },
    /// It breaks a rule.
    #[error("{refusal}")]
    Refused {
        /// The rule.
        refusal: Refusal,
        /// A few legal moves, as near to the attempt as there are.
        instead: Vec<Route>,
    },
}
