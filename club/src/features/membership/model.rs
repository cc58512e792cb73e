use chaughts_rules::{Layout, Variant};
use serde::{Deserialize, Serialize};

use crate::core::{Pace, PlaceId};
use crate::game::DEFAULT_DAYS;

/// What moderators set for a club.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubSettings {
    #[serde(rename = "variant")]
    pub layout: Layout,
    #[serde(rename = "days")]
    pub pace: Pace,
    pub rated: bool,
    /// Where challenges, practice games and tournaments go, from whichever channel they are asked for.
    pub game_channel: Option<PlaceId>,
    /// Whether its members may look for opponents in other clubs from here.
    pub is_in_pool: bool,
    pub posts_results: bool,
    pub posts_digest: bool,
}

impl Default for ClubSettings {
    fn default() -> ClubSettings {
        ClubSettings {
            layout: Variant::Chaughts.into(),
            pace: Pace::Days(DEFAULT_DAYS),
            rated: false,
            game_channel: None,
            is_in_pool: true,
            posts_results: true,
            posts_digest: true,
        }
    }
}
