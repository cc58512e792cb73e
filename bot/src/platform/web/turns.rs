//! Taking turns to work, so that neither one visitor nor a slow platform holds up the rest.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chaughts_club::browser::roster::{Claim, Roster};
use chaughts_club::core::PlayerId;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use super::Site;

/// How many requests work at once. The chat needs the database's other connections.
const AT_WORK: usize = 4;
/// How long a request waits for a platform to say who may see what.
const PLATFORM_PATIENCE: Duration = Duration::from_secs(5);

/// Each has one turn at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Worker {
    /// Until it is known who they are.
    Address(IpAddr),
    Player(PlayerId),
    /// All who try the rules without signing in, so that together they take one turn.
    Strangers,
}

pub struct Turns {
    at_work: Arc<Semaphore>,
    queues: Mutex<HashMap<Worker, Arc<tokio::sync::Mutex<()>>>>,
}

pub struct Turn {
    worker: Worker,
    _own: OwnedMutexGuard<()>,
    _shared: Option<OwnedSemaphorePermit>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Turns {
    pub fn new() -> Turns {
        Turns { at_work: Arc::new(Semaphore::new(AT_WORK)), queues: Mutex::default() }
    }

    pub async fn take(&self, worker: Worker) -> Turn {
        let queue = {
            let mut queues = lock(&self.queues);
            queues.retain(|_, queue| Arc::strong_count(queue) > 1);
            queues.entry(worker).or_default().clone()
        };
        let own = queue.lock_owned().await;
        Turn { worker, _own: own, _shared: self.at_work.clone().acquire_owned().await.ok() }
    }
}

/// One request's questions to the platforms. It gives up its turn while it waits for an answer.
pub(super) struct Enquiry {
    site: Arc<Site>,
    turn: Mutex<Option<Turn>>,
    /// For all of its questions together.
    pub deadline: Instant,
    answers: Mutex<HashMap<Claim, Option<bool>>>,
}

impl Enquiry {
    pub fn new(site: Arc<Site>, turn: Turn) -> Enquiry {
        let deadline = Instant::now() + PLATFORM_PATIENCE;
        Enquiry { site, turn: Mutex::new(Some(turn)), deadline, answers: Mutex::default() }
    }

    /// For heavy work, which has a queue of its own and would hold up moves in this one.
    pub fn give_up_turn(&self) {
        lock(&self.turn).take();
    }

    /// The claims that the request's answer rests on.
    pub fn grounds(&self) -> Vec<Claim> {
        let answers = lock(&self.answers);
        let confirmed = answers.iter().filter(|(_, answer)| **answer == Some(true));
        confirmed.map(|(claim, _)| claim.clone()).collect()
    }
}

impl Roster for Enquiry {
    async fn confirms(&self, claim: &Claim) -> Option<bool> {
        if let Some(&answer) = lock(&self.answers).get(claim) {
            return answer;
        }
        let worker = lock(&self.turn).take().map(|turn| turn.worker);
        let patience = self.deadline.saturating_duration_since(Instant::now());
        let answer = self.site.platforms.confirm_within(patience, claim).await;
        lock(&self.answers).insert(claim.clone(), answer);
        if let Some(worker) = worker {
            let turn = self.site.turns.take(worker).await;
            *lock(&self.turn) = Some(turn);
        }
        answer
    }
}
