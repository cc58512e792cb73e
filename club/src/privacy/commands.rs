//! This feature's commands, and reading their options.

use crate::command::Spec;
use crate::command::spec::{NAME, PLAYER, command};
use crate::core::command::Command;

pub static ALL: &[Spec] = &[
    command("forget", "Delete everything about you, after asking", &[], |_| Ok(Command::Forget)),
    command("download", "Get everything that is stored about you", &[], |_| Ok(Command::Download))
        .under("privacy"),
    command("block", "Refuse a player's challenges", &[PLAYER, NAME], |args| {
        Ok(Command::Block(args.someone()?, true))
    })
    .under("privacy"),
    command("unblock", "Take their challenges again", &[PLAYER, NAME], |args| {
        Ok(Command::Block(args.someone()?, false))
    })
    .under("privacy"),
];
