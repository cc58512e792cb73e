//! One board for looking at a game: stepping through it, trying lines, and the engine's review.

mod analysis;
pub(crate) mod commands;
mod model;
pub(crate) mod replay;
pub(crate) mod review;
mod sql;
mod tree;
pub(crate) mod wording;

pub use self::model::{Analysis, Home, Line, Mistake, Review, Script};
pub use self::sql::prune;
