//! Handling one room's events, each once and in order.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::bail;
use chaughts_club::command::{Action, Command, Misuse};
use chaughts_club::core::Platform;
use chaughts_club::core::store::{self, Store, Tx};
use chaughts_club::request::{self, Policy, Posting, Request, Source};
use chaughts_club::room;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::{OwnedUserId, RoomOrAliasId};
use matrix_sdk::{Room, RoomState};
use tokio::time::Instant;

use super::address::ReplyAddress;
use super::event::Event;
use super::input::{self, Ask};
use super::menus::Menu;
use super::{menus, people, timeline};

/// How long a room waits, in all, for the keys and files of one lot of messages.
const LONGEST_WAIT: Duration = Duration::from_secs(22);
const KEY_POLL: Duration = Duration::from_millis(500);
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

pub struct Reader {
    room: Room,
    store: Store,
    policy: Policy,
    /// For each sender whose keys never came: that session, and when they were told.
    unreadable: HashMap<OwnedUserId, (String, Instant)>,
    /// Whether a gap has had events from other servers, of which more may be on their way.
    has_doubt: bool,
    failed_upgrades: u32,
}

impl Reader {
    pub fn new(room: Room, store: Store, policy: Policy) -> Reader {
        let unreadable = HashMap::new();
        Reader { room, store, policy, unreadable, has_doubt: false, failed_upgrades: 0 }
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
            _ => match self.fill_gap(&news.position).await {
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

    async fn fill_gap(&mut self, until: &str) -> anyhow::Result<Vec<Event>> {
        let id = self.room.room_id().as_str();
        let mut known = room::get(&self.store, id).await?;
        if known.is_none() {
            self.wait_for_predecessor().await?;
            known = room::get(&self.store, id).await?;
        }
        let events = timeline::since_position(&self.room, known.as_ref(), Some(until)).await?;
        self.has_doubt |= known.is_some_and(|known| known.is_in_doubt)
            || events.iter().any(|event| event.is_remote(&self.room));
        Ok(events)
    }

    pub async fn look_for_stragglers(&mut self, is_last_look: bool) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        let floor = room::handled_known_since(&self.store, &room).await?;
        if let Some(floor) = floor.filter(|_| self.room.state() == RoomState::Joined) {
            let events = timeline::from_other_servers(&self.room, floor).await?;
            self.handle_all(events).await?;
        }
        if is_last_look {
            room::clear_doubt(&self.store, &room).await?;
        }
        Ok(())
    }

    /// Skips those that have been handled.
    async fn handle_all(&mut self, events: Vec<Event>) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        let ids: Vec<&str> = events.iter().map(|event| event.id.as_str()).collect();
        let handled: HashSet<String> =
            room::handled_among(&self.store, &room, &ids).await?.into_iter().collect();
        let joined_at = events.iter().position(|event| event.is_join_of(&self.room));
        let give_up_at = Instant::now() + LONGEST_WAIT;
        for (index, event) in events.into_iter().enumerate() {
            if handled.contains(event.id.as_str()) {
                continue;
            }
            let is_early = joined_at.is_some_and(|joined_at| index < joined_at);
            let event = if is_early { event } else { self.decrypted(event, give_up_at).await? };
            match self.handle(&event, is_early, give_up_at).await {
                // It would fail for ever, and hold up all that follow.
                Err(error) if error.downcast_ref().is_some_and(store::is_bad_data) => {
                    tracing::error!(%error, event = event.id.as_str(), "an event was skipped");
                }
                handled => handled?,
            }
            room::mark_handled(&self.store, &as_handled(&room, &event)).await?;
        }
        Ok(())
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
        let known = room::get(&self.store, old.room_id().as_str()).await?;
        let waiting = timeline::since_position(&old, known.as_ref(), None).await?;
        if waiting.iter().any(Event::is_tombstone) {
            bail!("the room that it replaces is still being read");
        }
        Ok(())
    }

    async fn decrypted(&self, mut event: Event, give_up_at: Instant) -> anyhow::Result<Event> {
        let is_hopeless = event.sender == self.room.own_user_id() || self.told_at(&event).is_some();
        while event.is_undecrypted() && !is_hopeless {
            // Keys may have come since the page was fetched, so there is always one more try.
            let is_last_try = Instant::now() >= give_up_at;
            event = timeline::fetch(&self.room, event.id.as_str()).await?.unwrap_or(event);
            if is_last_try || !event.is_undecrypted() {
                break;
            }
            tokio::time::sleep(KEY_POLL).await;
        }
        Ok(event)
    }

