//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::button::{Action, Which};
use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, GameId, VACATION_DAYS};
use crate::game::MAX_DAYS;
use crate::message::Audience;
use crate::moderation::commands::ModerationCommand;
use crate::{Command, play};

#[derive(Clone, Debug, PartialEq)]
pub enum ClockCommand {
    /// Days from now. 0 ends the vacation, and none only asks.
    Vacation { days: Option<i64> },
}

pub const SPECS: &[Spec] = &[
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
        |args| Ok(Command::Clock(ClockCommand::Vacation { days: args.days(VACATION_DAYS)? })),
    )
    .under("clock"),
];

fn extend(args: &Args) -> Result<Command, Misuse> {
    match args.days(MAX_DAYS.into())? {
        None | Some(0) => args.in_game(Action::MoreTime),
        Some(days) => Ok(Command::Moderation(ModerationCommand::Extend {
            game: args.number("game", GameId)?,
            days,
        })),
    }
}

impl ClockCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Vacation { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Vacation { days } => super::vacation(tx, caller, *days).await,
        }
    }
}

pub(crate) async fn claim(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let (mut table, color) = play::find::table(tx, caller, which, &Action::Claim).await?;
    super::claim(tx, &mut table, color).await?;
    Ok(play::wording::done(&table.game, &Action::Claim).reply(Audience::Receipt))
}

pub(crate) async fn give_time(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let (mut table, color) = play::find::table(tx, caller, which, &Action::MoreTime).await?;
    super::give_time(tx, &mut table, color).await?;
    Ok(play::wording::done(&table.game, &Action::MoreTime).reply(Audience::Receipt))
}
