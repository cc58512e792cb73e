//! The sync loop, and one reader for each room, so that no room holds up another.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chaughts_club::core::store::{self, Store};
use chaughts_club::request::Policy;
use chaughts_club::room;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::sync::SyncResponse;
use matrix_sdk::{Client, Room};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::event::Event;
use super::reader::{News, Reader};

/// Short, so that a dead connection is noticed before it would count as an outage.
const LONG_POLL: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const AFTER_FAILED_TRY: Duration = Duration::from_secs(3);
/// The clocks wait for a slow room for longer than it waits for keys, but less than an outage.
const CLOCK_PATIENCE: Duration = Duration::from_secs(25);
/// More events than this are not held in memory, but paged again.
pub const MOST_WAITING: usize = 500;
/// After a gap, a homeserver fetches what it has missed in the background, and tells nobody.
const SECOND_LOOKS: [Duration; 3] =
    [Duration::from_secs(3), Duration::from_secs(30), Duration::from_secs(300)];

pub struct Rooms {
    client: Client,
    store: Store,
    policy: Policy,
    is_synced: AtomicBool,
    inboxes: Mutex<HashMap<OwnedRoomId, watch::Sender<Inbox>>>,
}

#[derive(Default)]
struct Inbox {
    /// What the reader has not taken yet.
    waiting: Option<News>,
    /// When the news that the reader is working on arrived.
    reading_since: Option<Instant>,
    /// Since when the oldest of the messages that wait for a key has been held.
    held_since: Option<Instant>,
    is_failing: bool,
}

impl Inbox {
    fn add(&mut self, news: News) {
        let Some(waiting) = &mut self.waiting else { return self.waiting = Some(news) };
        waiting.position = news.position;
        waiting.events = match (waiting.events.take(), news.events) {
            (Some(mut old), Some(new)) if old.len() + new.len() <= MOST_WAITING => {
                old.extend(new);
                Some(old)
            }
            _ => None,
        };
    }

    /// When the oldest news that is still to be handled arrived.
    fn unread_since(&self) -> Option<Instant> {
        self.reading_since.or(self.waiting.as_ref().map(|news| news.arrived_at))
    }

    /// A held message may be a move, so the clocks wait for those too.
    fn behind_since(&self) -> Option<Instant> {
        self.unread_since().into_iter().chain(self.held_since).min()
    }
}

impl Rooms {
    pub fn new(client: Client, store: Store, policy: Policy) -> Rooms {
        Rooms { client, store, policy, is_synced: false.into(), inboxes: Mutex::default() }
    }

    fn inboxes(&self) -> MutexGuard<'_, HashMap<OwnedRoomId, watch::Sender<Inbox>>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs until the device is logged out. Dropping it stops the readers.
    pub async fn follow(&self) {
        let mut readers = JoinSet::new();
        let mut wait = Duration::from_secs(1);
        loop {
            let was_synced = self.is_synced.load(Ordering::SeqCst);
            let settings =
                SyncSettings::new().timeout(if was_synced { LONG_POLL } else { Duration::ZERO });
            let syncing = self.client.sync_once(settings);
            tokio::pin!(syncing);
            let synced = match timeout(2 * LONG_POLL, &mut syncing).await {
                Ok(synced) => synced,
                // The SDK goes on trying for minutes, and meanwhile the bot is deaf.
                Err(_) => {
                    self.is_synced.store(false, Ordering::SeqCst);
                    syncing.await
                }
            };
            match synced {
                Ok(synced) => {
                    wait = Duration::from_secs(1);
                    self.hand_out(&synced, was_synced, &mut readers);
                    self.is_synced.store(true, Ordering::SeqCst);
                }
                Err(error) => {
                    self.is_synced.store(false, Ordering::SeqCst);
                    if let Some(ErrorKind::UnknownToken(_)) = error.client_api_error_kind() {
                        return;
                    }
                    tracing::warn!(%error, "cannot sync with the Matrix homeserver");
                    sleep(wait).await;
                    wait = (2 * wait).min(LONGEST_WAIT);
                }
            }
        }
    }

    /// Unless `follows_on`, the SDK may have moved its token past events that nobody has handled.
    fn hand_out(&self, synced: &SyncResponse, follows_on: bool, readers: &mut JoinSet<()>) {
        for room in self.client.joined_rooms() {
            let timeline = synced.rooms.joined.get(room.room_id()).map(|news| &news.timeline);
            let events = match timeline {
                _ if !follows_on => None,
                Some(timeline) if timeline.limited => None,
                Some(timeline) if !timeline.events.is_empty() => {
                    Some(timeline.events.iter().filter_map(Event::read).collect())
                }
                _ => continue,
            };
            let position = synced.next_batch.clone();
            self.deliver(room, News { events, position, arrived_at: Instant::now() }, readers);
        }
    }

