//! Blocking, and a player's data.

use crate::core::command::Command;
use crate::core::message::text::{command, text};
use crate::core::{Attachment, Choice, Message, PlayerId, Span};

pub const ANONYMOUS: &str = "Anonymous";

pub fn yourself() -> Message {
    Message::new("You cannot block yourself.")
}

pub fn blocked(other: PlayerId, is_blocked: bool) -> Message {
    Message::new(match is_blocked {
        true => text![
            Span::Name(other),
            " can no longer challenge you or accept your challenges. ",
            command("unblock"),
            " undoes that."
        ],
        false => text![Span::Name(other), " can challenge you again."],
    })
}

pub fn download(json: String) -> Message {
    let file = Attachment::Json { name: "chaughts-data.json".to_owned(), text: json };
    Message::new(text!["This is what I store about you. ", command("forget"), " deletes it."])
        .with_attachment(file)
}

pub fn confirm_forget(player: PlayerId) -> Message {
    let question = "Delete everything about you, in every club and on linked accounts? Your running games are resigned, \
                    and your opponents keep their games with you under the name Anonymous. This cannot be undone.";
    Message::new(question).with_choices([
        Choice::new("Download my data first", Command::Download),
        Choice::new("Forget me", Command::ConfirmForget(player)).danger(),
    ])
}

pub fn forgotten() -> Message {
    Message::new("Your data is deleted. If you give another command, you start as a new player.")
}
