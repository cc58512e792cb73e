//! Tools that measure and tune the engine, and mine puzzles and openings with it. Each is a set of command-line arguments with a `run`.
//!
//! All of them report progress on standard error and print on standard output.

mod accuracy;
mod balance;
mod contest;
mod endings;
mod game;
mod material;
mod openings;
mod player;
mod puzzles;
mod sequential;
mod tally;
mod train;
mod tune;

pub use accuracy::AccuracyArgs;
pub use balance::BalanceArgs;
pub use contest::MatchArgs;
pub use endings::EndingsArgs;
pub use openings::OpeningsArgs;
pub use puzzles::PuzzlesArgs;
pub use train::TrainArgs;
pub use tune::TuneArgs;
