//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::Spec;
use crate::command::spec::{NAME, PLAYER, VARIANT, command};
use crate::core::command::Command;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("profile", key!("about-profile"), &[PLAYER, NAME], |args| {
        Ok(Command::Profile(args.who()))
    }),
    command("leaderboard", key!("about-leaderboard"), &[VARIANT], |args| {
        Ok(Command::Leaderboard(args.layout()?))
    }),
    command("stats", key!("about-stats"), &[], |_| Ok(Command::Stats)),
];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Leaderboard(layout) => super::leaderboard(tx, caller, *layout).await,
        Command::Stats => super::stats(tx, caller).await,
        _ => Err(Stop::NotMine),
    }
}
