//! This feature's commands, and reading their options.

use crate::command::spec::{GAME, command, option};
use crate::command::{Args, Kind, Misuse, Spec};
use crate::core::command::{Action, Command, Replay};

pub static ALL: &[Spec] = &[
    command("replay", "Watch a game as a GIF, or step through it", &[GAME], |args| {
        args.in_game(Action::Replay(Replay::Gif))
    }),
    command(
        "export",
        "Get one game, or all of yours, as PGN",
        &[GAME, option("which", Kind::Choice(&["all"]), "All of your games here")],
        export,
    ),
    command(
        "import",
        "Replay games from PGN",
        &[
            option("file", Kind::File, "A PGN file of up to 1 MB"),
            option("pgn", Kind::Document, "Or the PGN itself"),
        ],
        |args| Ok(Command::Import(args.text("pgn").unwrap_or_default())),
    ),
];

fn export(args: &Args) -> Result<Command, Misuse> {
    match args.choice("which", &[("all", ())])? {
        Some(()) => Ok(Command::ExportAll(0)),
        None => args.in_game(Action::Export),
    }
}
