//! The rules of Mark Hedden's Chaughts and of five games from Daniil Frolov's Chess vs checkers.
//!
//! A [`Variant`] is two [`Army`]s and a start, and a [`Layout`] names that start or another. A
//! [`Position`] is always valid:
//!
//! ```
//! use chaughts_rules::{Position, Variant};
//!
//! let start = Position::start(Variant::Chaughts);
//! assert_eq!(start.count_moves(), 32);
//! assert!(Position::from_fen(Variant::Chaughts, "8/8/8/8/8/8/8/8 w - -").is_err());
//! ```
//!
//! Each kind of army has its own generator on bitboards. A position can have half a million moves,
//! so they go to a callback, and nothing is allocated for each. [`Position::check`] tests one route
//! without listing moves. It shares the generator's code for jumps and for check, but not for steps.
//! A search for a typed move or for a king's taker skips each chain that cannot reach its aim.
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

mod board;
mod chain;
mod generate;
mod legality;
mod moves;
mod notation;
mod parse;
pub mod pgn;
mod position;

pub use board::Board;
pub use board::bitboard::Bitboard;
pub use board::color::{ByColor, Color};
pub use board::piece::{Piece, Role};
pub use board::square::Square;
pub use legality::Attempt;
pub use legality::refusal::{Refusal, Threat};
pub use moves::Move;
pub use moves::plan::Plan;
pub use moves::route::{Hop, Route};
pub use notation::{
    Letters, LineError, MAX_MOVE_CHARS, SyntaxError, Unplayed, foreign_letter, looks_like_move,
    without_invisible,
};
pub use parse::ParseError;
pub use position::Position;
pub use position::army::Army;
pub use position::castling::Wing;
pub use position::fen::FenError;
pub use position::layout::Layout;
pub use position::outcome::{Draw, Outcome, Win};
pub use position::variant::Variant;
