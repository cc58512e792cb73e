//! Every feature's commands. Discord's menu, the text grammar and the help all read this list.

mod grammar;
pub mod help;

use crate::command::Spec;
use crate::{
    challenge, clock, conditional, link, moderation, overview, play, practice, privacy, rating,
    record, settings, study, tournament,
};

pub use self::grammar::{MAX_COMMAND_CHARS, parse, resembles_command};

pub const GROUPS: [(&str, &str); 5] = [
    ("game", "Hints, takebacks, rematches and more"),
    ("clock", "Deadlines and vacation"),
    ("tournament", "Round robins and Swiss events"),
    ("privacy", "Your data, and who may challenge you"),
    ("mod", "For moderators"),
];

/// Of two commands with one name, the earlier is meant.
static FEATURES: [&[Spec]; 14] = [
    challenge::commands::ALL,
    practice::commands::ALL,
    play::commands::ALL,
    overview::commands::ALL,
    study::commands::ALL,
    conditional::commands::ALL,
    settings::commands::ALL,
    link::commands::ALL,
    clock::commands::ALL,
    rating::commands::ALL,
    record::commands::ALL,
    tournament::commands::ALL,
    privacy::commands::ALL,
    moderation::commands::ALL,
];

pub fn catalog() -> impl Iterator<Item = &'static Spec> {
    FEATURES.into_iter().flatten()
}

impl Spec {
    /// By its name with or without its group. Of two with one name, the one with no group is meant.
    pub fn named(name: &str) -> Option<&'static Spec> {
        catalog().find(|spec| spec.name == name || spec.full_name() == name)
    }
}

#[cfg(test)]
mod tests;
