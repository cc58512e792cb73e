//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::Spec;
use crate::command::spec::{NAME, PLAYER, command};
use crate::core::command::Command;
use crate::core::command::Sanction;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("forget", key!("about-forget"), &[], |_| Ok(Command::Forget)),
    command("download", key!("about-download"), &[], |_| Ok(Command::Download)).under("privacy"),
    command("block", key!("about-block"), &[PLAYER, NAME], |args| {
        Ok(Command::Block(Sanction { who: args.someone()?, is_in_force: true }))
    })
    .under("privacy"),
    command("unblock", key!("about-unblock"), &[PLAYER, NAME], |args| {
        Ok(Command::Block(Sanction { who: args.someone()?, is_in_force: false }))
    })
    .under("privacy"),
];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Block(block) => super::block(tx, caller, &block.who, block.is_in_force).await,
        Command::Download => super::download(tx, caller).await,
        Command::Forget => Ok(super::wording::confirm_forget(caller.player.id).into()),
        Command::ConfirmForget(asked_by) => super::forget(tx, caller, *asked_by).await,
        _ => Err(Stop::NotMine),
    }
}
