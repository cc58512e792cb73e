pub(crate) mod sql;
mod vacation;

use chaughts_rules::Color;
use serde::{Deserialize, Serialize};

pub use self::vacation::{VACATION_DAYS, Vacation};
use super::{Language, PlayerId};

/// The name that is stored for someone who has been forgotten.
pub const ANONYMOUS: &str = "Anonymous";

/// The name that is stored for the side that a club plays by vote.
pub const THE_CLUB: &str = "The club";

/// A player as one platform knows them.
#[derive(Clone, Debug, Deserialize)]
pub struct Known {
    pub id: PlayerId,
    pub name: String,
    pub account: Option<String>,
    /// Set for the computer.
    pub level: Option<i16>,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Set for the computer.
    pub level: Option<i16>,
    pub settings: Settings,
    pub vacation: Vacation,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub orientation: Orientation,
    pub theme: Theme,
    pub confirm: bool,
    pub skips_last_look: bool,
    pub automove: bool,
    pub text_board: bool,
    pub dm_reminders: bool,
    /// Whether the daily puzzle counts them without their name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solves_unnamed: bool,
    /// For platforms that cannot show a time in each reader's own zone.
    pub time_zone: Option<chrono_tz::Tz>,
    /// With none, their app's or their club's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// What their app or their club last called for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_language: Option<Language>,
}

/// Which side is at the bottom of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    #[default]
    Mine,
    White,
    Black,
}

impl Orientation {
    pub fn bottom(self, mine: Color) -> Color {
        match self {
            Orientation::Mine => mine,
            Orientation::White => Color::White,
            Orientation::Black => Color::Black,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Brown,
    Green,
    ColorBlind,
}
