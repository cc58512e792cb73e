//! Each player waits behind their own work, so that none can take the cores, the memory or the
//! connections that the others need.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::core::{Origin, Platform};

/// How many of one player's heavy commands may be under way or waiting.
const HEAVY_WAITING: usize = 3;
/// How many of the database's connections one player may hold.
const CONNECTIONS: usize = 3;

/// How many of them the commands from one channel or thread may hold, however many people send them.
const CONNECTIONS_OF_A_PLACE: usize = 4;

static HEAVY_AT_ONCE: Semaphore = Semaphore::const_new(2);

static HEAVY_COMMANDS: LazyLock<Queues> = LazyLock::new(|| Queues::new(HEAVY_WAITING));
static CORES: LazyLock<Queues> = LazyLock::new(|| Queues::new(1));
static TRANSACTIONS: LazyLock<Queues> = LazyLock::new(|| Queues::new(CONNECTIONS));
static PLACES: LazyLock<Queues> = LazyLock::new(|| Queues::new(CONNECTIONS_OF_A_PLACE));

/// A semaphore for each account, or each place, that has work under way.
struct Queues {
    permits: usize,
    keys: Mutex<HashMap<(Platform, String), Arc<Semaphore>>>,
}

impl Queues {
    fn new(permits: usize) -> Queues {
        Queues { permits, keys: Mutex::default() }
    }

    fn of(&self, platform: Platform, key: &str) -> Arc<Semaphore> {
        let mut keys = self.keys.lock().unwrap_or_else(PoisonError::into_inner);
        keys.retain(|_, semaphore| Arc::strong_count(semaphore) > 1);
        let entry = keys.entry((platform, key.to_owned()));
        entry.or_insert_with(|| Arc::new(Semaphore::new(self.permits))).clone()
    }

    async fn wait(&self, platform: Platform, key: &str) -> OwnedSemaphorePermit {
        self.of(platform, key).acquire_owned().await.expect("none is ever closed")
    }
}

/// Held until a heavy command's files have left memory.
pub struct Permit {
    _place_in_queue: OwnedSemaphorePermit,
    _core: OwnedSemaphorePermit,
    _shared: SemaphorePermit<'static>,
}

/// Players take turns. Gives nothing, at once, to one who has too many waiting.
pub async fn wait_for_permit(origin: &Origin) -> Option<Permit> {
    let account = &origin.sender.account;
    Some(Permit {
        _place_in_queue: HEAVY_COMMANDS.of(origin.platform, account).try_acquire_owned().ok()?,
        _core: wait_for_core(origin.platform, account).await,
        _shared: HEAVY_AT_ONCE.acquire().await.ok()?,
    })
}

/// A player's heavy commands and the computer's replies to them share one core.
pub async fn wait_for_core(platform: Platform, account: &str) -> OwnedSemaphorePermit {
    CORES.wait(platform, account).await
}

/// Held for one transaction. Otherwise commands that wait for one locked game could fill the pool.
pub async fn wait_for_connection(origin: &Origin) -> Vec<OwnedSemaphorePermit> {
    let mut permits = vec![TRANSACTIONS.wait(origin.platform, &origin.sender.account).await];
    if let Some(venue) = &origin.venue {
        permits.push(
            PLACES.wait(origin.platform, venue.thread.as_ref().unwrap_or(&venue.place)).await,
        );
    }
    permits
}
