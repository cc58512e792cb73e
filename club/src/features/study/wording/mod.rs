//! The study board, and what its parts share.

mod analysis;
pub mod openings;
mod replay;

use crate::message::text::sentences;
use chaughts_engine::endings::Verdict;
use chaughts_language::key;
use chaughts_rules::Position;

use super::Line;
use crate::core::Key;
use crate::game::Game;
use crate::game::words::note;
use crate::message::words::written_line;
use crate::message::{Message, Text};

pub use self::analysis::{Offers, analysis, title};
pub use self::replay::{Remarks, departure, grade, harm, jump, replay, review};

const LINE: Key = key!("button-best-line");

/// In percent.
pub fn chances(advantage: f32) -> u8 {
    (50.0 + 50.0 * advantage).round_ties_even() as u8
}

pub fn best_line(position: &Position, line: &Line) -> Text {
    let advice = say!(
        "study-best-line",
        moves = written_line(position, &line.moves),
        color = position.turn(),
        percent = chances(line.advantage)
    );
    let solved = line.ending.map(|verdict| match verdict {
        Verdict::Wins(plies) => {
            say!("study-solved-win", color = position.turn(), moves = plies.div_ceil(2))
        }
        Verdict::Loses(plies) => {
            say!("study-solved-win", color = !position.turn(), moves = plies.div_ceil(2))
        }
        Verdict::Drawn => say!("study-solved-draw"),
    });
    sentences![solved, (!line.moves.is_empty()).then_some(advice)]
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
