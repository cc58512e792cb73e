//! Every feature's commands. Discord's menu, the text grammar and the help all read this list.

mod grammar;
pub mod help;

use crate::command::{Command, Feature, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::{
    challenge, clock, conditional, link, moderation, overview, play, practice, privacy, puzzle,
    rating, record, room, settings, sign_in, study, tournament,
};

pub use self::grammar::{MAX_COMMAND_CHARS, is_greeting, names_a_game, parse, resembles_command};

pub const GROUPS: [(&str, &str); 5] = [
    ("game", "Hints, takebacks, rematches and more"),
    ("clock", "Deadlines and vacation"),
    ("tournament", "Round robins and Swiss events"),
    ("privacy", "Your data, and who may challenge you"),
    ("mod", "For moderators"),
];

/// The features, by their topics in the help. Of two commands with one name, the earlier is meant.
static TOPICS: &[(&str, &[&Feature])] = &[
    (
        "Starting",
        &[&challenge::commands::FEATURE, &practice::commands::FEATURE, &puzzle::commands::FEATURE],
    ),
    (
        "Playing",
        &[
            &play::commands::FEATURE,
            &overview::commands::FEATURE,
            &sign_in::FEATURE,
            &help::FEATURE,
        ],
    ),
    (
        "Planning",
        &[&study::commands::FEATURE, &conditional::commands::FEATURE, &record::commands::FEATURE],
    ),
    (
        "Settings",
        &[
            &settings::commands::FEATURE,
            &room::commands::FEATURE,
            &clock::commands::FEATURE,
            &link::commands::FEATURE,
        ],
    ),
    ("The club", &[&rating::commands::FEATURE, &tournament::commands::FEATURE]),
    ("Privacy", &[&privacy::commands::FEATURE]),
    ("Moderating", &[&moderation::commands::FEATURE]),
];

pub(crate) fn features() -> impl Iterator<Item = &'static Feature> {
    TOPICS.iter().flat_map(|(_, features)| features.iter().copied())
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
