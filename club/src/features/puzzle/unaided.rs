//! A puzzle's picker and refusals. Those of a game point out captures and suggest moves, which
//! here would be the answer.

use std::collections::HashSet;
use std::sync::LazyLock;

use chaughts_rules::{Letters, Plan, Position, SyntaxError, Unplayed};

use super::{Problem, set};
use crate::button::{Button, Exercise};
use crate::message::text::{sentences, text};
use crate::message::words::quoted;
use crate::message::{Choice, Emphasis, Marks, Message, Picture, Text};
use crate::play::wording::picker::{self, Pick};
use crate::play::wording::refusal;

/// Four rows of buttons, as in a game.
const PIECES_PER_PAGE: usize = 20;

/// The picker's first step. It offers every piece, since often only the right one can move.
pub(super) fn pieces(
    position: &Position,
    lead: Text,
    page: usize,
    pick: Pick<'_>,
    helps: [Choice; 3],
) -> Message {
    let board = position.board();
    let own = board.side(position.turn()).into_iter();
    let mut pieces: Vec<_> =
        own.filter_map(|from| Some((board.piece_at(from)?.role, from))).collect();
    pieces.sort_by_key(|&(role, from)| (role as u8, from.file(), from.rank()));
    let pages = pieces.len().div_ceil(PIECES_PER_PAGE).max(1);
    let page = page % pages;
    let shown = pieces.into_iter().skip(page * PIECES_PER_PAGE).take(PIECES_PER_PAGE);
    let options = shown.map(|(role, square)| {
        let begun = match position.plan(square) {
            Ok(plan) => plan.to_string(),
            Err(_) => format!("{square}-"),
        };
        Choice::new(say!("button-piece", role, square), pick(begun, 0))
    });
    let turn_page = (pages > 1).then(|| {
        Choice::new(say!("button-other-choices"), pick(String::new(), (page + 1) % pages))
    });
    let prompt = sentences![
        position.is_check().then(|| say!("puzzle-in-check")),
        position.must_capture().then(|| say!("board-must-capture", color = position.turn())),
        say!("pick-piece"),
    ];
    Message::new(text![lead, "\n", prompt])
        .with_board(Picture::new(position, Marks::None))
        .with_choices(options)
        .with_choices(turn_page.into_iter().chain(helps))
}

/// A later step, at which no square stands out.
pub(super) fn squares(
    plan: &Plan,
    lead: Text,
    page: usize,
    pick: Pick<'_>,
    helps: [Choice; 3],
) -> Message {
    let mut step = picker::squares(plan, page, pick);
    for option in &mut step.options {
        option.emphasis = Emphasis::Plain;
    }
    step.controls.extend(helps);
    step.message(lead)
}

/// Says which rule a move breaks, but not what could be played instead.
pub fn refusal(
    position: &Position,
    typed: &str,
    letters: &Letters,
    mut why: Unplayed,
    again: Option<&dyn Fn(String) -> Button>,
) -> Message {
    if let Unplayed::Refused { instead, .. } = &mut why {
        instead.clear();
    }
    let mut message = refusal::unplayed(position, typed, letters, &why, again);
    if why == Unplayed::Syntax(SyntaxError::Unreadable) {
        message.text = say!("puzzle-unreadable", typed = quoted(typed));
    }
    message.board = message.board.map(Picture::unaided);
    message
}

/// For a browser, which sends only the position. If that is a puzzle's, it suggests no move.
pub fn refusal_anywhere(
    position: &Position,
    typed: &str,
    letters: &Letters,
    why: Unplayed,
) -> Message {
    if is_to_be_solved(position) {
        refusal(position, typed, letters, why, None)
    } else {
        refusal::unplayed(position, typed, letters, &why, None)
    }
}

/// Whether a solver is to move in this position in some puzzle.
pub fn is_to_be_solved(position: &Position) -> bool {
    static FENS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let puzzles = set::all().iter();
        let problems = puzzles.filter_map(|it| Problem::of_puzzle(Exercise::Puzzle(it.number), it));
        let positions = problems.flat_map(|problem| problem.positions.into_iter().step_by(2));
        positions.map(|position| position.to_string()).collect()
    });
    FENS.contains(&position.to_string())
}
