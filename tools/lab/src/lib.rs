//! Tools that measure and tune the engine. Each is a set of command-line arguments with a `run`.
//!
//! All of them work on one thread, report progress on standard error and print on standard output.

mod balance;
mod contest;
mod game;
mod material;
mod player;
mod tally;
mod tune;

pub use balance::BalanceArgs;
pub use contest::MatchArgs;
pub use tune::TuneArgs;
