//! The computer: its games, hints and reviews.

use chaughts_language::key;
use chaughts_rules::{Color, Layout, Route};

use crate::button::{Action, Button, OfferKind, Practice};
use crate::core::Key;
use crate::game::Game;
use crate::game::words::{note, ping};
use crate::message::text::{bold, code, text};
use crate::message::words::{armies, described, game_name};
use crate::message::{Audience, Choice, Marks, Message, Picture, PlayedMove, Reply};
use crate::play::wording::accepted;
use crate::play::wording::board::move_choice;

const WHICH: Key = key!("practice-which");

pub fn menu(layout: Option<Layout>) -> Message {
    let game =
        layout.map(|layout| text![described(bold(game_name(layout)), armies(layout)), ".\n"]);
    with_sides_and_levels(Message::new(text![game, WHICH]), |side, level| {
        Button::Practice(Practice { layout, side: Some(side), level })
    })
}

pub fn side_and_level(game: &Game) -> Message {
    with_sides_and_levels(note(game, WHICH), |side, level| {
        Action::Restart(side, level).in_game(game)
    })
}

fn with_sides_and_levels(message: Message, start: impl Fn(Color, i16) -> Button) -> Message {
    Color::ALL.into_iter().fold(message, |message, side| {
        message.with_choices((1..=5).map(|level| {
            Choice::new(say!("button-side-and-level-choice", side, level), start(side, level))
        }))
    })
}

pub fn begun(game: Game) -> Reply {
    accepted(&game, game.learner().unwrap_or(Color::White)).reply(Audience::Receipt)
}

pub fn thinking(game: &Game) -> Message {
    note(game, say!("practice-thinking"))
}

pub fn hint(game: &Game, route: &Route) -> Message {
    let choices = [
        Choice::new(route.to_string(), Action::Pick(route.to_string(), 0).in_game(game)),
        move_choice(game),
    ];
    note(game, say!("practice-hint", played = code(route)))
        .with_board(Picture::new(&game.position, Marks::Suggested(vec![route.to_string()])))
        .between(game.sides())
        .with_choices(choices)
}

pub fn no_help(game: &Game) -> Message {
    note(game, say!("practice-no-help"))
}

pub fn declined(game: &Game, last: Option<&PlayedMove>) -> Message {
    let body = say!("practice-declined", player = ping(game, !game.turn()));
    let picture = Picture::after(&game.position, last).seen_from(!game.turn());
    note(game, body).with_board(picture).between(game.sides()).with_choices([
        Choice::new(say!("button-take-back"), Action::Offer(OfferKind::Takeback).in_game(game))
            .main(),
        Choice::new(say!("button-ask-again"), Action::AskComputer.in_game(game)),
    ])
}

pub fn live_position() -> Message {
    Message::new(say!("practice-live-position"))
}
