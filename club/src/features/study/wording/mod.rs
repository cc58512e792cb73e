//! The study board, and what its parts share.

mod analysis;
mod replay;

use chaughts_language::key;
use chaughts_rules::Position;

use super::Line;
use crate::core::Key;
use crate::game::Game;
use crate::game::words::note;
use crate::message::words::written_line;
use crate::message::{Message, Text};

pub use self::analysis::{Offers, analysis};
pub use self::replay::{Remarks, harm, jump, replay, review};

const LINE: Key = key!("button-best-line");

/// In percent.
fn chances(advantage: f32) -> u8 {
    (50.0 + 50.0 * advantage).round_ties_even() as u8
}

pub fn best_line(position: &Position, line: &Line) -> Text {
    let advice = say!(
        "study-best-line",
        moves = written_line(position, &line.moves),
        color = position.turn(),
        percent = chances(line.advantage)
    );
    (!line.moves.is_empty()).then_some(advice).into()
}

pub fn gone() -> Message {
    Message::new(say!("study-gone"))
}

pub fn too_long(most: usize) -> Message {
    Message::new(say!("analysis-too-long", most))
}

pub fn tree_is_full(most: usize) -> Message {
    Message::new(say!("analysis-is-full", most))
}

pub fn no_line() -> Message {
    Message::new(say!("study-no-line"))
}

pub fn review_must_wait(game: &Game) -> Message {
    note(game, say!("study-review-must-wait"))
}

pub fn review_after_the_game(game: &Game) -> Message {
    note(game, say!("study-review-after-the-game"))
}

pub fn nothing_to_review(game: &Game) -> Message {
    note(game, say!("study-nothing-to-review"))
}
