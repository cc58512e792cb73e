//! Keeping heavy commands from taking the memory and the connections that moves need.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tokio::sync::{OwnedMutexGuard, Semaphore, SemaphorePermit};

use crate::core::{Origin, Platform};

/// How many of one player's heavy commands may be under way or waiting.
const MOST_FOR_A_PLAYER: usize = 3;

type Queue = Arc<tokio::sync::Mutex<()>>;

static AT_ONCE: Semaphore = Semaphore::const_new(2);
static QUEUES: LazyLock<Mutex<HashMap<(Platform, String), Queue>>> = LazyLock::new(Mutex::default);

/// Held until the command's files have left memory.
pub struct Permit {
    _own_turn: OwnedMutexGuard<()>,
    _shared: SemaphorePermit<'static>,
}

/// Players take turns. Gives nothing, at once, to one who has too many waiting.
pub async fn wait_for_permit(origin: &Origin) -> Option<Permit> {
    let own_turn = queue_of(origin)?.lock_owned().await;
    Some(Permit { _own_turn: own_turn, _shared: AT_ONCE.acquire().await.ok()? })
}

fn queue_of(origin: &Origin) -> Option<Queue> {
    let mut queues = QUEUES.lock().unwrap_or_else(PoisonError::into_inner);
    let waiting = |queue: &Queue| Arc::strong_count(queue) - 1;
    queues.retain(|_, queue| waiting(queue) > 0);
    let queue = queues.entry((origin.platform, origin.sender.account.clone())).or_default();
    (waiting(queue) < MOST_FOR_A_PLAYER).then(|| queue.clone())
}
