//! Telling Discord's errors apart.

use serenity::all::{HttpError, StatusCode};

use crate::jobs::SendError;

pub const ALREADY_ACKNOWLEDGED: isize = 40060;
pub const THREAD_EXISTS: isize = 160004;

pub fn status(error: &serenity::Error) -> Option<StatusCode> {
    match error {
        serenity::Error::Http(error) => error.status_code(),
        _ => None,
    }
}

pub fn code(error: &serenity::Error) -> Option<isize> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            Some(response.error.code)
        }
        _ => None,
    }
}

/// Leaves out the request's address, which can hold an interaction's token.
pub fn describe(error: serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::Request(error)) => {
            format!("{:#}", anyhow::Error::new(error.without_url()))
        }
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!(
                "{}, code {}: {}",
                response.status_code, response.error.code, response.error.message
            )
        }
        other => other.to_string(),
    }
}

pub fn classify(error: serenity::Error) -> SendError {
    let status = status(&error).map(|status| status.as_u16());
    let is_invalid = matches!(error, serenity::Error::Model(_));
    match (code(&error), status) {
        (Some(50001 | 50013), _) => SendError::PlaceLost(format!(
            "{}. Allow the bot View Channel, Send Messages, Attach Files and Send Messages in Threads there, then \
             give any command there",
            describe(error)
        )),
        // Channel or server gone, no direct messages, thread archived for good or locked.
        (Some(10003 | 10004 | 50007 | 50278 | 50083 | 160005), _) => {
            SendError::PlaceLost(describe(error))
        }
        // Sending is disabled for a while, or Cloudflare is in the way.
        (Some(40004 | 40333), _) => SendError::Passing(describe(error)),
        // An answer with no code of Discord's comes from a proxy on the way.
        (Some(1..), Some(400 | 403 | 404 | 413)) => SendError::Rejected(describe(error)),
        _ if is_invalid => SendError::Rejected(describe(error)),
        _ => SendError::Passing(describe(error)),
    }
}
