//! Every feature's commands. Discord's menu, the text grammar and the help all read this list.

mod grammar;
pub mod help;

use crate::command::{Command, Feature, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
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
pub(crate) static FEATURES: &[&Feature] = &[
    &challenge::commands::FEATURE,
    &practice::commands::FEATURE,
    &play::commands::FEATURE,
    &overview::commands::FEATURE,
    &help::FEATURE,
    &study::commands::FEATURE,
    &conditional::commands::FEATURE,
    &settings::commands::FEATURE,
    &link::commands::FEATURE,
    &clock::commands::FEATURE,
    &rating::commands::FEATURE,
    &record::commands::FEATURE,
    &tournament::commands::FEATURE,
    &privacy::commands::FEATURE,
    &moderation::commands::FEATURE,
];

pub fn catalog() -> impl Iterator<Item = &'static Spec> {
    FEATURES.iter().flat_map(|feature| feature.specs)
}

pub(crate) async fn carry_out(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    for feature in FEATURES {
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
