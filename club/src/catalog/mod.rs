//! Every feature's commands. Discord's menu, the text grammar and the help all read this list.

mod grammar;
pub mod help;

use chaughts_language::key;

use crate::command::{Command, Feature, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Key, Stop};
use crate::{
    challenge, clock, conditional, link, moderation, overview, play, practice, privacy, puzzle,
    rating, record, room, settings, sign_in, study, tournament,
};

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
static TOPICS: &[(&str, Key, &[&Feature])] = &[
    (
        "Starting",
        key!("topic-starting"),
        &[&challenge::commands::FEATURE, &practice::commands::FEATURE, &puzzle::commands::FEATURE],
    ),
    (
        "Playing",
        key!("topic-playing"),
        &[
            &play::commands::FEATURE,
            &overview::commands::FEATURE,
            &sign_in::FEATURE,
            &help::FEATURE,
        ],
    ),
    (
        "Planning",
        key!("topic-planning"),
        &[&study::commands::FEATURE, &conditional::commands::FEATURE, &record::commands::FEATURE],
    ),
    (
        "Settings",
        key!("topic-settings"),
        &[
            &settings::commands::FEATURE,
            &room::commands::FEATURE,
            &clock::commands::FEATURE,
            &link::commands::FEATURE,
        ],
    ),
    (
        "The club",
        key!("topic-the-club"),
        &[&rating::commands::FEATURE, &tournament::commands::FEATURE],
    ),
    ("Privacy", key!("topic-privacy"), &[&privacy::commands::FEATURE]),
    ("Moderating", key!("topic-moderating"), &[&moderation::commands::FEATURE]),
];

pub(crate) fn features() -> impl Iterator<Item = &'static Feature> {
    TOPICS.iter().flat_map(|(.., features)| features.iter().copied())
}

pub fn catalog() -> impl Iterator<Item = &'static Spec> {
    features().flat_map(|feature| feature.specs)
}

pub(crate) async fn carry_out(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    let redirected = play::desk::redirect(tx, caller, command).await?;
    let command = redirected.as_ref().unwrap_or(command);
    for feature in features().collect::<Vec<_>>() {
        match (feature.carry_out)(tx, caller, command).await {
            Err(Stop::NotMine) => {}
            answer => return answer,
        }
    }
    Err(Stop::NotMine)
}

impl Spec {
    /// By its name with or without its group. Of two with one name, the one with no group is meant.
    pub fn named(name: &str) -> Option<&'static Spec> {
        catalog().find(|spec| spec.name == name || spec.full_name() == name)
    }
}

#[cfg(test)]
mod tests;
