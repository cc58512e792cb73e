pub(crate) mod sql;

use chaughts_rules::Color;
use chrono::{Datelike, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Language, PlayerId, Time};

/// The name that is stored for someone who has been forgotten.
pub const ANONYMOUS: &str = "Anonymous";
pub const VACATION_DAYS: i64 = 30;
/// A vacation day that is given up this soon costs nothing.
const SECOND_THOUGHTS: TimeDelta = TimeDelta::minutes(5);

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

/// Days are charged when a vacation starts, to that calendar year.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Vacation {
    until: Option<Time>,
    year: i32,
    days_used: i64,
}

impl Vacation {
    /// When the vacation ends, if it is under way.
    pub fn until(&self, now: Time) -> Option<Time> {
        self.until.filter(|&until| until > now)
    }

    /// When the player's clocks next run.
    pub fn back_at(&self, now: Time) -> Time {
        self.until(now).unwrap_or(now)
    }

    pub fn days_left(&self, now: Time) -> i64 {
        VACATION_DAYS - if self.year == now.year() { self.days_used } else { 0 }
    }

    /// Starts a vacation. Any that is under way must be ended first.
    pub fn start(&mut self, days: i64, now: Time) {
        self.days_used = VACATION_DAYS - self.days_left(now) + days;
        self.year = now.year();
        self.until = Some(now + TimeDelta::days(days));
    }

    /// Takes on the days used by the same person's other account.
    pub fn absorb(&mut self, other: &Vacation, now: Time) {
        self.days_used =
            (2 * VACATION_DAYS - self.days_left(now) - other.days_left(now)).min(VACATION_DAYS);
        self.year = now.year();
        self.until = self.until.max(other.until);
    }

    /// Comes back early. Whole unused days are returned.
    pub fn end(&mut self, now: Time) {
        self.days_used =
            (self.days_used - (self.back_at(now) - now + SECOND_THOUGHTS).num_days()).max(0);
        self.until = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unused_whole_days_come_back_and_the_allowance_renews_each_year() {
        let start: Time = "2030-12-01T12:00:00Z".parse().unwrap();
        let mut vacation = Vacation::default();
        vacation.start(10, start);
        let early = start + TimeDelta::hours(60);
        vacation.end(early);
        assert_eq!((vacation.until(early), vacation.days_left(early)), (None, 27));
        assert_eq!(vacation.days_left(start + TimeDelta::days(31)), 30);
    }
}
