//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use crate::command::Feature;
use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Action, Command, Replay, Source, Spot};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop, TournamentId};
use crate::play::find;
use crate::study;

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
    command("replay", key!("about-replay"), &[GAME], |args| {
        args.in_game(Action::Replay(Replay::Gif))
    }),
    command(
        "export",
        key!("about-export"),
        &[
            GAME,
            option("which", Kind::Choice(&["all"]), key!("about-export-which")),
            option("tournament", Kind::Number, key!("about-export-tournament")),
        ],
        export,
    ),
    command(
        "import",
        key!("about-import"),
        &[
            option("file", Kind::File, key!("about-option-file")),
            option("pgn", Kind::Document, key!("about-option-pgn")),
        ],
        |args| Ok(Command::Import(args.text("pgn").unwrap_or_default())),
    ),
];

fn export(args: &Args) -> Result<Command, Misuse> {
    if let Some(number) = args.number("tournament", TournamentId)? {
        if let Some(value) = args.text("game").or(args.text("which")) {
            let expected = say!("expected-no-game");
            return Err(Misuse::BadValue { option: "game", value, expected });
        }
        return Ok(Command::ExportTournament(number));
    }
    match args.choice("which", &[("all", ())])? {
        Some(()) => Ok(Command::ExportAll(0)),
        None => args.in_game(Action::Export),
    }
}

async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    match command {
        Command::Game(which, action @ Action::Replay(how)) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            let script = study::replay::script(tx, caller.player.id, game).await?;
            super::replay(tx, caller, script, *how).await
        }
        Command::Game(which, action @ Action::Export) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            super::export_game(tx, &game).await
        }
        Command::ExportAll(page) => super::export_all(tx, caller, *page).await,
        Command::ExportTournament(number) => super::export_tournament(tx, caller, *number).await,
        Command::Import(text) => super::import(tx, caller, text).await,
        Command::ImportList(id, page) => super::import_list(tx, caller, *id, *page).await,
        Command::Imported(id, index, how) => {
            let script = super::imported(tx, caller, *id, *index).await?;
            super::replay(tx, caller, script, *how).await
        }
        Command::Browse(spot @ Spot { source: Source::Import(id, index), .. }, view) => {
            let script = super::imported(tx, caller, *id, *index).await?;
            study::replay::browse(tx, caller, &script, *spot, view).await
        }
        _ => Err(Stop::NotMine),
    }
}
