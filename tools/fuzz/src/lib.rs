//! What must hold of whatever the parsers accept, shared by the targets.

mod commands;
mod moves;

pub use commands::check_command;
pub use moves::{check_position, check_route, check_typed};
