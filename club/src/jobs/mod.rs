//! Work that no command waits for: delivering posts, clocks, tournaments, daily puzzles and the engine.

mod delivery;
mod engine;
mod outbox;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::core::store::{self, Store};
use crate::core::{Leaser, Place, Platform, Post, Shards};
use crate::game;
use crate::{challenge, clock, link, puzzle, record, room, study, tournament};

pub const TICK: Duration = Duration::from_secs(2);
/// Finds work that another process has queued, or whose wait is over.
const POLL: Duration = Duration::from_secs(1);
/// Short, so that another process soon takes over from one that was killed. It is renewed while work goes on.
const LEASE: Duration = Duration::from_secs(4);
const RENEW_EVERY: Duration = Duration::from_secs(1);
const PRUNE_EVERY: Duration = Duration::from_secs(3600);

/// A platform's way of sending. Its calls may be repeated after a crash, and each of their requests
/// has a time limit.
pub trait Courier: Send + Sync + 'static {
    const PLATFORM: Platform;
    /// Whether posts have buttons that [`Courier::remove_buttons`] can take off.
    const HAS_BUTTONS: bool = false;

    /// Posts under a key by which the platform can drop a repeat, and returns the post's id.
    fn send(
        &self,
        to: &Place,
        key: &str,
        post: &Post,
    ) -> impl Future<Output = Result<String, SendError>> + Send;

    /// Changes the text of a post, and leaves its picture. Its choices stay too, unless it has none now.
    fn edit(
        &self,
        place: &Place,
        key: &str,
        post_id: &str,
        post: &Post,
    ) -> impl Future<Output = Result<(), SendError>> + Send;

    /// Opens a thread on a post and returns its id, or nothing where threads are not allowed.
    fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        title: &str,
    ) -> impl Future<Output = Result<Option<String>, SendError>> + Send;

    /// Opens a thread for the post's players without posting it, if that can be done.
    fn open_quiet_thread(
        &self,
        _channel: &Place,
        _post: &Post,
        _title: &str,
    ) -> impl Future<Output = Result<Option<String>, SendError>> + Send {
        async { Ok(None) }
    }

    /// Returns at once, and may fail unnoticed.
    fn remove_buttons(&self, _place: &Place, _post_id: &str) -> impl Future<Output = ()> + Send {
        async {}
    }

    /// The part of the platform that this process listens to. It posts to all of it.
    fn shards(&self) -> Shards {
        Shards::WHOLE
    }

    /// Whether the platform is connected and every command that waited there has been handled.
    fn is_caught_up(&self) -> impl Future<Output = bool> + Send;

    /// The platform's ids of the places that are left out of that, since they cannot be read.
    fn unread_places(&self) -> impl Future<Output = store::Result<Vec<String>>> + Send {
        async { Ok(Vec::new()) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    /// It may work later.
    #[error("{0}")]
    Passing(String),
    /// The platform has said how long to wait.
    #[error("rate limited")]
    Throttled(Duration),
    /// Nothing can be posted there until someone changes something.
    #[error("{0}")]
    PlaceLost(String),
    /// This one post will never be taken.
    #[error("{0}")]
    Rejected(String),
    /// The post may be taken without its file.
    #[error("{0}")]
    FileRefused(String),
}

/// Why a platform cannot start until the operator changes a setting. Trying again would only
/// count against the bot.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misconfigured(String);

pub fn misconfigured(why: impl Into<String>) -> anyhow::Error {
    Misconfigured(why.into()).into()
}

/// Runs a platform's jobs until `stop`, then lets the sends under way finish.
pub async fn run<C: Courier>(store: &Store, courier: Arc<C>, stop: &CancellationToken) {
    let clocks = every(TICK, "the clocks", || async {
        if courier.is_caught_up().await {
            let unread = courier.unread_places().await?;
            clock::tick(store, C::PLATFORM, courier.shards(), &unread).await
        } else {
            Ok(())
        }
    });
    let pruning = every(PRUNE_EVERY, "pruning", || prune(store, C::PLATFORM));
    let forgetting = every(PRUNE_EVERY, "forgetting", || finish_forgetting(store));
    let tournaments = every(TICK, "tournaments", || tournament::timer::tick(store, C::PLATFORM));
    let puzzles = every(TICK, "daily puzzles", || puzzle::daily::tick(store, C::PLATFORM));
    let challenges = every(TICK, "challenges", || challenge::expire(store, C::PLATFORM));
    let timers = stop.run_until_cancelled(async {
        tokio::join!(
            clocks,
            tournaments,
            puzzles,
            challenges,
            pruning,
            forgetting,
            engine::run(store, C::PLATFORM)
        )
    });
    tokio::join!(timers, outbox::run(store, courier.clone(), stop));
}

/// Waits until the time can be trusted. Games and challenges are never deleted.
async fn prune(store: &Store, platform: Platform) -> store::Result<()> {
    let now = loop {
        match clock::trusted_time(store, platform).await? {
            Some(now) => break now,
            None => tokio::time::sleep(TICK).await,
        }
    };
    record::prune(store).await?;
    study::prune(store).await?;
    link::prune(store, now).await?;
    room::prune(store, now).await?;
    store.prune(now).await
}

/// This goes by no date, so it waits for nothing.
async fn finish_forgetting(store: &Store) -> store::Result<()> {
    store.drop_forgotten_chats().await?;
    room::drop_forgotten(store).await
}

/// Does once whatever is due on a platform.
pub async fn settle<C: Courier>(store: &Store, courier: &C) -> store::Result<()> {
    clock::tick(store, C::PLATFORM, courier.shards(), &[]).await?;
    while let Some(job) = game::lease_job(store, C::PLATFORM, &[], LEASE).await? {
        engine::work(store, job).await?;
    }
    tournament::timer::tick(store, C::PLATFORM).await?;
    puzzle::daily::tick(store, C::PLATFORM).await?;
    challenge::expire(store, C::PLATFORM).await?;
    while let Some(lease) = Leaser::default().lease(store, C::PLATFORM, 1, LEASE).await?.pop() {
        delivery::deliver(store, courier, lease).await?;
    }
    Ok(())
}

/// Does the work, unless `renew` finds that the lease on it has passed to someone else.
async fn while_renewing<T, F: Future<Output = store::Result<bool>>>(
    work: impl Future<Output = T>,
    renew: impl Fn() -> F,
) -> Option<T> {
    let lost = async {
        loop {
            tokio::time::sleep(RENEW_EVERY).await;
            if let Ok(false) = renew().await {
                break;
            }
        }
    };
    tokio::select! {
        done = work => Some(done),
        () = lost => None,
    }
}

async fn every<F: Future<Output = store::Result<()>>>(
    period: Duration,
    name: &str,
    job: impl Fn() -> F,
) {
    loop {
        if let Err(error) = job().await {
            store::report(name, &error);
        }
        tokio::time::sleep(period).await;
    }
}
