//! This feature's commands, and reading their options.

use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::command::Action;

pub static ALL: &[Spec] = &[command(
    "if",
    "Set secret answers to your opponent's next moves",
    &[option("moves", Kind::Moves, "Their move, then yours, and so on: e7-e5, d3-d4"), GAME],
    |args| match args.text("moves") {
        Some(word) if word.eq_ignore_ascii_case("clear") => args.in_game(Action::ClearLines),
        line => args.in_game(Action::If(line)),
    },
)];
