//! What features describe their commands with, and read their options with.

pub(crate) mod args;
pub(crate) mod date;
pub(crate) mod spec;
pub(crate) mod time;

pub use self::args::{Args, Misuse, Preferences, value_label};
pub use self::spec::{Kind, Load, Spec, SpecOption};
