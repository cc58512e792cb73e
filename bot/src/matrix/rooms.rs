//! The sync loop, and one reader for each room, so that no room holds up another.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::{Client, Room};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::reader::Reader;
use super::{Config, invites};
use crate::store::Store;

/// Short, so that a dead connection is noticed before it would count as an outage.
const LONG_POLL: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct Rooms {
    client: Client,
    store: Store,
    is_synced: AtomicBool,
    progress: Mutex<HashMap<OwnedRoomId, watch::Sender<Progress>>>,
}

/// How many times a room has been asked to catch up, and how many of those it has.
#[derive(Clone, Copy, Default)]
struct Progress {
    asked: u64,
    done: u64,
}

impl Rooms {
    pub fn new(client: Client, store: Store) -> Rooms {
        Rooms { client, store, is_synced: AtomicBool::new(false), progress: Mutex::default() }
    }

    fn progress(&self) -> MutexGuard<'_, HashMap<OwnedRoomId, watch::Sender<Progress>>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs until the login stops working. Dropping it stops the readers.
    pub async fn follow(&self, config: &Config) -> anyhow::Error {
        let mut readers = JoinSet::new();
        let mut wait = Duration::from_secs(1);
        loop {
            let was_synced = self.is_synced.load(Ordering::SeqCst);
            let settings =
                SyncSettings::new().timeout(if was_synced { LONG_POLL } else { Duration::ZERO });
            let synced = match self.client.sync_once(settings).await {
                Ok(synced) => synced,
                Err(error)
                    if matches!(
                        error.client_api_error_kind(),
                        Some(ErrorKind::UnknownToken(_))
                    ) =>
                {
                    return anyhow::anyhow!(
                        "the bot's Matrix device was logged out. It logs in again when it next starts"
                    );
                }
                Err(error) => {
                    self.is_synced.store(false, Ordering::SeqCst);
                    tracing::warn!(%error, "cannot sync with the Matrix homeserver");
                    tokio::time::sleep(wait).await;
                    wait = (2 * wait).min(LONGEST_WAIT);
                    continue;
                }
            };
            wait = Duration::from_secs(1);
            for room in self.client.joined_rooms() {
                let has_news = synced
                    .rooms
                    .joined
                    .get(room.room_id())
                    .is_some_and(|news| !news.timeline.events.is_empty());
                self.wake(config, room, has_news || !was_synced, &mut readers);
            }
            self.is_synced.store(true, Ordering::SeqCst);
            // This comes last, so that a new room is read only once a sync has brought its state.
            invites::answer(config, &self.client, &self.store).await;
        }
    }

    fn wake(&self, config: &Config, room: Room, has_news: bool, readers: &mut JoinSet<()>) {
        let mut rooms = self.progress();
        let progress = rooms.entry(room.room_id().to_owned()).or_insert_with(|| {
            let progress = watch::Sender::new(Progress { asked: 1, done: 0 });
            let reader = Reader::new(room, self.store.clone(), config.commands_per_minute);
            readers.spawn(keep_up(reader, progress.clone()));
            progress
        });
        if has_news {
            progress.send_modify(|progress| progress.asked += 1);
        }
    }

    /// Waits until every room has been read as far as the last sync.
    pub async fn is_caught_up(&self) -> bool {
        if !self.is_synced.load(Ordering::SeqCst) {
            return false;
        }
        let rooms: Vec<_> =
            self.progress().values().map(|room| (room.borrow().asked, room.subscribe())).collect();
        for (asked, mut room) in rooms {
            let _ = room.wait_for(|progress| progress.done >= asked).await;
        }
        self.is_synced.load(Ordering::SeqCst)
    }
}

async fn keep_up(mut reader: Reader, progress: watch::Sender<Progress>) {
    let mut changes = progress.subscribe();
    let mut wait = Duration::from_secs(1);
    while let Ok(asked) = changes
        .wait_for(|progress| progress.asked > progress.done)
        .await
        .map(|progress| progress.asked)
    {
        match reader.catch_up().await {
            Ok(()) => {
                wait = Duration::from_secs(1);
                progress.send_modify(|progress| progress.done = asked);
            }
            Err(error) => {
                tracing::warn!(
                    room = reader.room.room_id().as_str(),
                    "cannot read a room yet: {error:#}"
                );
                tokio::time::sleep(wait).await;
                wait = (2 * wait).min(LONGEST_WAIT);
            }
        }
    }
}
