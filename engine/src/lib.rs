//! A computer player for all six games. It works on the calling thread, and does no I/O unless it
//! is given a folder for its [`endings`].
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
//! [`critique`] finds the turning points of a game, and [`favourite`] says which side a game favours.

mod accuracy;
mod balance;
pub mod book;
mod conduct;
pub mod endings;
mod evaluate;
mod level;
mod limits;
mod proof;
mod review;
mod score;
mod search;

pub use accuracy::{Grade, Slip, grade};
pub use balance::{Balance, Edge, draw_percent, favourite, favourite_in, usual_moves};
pub use conduct::{Gesture, accepts_draw, gesture};
pub use level::{Level, choose};
pub use limits::Limits;
pub use proof::forced_wins;
pub use review::{Critique, Mistake, TurningPoint, critique};
pub use score::Score;
pub use search::{Found, best_line, glance, search};

/// What a tool needs to fit the weights and train the networks.
pub mod tuning {
    pub use crate::evaluate::{Network, Pairing, Weights};
    pub use crate::score::POINTS_PER_LOGIT;
    pub use crate::search::{search_with, search_with_network};
}
