//! Refusals for asking too much or too fast.

use crate::core::command::Command;
use crate::core::message::text::{command, text};
use crate::core::{Choice, Message, PlayerId, Span};

pub fn too_fast(most: u32) -> Message {
    Message::new(format!(
        "You have passed the limit of {most} commands a minute, so I did not carry that one out. Wait a minute, then send it again."
    ))
}

pub fn too_many_files(most: u32) -> Message {
    Message::new(format!(
        "You have passed the limit of {most} files a minute. Wait a minute, then ask again. You can go on playing."
    ))
}

pub fn too_many_challenges(most: i64) -> Message {
    Message::new(text![
        format!("You have {most} open challenges, which is the limit. Wait for an answer, or "),
        command("cancel"),
        " one."
    ])
    .with_choices([my_games()])
}

pub fn too_many_games(player: PlayerId, most: i64) -> Message {
    Message::new(text![
        Span::Name(player),
        format!(
            " has reached the limit of {most} running games. One must end before another starts."
        )
    ])
}

pub fn too_many_practice_games(most: i64) -> Message {
    Message::new(text![
        format!("You have {most} games against the computer, which is the limit. Finish or "),
        command("resign"),
        " one first."
    ])
    .with_choices([my_games()])
}

pub fn too_many_tournaments(most: i64) -> Message {
    Message::new(format!(
        "You have {most} tournaments here that have not started, which is the limit. Start or cancel one first."
    ))
}

pub fn file_not_kept() -> Message {
    Message::new("That file went astray on its way to you. Ask for it again.")
}

fn my_games() -> Choice {
    Choice::new("My games", Command::Games(0))
}
