//! What features describe their commands with, and read their options with.

pub(crate) mod args;
pub(crate) mod spec;
pub(crate) mod time;

pub use self::args::{Args, Misuse};
pub use self::spec::{Kind, Spec, SpecOption};
pub use crate::core::command::*;

impl Command {
    pub fn from_button_id(id: &str) -> Result<Command, Misuse> {
        serde_json::from_str(id).map_err(|_| Misuse::UnknownButton)
    }
}

#[cfg(test)]
mod stored_forms;
