//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::button::{Action, Which};
use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::play::find;

pub const SPECS: &[Spec] = &[command(
    "if",
    key!("about-if"),
    &[option("moves", Kind::Moves, key!("about-if-moves")), GAME],
    |args| match args.text("moves") {
        Some(word) if word.eq_ignore_ascii_case("clear") => args.in_game(Action::ClearLines),
        line => args.in_game(Action::If(line)),
    },
)];

pub(crate) async fn add(tx: &mut Tx, caller: &Caller, which: Which, line: Option<&str>) -> Answer {
    let action = Action::If(line.map(String::from));
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    super::add(tx, caller, &mut table, color, line).await
}

pub(crate) async fn clear(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::ClearLines;
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    super::clear(tx, &mut table.game, color).await
}
