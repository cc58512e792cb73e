use serde::Deserialize;
use serde_json::{Value, json};

use super::User;
use crate::support::assert_has;

/// A room event as a player's client has it.
#[derive(Clone, Debug, Deserialize)]
pub struct Event {
    #[serde(rename = "event_id")]
    pub id: String,
    #[serde(rename = "room_id")]
    pub room: String,
    pub sender: String,
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(rename = "origin_server_ts")]
    pub sent_at: i64,
    pub state_key: Option<String>,
    pub content: Value,
    /// Whether it was decrypted.
    #[serde(default)]
    pub sealed: bool,
}

impl Event {
    pub fn body(&self) -> &str {
        self.content["body"].as_str().unwrap_or_else(|| panic!("no text in {self:?}"))
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Event {
        assert_has(self.body(), part);
        self
    }

    pub fn is_message(&self) -> bool {
        self.state_key.is_none() && self.kind != "m.reaction"
    }

    /// The message that it changes.
    pub fn edits(&self) -> Option<&str> {
        let relation = &self.content["m.relates_to"];
        relation["event_id"].as_str().filter(|_| relation["rel_type"] == "m.replace")
    }

    pub fn replies_to(&self) -> Option<&str> {
        self.content["m.relates_to"]["m.in_reply_to"]["event_id"].as_str()
    }

    pub fn is_image(&self) -> bool {
        self.content["msgtype"] == "m.image"
    }

    pub fn thread(&self) -> Option<&str> {
        let relation = &self.content["m.relates_to"];
        relation["event_id"].as_str().filter(|_| relation["rel_type"] == "m.thread")
    }

    #[track_caller]
    pub fn assert_notifies(&self, user: &User) {
        assert_ne!(self.content["msgtype"], "m.notice", "{self:?}");
        assert_eq!(self.content["m.mentions"], json!({"user_ids": [user.id]}), "{self:?}");
    }

    /// The number that it shows for a choice.
    pub fn number_of(&self, label: &str) -> String {
        let (before, _) = self.says(label).body().split_once(&format!("]\u{a0}{label}")).unwrap();
        before.rsplit('[').next().unwrap().to_owned()
    }
}

pub fn text(body: &str) -> Value {
    json!({"msgtype": "m.text", "body": body})
}

pub fn in_thread(root: &str, body: &str) -> Value {
    let mut content = text(body);
    content["m.relates_to"] = json!({
        "rel_type": "m.thread", "event_id": root, "is_falling_back": true, "m.in_reply_to": {"event_id": root},
    });
    content
}

/// A reply with the quotation that older clients put first.
pub fn reply_to(event: &Event, body: &str) -> Value {
    let quoted = event.body().replace('\n', "\n> ");
    let mut content = text(&format!("> <{}> {quoted}\n\n{body}", event.sender));
    content["m.relates_to"] = json!({"m.in_reply_to": {"event_id": event.id}});
    content["m.mentions"] = json!({"user_ids": [event.sender]});
    content
}

/// A message in which `{}` is a mention that shows as `name`.
pub fn pill(body: &str, user: &str, name: &str) -> Value {
    let link =
        format!("<a href=\"https://matrix.to/#/{user}\">{}</a>", html_escape::encode_text(name));
    let mut content = text(&body.replace("{}", name));
    content["format"] = json!("org.matrix.custom.html");
    content["formatted_body"] = json!(body.replace("{}", &link));
    content["m.mentions"] = json!({"user_ids": [user]});
    content
}
