//! The phrases that name a game and its players.

use chaughts_rules::Color;

use super::Game;
use crate::core::{GameId, Time};
use crate::message::text::{bold, text};
use crate::message::words::{game_name, versus};
use crate::message::{Message, Span, Text};

pub fn heading(game: &Game) -> Text {
    text![bold(numbered(game.number)), " · ", game_name(game.layout())]
}

pub fn numbered(number: GameId) -> Text {
    say!("game-number", number)
}

pub fn name(game: &Game, color: Color) -> Span {
    Span::Name(game.player(color))
}

pub fn ping(game: &Game, color: Color) -> Span {
    Span::Ping(game.player(color))
}

pub fn pairing(game: &Game) -> Text {
    versus(name(game, Color::White), name(game, Color::Black))
}

/// A short message about a game, under its heading.
pub fn note(game: &Game, body: impl Into<Text>) -> Message {
    headed(game, Message::new(body))
}

pub fn headed(game: &Game, message: Message) -> Message {
    Message { heading: text![heading(game), "\n"], ..message }.about(game.number)
}

pub fn time_left(game: &Game, now: Time) -> Text {
    let left = game.clock.deadline - now;
    if !game.clock.pace.has_clock() {
        say!("pace-none")
    } else if game.clock.is_late(now) {
        say!("left-none")
    } else if left.num_days() > 0 {
        say!("left-days", days = left.num_days(), hours = left.num_hours() % 24)
    } else if left.num_hours() > 0 {
        say!("left-hours", hours = left.num_hours())
    } else {
        say!("left-minutes", minutes = left.num_minutes())
    }
}

/// A game's number, with a link to its thread.
pub fn with_thread(number: GameId) -> Text {
    text![number.to_string(), Span::Thread(number)]
}
