//! Taking turns to work, so that neither one visitor nor a slow platform holds up the rest.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chaughts_club::browser::roster::{Claim, Roster};
use chaughts_club::core::PlayerId;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use crate::platform::Platforms;

/// How many requests work at once. The chat needs the database's other connections.
const AT_WORK: usize = 4;

/// Each has one turn at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Worker {
    /// Until it is known who they are.
    Address(IpAddr),
    Player(PlayerId),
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
pub struct Enquiry<'a> {
    platforms: &'a Platforms,
    turns: &'a Turns,
    turn: Mutex<Option<Turn>>,
    deadline: Instant,
    answers: Mutex<HashMap<Claim, Option<bool>>>,
}

impl<'a> Enquiry<'a> {
    /// `patience` is for all of its questions together.
    pub fn new(
        platforms: &'a Platforms,
        turns: &'a Turns,
        turn: Option<Turn>,
        patience: Duration,
    ) -> Enquiry<'a> {
        let deadline = Instant::now() + patience;
        Enquiry { platforms, turns, turn: Mutex::new(turn), deadline, answers: Mutex::default() }
    }

    /// The claims that the request's answer rests on.
    pub fn grounds(&self) -> Vec<Claim> {
        let answers = lock(&self.answers);
        let confirmed = answers.iter().filter(|(_, answer)| **answer == Some(true));
        confirmed.map(|(claim, _)| claim.clone()).collect()
    }
}

impl Roster for Enquiry<'_> {
    async fn confirms(&self, claim: &Claim) -> Option<bool> {
        if let Some(&answer) = lock(&self.answers).get(claim) {
            return answer;
        }
        let worker = lock(&self.turn).take().map(|turn| turn.worker);
        let patience = self.deadline.saturating_duration_since(Instant::now());
        let answer = self.platforms.confirm_within(patience, claim).await;
        lock(&self.answers).insert(claim.clone(), answer);
        if let Some(worker) = worker {
            let turn = self.turns.take(worker).await;
            *lock(&self.turn) = Some(turn);
        }
        answer
    }
}
