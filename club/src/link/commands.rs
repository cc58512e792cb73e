//! This feature's commands, and reading their options.

use crate::command::args::subject;
use crate::command::spec::{command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::command::{Command, Subject};

const SUBJECT: SpecOption = option("what", Kind::Subject, "This channel, or your own account");

pub static ALL: &[Spec] = &[
    command(
        "link",
        "Link a channel or your account between Discord and Matrix",
        &[SUBJECT, option("code", Kind::Text, "A code that you got on the other platform")],
        link,
    ),
    command("unlink", "Undo a link", &[SUBJECT], unlink),
];

fn link(args: &Args) -> Result<Command, Misuse> {
    let asking = what(args)?.map_or(Command::Links, Command::Link);
    Ok(args.text("code").map_or(asking, Command::Redeem))
}

fn unlink(args: &Args) -> Result<Command, Misuse> {
    Ok(what(args)?.map_or(Command::Links, Command::Unlink))
}

fn what(args: &Args) -> Result<Option<Subject>, Misuse> {
    args.read("what", "channel or account", subject)
}
