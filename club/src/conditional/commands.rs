//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Command;
use crate::command::Feature;
use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::command::Action;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::play::find;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
    "if",
    key!("about-if"),
    &[option("moves", Kind::Moves, key!("about-if-moves")), GAME],
    |args| match args.text("moves") {
        Some(word) if word.eq_ignore_ascii_case("clear") => args.in_game(Action::ClearLines),
        line => args.in_game(Action::If(line)),
    },
)];

pub async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Game(which, action @ Action::If(line)) => {
            let (mut table, color) = find::table(tx, caller, *which, action).await?;
            super::add(tx, caller, &mut table, color, line.as_deref()).await
        }
        Command::Game(which, action @ Action::ClearLines) => {
            let (mut table, color) = find::table(tx, caller, *which, action).await?;
            super::clear(tx, &mut table.game, color).await
        }
        _ => Err(Stop::NotMine),
    }
}
