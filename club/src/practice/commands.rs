//! This feature's commands, and reading their options.

use crate::command::args::side;
use crate::command::spec::{GAME, SIDE, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Action, Command};

pub static ALL: &[Spec] = &[
    command(
        "practice",
        "Play the computer",
        &[VARIANT, SIDE, option("level", Kind::Level, "From 1, for beginners, to 5")],
        practice,
    ),
    command("review", "Have the computer find a finished game's turning points", &[GAME], |args| {
        args.in_game(Action::Review)
    }),
];

fn practice(args: &Args) -> Result<Command, Misuse> {
    let side = args.read("side", "white, black or random", side)?.flatten();
    Ok(Command::Practice(args.variant()?, side, args.level()?.unwrap_or(1)))
}
