//! Running the engine's jobs, a few at a time, off the async threads.

use std::sync::LazyLock;

use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use super::{LEASE, POLL, while_renewing};
use crate::core::Platform;
use crate::core::store::{self, Store, Work};
use crate::game::{self, Job, Task};
use crate::{practice, study};

/// Shared by all platforms. Two at least, so that the one review under way does not hold up the computer's moves.
static THINKERS: LazyLock<Semaphore> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Semaphore::new((cores - 1).clamp(2, 4))
});

static REVIEWER: Semaphore = Semaphore::const_new(1);

pub async fn work(store: &Store, job: Job) -> store::Result<()> {
    match job.task {
        Task::Move | Task::Hint => practice::work(store, job).await,
        Task::Review => study::review::work(store, job).await,
    }
}

pub async fn run(store: &Store, platform: Platform) {
    let mut queued = store.watch(Work::Thinking);
    let mut thinking = JoinSet::new();
    while let Ok(thinker) = THINKERS.acquire().await {
        while thinking.try_join_next().is_some() {}
        let reviewer = REVIEWER.try_acquire().ok();
        let Ok(Some(job)) = game::lease_job(store, platform, reviewer.is_some(), LEASE).await
        else {
            drop((thinker, reviewer));
            let _ = tokio::time::timeout(POLL, queued.changed()).await;
            continue;
        };
        let (store, reviewer) = (store.clone(), reviewer.filter(|_| job.task == Task::Review));
        thinking.spawn(async move {
            // If the lease lapses and the job is done twice, only the first result is used.
            let (id, working) = (job.id, work(&store, job));
            let renew = || async { game::renew_job(&store, id, LEASE).await.map(|()| true) };
            if let Some(Err(error)) = while_renewing(working, renew).await {
                store::report("the engine", &error);
            }
            drop((thinker, reviewer));
        });
    }
}
