//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use super::wording;
use crate::command::Feature;
use crate::command::spec::{FEN, GAME, SIDE, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::Practice;
use crate::core::command::{Action, Command};
use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Stop};
use crate::play::find;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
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
    Ok(match args.text("fen") {
        Some(fen) => Command::PracticeFrom(practice, fen),
        None => Command::Practice(practice),
    })
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Practice(practice) => {
            super::begin(tx, caller, *practice, None).await.map(wording::begun)
        }
        Command::PracticeFrom(practice, fen) => {
            super::begin(tx, caller, *practice, Some(fen)).await.map(wording::begun)
        }
        Command::Game(which, action @ Action::Hint) => {
            let table = find::table_on_turn(tx, caller, *which, action).await?;
            let best = super::hint(tx, &table.game).await?;
            Ok(wording::hint(&table.game, &best).reply(Audience::Secret))
        }
        Command::PracticeMenu(layout) => Ok(wording::menu(*layout).into()),
        Command::Game(which, action @ Action::SideAndLevel) => {
            let (table, _) = find::table(tx, caller, *which, action).await?;
            Ok(wording::side_and_level(&table.game).into())
        }
        Command::Game(which, action @ Action::Restart(side, level)) => {
            let (table, _) = find::table(tx, caller, *which, action).await?;
            super::restart(tx, caller, table.game, *side, *level).await
        }
        Command::Game(which, action @ Action::AskComputer) => {
            let (table, _) = find::table(tx, caller, *which, action).await?;
            super::ask_computer(tx, &table).await
        }
        _ => Err(Stop::NotMine),
    }
}
