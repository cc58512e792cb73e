//! Announcements of what moderators do.

use chaughts_rules::{Color, Layout};

use crate::core::command::{Command, Moderation, Verdict};
use crate::core::message::text::{code, text};
use crate::core::message::words::{count, mode, pace};
use crate::core::{Choice, Message, PlayerId, Span, Text};
use crate::game::words::{name, note, ping};
use crate::game::{Game, GameResult};
use crate::membership::ClubSettings;
use crate::play::wording::board::{board_choice, due, result_line, score};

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

pub fn decision(by: PlayerId, corrected: Option<GameResult>) -> Text {
    match corrected {
        Some(old) => text![
            moderator(by),
            format!(" has corrected the result (it was: {}). Any ratings follow.", score(old))
        ],
        None => text![moderator(by), " has ruled on this game."],
    }
}

pub fn decided(game: &Game, ruling: Text) -> Message {
    note(game, text![ruling, " ", game.result.map(|result| result_line(game, result))])
}

pub fn confirm_correction(game: &Game, winner: Option<Color>) -> Message {
    let wanted = match winner {
        Some(color) => text!["a win for ", name(game, color)],
        None => "a draw".into(),
    };
    let body = text![
        "This game is over. ",
        game.result.map(|result| result_line(game, result)),
        "\nChange that to ",
        wanted,
        "? Ratings and standings will follow."
    ];
    let correct = Moderation::Correct(Verdict { game: Some(game.number), winner });
    note(game, body).pinging(|_| false).with_choices([
        board_choice(game),
        Choice::new("Change the result", Command::Moderate(correct)).danger(),
    ])
}

pub fn extended(game: &Game, by: PlayerId, days: i64) -> Message {
    let gift = format!(" added {} for this move. ", count(days, "day"));
    note(game, text![moderator(by), gift, ping(game, game.turn()), " to move", due(game), "."])
}
