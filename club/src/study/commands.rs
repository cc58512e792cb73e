//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;
use chaughts_rules::Variant;

use super::{analysis, replay, review};
use crate::command::spec::{FEN, GAME, VARIANT, command, option};
use crate::command::{Args, Feature, Kind, Misuse, Spec};
use crate::core::command::{Action, Command, Replay, Source, Spot, Study, Which};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};
use crate::play::find;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command(
        "analyse",
        key!("about-analyse"),
        &[
            GAME,
            VARIANT,
            FEN,
            option("moves", Kind::Moves, key!("about-analyse-moves")),
            option("at", Kind::Name, key!("about-option-at")),
        ],
        analyse,
    ),
    command("review", key!("about-review"), &[GAME], |args| args.in_game(Action::Review)),
];

fn analyse(args: &Args) -> Result<Command, Misuse> {
    let (layout, fen, moves) = (args.layout()?, args.text("fen"), args.text("moves"));
    if let Some(number) = args
        .read("at", say!("expected-move-number"), |text| text.trim_end_matches('.').parse().ok())?
    {
        match (layout, fen, moves) {
            (None, None, None) => args.in_game(Action::Replay(Replay::Move(number))),
            _ => Err(Misuse::GameAndPosition),
        }
    } else if layout.is_none() && fen.is_none() {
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
            replay::analyse(tx, caller, game, moves.as_deref()).await
        }
        Command::Game(which, action @ Action::Review) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            review::ask(tx, caller, game).await
        }
        Command::Browse(spot @ Spot { source: Source::Game(number), .. }, view) => {
            let which = Which { number: Some(*number), revision: None };
            let (game, _) = find::open(tx, caller, which, &Action::Board).await?;
            let script = replay::script(tx, caller.player.id, game).await?;
            replay::browse(tx, caller, &script, *spot, view).await
        }
        Command::Analyse(study) => analysis::of_position(tx, caller, study).await,
        Command::TryRule(layout, page) => analysis::of_rule(tx, caller, *layout, *page).await,
        Command::Analysis(id, step) => analysis::step(tx, caller, *id, step).await,
        _ => Err(Stop::NotMine),
    }
}
