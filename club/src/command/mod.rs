//! What features describe their commands with, and read their options with.

pub(crate) mod args;
pub(crate) mod date;
pub(crate) mod spec;
pub(crate) mod time;

pub use self::args::{Args, Misuse, value_label};
pub use self::spec::{Feature, Kind, Spec, SpecOption};
pub use crate::core::command::*;

impl ButtonId {
    pub fn command(&self) -> Result<Command, Misuse> {
        serde_json::from_str(&self.0).map_err(|_| Misuse::UnknownButton)
    }
}

#[cfg(test)]
pub(crate) mod stored_forms;
