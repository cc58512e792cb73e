//! Conditional moves.

use crate::core::command::Action;
use crate::core::message::text::{code, command, text};
use crate::core::message::words::count;
use crate::core::{Choice, Message, Text};
use crate::game::words::note;
use crate::game::{Game, Lines, MAX_LINE_PLIES, MAX_LINES};
use crate::play::wording::board::move_choice;

/// The characters of all lines together that a list shows, at most.
const LISTED_CHARS: usize = 1400;

pub fn list(game: &Game, lines: &Lines, lead: impl Into<Text>) -> Message {
    let room = LISTED_CHARS / lines.all().len().max(1);
    let listed = lines.all().iter().map(|line| {
        let pairs: Vec<String> =
            line.chunks(2).map(|pair| format!("if {}", pair.join(" then "))).collect();
        let whole = pairs.join(", ");
        code(
            whole
                .get(..room)
                .filter(|cut| cut.len() < whole.len())
                .map_or(whole.clone(), |cut| format!("{cut}…")),
        )
    });
    let state = if lines.all().is_empty() {
        "You have no conditional moves."
    } else {
        "Your conditional moves, which I show to nobody else:"
    };
    let how = text![
        "To add a line, play it on the analysis board and save it, or give the moves to ",
        command("if"),
        "."
    ];
    let clear = (!lines.all().is_empty())
        .then(|| Choice::new("Clear all", Action::ClearLines.in_game(game)).danger());
    let add = Choice::new("Add a line", Action::Analyse(None).in_game(game)).main();
    note(game, Text::join([lead.into(), state.into(), Text::join(listed, "\n"), how], "\n"))
        .with_choices([add].into_iter().chain(clear))
}

pub fn saved(contradicted: usize, was_overheard: bool) -> Text {
    let replaced = (contradicted > 0).then(|| {
        format!(", in place of {} that answered differently", count(contradicted, "line"))
    });
    let warning = was_overheard
        .then_some(" You typed it where others can read it. To keep a line secret, type it here.");
    text!["Saved", replaced, ".", warning]
}

pub fn your_turn(game: &Game) -> Message {
    note(game, "It is your move. Conditional moves are set while you wait for your opponent.")
        .with_choices([move_choice(game)])
}

pub fn needs_an_answer(game: &Game) -> Message {
    note(
        game,
        "A line is your opponent's move, then your answer, and so on. It must end with a move of yours.",
    )
}

pub fn too_many(game: &Game) -> Message {
    note(
        game,
        format!(
            "You can keep {MAX_LINES} lines of up to {MAX_LINE_PLIES} moves in a game. That one was not saved."
        ),
    )
}
