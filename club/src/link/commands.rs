//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::args::subject;
use crate::command::spec::{command, option};
use crate::command::{Args, Kind, Misuse, Spec, SpecOption};
use crate::core::command::{Command, Subject};
use crate::core::message::words::{list, or};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

const SUBJECT: SpecOption = option("what", Kind::Subject, key!("about-option-what"));

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command(
        "link",
        key!("about-link"),
        &[SUBJECT, option("code", Kind::Text, key!("about-option-code"))],
        link,
    ),
    command("unlink", key!("about-unlink"), &[SUBJECT], unlink),
];

fn link(args: &Args) -> Result<Command, Misuse> {
    let asking = what(args)?.map_or(Command::Links, Command::Link);
    Ok(args.text("code").map_or(asking, Command::Redeem))
}

fn unlink(args: &Args) -> Result<Command, Misuse> {
    Ok(what(args)?.map_or(Command::Links, Command::Unlink))
}

fn what(args: &Args) -> Result<Option<Subject>, Misuse> {
    args.read("what", list(["channel", "account"], or), subject)
}

async fn carry_out(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    match command {
        Command::Links => Ok(super::wording::explanation().into()),
        Command::Link(subject) => super::issue_code(tx, caller, *subject).await,
        Command::Redeem(code) => super::redeem(tx, caller, code).await,
        Command::Unlink(subject) => super::unlink(tx, caller, *subject).await,
        _ => Err(Stop::NotMine),
    }
}
