//! The few fields of a room event that the bot reads, and the note that it adds to its own.

use chaughts_club::button::Button;
use chaughts_club::core::{GameId, Time};
use chrono::Utc;
use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::{OwnedEventId, OwnedUserId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The field of the bot's own events that holds their [`Note`].
pub const NOTE_FIELD: &str = "org.chaughts.post";

/// What answering a post needs. It travels in the event, so it lasts as long as the post does and
/// is there even if the bot was killed before it could record the post.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub game: Option<GameId>,
    /// The person whom the post answers.
    pub to: Option<String>,
    pub choices: Vec<Button>,
    /// What each choice is called.
    #[serde(default)]
    pub labels: Vec<String>,
    /// Whether it shows a game's present position.
    #[serde(default)]
    pub is_board: bool,
    /// Whether it is the picker, whose choices change with each edit.
    #[serde(default)]
    pub is_step: bool,
    /// On an edit, the thread of the message that it changes.
    #[serde(default)]
    pub thread: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Event {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(rename = "event_id")]
    pub id: OwnedEventId,
    pub sender: OwnedUserId,
    #[serde(rename = "origin_server_ts", with = "chrono::serde::ts_milliseconds")]
    stated_at: Time,
    /// The time that its server states, but not one that is still to come.
    #[serde(skip)]
    pub sent_at: Time,
    pub state_key: Option<String>,
    #[serde(default)]
    pub content: Value,
    #[serde(default)]
    pub unsigned: Value,
}

impl Event {
    pub fn read(event: &TimelineEvent) -> Option<Event> {
        let event: Event = serde_json::from_str(event.raw().json().get()).ok()?;
        // Another server may state a time that Postgres cannot hold.
        let sent_at = event.stated_at.min(Utc::now()).max(Time::UNIX_EPOCH);
        Some(Event { sent_at, ..event })
    }

    /// Whether its sender could have seen that post. The bot's own clock has no say in this.
    pub fn is_after(&self, post: &Event) -> bool {
        post.stated_at <= self.stated_at
    }

    /// The string at a JSON pointer into the content.
    pub fn text(&self, pointer: &str) -> Option<&str> {
        self.content.pointer(pointer)?.as_str()
    }

    /// A redacted event has no ciphertext left to wait for.
    pub fn is_undecrypted(&self) -> bool {
        self.kind == "m.room.encrypted" && self.content.get("ciphertext").is_some()
    }

    pub fn is_remote(&self, room: &Room) -> bool {
        self.sender.server_name() != room.own_user_id().server_name()
    }

    /// Whether the bot joins the room with it.
    pub fn is_join_of(&self, room: &Room) -> bool {
        self.membership_of(room.own_user_id().as_str()).is_some_and(|(_, after)| after == "join")
    }

    pub fn is_tombstone(&self) -> bool {
        self.kind == "m.room.tombstone" && self.state_key.as_deref() == Some("")
    }

    pub fn related(&self, relation: &str) -> Option<&str> {
        self.text("/m.relates_to/event_id")
            .filter(|_| self.text("/m.relates_to/rel_type") == Some(relation))
    }

    pub fn thread(&self) -> Option<&str> {
        self.related("m.thread")
    }

    /// Where it was said, if it is a message: its thread, or empty for the room itself. An edit of
    /// the picker is said in the message that it changes, and other edits say nothing new.
    pub fn said_in(&self) -> Option<&str> {
        let is_message =
            self.kind == "m.room.message" || self.kind == "m.sticker" || self.is_undecrypted();
        match self.related("m.replace") {
            Some(original) => self.note().map(|_| original),
            None => is_message.then(|| self.thread().unwrap_or_default()),
        }
    }

    /// What it replies to, or what a client without threads shows it as replying to.
    pub fn follows(&self) -> Option<&str> {
        self.text("/m.relates_to/m.in_reply_to/event_id")
    }

    /// In a thread, clients name its last event too, which is no reply.
    pub fn replies_to(&self) -> Option<&str> {
        let is_fallback =
            self.content.pointer("/m.relates_to/is_falling_back") == Some(&Value::Bool(true));
        self.follows().filter(|_| !is_fallback)
    }

    pub fn mentions(&self, user: &str) -> bool {
        let users = self.content.pointer("/m.mentions/user_ids").and_then(Value::as_array);
        users.is_some_and(|users| users.iter().any(|mentioned| mentioned == user))
    }

    /// The invitation that this join accepted, as far as the join tells of it.
    pub fn invitation(&self) -> Option<Event> {
        Some(Event {
            kind: self.kind.clone(),
            id: OwnedEventId::deserialize(self.unsigned.get("replaces_state")?).ok()?,
            sender: OwnedUserId::deserialize(self.unsigned.get("prev_sender")?).ok()?,
            stated_at: self.stated_at,
            sent_at: self.sent_at,
            state_key: self.state_key.clone(),
            content: self.unsigned.get("prev_content")?.clone(),
            unsigned: Value::Null,
        })
    }

    pub fn note(&self) -> Option<Note> {
        Note::deserialize(self.content.get(NOTE_FIELD)?).ok()
    }

    /// A change in whether this user is in the room, as (before, after).
    pub fn membership_of(&self, user: &str) -> Option<(&str, &str)> {
        if self.kind != "m.room.member" || self.state_key.as_deref() != Some(user) {
            return None;
        }
        let before = self
            .unsigned
            .pointer("/prev_content/membership")
            .and_then(Value::as_str)
            .unwrap_or("leave");
        Some((before, self.text("/membership")?)).filter(|(before, after)| before != after)
    }
}
