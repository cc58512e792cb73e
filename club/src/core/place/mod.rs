pub(crate) mod shards;
mod sql;

use serde::{Deserialize, Serialize};

use super::{ClubId, GameId, PlaceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Platform {
    Discord,
    Matrix,
    Terminal,
}

impl Platform {
    pub fn id(self) -> &'static str {
        match self {
            Platform::Discord => "discord",
            Platform::Matrix => "matrix",
            Platform::Terminal => "terminal",
        }
    }

    /// Whether its clubs have many channels. A channel of any other joins such a club when linked.
    pub fn hosts_links(self) -> bool {
        self == Platform::Discord
    }

    /// Whether a thread can open there with no post to hang from.
    pub fn has_free_threads(self) -> bool {
        self == Platform::Discord
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum PlaceKind {
    Channel,
    /// A thread that the bot opened for a game or a match. Anyone else's thread counts as a channel.
    Thread,
    Direct,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub id: PlaceId,
    pub platform: Platform,
    pub kind: PlaceKind,
    pub external_id: Option<String>,
    pub club: Option<ClubId>,
    pub parent: Option<PlaceId>,
    pub game: Option<GameId>,
    pub closed: bool,
    /// The channel on another platform that this channel is linked with.
    pub linked: Option<PlaceId>,
    /// Set on a linked channel that has joined the other's club: the club that it came from.
    pub own_club: Option<ClubId>,
}

impl Place {
    /// A channel's club, leaving any link aside.
    pub fn home_club(&self) -> Option<ClubId> {
        self.own_club.or(self.club)
    }

    /// Whether it is a thread that a match's two games share.
    pub fn is_match_thread(&self) -> bool {
        self.kind == PlaceKind::Thread && self.game.is_none()
    }

    /// The channel that this place is, or is a thread of.
    pub fn channel(&self) -> PlaceId {
        self.parent.unwrap_or(self.id)
    }
}
