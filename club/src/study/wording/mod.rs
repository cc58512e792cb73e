//! The study board, and what its parts share.

mod analysis;
mod replay;

use chaughts_rules::Position;

use super::Line;
use crate::core::Message;
use crate::core::Text;
use crate::core::message::text::text;
use crate::core::message::words::written_line;
use crate::game::Game;
use crate::game::words::note;

pub use self::analysis::{Offers, analysis};
pub use self::replay::{Remarks, jump, replay, review};

const LINE: &str = "Best line";

fn chances(advantage: f32) -> String {
    format!("{:.0}%", 50.0 + 50.0 * advantage)
}

fn best_line(position: &Position, line: &Line) -> Text {
    let odds = format!(". {}'s chances: {}.", position.turn(), chances(line.advantage));
    let text = text!["\nThe computer would play ", written_line(position, &line.moves), odds];
    (!line.moves.is_empty()).then_some(text).into()
}

pub fn gone() -> Message {
    Message::new("That analysis board is someone else's, or is more than 30 days old.")
}

pub fn too_long(most: usize) -> Message {
    Message::new(format!("An analysis board holds up to {most} moves."))
}

pub fn no_line() -> Message {
    Message::new(
        "The computer looks at finished and practice games only, and at no position that stands in a running game between people.",
    )
}

pub fn review_must_wait(game: &Game) -> Message {
    note(
        game,
        "A position from this game stands in a running game between people, so ask for the review when that has moved on.",
    )
}

pub fn review_after_the_game(game: &Game) -> Message {
    note(game, "A game can be reviewed once it is over.")
}

pub fn nothing_to_review(game: &Game) -> Message {
    note(game, "No move was played, so there is nothing to review.")
}
