//! Blocking, and a player's data.

use crate::button::{Action, Button};
use crate::core::PlayerId;
use crate::game::Game;
use crate::message::{Attachment, Choice, Message, Span};

pub fn yourself() -> Message {
    Message::new(say!("privacy-yourself"))
}

pub fn blocked(other: PlayerId, is_blocked: bool) -> Message {
    Message::new(say!("privacy-blocked", is_blocked, player = Span::Name(other)))
}

pub fn unblock_choice(game: &Game) -> Choice {
    Choice::new(say!("button-unblock"), Action::Block(false).in_game(game))
}

pub fn download(json: String) -> Message {
    let file = Attachment::Json { name: "chaughts-data.json".to_owned(), text: json };
    Message::new(say!("privacy-download")).with_attachment(file)
}

pub fn confirm_forget(player: PlayerId) -> Message {
    let question = say!("privacy-confirm-forget");
    Message::new(question).with_choices([
        Choice::new(say!("button-download-my-data-first"), Button::Download),
        Choice::new(say!("button-forget-me"), Button::ConfirmForget(player)).danger(),
    ])
}

pub fn forgotten() -> Message {
    Message { is_impersonal: true, ..Message::new(say!("privacy-forgotten")) }
}
