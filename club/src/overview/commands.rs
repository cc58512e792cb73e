//! This feature's commands, and reading their options.

use crate::command::Spec;
use crate::command::spec::{VARIANT, command};
use crate::core::command::Command;

pub static ALL: &[Spec] = &[
    command("games", "List your games, those waiting for you first", &[], |_| {
        Ok(Command::Games(0))
    }),
    command("rules", "Learn a game from pictures", &[VARIANT], |args| {
        Ok(Command::Rules(args.variant()?, 0))
    }),
    command("help", "How to play here", &[], |_| Ok(Command::Help)),
];
