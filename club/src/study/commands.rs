//! This feature's commands, and reading their options.

use chaughts_rules::Variant;

use crate::command::spec::{FEN, GAME, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Action, Command, Study};

pub static ALL: &[Spec] = &[command(
    "analyse",
    "Try moves for both sides on a private board",
    &[
        GAME,
        VARIANT,
        FEN,
        option("moves", Kind::Moves, "Moves to play first, with commas between them"),
    ],
    analyse,
)];

fn analyse(args: &Args) -> Result<Command, Misuse> {
    let (variant, fen, moves) = (args.variant()?, args.text("fen"), args.text("moves"));
    if variant.is_none() && fen.is_none() {
        args.in_game(Action::Analyse(moves))
    } else if args.text("game").is_some() {
        Err(Misuse::GameAndPosition)
    } else {
        Ok(Command::Analyse(Study { variant: variant.unwrap_or(Variant::Chaughts), fen, moves }))
    }
}
