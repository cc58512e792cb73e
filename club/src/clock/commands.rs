//! This feature's commands: their options, and what carries each out.

use crate::command::Feature;
use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::Audience;
use crate::core::VACATION_DAYS;
use crate::core::command::{Action, Command};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::play;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("claim", "End the game when your opponent's time is up", &[GAME], |args| {
        args.in_game(Action::Claim)
    })
    .under("clock"),
    command("extend", "Give a late opponent more time", &[GAME], |args| {
        args.in_game(Action::MoreTime)
    })
    .under("clock"),
    command(
        "vacation",
        "Stop your clocks for some days",
        &[option("days", Kind::Days(VACATION_DAYS), "Days from now; 0 ends your vacation")],
        |args| Ok(Command::Vacation(args.days(VACATION_DAYS)?)),
    )
    .under("clock"),
];

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Game(which, action @ (Action::Claim | Action::MoreTime)) => {
            let (mut table, color) = play::find::table(tx, caller, *which, action).await?;
            if *action == Action::Claim {
                super::claim(tx, &mut table, color).await?;
            } else {
                super::give_time(tx, &mut table, color).await?;
            }
            Ok(play::wording::done(&table.game, action).reply(Audience::Receipt))
        }
        Command::Vacation(days) => super::vacation(tx, caller, *days).await,
        _ => Err(Stop::NotMine),
    }
}
