//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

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
    key!("about-captions"),
    &[option("captions", Kind::Choice(&["on", "off"]), key!("about-option-captions"))],
    |args| Ok(Command::Captions(args.choice("captions", &[("on", true), ("off", false)])?)),
)
.only_on(Platform::Matrix)];

/// Anyone may choose, since it is the reader's own client that hides the text.
async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    let &Command::Captions(are_on) = command else { return Err(Stop::NotMine) };
    Ok(captions(sql::set_captions(tx, caller.place.channel(), are_on).await?).into())
}

pub(crate) fn captions(are_on: bool) -> Message {
    let label = say!("button-captions", are_on);
    Message::new(say!("captions", are_on))
        .with_choices([Choice::new(label, Command::Captions(Some(!are_on)))])
}
