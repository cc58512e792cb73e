//! What users see of the bot's messages.

use std::fmt;

use serde_json::Value;

/// A message from the bot, as it stood when it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// The message's id.
    pub id: u64,
    /// The channel, thread or DM that holds it.
    pub channel: u64,
    /// Its text.
    pub content: String,
    /// Whether only the user who asked can see it.
    pub ephemeral: bool,
    /// The users who got a ping, in order of mention.
    pub notified: Vec<u64>,
    /// Whether `@everyone` or `@here` took effect.
    pub notified_everyone: bool,
    /// Its buttons, row by row.
    pub buttons: Vec<Button>,
    /// Its attachments.
    pub files: Vec<File>,
    /// Its embeds, as the bot sent them.
    pub embeds: Vec<Value>,
    pub(crate) only_for: Option<u64>,
    pub(crate) rows: Vec<Value>,
    /// The "thinking" placeholder that a defer leaves.
    pub(crate) loading: bool,
}

impl Message {
    pub(crate) fn is_empty(&self) -> bool {
        self.content.is_empty()
            && self.files.is_empty()
            && self.embeds.is_empty()
            && self.rows.is_empty()
    }
}

/// A button on a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Its text.
    pub label: String,
    /// What the bot gets when it is pressed. Empty for a link.
    pub custom_id: String,
    /// Whether it is greyed out.
    pub disabled: bool,
}

/// An attachment.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct File {
    /// The file's name.
    pub name: String,
    /// Its alt text. Empty when there is none.
    pub description: String,
    /// Its contents.
    pub bytes: Vec<u8>,
    pub(crate) id: u64,
}

// Written out so that a failing test does not print a whole picture.
impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes, {:?})", self.name, self.bytes.len(), self.description)
    }
}
