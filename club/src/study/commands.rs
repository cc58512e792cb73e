//! This feature's commands: their options, and what carries each out.

use chaughts_rules::Variant;

use crate::command::Feature;
use crate::command::Step;
use crate::command::spec::{FEN, GAME, VARIANT, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Action, Command, Study};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::play::find;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[command(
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
    let (layout, fen, moves) = (args.layout()?, args.text("fen"), args.text("moves"));
    if layout.is_none() && fen.is_none() {
        args.in_game(Action::Analyse(moves))
    } else if args.text("game").is_some() {
        Err(Misuse::GameAndPosition)
    } else {
        Ok(Command::Analyse(Study {
            layout: layout.unwrap_or(Variant::Chaughts.into()),
            fen,
            moves,
        }))
    }
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Game(which, action @ Action::Analyse(moves)) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            super::of_game(tx, caller, &game, moves.as_deref()).await
        }
        Command::Analyse(study) => super::of_position(tx, caller, study).await,
        Command::Analysis(id, Step::Save) => super::save(tx, caller, *id).await,
        Command::Analysis(id, Step::Undo) => super::undo(tx, caller, *id).await,
        Command::Analysis(id, Step::Pick(text, page)) => {
            super::pick(tx, caller, *id, text, *page).await
        }
        _ => Err(Stop::NotMine),
    }
}
