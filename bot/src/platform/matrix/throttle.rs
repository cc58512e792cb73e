//! Sharing the account's rate limit between the places that have posts.

use std::time::{Duration, SystemTime};

use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};
use tokio::sync::{Mutex, MutexGuard, watch};
use tokio::time::{Instant, sleep_until};

const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const RECOVERY: Duration = Duration::from_mins(10);
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// Posts go out side by side until one is refused. Then they queue, and each goes whole in its turn.
#[derive(Default)]
pub struct Throttle {
    queue: Mutex<()>,
    refused_at: watch::Sender<Option<Instant>>,
}

/// One post's place in the queue, once it needs one.
pub struct Turn<'a> {
    throttle: &'a Throttle,
    held: Option<MutexGuard<'a, ()>>,
}

impl Throttle {
    pub async fn turn(&self) -> Turn<'_> {
        let is_queueing = self.queue.try_lock().is_err();
        Turn {
            throttle: self,
            held: if is_queueing { Some(self.queue.lock().await) } else { None },
        }
    }

    pub fn note_refusal(&self) {
        self.refused_at.send_replace(Some(Instant::now()));
    }

    /// Whether a post is waiting for the limit, or one has met it lately.
    pub fn is_short(&self) -> bool {
        self.queue.try_lock().is_err()
            || self.refused_at.borrow().is_some_and(|at| at.elapsed() < RECOVERY)
    }
}

impl Turn<'_> {
    pub async fn wait(&mut self, wait: Duration) {
        let until = Instant::now() + wait;
        self.throttle.note_refusal();
        if self.held.is_none() {
            self.held = Some(self.throttle.queue.lock().await);
        }
        sleep_until(until).await;
    }
}

/// How long the homeserver asks the bot to wait, if it does.
pub fn wait_asked(error: &matrix_sdk::Error) -> Option<Duration> {
    let Some(ErrorKind::LimitExceeded(limit)) = error.client_api_error_kind() else { return None };
    let wait = match limit.retry_after {
        Some(RetryAfter::Delay(delay)) => delay,
        Some(RetryAfter::DateTime(at)) => {
            at.duration_since(SystemTime::now()).unwrap_or(DEFAULT_WAIT)
        }
        None => DEFAULT_WAIT,
    };
    Some(wait.min(LONGEST_WAIT))
}
