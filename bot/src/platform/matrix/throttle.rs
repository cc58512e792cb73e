//! Sharing the account's rate limit fairly, however many posts one player causes.

use std::time::{Duration, SystemTime};

use chaughts_club::core::PlaceId;
use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const RECOVERY: Duration = Duration::from_mins(10);
const LONGEST_WAIT: Duration = Duration::from_hours(1);
/// How many of one party's posts may be in the queue.
const MOST_FOR_A_PARTY: usize = 8;

/// Those who take turns.
#[derive(Clone, PartialEq)]
pub enum Party {
    Person(String),
    /// For a room's posts that are nobody's in particular.
    Room(PlaceId),
}

/// Posts go out side by side until one is refused. Then they queue, and each goes whole in its turn.
#[derive(Default)]
pub struct Throttle {
    queue: watch::Sender<Queue>,
    refused_at: watch::Sender<Option<Instant>>,
}

#[derive(Default)]
struct Queue {
    tickets_issued: u64,
    serving: Option<u64>,
    waiting: Vec<(u64, Party)>,
    /// Who has had a turn since the queue was last empty, the latest last.
    served: Vec<Party>,
}

impl Queue {
    fn join(&mut self, party: Party) -> u64 {
        self.tickets_issued += 1;
        self.waiting.push((self.tickets_issued, party));
        if self.serving.is_none() {
            self.serve_next();
        }
        self.tickets_issued
    }

    fn leave(&mut self, ticket: u64) {
        self.waiting.retain(|(waiting, _)| *waiting != ticket);
        if self.serving == Some(ticket) {
            self.serve_next();
        }
    }

    /// The party that has gone longest without a turn is next, with its oldest post.
    fn serve_next(&mut self) {
        let last_turn = |party: &Party| self.served.iter().position(|served| served == party);
        let next = (0..self.waiting.len()).min_by_key(|&at| last_turn(&self.waiting[at].1));
        let Some(next) = next else {
            self.serving = None;
            self.served.clear();
            return;
        };
        let (ticket, party) = self.waiting.remove(next);
        self.serving = Some(ticket);
        self.served.retain(|served| *served != party);
        self.served.push(party);
    }
}

/// One post's place in the queue, once it needs one.
pub struct Turn<'a> {
    throttle: &'a Throttle,
    party: Party,
    ticket: Option<u64>,
}

impl Throttle {
    pub async fn turn(&self, party: Party) -> Turn<'_> {
        let mut turn = Turn { throttle: self, party, ticket: None };
        if self.is_queueing() {
            turn.queue_up().await;
        }
        turn
    }

    pub fn note_refusal(&self) {
        self.refused_at.send_replace(Some(Instant::now()));
    }

    /// Whether a post is waiting for the limit, or one has met it lately.
    pub fn is_short(&self) -> bool {
        self.is_queueing() || self.refused_at.borrow().is_some_and(|at| at.elapsed() < RECOVERY)
    }

    pub fn is_crowded_by(&self, party: &Party) -> bool {
        let queue = self.queue.borrow();
        queue.waiting.iter().filter(|(_, waiting)| waiting == party).count() >= MOST_FOR_A_PARTY
    }

    fn is_queueing(&self) -> bool {
        self.queue.borrow().serving.is_some()
    }
}

impl Turn<'_> {
    pub async fn wait(&mut self, wait: Duration) {
        let until = Instant::now() + wait;
        self.throttle.note_refusal();
        if self.ticket.is_none() {
            self.queue_up().await;
        }
        sleep_until(until).await;
    }

    async fn queue_up(&mut self) {
        let throttle = self.throttle;
        throttle.queue.send_modify(|queue| self.ticket = Some(queue.join(self.party.clone())));
        let ticket = self.ticket;
        drop(throttle.queue.subscribe().wait_for(|queue| queue.serving == ticket).await);
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if let Some(ticket) = self.ticket {
            self.throttle.queue.send_modify(|queue| queue.leave(ticket));
        }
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
