//! Announcements of what moderators do.

use chaughts_rules::Layout;

use crate::core::message::text::{code, text};
use crate::core::message::words::{mode, pace};
use crate::core::{Message, PlayerId, Span, Text};
use crate::game::Game;
use crate::game::words::note;
use crate::membership::ClubSettings;
use crate::play::wording::board::result_line;

fn moderator(by: PlayerId) -> Text {
    text!["Moderator ", Span::Name(by)]
}

pub fn needs_a_moderator() -> Message {
    Message::new("Only a moderator can do that, in their own server or room.")
}

pub fn only_in_this_channel() -> Message {
    Message::new(
        "Your rights cover the games of this channel only. That takes Manage Server, or Manage Channels in the whole server.",
    )
}

pub fn which_game() -> Message {
    Message::new(text![
        "Which game? Add its number as ",
        code("game"),
        ", or give the command in its thread."
    ])
}

pub fn daily(by: PlayerId, is_on: bool, layout: Option<Layout>) -> Message {
    let games = layout.map_or("any of the games", |layout| layout.variant().name());
    let news = match is_on {
        true => format!(" turned on this channel's daily puzzle, from {games}."),
        false => " turned off this channel's daily puzzle.".to_owned(),
    };
    Message::new(text![moderator(by), news])
}

pub fn defaults(changed_by: Option<PlayerId>, settings: &ClubSettings) -> Message {
    let terms =
        format!("{}, {}, {}.", settings.layout.name(), mode(settings.rated), pace(settings.pace));
    let lead = changed_by.map_or("The club's defaults are ".into(), |by| {
        text![moderator(by), " set the club's defaults to "]
    });
    Message::new(text![lead, terms])
}

pub fn game_channel(by: PlayerId, is_here: bool) -> Message {
    let what = if is_here {
        " made this the club's game channel. New games and tournaments are posted here."
    } else {
        " allowed new games in any channel."
    };
    Message::new(text![moderator(by), what])
}

pub fn barred(by: PlayerId, player: PlayerId, is_barred: bool) -> Message {
    Message::new(match is_barred {
        true => text![
            moderator(by),
            " barred ",
            Span::Name(player),
            " from starting games and entering tournaments in this club."
        ],
        false => text![moderator(by), " lifted the bar on ", Span::Name(player), "."],
    })
}

pub fn decision(by: PlayerId) -> Text {
    text![moderator(by), " has ruled on this game."]
}

pub fn decided(game: &Game, by: PlayerId) -> Message {
    note(game, text![decision(by), " ", game.result.map(|result| result_line(game, result))])
}
