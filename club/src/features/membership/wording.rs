//! Why someone cannot be found in a club, or cannot start anything in it.

use crate::message::Message;
use crate::message::words::quoted;

pub fn no_such_member(name: &str) -> Message {
    Message::new(say!("member-unknown", name = quoted(name)))
}

pub fn several_members(name: &str) -> Message {
    Message::new(say!("member-ambiguous", name = quoted(name)))
}

pub fn you_are_barred() -> Message {
    Message::new(say!("member-you-are-barred"))
}

pub fn channel_out_of_sight() -> Message {
    Message::new(say!("web-channel-out-of-sight"))
}
