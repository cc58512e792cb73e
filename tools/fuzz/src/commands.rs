use std::sync::LazyLock;

use crate::check_typed;
use chaughts_club::Command;
use chaughts_club::button::{Action, AnalysisStep};
use chaughts_club::study::commands::StudyCommand;
use chaughts_rules::{Position, Variant};

/// The rules' own cases: starts, middle games, promotions and castling.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let cases = include_str!("../../../rules/tests/cases/perft.json");
    let cases: Vec<serde_json::Value> = serde_json::from_str(cases).unwrap();
    let position = |case: &serde_json::Value| {
        Position::from_fen(Variant::named(case["variant"].as_str()?)?, case["fen"].as_str()?).ok()
    };
    cases.iter().map(|case| position(case).unwrap()).collect()
});

/// Any move in the command is safe to read.
pub fn check_command(command: &Command) {
    let (number, text) = match command {
        Command::InGame {
            which,
            action:
                Action::Pick(text, _) | Action::Consider(text) | Action::Play(text) | Action::Move(text),
        } => (which.number.map_or(0, |number| number.0), text),
        Command::Study(StudyCommand::OnBoard { board, step: AnalysisStep::Pick(text, _) }) => {
            (board.0, text)
        }
        _ => return,
    };
    check_typed(&POSITIONS[number as usize % POSITIONS.len()], text);
}
