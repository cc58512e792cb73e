//! Linking Discord and Matrix.

use crate::core::command::{Command, Subject};
use crate::core::message::text::{code, command, text};
use crate::core::{Choice, Message, Platform, PlayerId, Span};

pub fn explanation() -> Message {
    Message::new(text![
        "Moderators can link a Discord channel with a Matrix room, so that challenges show in both. You can link your \
         own two accounts, and then move from either. Get a code here and enter it on the other platform.\nTo undo \
         a link, use ",
        command("unlink"),
        " with ",
        code("channel"),
        " or ",
        code("account"),
        ".",
    ])
    .with_choices([
        Choice::new("Link this channel", Command::Link(Subject::Channel)),
        Choice::new("Link my account", Command::Link(Subject::Account)),
    ])
}

pub fn code_issued(subject: Subject, issued_on: Platform, digits: &str, minutes: i64) -> Message {
    let groups: Vec<_> = digits.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
    let (command, place) = match (issued_on, subject) {
        (Platform::Matrix, Subject::Channel) => {
            ("/link code:", "in the Discord channel, as a moderator")
        }
        (Platform::Matrix, Subject::Account) => ("/link code:", "on Discord"),
        (_, Subject::Channel) => ("!link ", "in the Matrix room, as a moderator"),
        (_, Subject::Account) => ("!link ", "in a direct message to me on Matrix"),
    };
    let warning = (subject == Subject::Account)
        .then_some(" Whoever enters it can move for you, so give it to nobody.");
    let entry = code(format!("{command}{}", groups.join("-")));
    Message::new(text![
        "Enter ",
        entry,
        format!(" {place}. The code works once, for {minutes} minutes."),
        warning
    ])
}

fn spent(why: &str) -> Message {
    Message::new(text![format!("{why} Get a new code with "), command("link"), "."])
}

pub fn bad_code() -> Message {
    spent("That code is wrong, used or expired.")
}

pub fn overheard() -> Message {
    spent(
        "Others can read this room, so I have cancelled that code. An account's code goes in a direct message to me.",
    )
}

pub fn same_platform() -> Message {
    spent("A code must be entered on the other platform, and this one is now spent.")
}

pub fn playing_each_other() -> Message {
    spent(
        "Those two accounts share a running game or tournament, so they cannot be linked until that is over.",
    )
}

pub fn needs_a_moderator() -> Message {
    Message::new("Only a moderator can link or unlink a channel or room, from within it.")
}

pub fn channel_taken() -> Message {
    Message::new(text![
        "One of the two is already linked. Use ",
        command("unlink"),
        " there first."
    ])
}

pub fn account_taken() -> Message {
    Message::new(text![
        "One of the two accounts is already linked. Use ",
        command("unlink"),
        " with it first."
    ])
}

pub fn not_linked() -> Message {
    Message::new("There is no such link to undo.")
}

pub fn games_running() -> Message {
    Message::new("Finish your running games and tournaments before you unlink your accounts.")
}

pub fn channels_linked(by: PlayerId) -> Message {
    Message::new(text![
        Span::Name(by),
        " has linked this place across Discord and Matrix. Challenges now show on both, and anyone can accept."
    ])
}

pub fn channels_unlinked(by: PlayerId) -> Message {
    Message::new(text![
        Span::Name(by),
        " has ended the link between Discord and Matrix here. Games and tournaments that have begun go on."
    ])
}

pub fn accounts_linked() -> Message {
    Message::new(
        "Your Discord and Matrix accounts are linked. You can move in your games from either.",
    )
}

pub fn account_unlinked() -> Message {
    Message::new("This account is on its own again. Your past games stay with the other one.")
}
