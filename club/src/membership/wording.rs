//! Why someone cannot be found in a club, or cannot start anything in it.

use crate::core::Message;
use crate::core::message::text::text;
use crate::core::message::words::quoted;

pub fn no_such_member(name: &str) -> Message {
    Message::new(text!["Nobody called ", quoted(name), " has played in this club."])
}

pub fn several_members(name: &str) -> Message {
    Message::new(text![
        "Several players here are called ",
        quoted(name),
        ". Give their Matrix id or Discord user id instead."
    ])
}

pub fn you_are_barred() -> Message {
    Message::new(
        "A moderator has barred you from starting games and entering tournaments in this club.",
    )
}
