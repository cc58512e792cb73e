//! Discord's time, which tests can move forward, and the ids that carry it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
pub(super) const TIME_SHIFT: u32 = 22;

#[derive(Default)]
pub(crate) struct Clock {
    ahead: Duration,
    last_id: u64,
}

impl Clock {
    /// The time since 1970.
    pub fn now(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + self.ahead
    }

    pub fn since(&self, time: Duration) -> Duration {
        self.now().saturating_sub(time)
    }

    pub fn advance(&mut self, by: Duration) {
        self.ahead += by;
    }

    /// A new id, greater than all before it.
    pub fn snowflake(&mut self) -> u64 {
        let millis = (self.now() - DISCORD_EPOCH).as_millis() as u64;
        self.last_id = (millis << TIME_SHIFT).max(self.last_id + 1);
        self.last_id
    }
}

pub(crate) fn time_of(snowflake: u64) -> Duration {
    DISCORD_EPOCH + Duration::from_millis(snowflake >> TIME_SHIFT)
}

pub(crate) fn timestamp_of(snowflake: u64) -> String {
    (chrono::DateTime::UNIX_EPOCH + time_of(snowflake)).to_rfc3339()
}
