//! The rules of Mark Hedden's Chaughts and of five games from Daniil Frolov's Chess vs checkers.
//!
//! A [`Variant`] is two [`Army`]s and a start. A [`Position`] is always valid:
//!
//! ```
//! use chaughts_rules::{Position, Variant};
//!
//! let start = Position::start(Variant::Chaughts);
//! assert_eq!(start.count_moves(), 32);
//! assert!(Position::from_fen(Variant::Chaughts, "8/8/8/8/8/8/8/8 w - -").is_err());
//! ```
//!
//! A [`Move`] is what changes on the board, and a [`Route`] adds the order of the jumps. Text is
//! read as people type it, and is never guessed at:
//!
//! ```
//! use chaughts_rules::{Position, Unplayed, Variant};
//!
//! let position = Position::from_fen(Variant::Chaughts, "7k/3n4/8/3b4/8/4N3/8/K7 w - -")?;
//! let route = position.read_move("e3 d6 d8").unwrap();
//! assert_eq!(position.write_move(&route), "Ne3xd6(d5)xd8");
//! assert_eq!(position.after(route.to_move()).to_string(), "3N3k/8/8/8/8/8/8/K7 b - - 0 1");
//!
//! let start = Position::start(Variant::Chaughts);
//! assert!(matches!(start.read_move("e4"), Err(Unplayed::Ambiguous { .. })));
//! # Ok::<(), chaughts_rules::FenError>(())
//! ```
//!
//! A position can have tens of thousands of moves, so they go to a callback
//! ([`Position::for_each_move`]), or are built one hop at a time with a [`Plan`].

mod army;
mod attacks;
mod bitboard;
mod board;
mod castling;
mod chain;
mod check;
mod color;
mod fen;
mod generate;
mod horizon;
mod legality;
mod moves;
mod notation;
mod outcome;
pub mod pgn;
mod piece;
mod plan;
mod position;
mod refusal;
mod route;
mod square;
mod threat;
mod trace;
mod validate;
mod variant;
mod visited;

pub use army::Army;
pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::Wing;
pub use color::{ByColor, Color};
pub use fen::FenError;
pub use legality::Attempt;
pub use moves::Move;
pub use notation::{
    LineError, MAX_MOVE_CHARS, SyntaxError, Unplayed, foreign_letter, looks_like_move,
};
pub use outcome::{Draw, Outcome, Win};
pub use piece::{Piece, Role};
pub use plan::Plan;
pub use position::Position;
pub use refusal::{Refusal, Threat};
pub use route::{Hop, Route};
pub use square::Square;
pub use variant::Variant;
