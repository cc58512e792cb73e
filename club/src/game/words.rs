//! The phrases that name a game and its players.

use chaughts_rules::Color;

use super::Game;
use crate::core::message::text::{bold, text};
use crate::core::message::words::count;
use crate::core::{Message, Span, Text, Time};

pub fn heading(game: &Game) -> Text {
    text![bold(format!("Game {}", game.number)), format!(" · {}", game.layout().name())]
}

pub fn name(game: &Game, color: Color) -> Span {
    Span::Name(game.player(color))
}

pub fn ping(game: &Game, color: Color) -> Span {
    Span::Ping(game.player(color))
}

pub fn pairing(game: &Game) -> Text {
    text![name(game, Color::White), " vs ", name(game, Color::Black)]
}

/// A short message about a game, under its heading.
pub fn note(game: &Game, body: impl Into<Text>) -> Message {
    Message::new(text![heading(game), "\n", body.into()]).about(game.number)
}

pub fn time_left(game: &Game, now: Time) -> String {
    let left = game.clock.deadline - now;
    if !game.clock.pace.has_clock() {
        "no clock".to_owned()
    } else if game.clock.is_late(now) {
        "out of time".to_owned()
    } else if left.num_days() > 0 {
        format!("{} d {} h left", left.num_days(), left.num_hours() % 24)
    } else if left.num_hours() > 0 {
        format!("{} left", count(left.num_hours(), "hour"))
    } else {
        format!("{} left", count(left.num_minutes(), "minute"))
    }
}
