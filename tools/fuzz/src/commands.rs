use std::sync::LazyLock;

use chaughts_club::command::{Action, Command, Step};
use chaughts_rules::{Position, Variant};

use crate::check_typed;

/// The rules' own cases: starts, middle games, promotions and castling.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let cases = include_str!("../../../rules/tests/cases/perft.json");
    let cases: Vec<serde_json::Value> = serde_json::from_str(cases).unwrap();
    let position = |case: &serde_json::Value| {
        Position::from_fen(Variant::named(case["variant"].as_str()?)?, case["fen"].as_str()?).ok()
    };
    cases.iter().map(|case| position(case).unwrap()).collect()
});

/// The command survives being put on a button, and any move in it is safe to read.
pub fn check_command(command: &Command) {
    if let Some(id) = command.button_id() {
        assert_eq!(id.command().as_ref().ok(), Some(command));
    }
    let (number, text) = match command {
        Command::Game(
            which,
            Action::Pick(text, _)
            | Action::Consider(text)
            | Action::Play(text)
            | Action::Move(text),
        ) => (which.number.map_or(0, |number| number.0), text),
        Command::Analysis(id, Step::Pick(text, _)) => (id.0, text),
        _ => return,
    };
    check_typed(&POSITIONS[number as usize % POSITIONS.len()], text);
}
