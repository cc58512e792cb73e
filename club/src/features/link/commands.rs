//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::Command;
use crate::button::Subject;
use crate::command::args::subject;
use crate::command::spec::{command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec, SpecOption};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::message::words::{list, or};

const SUBJECT: SpecOption = option("what", Kind::Subject, key!("about-option-what"));

#[derive(Clone, Debug, PartialEq)]
pub enum LinkCommand {
    Explain,
    AskForCode { subject: Subject },
    Redeem { code: String },
    Unlink { subject: Subject },
}

pub const SPECS: &[Spec] = &[
    command(
        "link",
        key!("about-link"),
        &[SUBJECT, option("code", Kind::Text, key!("about-option-code"))],
        link,
    ),
    command("unlink", key!("about-unlink"), &[SUBJECT], unlink),
];

fn link(args: &Args) -> Result<Command, Misuse> {
    Ok(Command::Link(match (what(args)?, args.text("code")) {
        (_, Some(code)) => LinkCommand::Redeem { code },
        (Some(subject), None) => LinkCommand::AskForCode { subject },
        (None, None) => LinkCommand::Explain,
    }))
}

fn unlink(args: &Args) -> Result<Command, Misuse> {
    Ok(Command::Link(match what(args)? {
        Some(subject) => LinkCommand::Unlink { subject },
        None => LinkCommand::Explain,
    }))
}

fn what(args: &Args) -> Result<Option<Subject>, Misuse> {
    args.read("what", list(["channel", "account"], or), subject)
}

impl LinkCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Explain | Self::AskForCode { .. } | Self::Redeem { .. } | Self::Unlink { .. } => {
                Load::Light
            }
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &mut Caller) -> Answer {
        match self {
            Self::Explain => Ok(super::wording::explanation().into()),
            Self::AskForCode { subject } => super::issue_code(tx, caller, *subject).await,
            Self::Redeem { code } => super::redeem(tx, caller, code).await,
            Self::Unlink { subject } => super::unlink(tx, caller, *subject).await,
        }
    }
}
