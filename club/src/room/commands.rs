//! This feature's commands: their options, and what carries each out.

use super::sql;
use crate::command::spec::{command, option};
use crate::command::{Command, Feature, Kind, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Choice, Message, Platform, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "captions",
    "Turn captions off if boards show no text in your client",
    &[option(
        "captions",
        Kind::Choice(&["on", "off"]),
        "Whether a board and its text are one message",
    )],
    |args| Ok(Command::Captions(args.choice("captions", &[("on", true), ("off", false)])?)),
)
.only_on(Platform::Matrix)];

/// Anyone may choose, since it is the reader's own client that hides the text.
async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    let &Command::Captions(are_on) = command else { return Err(Stop::NotMine) };
    Ok(captions(sql::set_captions(tx, caller.place.channel(), are_on).await?).into())
}

pub(crate) fn captions(are_on: bool) -> Message {
    let (state, label) = match are_on {
        true => ("Captions are on here: a board and its text are one message.", "Turn them off"),
        false => (
            "Captions are off here: a board's text follows it in a message of its own.",
            "Turn them on",
        ),
    };
    Message::new(state).with_choices([Choice::new(label, Command::Captions(Some(!are_on)))])
}
