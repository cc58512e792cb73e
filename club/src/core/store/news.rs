//! Waking whoever waits for a change to the database, in this process and in the others.
//!
//! News is only a hint to look. It is lost if a process dies just after a commit, so all who wait
//! for it also look after a [`SWEEP`].

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::postgres::PgListener;
use sqlx::query;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::{Error, Result, Store, report};

/// The longest that anything waits for news before it looks for itself.
pub const SWEEP: Duration = Duration::from_secs(60);
const CHANNEL: &str = "chaughts";
/// A busy process gathers this much news into one notification.
const GATHERING: Duration = Duration::from_millis(25);
const RECONNECT_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum News {
    /// Anything that a page may show or a timer may wait for.
    Changes,
    Posts,
    Thinking,
    /// A question about who is in a Matrix room, or an answer.
    Members,
}

impl News {
    const ALL: [News; 4] = [News::Changes, News::Posts, News::Thinking, News::Members];
}

#[derive(Serialize, Deserialize)]
struct Notification {
    process: u64,
    news: HashSet<News>,
}

pub(super) struct Wakers {
    /// Tells this process's notifications from the others'.
    process: u64,
    senders: [watch::Sender<()>; News::ALL.len()],
    unsent: Mutex<HashSet<News>>,
    has_unsent: Notify,
}

impl Wakers {
    pub fn new() -> Wakers {
        Wakers {
            process: fastrand::u64(..),
            senders: Default::default(),
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
        }
    }

    pub fn spread(&self, news: News) {
        self.wake([news]);
        self.unsent.lock().unwrap_or_else(PoisonError::into_inner).insert(news);
        self.has_unsent.notify_one();
    }

    fn wake(&self, all: impl IntoIterator<Item = News>) {
        for news in all {
            self.senders[news as usize].send_replace(());
        }
    }
}

/// News of one kind, from now on.
pub struct Subscription(watch::Receiver<()>);

impl Subscription {
    /// Returns at once if news has come since the last call. Otherwise it waits for some, but no
    /// longer than `most` or a sweep. Says whether there was any.
    pub async fn wait(&mut self, most: Duration) -> bool {
        timeout(most.min(SWEEP), self.0.changed()).await.is_ok()
    }
}

impl Store {
    pub fn subscribe(&self, news: News) -> Subscription {
        Subscription(self.wakers.senders[news as usize].subscribe())
    }

    /// For a change that was made outside a [`super::Tx`].
    pub(crate) fn spread(&self, news: News) {
        self.wakers.spread(news);
    }

    /// For when it is not known what has changed, or who has been told.
    pub(crate) fn spread_all(&self) {
        News::ALL.into_iter().for_each(|news| self.spread(news));
    }

    /// Has everything in this process look again.
    pub(crate) fn wake_all(&self) {
        self.wakers.wake(News::ALL);
    }

    /// Passes news between this process and the others, and never returns.
    pub async fn exchange_news(&self) {
        let listening = async {
            loop {
                if let Err(error) = self.listen().await {
                    report("news from other processes", &error);
                }
                sleep(RECONNECT_WAIT).await;
            }
        };
        let notifying = async {
            loop {
                self.wakers.has_unsent.notified().await;
                match self.notify().await {
                    Ok(()) => sleep(GATHERING).await,
                    Err(_) => {
                        sleep(RECONNECT_WAIT).await;
                        self.spread_all();
                    }
                }
            }
        };
        tokio::join!(listening, notifying);
    }

    /// This follows the commit, since commits that notify have to wait for one another.
    pub(super) async fn notify(&self) -> Result<()> {
        let unsent = &self.wakers.unsent;
        let news = std::mem::take(&mut *unsent.lock().unwrap_or_else(PoisonError::into_inner));
        if news.is_empty() {
            return Ok(());
        }
        let payload = super::json(&Notification { process: self.wakers.process, news })?;
        let query = query!("SELECT FROM pg_notify($1, $2)", CHANNEL, payload.to_string());
        query.execute(&self.pool).await.map(drop)
    }

    /// Returns when the connection is lost.
    async fn listen(&self) -> Result<()> {
        let mut listener = PgListener::connect_with(&self.pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        // What was said while nobody listened is gone.
        self.wake_all();
        loop {
            let Ok(received) = timeout(SWEEP, listener.try_recv()).await else {
                // A connection that has died is as silent as one with no news.
                let check = timeout(SWEEP, query!("SELECT").execute(&mut listener)).await;
                check.map_err(|_| Error::PoolTimedOut)??;
                continue;
            };
            let Some(notification) = received? else { return Ok(()) };
            match serde_json::from_str::<Notification>(notification.payload()) {
                Ok(own) if own.process == self.wakers.process => {}
                Ok(other) => self.wakers.wake(other.news),
                // An operator's bare NOTIFY, or a later release's.
                Err(_) => self.wake_all(),
            }
        }
    }
}
