//! How a message is delivered, when it is posted.

use serde::{Deserialize, Serialize};

use crate::core::PlayerId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Envelope {
    pub answers: Option<Asker>,
    /// Earlier posts with this topic lose their buttons when this one is out.
    pub topic: Option<String>,
    pub editing: Editing,
    /// Set on a board that a player asked to have posted again, whose delay gives them no time.
    pub is_asked_for: bool,
    /// Set if its thread should open without it being posted, where the platform can do that.
    pub quiet_thread: Option<QuietThread>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asker {
    pub player: PlayerId,
    /// The platform's own note of their message.
    pub command: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Editing {
    #[default]
    Never,
    /// Its text may be changed later, by its topic.
    Allowed,
    /// It is no new post, but the new text for the one on its topic.
    IsAnEdit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct QuietThread {
    /// The platform's own note of the command that began the game, or nothing.
    pub command: String,
    /// Whether it is for anyone to see.
    pub has_onlookers: bool,
}

impl Envelope {
    pub fn answered_player(&self) -> Option<PlayerId> {
        self.answers.as_ref().map(|asker| asker.player)
    }
}
