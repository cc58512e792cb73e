//! Handling one room's events, each once and in order.
//!
//! Nobody's event may keep the others waiting. So a message whose key has not come is held, with
//! what must follow it, and a slow command runs as an errand.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::bail;
use chaughts_club::button::Action;
use chaughts_club::command::Misuse;
use chaughts_club::core::Platform;
use chaughts_club::core::store::{self, Store};
use chaughts_club::lobby::commands::LobbyCommand;
use chaughts_club::request::Policy;
use chaughts_club::{Command, room};
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::{OwnedUserId, RoomOrAliasId};
use matrix_sdk::{Room, RoomState};
use serde::Deserialize;
use serde_json::json;
use tokio::time::Instant;

use super::errands::{Errand, Errands};
use super::event::Event;
use super::input::{self, Ask};
use super::requests::{Requests, as_handled};
use super::{menus, timeline};

/// How long a message is held for its key.
const LONGEST_HOLD: Duration = Duration::from_secs(22);
const KEY_POLL: Duration = Duration::from_millis(500);
/// After so many held messages, new ones have their turn.
const HELD_AT_A_TIME: usize = 10;
/// Someone whose messages cannot be decrypted is told so no more often than this.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(60);
/// How often the bot tries to follow an upgrade to a server that does not answer.
const UPGRADE_TRIES: u32 = 5;

/// What sync says of a room.
pub struct News {
    /// All that has arrived since the last news, in that order. With none, there is a gap.
    pub events: Option<Vec<Event>>,
    /// The sync token that it reaches to.
    pub position: String,
    pub arrived_at: Instant,
}

#[derive(Clone)]
struct Held {
    event: Event,
    since: Instant,
}

/// How an event stands to the others.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    BeforeJoining,
    /// An earlier message is still held.
    Overtaking,
    InTurn,
}

/// What became of an event.
#[derive(PartialEq)]
enum Fate {
    Done,
    /// An errand will mark it as handled.
    Delegated,
    Held,
}

pub struct Reader {
    room: Room,
    store: Store,
    requests: Requests,
    errands: Errands,
    /// Oldest first.
    held: Vec<Held>,
    /// Whether all that the database has as waiting is among those or the errands.
    has_resumed: bool,
    /// For each sender whose keys never came: that session, and when they were told.
    unreadable: HashMap<OwnedUserId, (String, Instant)>,
    /// Whether a gap has had events from other servers, of which more may be on their way.
    has_doubt: bool,
    failed_upgrades: u32,
}

impl Reader {
    pub fn new(room: Room, store: Store, policy: Policy) -> Reader {
        let requests = Requests { room: room.clone(), store: store.clone(), policy };
        Reader {
            room,
            store,
            errands: Errands::new(requests.clone()),
            requests,
            held: Vec::new(),
            has_resumed: false,
            unreadable: HashMap::new(),
            has_doubt: false,
            failed_upgrades: 0,
        }
    }

    pub fn held_since(&self) -> Option<Instant> {
        self.held.first().map(|held| held.since)
    }

    pub fn report(&self, error: &anyhow::Error) {
        tracing::warn!(room = self.room.room_id().as_str(), "cannot read a room yet: {error:#}");
    }

    pub fn take_doubt(&mut self) -> bool {
        std::mem::take(&mut self.has_doubt)
    }

    pub async fn catch_up(&mut self, news: News) -> anyhow::Result<()> {
        if self.room.state() != RoomState::Joined {
            return Ok(());
        }
        let events = match news.events {
            // After a join, paging finds the invitation and what was said since.
            Some(events) if !events.iter().any(|event| event.is_join_of(&self.room)) => events,
            _ => match self.fill_gap().await {
                Err(error) if is_forbidden(&error) => {
                    let room = self.room.room_id().as_str();
                    tracing::warn!(room, "the homeserver forbids reading a room's history");
                    return Ok(());
                }
                events => events?,
            },
        };
        self.handle_all(events).await?;
        let room = self.room.room_id().as_str();
        Ok(room::save_position(&self.store, room, &news.position, self.has_doubt).await?)
    }

    async fn fill_gap(&mut self) -> anyhow::Result<Vec<Event>> {
        if room::get(&self.store, self.room.room_id().as_str()).await?.is_none() {
            self.wait_for_predecessor().await?;
        }
        let gap = timeline::gap(&self.room, &self.store).await?;
        self.has_doubt |= gap.is_in_doubt;
        Ok(gap.events)
    }

