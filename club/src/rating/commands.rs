//! This feature's commands, and reading their options.

use crate::command::Spec;
use crate::command::spec::{NAME, PLAYER, VARIANT, command};
use crate::core::command::Command;

pub static ALL: &[Spec] = &[
    command("profile", "Show a player's record and ratings", &[PLAYER, NAME], |args| {
        Ok(Command::Profile(args.who()))
    }),
    command("leaderboard", "List this club's best-rated players", &[VARIANT], |args| {
        Ok(Command::Leaderboard(args.variant()?))
    }),
    command("stats", "Show how each army fares in this club", &[], |_| Ok(Command::Stats)),
];
