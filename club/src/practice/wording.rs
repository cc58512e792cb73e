//! The computer: its games, hints and reviews.

use chaughts_rules::{Color, Layout, Route};

use crate::core::command::{Action, Command, OfferKind, Practice};
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::{armies, whose};
use crate::core::{Choice, Marks, Message, Picture, PlayedMove};
use crate::game::Game;
use crate::game::words::{note, ping};
use crate::play::wording::board::move_choice;

const WHICH: &str =
    "Choose your side and the computer's level, from 1 for beginners to 5. White moves first.";

pub fn menu(layout: Option<Layout>) -> Message {
    let game = layout.map(|layout| {
        text![bold(layout.name()), format!("{}: {}.\n", whose(layout), armies(layout))]
    });
    with_sides_and_levels(Message::new(text![game, WHICH]), |side, level| {
        Command::Practice(Practice { layout, side: Some(side), level })
    })
}

pub fn side_and_level(game: &Game) -> Message {
    with_sides_and_levels(note(game, WHICH), |side, level| {
        Action::Restart(side, level).in_game(game)
    })
}

fn with_sides_and_levels(message: Message, start: impl Fn(Color, i16) -> Command) -> Message {
    Color::ALL.into_iter().fold(message, |message, side| {
        message.with_choices(
            (1..=5).map(|level| Choice::new(format!("{side} {level}"), start(side, level))),
        )
    })
}

pub fn thinking(game: &Game) -> Message {
    note(game, "The computer is thinking. Its answer will be posted in a moment.")
}

pub fn hint(game: &Game, route: &Route) -> Message {
    let choices =
        [Choice::new(route, Action::Pick(route.to_string(), 0).in_game(game)), move_choice(game)];
    note(game, text!["Hint: ", code(route), "."])
        .with_board(Picture::new(&game.position, Marks::Suggested(vec![route.to_string()])))
        .between(game.sides())
        .with_choices(choices)
}

pub fn no_help(game: &Game) -> Message {
    let body = "Hints are for practice games, and not for a position that stands in a game of yours against a person. After a game, use ";
    note(game, text![body, command("review"), "."])
}

pub fn declined(game: &Game, last: Option<&PlayedMove>) -> Message {
    let body = text![
        ping(game, !game.turn()),
        ", this position stands in a game of yours against a person, so the computer does not answer. Take your \
         move back, or ask again when that game has moved on."
    ];
    let picture = Picture::after(&game.position, last).seen_from(!game.turn());
    note(game, body).with_board(picture).between(game.sides()).with_choices([
        Choice::new("Take back", Action::Offer(OfferKind::Takeback).in_game(game)).main(),
        Choice::new("Ask again", Action::AskComputer.in_game(game)),
    ])
}

pub fn live_position() -> Message {
    Message::new(
        "That position stands in a game of yours against a person, so the computer does not play it until that game has moved on.",
    )
}