    pub async fn look_for_stragglers(&mut self, is_last_look: bool) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        if self.room.state() == RoomState::Joined {
            let events = timeline::from_other_servers(&self.room, &self.store).await?;
            self.handle_all(events).await?;
        }
        if is_last_look {
            room::clear_doubt(&self.store, &room).await?;
        }
        Ok(())
    }

    /// Skips those that have been handled.
    async fn handle_all(&mut self, events: Vec<Event>) -> anyhow::Result<()> {
        // A write that seems to fail may have been made, so any failure leaves this unset.
        if !std::mem::take(&mut self.has_resumed) {
            self.resume().await?;
        }
        let room = self.room.room_id().to_string();
        let ids: Vec<&str> = events.iter().map(|event| event.id.as_str()).collect();
        let handled: HashSet<String> =
            room::handled_among(&self.store, &room, &ids).await?.into_iter().collect();
        let joined_at = events.iter().position(|event| event.is_join_of(&self.room));
        for (index, event) in events.into_iter().enumerate() {
            if handled.contains(event.id.as_str()) {
                continue;
            }
            // What was sent before an upgrade must find its games still here.
            while event.is_tombstone() && !self.held.is_empty() {
                tokio::time::sleep(self.read_held().await?).await;
            }
            let follows_held = event.state_key.is_none()
                && self.held.iter().any(|held| held.event.sender == event.sender);
            let fate = if joined_at.is_some_and(|joined_at| index < joined_at) {
                self.settle(&event, Order::BeforeJoining).await?
            } else if follows_held || self.awaits_key(&event) {
                Fate::Held
            } else if self.held.is_empty() {
                self.settle(&event, Order::InTurn).await?
            } else {
                self.settle(&event, Order::Overtaking).await?
            };
            if fate == Fate::Held {
                room::mark_waiting(&self.store, &as_handled(&room, &event), &json!("held")).await?;
                self.held.push(Held { event, since: Instant::now() });
            }
        }
        self.has_resumed = true;
        Ok(())
    }

    /// Takes up what was left waiting.
    async fn resume(&mut self) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        for waiting in room::waiting(&self.store, &room).await? {
            if self.held.iter().any(|held| held.event.id.as_str() == waiting.event) {
                continue;
            }
            let Some(event) = timeline::fetch(&self.room, &waiting.event).await? else {
                room::stop_waiting(&self.store, &room, &waiting.event).await?;
                continue;
            };
            match Errand::deserialize(waiting.work) {
                Ok(errand) => self.errands.start(event, errand),
                Err(_) => self.held.push(Held { event, since: Instant::now() }),
            }
        }
        Ok(())
    }

    /// Handles the held messages that need wait no longer. Returns how soon to look again.
    pub async fn read_held(&mut self) -> anyhow::Result<Duration> {
        if self.room.state() != RoomState::Joined {
            self.held.clear();
            self.has_resumed = false;
        }
        let mut still_waiting = HashSet::new();
        let mut index = 0;
        let mut settled = 0;
        while let Some(held) = self.held.get(index) {
            if settled == HELD_AT_A_TIME {
                return Ok(Duration::ZERO);
            }
            let sender = held.event.sender.clone();
            if still_waiting.contains(&sender)
                || self.try_held(held.clone(), index == 0).await? == Fate::Held
            {
                still_waiting.insert(sender);
                index += 1;
            } else {
                self.held.remove(index);
                settled += 1;
            }
        }
        Ok(KEY_POLL)
    }

    async fn try_held(&mut self, held: Held, is_oldest: bool) -> anyhow::Result<Fate> {
        let may_wait = held.since.elapsed() < LONGEST_HOLD;
        let mut event = held.event;
        if self.awaits_key(&event) {
            event = timeline::fetch(&self.room, event.id.as_str()).await?.unwrap_or(event);
        }
        if may_wait && self.awaits_key(&event) {
            return Ok(Fate::Held);
        }
        let order = if may_wait && !is_oldest { Order::Overtaking } else { Order::InTurn };
        self.settle(&event, order).await
    }

    /// Handles an event, and records it if that was all.
    async fn settle(&mut self, event: &Event, order: Order) -> anyhow::Result<Fate> {
        let fate = match self.handle(event, order).await {
            // It would fail for ever, and hold up all that follow.
            Err(error) if error.downcast_ref().is_some_and(store::is_bad_data) => {
                tracing::error!(%error, event = event.id.as_str(), "an event was skipped");
                Fate::Done
            }
            handled => handled?,
        };
        if fate == Fate::Done {
            self.requests.mark_handled(event).await?;
        }
        Ok(fate)
    }

    /// A room that replaces another starts once the old one has handed its games over.
    async fn wait_for_predecessor(&self) -> anyhow::Result<()> {
        let old =
            self.room.predecessor_room().and_then(|old| self.room.client().get_room(&old.room_id));
        let leads_here =
            |old: &Room| old.successor_room().is_some_and(|new| new.room_id == self.room.room_id());
        let Some(old) = old.filter(|old| old.state() == RoomState::Joined && leads_here(old))
        else {
            return Ok(());
        };
        if timeline::gap(&old, &self.store).await?.events.iter().any(Event::is_tombstone) {
            bail!("the room that it replaces is still being read");
        }
        Ok(())
    }

    fn awaits_key(&self, event: &Event) -> bool {
        let is_hopeless = event.sender == self.room.own_user_id() || self.told_at(event).is_some();
        event.is_undecrypted() && !is_hopeless
    }

    /// When the sender was last told that this event's session cannot be read.
    fn told_at(&self, event: &Event) -> Option<Instant> {
        let (session, at) = self.unreadable.get(&event.sender)?;
        (event.text("/session_id").unwrap_or_default() == session).then_some(*at)
    }

    async fn handle(&mut self, event: &Event, order: Order) -> anyhow::Result<Fate> {
        let is_early = order == Order::BeforeJoining;
        let me = self.room.own_user_id();
        let plain = |command| Ask::plain(event, command);
        let mut ask =
            if event.membership_of(me.as_str()).is_some_and(|(_, after)| after == "invite") {
                plain(Ok(Command::Lobby(LobbyCommand::Welcome)))
            } else if event.is_tombstone() {
                self.follow_upgrade(event).await?;
                return Ok(Fate::Done);
            } else if event.sender == me {
                menus::remember(&self.room, &self.store, event).await?;
                return Ok(Fate::Done);
            } else if event.is_undecrypted() {
                if is_early || self.told_at(event).is_some_and(|at| at.elapsed() < ASK_AGAIN_AFTER)
                {
                    return Ok(Fate::Done);
                }
                let session = event.text("/session_id").unwrap_or_default().to_owned();
                self.unreadable.insert(event.sender.clone(), (session, Instant::now()));
                plain(Err(Misuse::Undecryptable))
            } else {
                let Some(ask) = input::read(&self.room, &self.store, event).await? else {
                    return Ok(Fate::Done);
                };
                ask
            };
        if is_early
            && matches!(
                ask.command,
                Ok(Command::InGame {
                    action: Action::Move(_)
                        | Action::Pick(..)
                        | Action::Play(_)
                        | Action::If(Some(_)),
                    ..
                })
            )
        {
            ask.command = Err(Misuse::BeforeJoining);
        }
        if order == Order::Overtaking && self.is_premature(event, &ask).await? {
            return Ok(Fate::Held);
        }
        if let Some(errand) = self.errands.needed_for(event, &ask) {
            if self.errands.has_room_for(event) {
                let handled = as_handled(self.room.room_id().as_str(), event);
                room::mark_waiting(&self.store, &handled, &json!(errand)).await?;
                self.errands.start(event.clone(), errand);
                return Ok(Fate::Delegated);
            }
            ask.command = Err(Misuse::Busy);
        }
        self.requests.carry_out(event, ask).await?;
        Ok(Fate::Done)
    }

    /// Whether it is a move that may answer one that is held.
    async fn is_premature(&self, event: &Event, ask: &Ask) -> anyhow::Result<bool> {
        let Ok(Command::InGame { which, action: Action::Move(text) }) = &ask.command else {
            return Ok(false);
        };
        let mut games = input::own_games(&self.room, &self.store, event, text).await?;
        games.retain(|game| which.number.is_none_or(|number| number == game.number));
        if !games.iter().any(|game| game.fits_move) {
            return Ok(!games.is_empty());
        }
        // It fits one game, but may be meant for another, such as the other game of a match.
        let mut senders = HashSet::from([&event.sender]);
        for held in self.held.iter().filter(|_| games.len() > 1) {
            if !senders.insert(&held.event.sender) {
                continue;
            }
            let theirs = input::own_games(&self.room, &self.store, &held.event, "").await?;
            let mut awaited = theirs.iter().filter(|game| game.is_their_turn);
            if awaited.any(|awaited| games.iter().any(|game| game.number == awaited.number)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn follow_upgrade(&mut self, tombstone: &Event) -> anyhow::Result<()> {
        let Some(Ok(new)) = tombstone.text("/replacement_room").map(RoomOrAliasId::parse) else {
            return Ok(());
        };
        match self
            .room
            .client()
            .join_room_by_id_or_alias(&new, &[tombstone.sender.server_name().to_owned()])
            .await
        {
            Err(error) if timeline::is_passing(&error) && self.failed_upgrades < UPGRADE_TRIES => {
                self.failed_upgrades += 1;
                return Err(error.into());
            }
            Err(error) => {
                tracing::info!(room = new.as_str(), %error, "an upgraded room must invite the bot")
            }
            Ok(_) => tracing::info!(room = new.as_str(), "followed a room upgrade"),
        }
        Ok(room::follow_upgrade(
            &self.store,
            Platform::Matrix,
            self.room.room_id().as_str(),
            new.as_str(),
        )
        .await?)
    }
}

/// The homeserver's own answer. A proxy's 403 or 404 may pass.
fn is_forbidden(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().and_then(matrix_sdk::Error::client_api_error_kind);
    matches!(kind, Some(ErrorKind::Forbidden))
}
