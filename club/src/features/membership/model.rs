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
}

impl Default for ClubSettings {
    fn default() -> ClubSettings {
        ClubSettings {
            layout: Variant::Chaughts.into(),
            pace: Pace::Days(DEFAULT_DAYS),
            rated: false,
            game_channel: None,
        }
    }
}
