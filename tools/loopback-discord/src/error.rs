//! Discord's error answers, and which of them are the bot's fault.

use std::fmt;

/// A malformed request or a broken protocol rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(pub(crate) String);

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug)]
pub(crate) struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: String,
    pub is_violation: bool,
}

pub(crate) type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    /// An error that a correct bot can meet.
    pub fn state(status: u16, code: u32, message: &str) -> Self {
        Self { status, code, message: message.to_owned(), is_violation: false }
    }

    /// An error that only a faulty bot meets.
    pub fn violation(status: u16, code: u32, message: &str) -> Self {
        Self { is_violation: true, ..Self::state(status, code, message) }
    }

    pub fn invalid(detail: impl fmt::Display) -> Self {
        Self::violation(400, 50035, &format!("Invalid Form Body: {detail}"))
    }

    pub fn excused_if(mut self, excused: bool) -> Self {
        self.is_violation &= !excused;
        self
    }
}

/// Fails with 50035 unless `rule` holds.
pub(crate) fn require(holds: bool, rule: impl fmt::Display) -> ApiResult<()> {
    if holds { Ok(()) } else { Err(ApiError::invalid(rule)) }
}
