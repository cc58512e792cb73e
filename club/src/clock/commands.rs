//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::Audience;
use crate::core::VACATION_DAYS;
use crate::core::command::{Action, Command, Moderation};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, GameId, Stop};
use crate::game::MAX_DAYS;
use crate::play;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("claim", key!("about-claim"), &[GAME], |args| args.in_game(Action::Claim))
        .under("clock"),
    command(
        "extend",
        key!("about-extend"),
        &[GAME, option("days", Kind::Days(MAX_DAYS as i64), key!("about-extend-days"))],
        extend,
    )
    .under("clock"),
    command(
        "vacation",
        key!("about-vacation"),
        &[option("days", Kind::Days(VACATION_DAYS), key!("about-vacation-days"))],
        |args| Ok(Command::Vacation(args.days(VACATION_DAYS)?)),
    )
    .under("clock"),
];

fn extend(args: &Args) -> Result<Command, Misuse> {
    match args.days(MAX_DAYS.into())? {
        None | Some(0) => args.in_game(Action::MoreTime),
        Some(days) => Ok(Command::Moderate(Moderation::Extend(args.number("game", GameId)?, days))),
    }
}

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
