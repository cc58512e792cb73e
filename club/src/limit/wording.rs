//! Refusals for asking too much or too fast.

use crate::button::Button;
use crate::core::PlayerId;
use crate::message::{Choice, Message, Span};

pub fn too_fast(most: u32) -> Message {
    Message::new(say!("limit-commands", most))
}

pub fn too_many_moves(most: u32) -> Message {
    Message::new(say!("limit-moves", most))
}

pub fn too_many_posts(most: u32) -> Message {
    Message::new(say!("limit-posts", most))
}

pub fn too_many_files(most: u32) -> Message {
    Message::new(say!("limit-files", most))
}

pub fn too_many_challenges(most: i64) -> Message {
    Message::new(say!("limit-challenges", most)).with_choices([my_games()])
}

pub fn too_many_games(player: PlayerId, most: i64) -> Message {
    Message::new(say!("limit-games", player = Span::Name(player), most))
}

pub fn too_many_practice_games(most: i64) -> Message {
    Message::new(say!("limit-practice-games", most)).with_choices([my_games()])
}

pub fn too_many_tournaments(most: i64) -> Message {
    Message::new(say!("limit-tournaments", most))
}

pub fn file_not_kept() -> Message {
    Message::new(say!("limit-file-not-kept"))
}

fn my_games() -> Choice {
    Choice::new(say!("button-my-games"), Button::Games(0))
}
