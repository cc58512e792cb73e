//! Telling Discord's errors apart.

use std::time::Duration;

use chaughts_club::jobs::SendError;

pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
pub const ENTRY_POINT_LEFT_OUT: u64 = 50240;
pub const THREAD_EXISTS: u64 = 160004;

/// Never holds a request's address, since that can hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:.0?}")]
    Throttled(Duration),
    /// The code is 0 if the answer is not Discord's own.
    #[error("{status}, code {code}: {message}")]
    Refused { status: u16, code: u64, message: String },
    #[error("{0}")]
    NoAnswer(String),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        Failure::NoAnswer(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl Failure {
    pub fn has_code(&self, wanted: u64) -> bool {
        matches!(self, Failure::Refused { code, .. } if *code == wanted)
    }

    /// Whether Discord itself has said no.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Failure::Refused { status: 400 | 403 | 404, code: 1.., .. })
    }
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> SendError {
        let why = failure.to_string();
        match failure {
            Failure::Throttled(wait) => SendError::Throttled(wait),
            Failure::Refused { code: 50001 | 50013, .. } => SendError::PlaceLost(format!(
                "{why}. Allow the bot View Channel, Send Messages, Attach Files and Send Messages in Threads there, \
                 then give any command there"
            )),
            // Channel, server or user gone, no direct messages, thread archived for good or locked.
            Failure::Refused {
                code: 10003 | 10004 | 10013 | 50007 | 50278 | 50083 | 160005,
                ..
            } => SendError::PlaceLost(why),
            // Too large for Discord or a proxy, taken for explicit, or the server's uploads are limited.
            Failure::Refused { status: 413, .. }
            | Failure::Refused { code: 20009 | 40005 | 50045 | 400001, .. } => {
                SendError::FileRefused(why)
            }
            // Direct messages opened too fast, sending disabled for a while, or Cloudflare in the way.
            Failure::Refused { code: 40003 | 40004 | 40333, .. } => SendError::Passing(why),
            refusal if refusal.is_refusal() => SendError::Rejected(why),
            _ => SendError::Passing(why),
        }
    }
}