    /// When the sender was last told that this event's session cannot be read.
    fn told_at(&self, event: &Event) -> Option<Instant> {
        let (session, at) = self.unreadable.get(&event.sender)?;
        (event.text("/session_id").unwrap_or_default() == session).then_some(*at)
    }

    async fn handle(
        &mut self,
        event: &Event,
        is_early: bool,
        give_up_at: Instant,
    ) -> anyhow::Result<()> {
        let me = self.room.own_user_id();
        let plain = |command| Ask::plain(event, command);
        let mut ask = if event
            .membership_of(me.as_str())
            .is_some_and(|(_, after)| after == "invite")
        {
            plain(Ok(Command::Greet))
        } else if event.is_tombstone() {
            return self.follow_upgrade(event).await;
        } else if event.sender == me {
            return menus::remember(&self.room, &self.store, event).await;
        } else if event.is_undecrypted() {
            if is_early || self.told_at(event).is_some_and(|at| at.elapsed() < ASK_AGAIN_AFTER) {
                return Ok(());
            }
            let session = event.text("/session_id").unwrap_or_default().to_owned();
            self.unreadable.insert(event.sender.clone(), (session, Instant::now()));
            plain(Err(Misuse::Undecryptable))
        } else {
            let Some(ask) = input::read(&self.room, &self.store, event, give_up_at).await? else {
                return Ok(());
            };
            ask
        };
        if is_early
            && matches!(
                ask.command,
                Ok(Command::Game(
                    _,
                    Action::Move(_) | Action::Pick(..) | Action::Play(_) | Action::If(Some(_))
                ))
            )
        {
            ask.command = Err(Misuse::BeforeJoining);
        }
        self.carry_out(event, ask).await
    }

    async fn carry_out(&self, event: &Event, ask: Ask) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        let is_quotable = event.kind != "m.room.member" && event.kind != "m.reaction";
        let quoted = is_quotable.then_some(event.id.as_str());
        let picker = ask.step.as_ref().map(Menu::message_id);
        let reply_to =
            ReplyAddress { room: &room, thread: ask.thread.as_deref(), event: quoted, picker }
                .stored();
        let picked_in = ask.is_picked.then(|| ask.thread.as_deref().unwrap_or_default());
        let source = Reading { room: &room, event, picked_in };
        let mut request = Request {
            origin: people::origin(&self.room, &self.store, &event.sender, ask.thread.as_deref())
                .await?,
            event: event.id.to_string(),
            sent_at: Some(event.sent_at),
            command: ask.command,
            posting: Some(Posting { reply_to, is_bare: ask.is_bare }),
            policy: self.policy.clone(),
        };
        match request::handle_in_turn(&self.store, &mut request, &source).await {
            // One command that can never work must not hold its room for ever.
            Err(error) if store::is_lasting(&error) => {
                tracing::error!(%error, event = request.event, "a command failed");
                request.command = Err(Misuse::Failed);
                Ok(request::handle_in_turn(&self.store, &mut request, &source).await.map(drop)?)
            }
            handled => Ok(handled.map(drop)?),
        }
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

/// The event that a request comes from.
struct Reading<'a> {
    room: &'a str,
    event: &'a Event,
    /// The thread in which it makes a choice on the way to a move.
    picked_in: Option<&'a str>,
}

impl Source for Reading<'_> {
    async fn before_commit(&self, tx: &mut Tx) -> store::Result<()> {
        if let Some(thread) = self.picked_in {
            room::spend_menu(tx, self.room, thread, self.event.sender.as_str()).await?;
        }
        room::mark_handled_in(tx, &as_handled(self.room, self.event)).await
    }
}

fn as_handled<'a>(room: &'a str, event: &'a Event) -> room::Handled<'a> {
    room::Handled {
        room,
        event: event.id.as_str(),
        sent_at: event.sent_at,
        said_in: event.said_in(),
    }
}

/// The homeserver's own answer. A proxy's 403 or 404 may pass.
fn is_forbidden(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().and_then(matrix_sdk::Error::client_api_error_kind);
    matches!(kind, Some(ErrorKind::Forbidden))
}
