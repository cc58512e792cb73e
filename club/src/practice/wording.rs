//! The computer: its games, hints and reviews.

use chaughts_engine::{Review, TurningPoint};
use chaughts_rules::{Color, Layout, Route};

use crate::core::command::{Action, Command, OfferKind, Practice, Replay};
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::{armies, move_number, whose};
use crate::core::{Attachment, Choice, Marks, Message, Picture, PlayedMove};
use crate::game::Game;
use crate::game::words::{name, note, pairing, ping};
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

pub fn live_position() -> Message {
    Message::new(
        "That position stands in a game of yours against a person, so the computer does not play it until that game has moved on.",
    )
}

/// The graph, then a board for each turning point.
pub fn review(game: &Game, moves: &[PlayedMove], review: &Review) -> Vec<Message> {
    let marks = review.turning_points.iter().map(|point| point.ply).collect();
    let verdict = match review.turning_points.len() {
        0 => "The computer found no turning point.",
        1 => "The turning point follows.",
        _ => "The turning points follow.",
    };
    let body = text![
        "Review of ",
        pairing(game),
        ". The higher the line, the better White stood. ",
        verdict
    ];
    let graph =
        note(game, body).with_attachment(Attachment::Advantage(review.advantage.clone(), marks));
    let points = (1..)
        .zip(&review.turning_points)
        .map(|(number, point)| turning_point(game, number, &moves[point.ply], point));
    [graph].into_iter().chain(points).collect()
}

fn turning_point(game: &Game, number: usize, played: &PlayedMove, point: &TurningPoint) -> Message {
    let (before, mover) = (&played.before, played.before.turn());
    let better = before.write_move(&before.route(point.better));
    let chances = |advantage: f32| {
        (50.0 + 50.0 * if mover == Color::White { advantage } else { -advantage }).round()
    };
    let text = text![
        bold(format!("Turning point {number}")),
        " · ",
        name(game, mover),
        format!(" played {} ", move_number(before)),
        code(&played.text),
        format!(
            ", and {mover}'s chances fell from {}% to {}%. Better was ",
            chances(point.before),
            chances(point.after)
        ),
        code(&better),
        ", as drawn.",
    ];
    Message::new(text)
        .about(game.number)
        .with_board(Picture::new(before, Marks::Suggested(vec![better])))
        .with_choices([Choice::new(
            "Step through",
            Action::Replay(Replay::At(point.ply)).in_game(game),
        )])
}
