//! The phrases that name a game and its players.

use chaughts_rules::Color;

use super::Game;
use crate::core::message::text::{bold, text};
use crate::core::{Message, Span, Text};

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
