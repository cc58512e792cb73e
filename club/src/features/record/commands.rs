//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use crate::button::{Action, Replay, Which};
use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Load, Misuse, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, ImportId, TournamentId};
use crate::play::find;
use crate::{Command, study};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordCommand {
    ExportAll {
        page: usize,
    },
    ExportTournament {
        tournament: TournamentId,
    },
    Import {
        pgn: String,
    },
    ListImport {
        import: ImportId,
        page: usize,
    },
    /// `index` is the game's place in the import.
    ReplayImported {
        import: ImportId,
        index: usize,
        how: Replay,
    },
}

pub const SPECS: &[Spec] = &[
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
        |args| Ok(Command::import(args.text("pgn").unwrap_or_default())),
    ),
];

fn export(args: &Args) -> Result<Command, Misuse> {
    if let Some(number) = args.number("tournament", TournamentId)? {
        if let Some(value) = args.text("game").or(args.text("which")) {
            let expected = say!("expected-no-game");
            return Err(Misuse::BadValue { option: "game", value, expected });
        }
        return Ok(Command::Record(RecordCommand::ExportTournament { tournament: number }));
    }
    match args.choice("which", &[("all", ())])? {
        Some(()) => Ok(Command::Record(RecordCommand::ExportAll { page: 0 })),
        None => args.in_game(Action::Export),
    }
}

impl RecordCommand {
    pub(crate) fn load(&self) -> Load {
        match self {
            Self::Import { pgn } if pgn.is_empty() => Load::Light,
            Self::Import { .. }
            | Self::ExportAll { .. }
            | Self::ExportTournament { .. }
            | Self::ReplayImported { how: Replay::Gif, .. } => Load::File,
            Self::ListImport { .. } | Self::ReplayImported { .. } => Load::Slow,
        }
    }

    pub(crate) async fn carry_out(&self, tx: &mut Tx, caller: &Caller) -> Answer {
        match self {
            Self::ExportAll { page } => super::export_all(tx, caller, *page).await,
            Self::ExportTournament { tournament } => {
                super::export_tournament(tx, caller, *tournament).await
            }
            Self::Import { pgn } => super::import(tx, caller, pgn).await,
            Self::ListImport { import, page } => {
                super::import_list(tx, caller, *import, *page).await
            }
            Self::ReplayImported { import, index, how } => {
                let scoresheet = super::imported(tx, caller, *import, *index).await?;
                super::replay(tx, caller, scoresheet, *how).await
            }
        }
    }
}

pub(crate) async fn replay(tx: &mut Tx, caller: &Caller, which: Which, how: Replay) -> Answer {
    let action = Action::Replay(how);
    let (game, _) = find::open(tx, caller, which, &action).await?;
    let scoresheet = study::replay::scoresheet(tx, caller.player.id, game).await?;
    super::replay(tx, caller, scoresheet, how).await
}

pub(crate) async fn export_game(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Export;
    let (game, _) = find::open(tx, caller, which, &action).await?;
    super::export_game(tx, &game).await
}
