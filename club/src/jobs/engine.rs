//! Running the engine's jobs off the async threads: a few at a time, and one for each player.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{LEASE, POLL, while_renewing};
use crate::core::store::{self, News, SWEEP, Store};
use crate::core::{Platform, PlayerId};
use crate::game::{self, Job};
use crate::limit::queues;
use crate::practice;

/// How many jobs are leased at once. Most of them only wait their turn.
const MOST_LEASED: usize = 32;
/// A job that takes longer is solving an ending, or waiting for one, and only one is solved at a time.
const LONGEST_SEARCH: Duration = Duration::from_millis(600);

/// Shared by all platforms. Two at least, so that one player never has them all.
static THINKERS: LazyLock<Semaphore> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Semaphore::new((cores - 1).clamp(2, 4))
});

pub async fn run(store: &Store, platform: Platform) {
    let mut queued = store.subscribe(News::Thinking);
    let mut leased = JoinSet::new();
    let mut players = HashMap::new();
    loop {
        let busy: Vec<PlayerId> = players.values().copied().collect();
        if busy.len() < MOST_LEASED
            && let Ok(Some(job)) = game::lease_job(store, platform, &busy, LEASE).await
        {
            let player = job.player;
            players.insert(leased.spawn(keep_leased(store.clone(), platform, job)).id(), player);
            continue;
        }
        // A job that another process has leased is ours if that process dies.
        let wait = if let Ok(false) = game::has_jobs(store, platform).await { SWEEP } else { POLL };
        tokio::select! {
            Some(ended) = leased.join_next_with_id() => {
                players.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            _ = queued.wait(wait) => {}
        }
    }
}

/// If the lease lapses and the job is done twice, only the first result is used.
async fn keep_leased(store: Store, platform: Platform, job: Job) {
    let id = job.id;
    let renew = || async { game::renew_job(&store, id, LEASE).await.map(|()| true) };
    if let Some(Err(error)) = while_renewing(work_in_turn(&store, platform, job), renew).await {
        store::report("the engine", &error);
    }
}

async fn work_in_turn(store: &Store, platform: Platform, job: Job) -> store::Result<()> {
    let _core = queues::wait_for_core(platform, job.account.as_deref().unwrap_or_default()).await;
    let thinker = THINKERS.acquire().await;
    let mut working = std::pin::pin!(practice::work(store, job));
    if let Ok(done) = timeout(LONGEST_SEARCH, &mut working).await {
        return done;
    }
    drop(thinker);
    working.await
}
