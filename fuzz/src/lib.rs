//! What must hold of whatever the parsers accept, shared by the targets.

// The bot is a binary with a long build, so its parsers are compiled in from their files.
#[allow(dead_code, unused_imports)]
#[path = "../../bot/src/command/mod.rs"]
pub mod command;
#[allow(dead_code, unused_imports)]
#[path = "../../bot/src/model/mod.rs"]
mod model;

mod commands;
mod moves;

pub use commands::check_command;
pub use moves::{check_position, check_route, check_typed};
