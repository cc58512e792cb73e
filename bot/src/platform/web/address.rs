//! A page's path, and the command that shows it.

use chaughts_club::browser::only_shows;
use chaughts_club::command::{Command, Entry};
use chaughts_club::core::{GameId, TournamentId};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub fn of(command: &Command) -> String {
    match *command {
        Command::Games(0) => "/".to_owned(),
        Command::Tournament(Some(number), Entry::Standings(0)) => format!("/tournament/{number}"),
        _ if let Some(number) =
            command.game().filter(|&number| *command == Command::board(number)) =>
        {
            format!("/game/{number}")
        }
        _ => {
            let json = serde_json::to_string(command).unwrap_or_default();
            format!("/show/{}", utf8_percent_encode(&json, NON_ALPHANUMERIC))
        }
    }
}

pub fn read(path: &str) -> Option<Command> {
    let path = path.trim_matches('/');
    match path.split_once('/').unwrap_or((path, "")) {
        ("", _) => Some(Command::Games(0)),
        ("game", number) => Some(Command::board(GameId(number.parse().ok()?))),
        ("tournament", number) => {
            Some(Command::Tournament(Some(TournamentId(number.parse().ok()?)), Entry::Standings(0)))
        }
        ("show", json) => serde_json::from_str(&percent_decode_str(json).decode_utf8().ok()?)
            .ok()
            .filter(only_shows),
        _ => None,
    }
}
