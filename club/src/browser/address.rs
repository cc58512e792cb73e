//! The addresses of the pages that an act can end on.

use chaughts_rules::{Layout, Position};

use crate::button::Exercise;
use crate::core::{GameId, TournamentId};
use crate::study::view::Subject;

pub const HOME: &str = "/";
pub const PLAY: &str = "/play";
pub const PUZZLES: &str = "/puzzles";
pub const SETTINGS: &str = "/settings";
pub const SETUP: &str = "/analysis/setup";

pub fn game(number: GameId) -> String {
    format!("/game/{number}")
}

pub fn review(number: GameId) -> String {
    format!("/game/{number}/review")
}

pub fn tournament(number: TournamentId) -> String {
    format!("/tournament/{number}")
}

pub fn analysis(subject: Subject) -> String {
    match subject {
        Subject::Game(number) => format!("/game/{number}/analysis"),
        Subject::Position(start) => format!("/analysis?{}", position_query(&start)),
    }
}

/// A FEN has no other character that needs escaping there.
pub fn position_query(start: &Position) -> String {
    match Layout::of(start) {
        Some(layout) => format!("game={layout}"),
        None => {
            format!("game={}&fen={}", start.variant().id(), start.to_string().replace(' ', "+"))
        }
    }
}

/// A puzzle's step is stored, and a lesson's is not.
pub fn exercise(exercise: Exercise, step: usize) -> String {
    match exercise {
        Exercise::Lesson(id) if step == 0 => format!("/learn/{id}"),
        Exercise::Lesson(id) => format!("/learn/{id}?step={step}"),
        Exercise::Puzzle(number) => format!("{PUZZLES}/{number}"),
        Exercise::Daily(_) => PUZZLES.to_owned(),
        Exercise::Mistake(number, _) => review(number),
    }
}
