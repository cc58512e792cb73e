//! The private analysis board.

use chaughts_rules::Plan;

use super::Analysis;
use crate::core::command::{Command, Step};
use crate::core::message::text::{bold, code, text};
use crate::core::message::words::{layout_of, move_number};
use crate::core::{AnalysisId, Choice, Marks, Message, Picture, Text};
use crate::game::GameResult;
use crate::play::wording::board::{reason, score};
use crate::play::wording::picker;

/// How many of the line's last moves are spelled out.
const MOVES_SHOWN: usize = 8;

/// The board with this id, at the choice of piece or part of the way through a move.
pub fn board(
    id: AnalysisId,
    analysis: &Analysis,
    plan: Option<&Plan>,
    page: usize,
    can_save: bool,
) -> Message {
    let mut positions = analysis.positions();
    let position = positions.pop().unwrap_or(analysis.start);
    let pick = |text, page| Command::Analysis(id, Step::Pick(text, page));
    let line =
        positions.iter().zip(&analysis.moves).skip(positions.len().saturating_sub(MOVES_SHOWN));
    let line = line.map(|(before, text)| text![move_number(before), " ", code(text)]);
    let title = text![
        bold("Analysis"),
        format!(" · {}", layout_of(&analysis.start).name()),
        analysis.game.map(|(number, _)| format!(" · from game {number}"))
    ];
    let lead = Text::join([title, Text::join(line, " ")], "\n");
    let to_move = text![lead.clone(), format!("\n{} to move.", position.turn())];
    let controls = [
        (!analysis.moves.is_empty())
            .then(|| Choice::new("Undo", Command::Analysis(id, Step::Undo))),
        can_save
            .then(|| Choice::new("Save as conditional", Command::Analysis(id, Step::Save)).main()),
    ];
    let mut message = match (plan, position.outcome(&positions).map(GameResult::from)) {
        (Some(plan), _) => picker::squares(plan, page, &pick).message(to_move),
        (None, Some(result)) => {
            Message::new(text![lead, format!("\n{} {}.", score(result), reason(result, &position))])
                .with_choices(controls.into_iter().flatten())
        }
        (None, None) => {
            let mut step = picker::first(&position, page, &pick);
            step.controls.extend(controls.into_iter().flatten());
            step.message(to_move)
        }
    };
    if let (None, Some(before), Some(last)) = (plan, positions.last(), analysis.moves.last()) {
        message.board = Some(Picture::new(before, Marks::Played(last.clone())).with_warnings(true));
    }
    let picture = message.board.take().unwrap_or_else(|| Picture::new(&position, Marks::None));
    message.with_board(picture.seen_from(analysis.bottom))
}

pub fn gone() -> Message {
    Message::new("That analysis board is someone else's, or is more than 30 days old.")
}

pub fn too_long(most: usize) -> Message {
    Message::new(format!("An analysis board holds up to {most} moves."))
}
