//! The board on which moves are tried.

use chaughts_rules::Plan;

use super::{LINE, best_line};
use crate::button::{AnalysisStep, Button, View};
use crate::core::AnalysisId;
use crate::game::GameResult;
use crate::message::text::{code, lines, text};
use crate::message::words::{layout_of, move_number};
use crate::message::{Choice, Marks, Message, Picture, Text};
use crate::play::wording::board::{reason, score};
use crate::play::wording::picker;
use crate::study::{Analysis, Home, Line, explorer};

/// How many of the line's last moves are spelled out.
const MOVES_SHOWN: usize = 8;

#[derive(Clone, Copy)]
pub struct Offers {
    /// To save the line as conditional moves.
    pub save: bool,
    /// To show the engine's line.
    pub line: bool,
}

/// What is analysed, and the last moves that were tried.
pub fn title(analysis: &Analysis) -> Text {
    let mut positions = analysis.positions();
    positions.pop();
    let line =
        positions.iter().zip(&analysis.moves).skip(positions.len().saturating_sub(MOVES_SHOWN));
    let line = line.map(|(before, text)| text![move_number(before), " ", code(text)]);
    let layout = match analysis.home {
        Some(Home::Rules(layout, _)) => layout,
        _ => layout_of(&analysis.start),
    };
    let title = match analysis.parent() {
        Some(number) => say!("analysis-of-game", number),
        None => say!("analysis-of-layout", layout),
    };
    lines![title, Text::join(line, " ")]
}

/// The board with this id, at the choice of piece or part of the way through a move.
pub fn analysis(
    id: AnalysisId,
    analysis: &Analysis,
    plan: Option<&Plan>,
    page: usize,
    offers: Offers,
    best: Option<&Line>,
) -> Message {
    let mut positions = analysis.positions();
    let position = positions.pop().unwrap_or(analysis.start);
    let pick = |text, page| Button::Analysis(id, AnalysisStep::Pick(text, page));
    let lead = title(analysis);
    let advice = best.map(|best| best_line(&position, best));
    let to_move = lines![lead.clone(), advice, say!("analysis-turn", color = position.turn())];
    let result = position.outcome(&analysis.history()).map(GameResult::from);
    let offers = Offers { line: offers.line && result.is_none() && best.is_none(), ..offers };
    let mut message = match (plan, result) {
        (Some(plan), _) => picker::squares(plan, page, &pick).message(to_move),
        (None, Some(result)) => Message::new(lines![
            lead,
            say!("analysis-result", score = score(result), reason = reason(result, &position))
        ])
        .with_choices(controls(id, analysis, offers)),
        (None, None) => {
            let mut step = picker::first(&position, page, &pick);
            step.controls.extend(controls(id, analysis, offers));
            step.message(to_move)
        }
    };
    if let Some(first) = best.and_then(|best| best.moves.first()) {
        message.board = Some(Picture::new(&position, Marks::Suggested(vec![first.clone()])));
    } else if let (None, Some(before), Some(last)) = (plan, positions.last(), analysis.moves.last())
    {
        message.board = Some(Picture::new(before, Marks::Played(last.clone())).with_warnings(true));
    }
    let picture = message.board.take().unwrap_or_else(|| Picture::new(&position, Marks::None));
    message.with_board(picture.seen_from(analysis.bottom).flipped_if(analysis.is_flipped))
}

fn controls(id: AnalysisId, analysis: &Analysis, offers: Offers) -> impl Iterator<Item = Choice> {
    let choice = |label, step| Choice::new(label, Button::Analysis(id, step));
    let back = analysis.home.map(|home| match home {
        Home::Replay(point) => {
            Choice::new(say!("button-back-to-the-game"), Button::Browse(point, View::Board))
        }
        Home::Rules(layout, page) => {
            Choice::new(say!("button-back-to-the-rules"), Button::Rules(Some(layout), page))
        }
    });
    let choices = [
        (!analysis.moves.is_empty()).then(|| choice(say!("button-undo"), AnalysisStep::Undo)),
        offers.save.then(|| choice(say!("button-save-as-conditional"), AnalysisStep::Save).main()),
        offers.line.then(|| choice(LINE.into(), AnalysisStep::Line)),
        explorer::is_in_reach(&analysis.position())
            .then(|| choice(say!("button-openings"), AnalysisStep::Openings(None))),
        back,
        Some(choice(say!("button-flip"), AnalysisStep::Flip)),
    ];
    choices.into_iter().flatten()
}
