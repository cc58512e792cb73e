//! One board for looking at a game: stepping through it, trying lines, and the engine's review.

mod analysis;
pub mod commands;
pub mod explorer;
mod model;
pub(crate) mod replay;
pub(crate) mod review;
mod sql;
pub mod tree;
pub(crate) mod trees;
pub mod view;
pub mod wording;

pub use self::model::{Analysis, Assessment, Home, Line, Mistake, Review, Scoresheet};
pub(crate) use self::sql::prune;
