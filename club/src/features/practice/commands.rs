//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;
use chaughts_rules::{Color, Layout};

use super::wording;
use crate::Command;
use crate::button::{Action, Practice, Which};
use crate::command::spec::{FEN, GAME, SIDE, VARIANT, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::message::Audience;
use crate::play::find;

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeCommand {
    Start {
        practice: Practice,
        fen: Option<String>,
    },
    /// Offers the sides and levels.
    Menu {
        layout: Option<Layout>,
    },
}

pub const SPECS: &[Spec] = &[
    command(
        "practice",
        key!("about-practice"),
        &[VARIANT, SIDE, option("level", Kind::Level, key!("about-practice-level")), FEN],
        practice,
    ),
    command("hint", key!("about-hint"), &[GAME], |args| args.in_game(Action::Hint)).under("game"),
];

fn practice(args: &Args) -> Result<Command, Misuse> {
    let side = args.side()?;
    let practice = Practice { layout: args.layout()?, side, level: args.level()?.unwrap_or(1) };
    Ok(Command::Practice(PracticeCommand::Start { practice, fen: args.text("fen") }))
}

impl PracticeCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Start { .. } | Self::Menu { .. } => Load::Light,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::Start { practice, fen } => {
                super::begin(tx, caller, *practice, fen.as_deref()).await.map(wording::begun)
            }
            Self::Menu { layout } => Ok(wording::menu(*layout).into()),
        }
    }
}

pub(crate) async fn hint(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Hint;
    let table = find::table_on_turn(tx, caller, which, &action).await?;
    let best = super::hint(tx, &table.game).await?;
    Ok(wording::hint(&table.game, &best).reply(Audience::Secret))
}

pub(crate) async fn offer_restart(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::SideAndLevel;
    let (table, _) = find::table(tx, caller, which, &action).await?;
    Ok(wording::side_and_level(&table.game).into())
}

pub(crate) async fn restart(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    side: Color,
    level: i16,
) -> Answer {
    let action = Action::Restart(side, level);
    let (table, _) = find::table(tx, caller, which, &action).await?;
    super::restart(tx, caller, table.game, side, level).await
}

pub(crate) async fn ask_computer(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::AskComputer;
    let (table, _) = find::table(tx, caller, which, &action).await?;
    super::ask_computer(tx, &table).await
}
