//! This feature's commands, and reading their options.

use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::VACATION_DAYS;
use crate::core::command::{Action, Command};

pub static ALL: &[Spec] = &[
    command("claim", "Claim the win when your opponent's time is up", &[GAME], |args| {
        args.in_game(Action::Claim)
    })
    .under("clock"),
    command("extend", "Give a late opponent more time", &[GAME], |args| {
        args.in_game(Action::MoreTime)
    })
    .under("clock"),
    command(
        "vacation",
        "Stop your clocks for some days",
        &[option("days", Kind::Days(VACATION_DAYS), "Days from now; 0 ends your vacation")],
        |args| Ok(Command::Vacation(args.days(VACATION_DAYS)?)),
    )
    .under("clock"),
];
