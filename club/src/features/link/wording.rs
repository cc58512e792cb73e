//! Linking Discord and Matrix.

use crate::button::{Button, Subject};
use crate::core::{Platform, PlayerId};
use crate::message::text::{code, sentences};
use crate::message::{Choice, Message, Span, Text};

pub fn explanation() -> Message {
    Message::new(say!("link-explanation")).with_choices([
        Choice::new(say!("button-link-this-channel"), Button::Link(Subject::Channel)),
        Choice::new(say!("button-link-my-account"), Button::Link(Subject::Account)),
    ])
}

pub fn code_issued(subject: Subject, issued_on: Platform, digits: &str, minutes: i64) -> Message {
    let groups: Vec<_> = digits.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
    let command = if issued_on == Platform::Matrix { "/link code:" } else { "!link " };
    let entry = code(format!("{command}{}", groups.join("-")));
    let place = match (issued_on, subject) {
        (Platform::Matrix, Subject::Channel) => say!("link-enter-in-channel", entry),
        (Platform::Matrix, Subject::Account) => say!("link-enter-on-discord", entry),
        (_, Subject::Channel) => say!("link-enter-in-room", entry),
        (_, Subject::Account) => say!("link-enter-on-matrix", entry),
    };
    let warning = (subject == Subject::Account).then(|| say!("link-keep-secret"));
    Message::new(sentences![place, say!("link-code-terms", minutes), warning])
}

fn spent(why: Text) -> Message {
    Message::new(sentences![why, say!("link-new-code")])
}

pub fn bad_code() -> Message {
    spent(say!("link-bad-code"))
}

pub fn overheard() -> Message {
    spent(say!("link-overheard"))
}

pub fn same_platform() -> Message {
    spent(say!("link-same-platform"))
}

pub fn playing_each_other() -> Message {
    spent(say!("link-playing-each-other"))
}

pub fn needs_a_moderator() -> Message {
    Message::new(say!("link-needs-a-moderator"))
}

pub fn channel_taken() -> Message {
    Message::new(say!("link-channel-taken"))
}

pub fn account_taken() -> Message {
    Message::new(say!("link-account-taken"))
}

pub fn not_linked() -> Message {
    Message::new(say!("link-not-linked"))
}

pub fn games_running() -> Message {
    Message::new(say!("link-games-running"))
}

pub fn channels_linked(by: PlayerId) -> Message {
    Message::new(say!("link-channels-linked", player = Span::Name(by)))
}

pub fn channels_unlinked(by: PlayerId) -> Message {
    Message::new(say!("link-channels-unlinked", player = Span::Name(by)))
}

pub fn accounts_linked() -> Message {
    Message::new(say!("link-accounts-linked"))
}

pub fn account_unlinked() -> Message {
    Message::new(say!("link-account-unlinked"))
}
