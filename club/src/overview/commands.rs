//! This feature's commands: their options, and what carries each out.

use crate::command::Feature;
use crate::command::Spec;
use crate::command::spec::{VARIANT, command};
use crate::core::command::Command;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::guide;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("games", "List your games, those waiting for you first", &[], |_| {
        Ok(Command::Games(0))
    }),
    command("rules", "Learn a game from pictures", &[VARIANT], |args| {
        Ok(Command::Rules(args.variant()?, 0))
    }),
];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Games(page) => super::games(tx, caller, *page).await,
        Command::Rules(variant, page) => super::rules(tx, caller, *variant, *page).await,
        Command::Variants => Ok(guide::contents().into()),
        _ => Err(Stop::NotMine),
    }
}
