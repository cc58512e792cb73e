//! Conditional moves.

use crate::button::Action;
use crate::game::words::note;
use crate::game::{Game, Lines, MAX_LINE_PLIES, MAX_LINES};
use crate::message::text::{lines, sentences, text};
use crate::message::{Choice, Message, Text};
use crate::play::wording::board::move_choice;

/// The characters of all lines together that a list shows, at most.
const LISTED_CHARS: usize = 1400;
/// What the words around two moves may take.
const PAIR_CHARS: usize = 14;

pub fn list(game: &Game, lines: &Lines, lead: impl Into<Text>) -> Message {
    let room = LISTED_CHARS / lines.all().len().max(1);
    let listed = lines.all().iter().map(|line| {
        let mut length = 0;
        let fits = |pair: &&[String]| {
            let is_first = length == 0;
            length += pair.iter().map(String::len).sum::<usize>() + PAIR_CHARS;
            is_first || length <= room
        };
        let pair = |pair: &[String]| {
            let [theirs, yours] = [0, 1]
                .map(|at| pair.get(at).map_or("", |played| &played[..played.len().min(room / 2)]));
            say!("conditional-pair", theirs, yours)
        };
        let shown: Vec<Text> = line.chunks(2).take_while(fits).map(pair).collect();
        let rest = (2 * shown.len() < line.len()).then_some("…");
        say!("conditional-line", line = text![Text::join(shown, ", "), rest])
    });
    let state =
        if lines.all().is_empty() { say!("conditional-none") } else { say!("conditional-list") };
    let how = say!("conditional-how");
    let clear = (!lines.all().is_empty())
        .then(|| Choice::new(say!("button-clear-all"), Action::ClearLines.in_game(game)).danger());
    let add = Choice::new(say!("button-add-a-line"), Action::Analyse(None).in_game(game)).main();
    note(game, lines![lead.into(), state, Text::join(listed, "\n"), how])
        .with_choices([add].into_iter().chain(clear))
}

pub fn saved(contradicted: usize, was_overheard: bool) -> Text {
    sentences![
        say!("conditional-saved", contradicted),
        was_overheard.then(|| say!("conditional-overheard")),
    ]
}

pub fn your_turn(game: &Game) -> Message {
    note(game, say!("conditional-your-turn")).with_choices([move_choice(game)])
}

pub fn needs_an_answer(game: &Game) -> Message {
    note(game, say!("conditional-needs-an-answer"))
}

pub fn too_many(game: &Game) -> Message {
    note(game, say!("conditional-too-many", lines = MAX_LINES, moves = MAX_LINE_PLIES / 2))
}