    fn deliver(&self, room: Room, mut news: News, readers: &mut JoinSet<()>) {
        let mut inboxes = self.inboxes();
        let inbox = inboxes.entry(room.room_id().to_owned()).or_insert_with(|| {
            news.events = None;
            let inbox = watch::Sender::default();
            let reader = Reader::new(room, self.store.clone(), self.policy.clone());
            readers.spawn(keep_up(reader, inbox.clone()));
            inbox
        });
        inbox.send_modify(|inbox| inbox.add(news));
    }

    /// Waits until every room has been read as far as the last sync, but for those that are failing.
    pub async fn is_caught_up(&self) -> bool {
        if !self.is_synced.load(Ordering::SeqCst) {
            return false;
        }
        let asked_at = Instant::now();
        let inboxes: Vec<_> = self.inboxes().values().map(watch::Sender::subscribe).collect();
        for mut inbox in inboxes {
            let Some(since) = inbox.borrow().behind_since() else { continue };
            let is_done = |inbox: &Inbox| {
                inbox.is_failing || inbox.behind_since().is_none_or(|since| since > asked_at)
            };
            let _ = timeout_at(since.min(asked_at) + CLOCK_PATIENCE, inbox.wait_for(is_done)).await;
        }
        self.is_synced.load(Ordering::SeqCst)
    }

    /// The ids, as places, of the rooms and direct chats that are failing or far behind.
    pub async fn unread(&self) -> store::Result<Vec<String>> {
        let mut places = Vec::new();
        for (room, inbox) in self.inboxes().iter() {
            let inbox = inbox.borrow();
            let is_late =
                inbox.behind_since().is_some_and(|since| since.elapsed() >= CLOCK_PATIENCE);
            if inbox.is_failing || is_late {
                places.push(room.to_string());
            }
        }
        for room in places.clone() {
            places.extend(room::get(&self.store, &room).await?.and_then(|room| room.direct_with));
        }
        Ok(places)
    }
}

async fn keep_up(mut reader: Reader, inbox: watch::Sender<Inbox>) {
    let mut changes = inbox.subscribe();
    let mut second_looks: Vec<Instant> = Vec::new();
    let mut next_try = Instant::now();
    loop {
        if reader.held_since().is_some() && Instant::now() >= next_try {
            let wait = reader.read_held().await.unwrap_or_else(|error| {
                reader.report(&error);
                AFTER_FAILED_TRY
            });
            next_try = Instant::now() + wait;
            inbox.send_modify(|inbox| inbox.held_since = reader.held_since());
        }
        let next_look = second_looks.last().copied();
        tokio::select! {
            biased;
            () = tokio::time::sleep_until(next_look.unwrap_or_else(Instant::now)), if next_look.is_some() => {
                second_looks.pop();
                if let Err(error) = reader.look_for_stragglers(second_looks.is_empty()).await {
                    reader.report(&error);
                    if second_looks.is_empty() {
                        second_looks.push(Instant::now() + SECOND_LOOKS[2]);
                    }
                }
            }
            () = async { drop(changes.wait_for(|inbox| inbox.waiting.is_some()).await) } => {
                read_waiting(&mut reader, &inbox).await;
                if reader.take_doubt() {
                    second_looks = SECOND_LOOKS.iter().rev().map(|&wait| Instant::now() + wait).collect();
                }
            }
            () = tokio::time::sleep_until(next_try), if reader.held_since().is_some() => {}
        }
    }
}

/// Tries until it works. After a failure the room is paged from its position.
async fn read_waiting(reader: &mut Reader, inbox: &watch::Sender<Inbox>) {
    let mut wait = Duration::from_secs(1);
    loop {
        let mut taken = None;
        inbox.send_modify(|inbox| {
            inbox.reading_since = inbox.unread_since();
            taken = inbox.waiting.take();
        });
        let Some(news) = taken else { return };
        let again = News { events: None, position: news.position.clone(), ..news };
        let Err(error) = reader.catch_up(news).await else {
            return inbox.send_modify(|inbox| {
                inbox.reading_since = None;
                inbox.held_since = reader.held_since();
                inbox.is_failing = false;
            });
        };
        reader.report(&error);
        inbox.send_modify(|inbox| {
            inbox.is_failing = true;
            inbox.waiting.get_or_insert(again).events = None;
        });
        sleep(wait).await;
        wait = (2 * wait).min(LONGEST_WAIT);
    }
}
