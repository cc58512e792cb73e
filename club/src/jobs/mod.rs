//! Work that no command waits for: delivering posts, clocks, tournaments, daily puzzles and the engine.

mod delivery;
mod engine;
mod outbox;
mod timers;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join;
use tokio_util::sync::CancellationToken;

use crate::core::store::{self, Store};
use crate::core::{Leaser, Place, Platform, Shards};
use crate::message::Post;
use crate::{game, practice};

/// The time between two looks at the clocks.
pub const TICK: Duration = Duration::from_secs(2);
/// How soon a job looks again at work that it knows of but cannot take yet.
const POLL: Duration = Duration::from_secs(1);
/// Short, so that another process soon takes over from one that was killed. It is renewed while work goes on.
const LEASE: Duration = Duration::from_secs(4);
const RENEW_EVERY: Duration = Duration::from_secs(1);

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
    let jobs = join(timers::run(store, &*courier), engine::run(store, C::PLATFORM));
    let working = stop.run_until_cancelled(jobs);
    tokio::join!(working, outbox::run(store, courier.clone(), stop));
}

/// Does once whatever is due on a platform, but for the hourly upkeep.
pub async fn settle<C: Courier>(store: &Store, courier: &C) -> store::Result<()> {
    while let Some(job) = game::lease_job(store, C::PLATFORM, &[], LEASE).await? {
        practice::work(store, job).await?;
    }
    timers::run_once(store, courier).await?;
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
