//! The jobs that go by the time. Each sleeps until its next thing is due, or something changes.

use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use tokio::time::{Instant, sleep};

use super::{Courier, POLL, TICK};
use crate::core::store::{self, News, SWEEP, Store};
use crate::core::{Platform, Time};
use crate::{
    challenge, clock, digest, invitation, link, play, pool, puzzle, record, room, study, tournament,
};

const HOUR: Duration = Duration::from_hours(1);
/// A clock that is off by more than this, from one look to the next, has been changed.
const SMALLEST_JUMP: Duration = Duration::from_secs(2);

type Step<'a, T> = Box<dyn Fn() -> BoxFuture<'a, store::Result<T>> + Send + Sync + 'a>;

struct Timer<'a> {
    /// For the log.
    name: &'static str,
    /// How long it is until there is work, if any is in sight.
    due_in: Step<'a, Option<Duration>>,
    work: Step<'a, ()>,
}

fn timers(store: &Store, platform: Platform) -> [Timer<'_>; 7] {
    [
        Timer {
            name: "tournaments",
            due_in: Box::new(move || Box::pin(tournament::timer::due_in(store, platform))),
            work: Box::new(move || Box::pin(tournament::timer::tick(store, platform))),
        },
        Timer {
            name: "daily puzzles",
            due_in: Box::new(move || Box::pin(puzzle::daily::due_in(store, platform))),
            work: Box::new(move || Box::pin(puzzle::daily::tick(store, platform))),
        },
        Timer {
            name: "challenges",
            due_in: Box::new(move || Box::pin(challenge::expiry_in(store, platform))),
            work: Box::new(move || Box::pin(challenge::expire(store, platform))),
        },
        Timer {
            name: "searches",
            due_in: Box::new(move || Box::pin(pool::expiry_in(store, platform))),
            work: Box::new(move || Box::pin(pool::expire(store, platform))),
        },
        Timer {
            name: "results",
            due_in: Box::new(move || Box::pin(play::results::due_in(store, platform))),
            work: Box::new(move || Box::pin(play::results::post_waiting(store, platform))),
        },
        Timer {
            name: "digests",
            due_in: Box::new(move || Box::pin(digest::due_in(store, platform))),
            work: Box::new(move || Box::pin(digest::tick(store, platform))),
        },
        Timer {
            name: "pings",
            due_in: Box::new(move || Box::pin(play::viewers::ping_due_in(store))),
            work: Box::new(move || Box::pin(play::viewers::ping_leavers(store))),
        },
    ]
}

pub async fn run<C: Courier>(store: &Store, courier: &C) {
    tokio::join!(
        watch_clocks(store, courier),
        join_all(timers(store, C::PLATFORM).map(|timer| timer.repeat(store))),
        hourly("pruning", || prune(store, C::PLATFORM)),
        hourly("tournaments", || tournament::timer::mark_missed_news(store)),
        hourly("pairing", || pool::pair_waiting(store)),
        hourly("forgetting", || finish_forgetting(store)),
    );
}

/// Leaves out the hourly upkeep.
pub async fn run_once<C: Courier>(store: &Store, courier: &C) -> store::Result<()> {
    look_at_clocks(store, courier).await?;
    for timer in timers(store, C::PLATFORM) {
        timer.work_if_due().await?;
    }
    Ok(())
}

impl Timer<'_> {
    async fn repeat(self, store: &Store) {
        let mut changes = store.subscribe(News::Changes);
        loop {
            let wait = self.work_if_due().await.unwrap_or_else(|error| {
                store::report(self.name, &error);
                TICK
            });
            // In a busy club something is always changing.
            sleep(POLL).await;
            changes.wait(wait.saturating_sub(POLL)).await;
        }
    }

    /// Returns how long it may then sleep.
    async fn work_if_due(&self) -> store::Result<Duration> {
        match (self.due_in)().await? {
            // What is due may still have to wait, as for a clock that can be trusted.
            Some(Duration::ZERO) => (self.work)().await.map(|()| TICK),
            due_in => Ok(due_in.unwrap_or(SWEEP)),
        }
    }
}

/// This alone never sleeps for long, since a gap between its looks is what counts as an outage.
async fn watch_clocks<C: Courier>(store: &Store, courier: &C) {
    let mut last_look: Option<(Instant, Time)> = None;
    loop {
        match look_at_clocks(store, courier).await {
            Ok(Some(now)) => {
                let expected = last_look.map(|(at, time)| time + at.elapsed());
                let gap = expected.and_then(|expected| (now - expected).abs().to_std().ok());
                // The others have worked out their sleep by the clock as it was.
                if gap.is_some_and(|gap| gap > SMALLEST_JUMP) {
                    store.wake_all();
                }
                last_look = Some((Instant::now(), now));
            }
            Ok(None) => {}
            Err(error) => store::report("the clocks", &error),
        }
        sleep(TICK).await;
    }
}

/// Returns the database's time, if it looked.
async fn look_at_clocks<C: Courier>(store: &Store, courier: &C) -> store::Result<Option<Time>> {
    if !courier.is_caught_up().await {
        return Ok(None);
    }
    let unread = courier.unread_places().await?;
    clock::tick(store, C::PLATFORM, courier.shards(), &unread).await.map(Some)
}

async fn hourly<F: Future<Output = store::Result<()>>>(name: &str, work: impl Fn() -> F) {
    loop {
        if let Err(error) = work().await {
            store::report(name, &error);
        }
        sleep(HOUR).await;
    }
}

/// Waits until the time can be trusted. Games and challenges are never deleted.
async fn prune(store: &Store, platform: Platform) -> store::Result<()> {
    let mut changes = store.subscribe(News::Changes);
    let now = loop {
        if let Some(now) = clock::trusted_time(store, platform).await? {
            break now;
        }
        sleep(TICK).await;
        changes.wait(SWEEP).await;
    };
    record::prune(store).await?;
    study::prune(store).await?;
    link::prune(store, now).await?;
    invitation::prune(store, now).await?;
    play::viewers::prune(store).await?;
    room::prune(store, now).await?;
    store.prune(now).await
}

/// This goes by no date, so it waits for nothing.
async fn finish_forgetting(store: &Store) -> store::Result<()> {
    store.drop_forgotten_chats().await?;
    room::drop_forgotten(store).await
}
