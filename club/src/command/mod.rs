//! Reading commands. One catalogue drives Discord's menu, the text grammar and the help.

mod args;
mod catalog;
mod club_args;
mod grammar;
mod time;

pub use self::args::{Args, Misuse};
pub use self::catalog::{GROUPS, Kind, Spec, SpecOption, catalog};
pub use self::grammar::{MAX_COMMAND_CHARS, parse, resembles_command};
pub use crate::core::command::*;

impl Command {
    pub fn from_button_id(id: &str) -> Result<Command, Misuse> {
        serde_json::from_str(id).map_err(|_| Misuse::UnknownButton)
    }
}

#[cfg(test)]
mod stored_forms;
#[cfg(test)]
mod tests;
