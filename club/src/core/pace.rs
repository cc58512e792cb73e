use serde::{Deserialize, Serialize};

/// The time for each move. No clock is stored as 0 in JSON, and as null in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i16", into = "i16")]
pub enum Pace {
    Days(i16),
    NoClock,
}

impl Pace {
    pub fn days(self) -> Option<i16> {
        match self {
            Pace::Days(days) => Some(days),
            Pace::NoClock => None,
        }
    }

    pub fn has_clock(self) -> bool {
        self != Pace::NoClock
    }

    pub(crate) fn from_column(days: Option<i16>) -> Pace {
        days.map_or(Pace::NoClock, Pace::Days)
    }
}

impl From<i16> for Pace {
    fn from(days: i16) -> Pace {
        if days > 0 { Pace::Days(days) } else { Pace::NoClock }
    }
}

impl From<Pace> for i16 {
    fn from(pace: Pace) -> i16 {
        pace.days().unwrap_or(0)
    }
}
