//! A computer player for all six games. It does no I/O, and works on the calling thread.
//!
//! ```
//! use chaughts_engine::{Level, Limits, choose, search};
//! use chaughts_rules::{Position, Variant};
//!
//! let start = Position::start(Variant::Chaughts);
//! let found = search(&start, &[], Limits::nodes(5_000)).unwrap();
//! let next = start.after(found.best);
//!
//! let reply = choose(&next, &[start], Level::new(2).unwrap(), 7).unwrap();
//! assert!(next.legal_moves().contains(&reply));
//! ```
//!
//! [`review`] finds the turning points of a game, and [`favourite`] says which side a game favours.

mod balance;
mod evaluate;
mod level;
mod limits;
mod review;
mod score;
mod search;

pub use balance::{Balance, Edge, favourite};
pub use level::{Level, choose};
pub use limits::Limits;
pub use review::{Review, TurningPoint, review};
pub use score::Score;
pub use search::{Found, search};

/// What a tool needs to fit the evaluation's weights.
pub mod tuning {
    pub use crate::evaluate::{Pairing, Weights};
    pub use crate::score::POINTS_PER_LOGIT;
    pub use crate::search::search_with;
}
