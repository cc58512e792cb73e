//! Every feature's commands. Discord's menu, the text grammar and the help all read this list.

mod buttons;
mod dispatch;
mod grammar;
pub mod help;

use chaughts_language::key;

use crate::command::Spec;
use crate::core::Key;
use crate::{
    challenge, clock, conditional, link, lobby, moderation, overview, play, practice, privacy,
    puzzle, rating, record, room, settings, sign_in, study, tournament,
};

pub use self::dispatch::Command;
pub use self::grammar::{
    MAX_COMMAND_CHARS, is_greeting, looks_like_move, names_a_game, parse, resembles_command,
};

pub const GROUPS: [(&str, Key); 5] = [
    ("game", key!("about-group-game")),
    ("clock", key!("about-group-clock")),
    ("tournament", key!("about-group-tournament")),
    ("privacy", key!("about-group-privacy")),
    ("mod", key!("about-group-mod")),
];

/// The features, by their topics in the help, each with the id that its button holds.
/// Of two commands with one name, the earlier is meant.
static TOPICS: &[(&str, Key, &[&[Spec]])] = &[
    (
        "Starting",
        key!("topic-starting"),
        &[
            lobby::commands::SPECS,
            challenge::commands::SPECS,
            practice::commands::SPECS,
            puzzle::commands::SPECS,
        ],
    ),
    (
        "Playing",
        key!("topic-playing"),
        &[play::commands::SPECS, overview::commands::SPECS, sign_in::SPECS, help::SPECS],
    ),
    (
        "Planning",
        key!("topic-planning"),
        &[
            study::commands::SPECS,
            conditional::commands::SPECS,
            play::notes::SPECS,
            record::commands::SPECS,
        ],
    ),
    (
        "Settings",
        key!("topic-settings"),
        &[
            settings::commands::SPECS,
            room::commands::SPECS,
            clock::commands::SPECS,
            link::commands::SPECS,
        ],
    ),
    ("The club", key!("topic-the-club"), &[rating::commands::SPECS, tournament::commands::SPECS]),
    ("Privacy", key!("topic-privacy"), &[privacy::commands::SPECS]),
    ("Moderating", key!("topic-moderating"), &[moderation::commands::SPECS]),
];

pub fn catalog() -> impl Iterator<Item = &'static Spec> {
    TOPICS.iter().flat_map(|(.., features)| features.iter().copied().flatten())
}

impl Spec {
    /// By its name with or without its group. Of two with one name, the one with no group is meant.
    pub fn named(name: &str) -> Option<&'static Spec> {
        catalog().find(|spec| spec.name == name || spec.full_name() == name)
    }
}

#[cfg(test)]
mod tests;
