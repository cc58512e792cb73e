//! Which commands a browser may give. Unlike a chat's buttons, it can send any JSON.

use serde_json::Value;

use crate::command::{Action, Attempt, Command, Entry, Proposal, Step, View};

/// Far above any real page or id, and far below where sums on them overflow.
const LARGEST_NUMBER: u64 = 1 << 40;

/// Nothing that names a person, links, moderates, or deletes. `is_local` allows a game with a friend.
pub(super) fn is_allowed(command: &Command, is_local: bool) -> bool {
    let is_level = |level: &i16| (1..=5).contains(level);
    let is_known = match command {
        Command::Game(which, action) => {
            let is_tied =
                which.revision.is_some() || action.only_looks() || *action == Action::Rematch;
            let is_for_the_web = match action {
                Action::Here | Action::Move(_) | Action::Menu | Action::History(_) => false,
                Action::Restart(_, level) => is_level(level),
                _ => true,
            };
            which.number.is_some() && is_tied && is_for_the_web
        }
        Command::Practice(practice) => is_level(&practice.level),
        Command::Challenge(Proposal { opponent: None, .. }) => is_local,
        Command::Respond(_, Some(_))
        | Command::Tournament(Some(_), _)
        | Command::Settings(_)
        | Command::Vacation(_)
        | Command::Analyse(_)
        | Command::Analysis(..)
        | Command::TryRule(..)
        | Command::Browse(..)
        | Command::Solve(..)
        | Command::Puzzle(_)
        | Command::Learn(_)
        | Command::ExportAll(_)
        | Command::ExportTournament(_)
        | Command::SignOut => true,
        _ => only_shows(command),
    };
    is_known && serde_json::to_value(command).is_ok_and(|json| is_tame(&json))
}

fn is_tame(json: &Value) -> bool {
    match json {
        Value::Number(number) => number.as_u64().is_some_and(|number| number <= LARGEST_NUMBER),
        // Postgres stores no NUL.
        Value::String(text) => !text.contains('\0'),
        Value::Array(items) => items.iter().all(is_tame),
        Value::Object(fields) => fields.values().all(is_tame),
        Value::Null | Value::Bool(_) => true,
    }
}

/// Whether it may be a page's address, which anyone's link can make a browser open.
pub fn only_shows(command: &Command) -> bool {
    match command {
        Command::Game(_, action) => matches!(action, Action::Board | Action::Review),
        Command::Settings(changes) => changes.is_empty(),
        Command::Analysis(_, Step::Pick(text, _))
        | Command::Solve(_, _, Attempt::Pick(text, _)) => text.is_empty(),
        Command::Tournament(_, entry) => matches!(entry, Entry::Standings(_) | Entry::Season(_)),
        Command::Browse(_, View::Board | View::Better)
        | Command::Games(_)
        | Command::GameList(..)
        | Command::Tournaments(_)
        | Command::Rules(..)
        | Command::Variants
        | Command::Languages
        | Command::PracticeMenu(_)
        | Command::Learn(None)
        | Command::PuzzleMenu
        | Command::Profile(None)
        | Command::Leaderboard(_)
        | Command::Stats
        | Command::Vacation(None) => true,
        _ => false,
    }
}
