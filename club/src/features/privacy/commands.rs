//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::Command;
use crate::command::spec::{NAME, PLAYER, command};
use crate::command::{Load, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, PlayerId, Who};

#[derive(Clone, Debug, PartialEq)]
pub enum PrivacyCommand {
    Block {
        who: Who,
        is_blocked: bool,
    },
    Download,
    /// Asks first.
    Forget,
    ConfirmForget {
        asked: PlayerId,
    },
}

pub const SPECS: &[Spec] = &[
    command("forget", key!("about-forget"), &[], |_| Ok(Command::Privacy(PrivacyCommand::Forget))),
    command("download", key!("about-download"), &[], |_| {
        Ok(Command::Privacy(PrivacyCommand::Download))
    })
    .under("privacy"),
    command("block", key!("about-block"), &[PLAYER, NAME], |args| {
        Ok(Command::Privacy(PrivacyCommand::Block { who: args.someone()?, is_blocked: true }))
    })
    .under("privacy"),
    command("unblock", key!("about-unblock"), &[PLAYER, NAME], |args| {
        Ok(Command::Privacy(PrivacyCommand::Block { who: args.someone()?, is_blocked: false }))
    })
    .under("privacy"),
];

impl PrivacyCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Download => Load::File,
            Self::Block { .. } | Self::Forget | Self::ConfirmForget { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Block { who, is_blocked } => super::block(tx, caller, who, *is_blocked).await,
            Self::Download => super::download(tx, caller).await,
            Self::Forget => Ok(super::wording::confirm_forget(caller.player.id).into()),
            Self::ConfirmForget { asked } => super::forget(tx, caller, *asked).await,
        }
    }
}
