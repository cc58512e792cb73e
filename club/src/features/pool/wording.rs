//! Looking for an opponent.

use chaughts_language::key;
use chaughts_rules::{Color, Layout};

use super::Search;
use crate::button::{Button, Course, Lobby, Partner, Practice};
use crate::core::{Key, Pace, PlayerId, Time};
use crate::message::text::{sentences, text};
use crate::message::words::{and, game_name, list, pace};
use crate::message::{Choice, Message, Span, Text};

pub const FOUND: Key = key!("pool-found");
/// The days for a move that are offered by button.
pub const PACES: [i16; 3] = [1, 3, 7];

/// It comes before every search.
pub fn privacy(player: PlayerId) -> Text {
    say!("pool-privacy", player = Span::Name(player))
}

/// What the player is looking for.
pub fn looking(searches: &[Search]) -> Text {
    let one =
        |search: &Search| text![game_name(search.layout), " (", pace(Pace::Days(search.days)), ")"];
    say!("pool-looking", games = list(searches.iter().map(one), and))
}

pub fn stop_choice() -> Choice {
    Choice::new(say!("button-stop-looking"), Button::Lobby(Lobby::StopLooking))
}

/// `searches` are all the player's, among them the one that they have just begun.
pub fn waiting(layout: Layout, days: i16, searches: &[Search]) -> Message {
    let practice = Practice { layout: Some(layout), side: Some(Color::White), level: 1 };
    let other_paces = PACES.into_iter().filter(|&other| other != days);
    let change =
        |days| Choice::new(pace(Pace::Days(days)), Button::Lobby(Lobby::Look(layout, days)));
    let another = Choice::new(
        say!("button-another-game-too"),
        Button::Lobby(Lobby::Games(Partner::Anyone, 0)),
    );
    Message::new(sentences![looking(searches), say!("pool-waiting")])
        .with_choices([
            Choice::new(say!("button-play-the-computer"), Button::Practice(practice)).main(),
            Choice::new(say!("button-a-lesson"), Button::Learn(Some(Course::for_game(layout)))),
            stop_choice(),
        ])
        .with_choices([another].into_iter().chain(other_paces.map(change)))
}

pub fn stopped(was_looking: bool) -> Text {
    say!("pool-stopped", was_looking)
}

pub fn ended(player: PlayerId, searches: &[Search]) -> Message {
    let games = list(searches.iter().map(|search| game_name(search.layout)), and);
    Message::new(say!("pool-ended", player = Span::Ping(player), games)).with_choices([
        Choice::new(say!("button-start-playing"), Button::Lobby(Lobby::Door)).main(),
    ])
}

pub fn closed() -> Message {
    Message::new(say!("pool-closed"))
}

pub fn bad_terms(most: i16) -> Message {
    Message::new(say!("pool-bad-terms", most))
}

pub fn on_vacation(back_at: Time) -> Message {
    Message::new(sentences![
        say!("vacation-on", time = Span::Time(back_at)),
        say!("pool-on-vacation")
    ])
    .with_choices([Choice::new(say!("button-vacation"), Button::Vacation(None))])
}

pub fn must_wait(until: Time) -> Message {
    Message::new(say!("pool-must-wait", time = Span::Time(until)))
}

pub fn move_first() -> Message {
    Message::new(say!("pool-move-first")).with_choices([Choice::new(
        say!("button-my-games"),
        Button::Games(0),
    )
    .main()])
}
