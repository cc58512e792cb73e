//! Handling one room's events, each once and in order.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::bail;
use matrix_sdk::ruma::{OwnedUserId, RoomOrAliasId};
use matrix_sdk::{Room, RoomState};
use tokio::time::Instant;

use super::event::Event;
use super::input::{self, Ask};
use super::{people, timeline};
use crate::command::{Action, Command, Misuse, Posting, Request};
use crate::model::Platform;
use crate::service;
use crate::store::Store;

/// How long a room waits for the keys to its messages.
const KEY_WAIT: Duration = Duration::from_secs(25);
const KEY_POLL: Duration = Duration::from_millis(500);
/// Someone whose messages cannot be decrypted is told so no more often than this.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(60);

pub struct Reader {
    pub room: Room,
    store: Store,
    commands_per_minute: u32,
    /// For each sender whose keys never came: that session, and when they were told.
    unreadable: HashMap<OwnedUserId, (String, Instant)>,
}

impl Reader {
    pub fn new(room: Room, store: Store, commands_per_minute: u32) -> Reader {
        Reader { room, store, commands_per_minute, unreadable: HashMap::new() }
    }

    pub async fn catch_up(&mut self) -> anyhow::Result<()> {
        if self.room.state() != RoomState::Joined {
            return Ok(());
        }
        let id = self.room.room_id().to_string();
        let mut known = self.store.room(&id).await?;
        if known.is_none() {
            self.wait_for_predecessor().await?;
            known = self.store.room(&id).await?;
        }
        let events = match timeline::unhandled(&self.room, known.as_ref()).await {
            Err(error) if timeline::is_refusal(&error) => return Ok(()),
            events => events?,
        };
        let me = self.room.own_user_id().to_owned();
        let joined_at = events.iter().position(|event| {
            event.membership_of(me.as_str()).is_some_and(|(_, after)| after == "join")
        });
        let last = events.last().map(|event| (event.id.clone(), event.sent_at));
        let give_up_at = Instant::now() + KEY_WAIT;
        for (index, event) in events.into_iter().enumerate() {
            let is_early = joined_at.is_some_and(|joined_at| index < joined_at);
            let event = if is_early { event } else { self.decrypted(event, give_up_at).await? };
            self.handle(&event, is_early).await?;
        }
        if let Some((event, at)) = last {
            let mut tx = self.store.begin().await?;
            tx.move_cursor(&id, event.as_str(), at).await?;
            tx.commit().await?;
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
        let known = self.store.room(old.room_id().as_str()).await?;
        if timeline::unhandled(&old, known.as_ref()).await?.iter().any(Event::is_tombstone) {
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

    async fn handle(&mut self, event: &Event, is_early: bool) -> anyhow::Result<()> {
        let me = self.room.own_user_id();
        let plain =
            |command| Ask { command, thread: event.thread().map(String::from), is_bare: false };
        let mut ask =
            if event.membership_of(me.as_str()).is_some_and(|(_, after)| after == "invite") {
                plain(Ok(Command::Greet))
            } else if event.is_tombstone() {
                return self.follow_upgrade(event).await;
            } else if event.sender == me {
                return self.remember_menu(event).await;
            } else if event.is_undecrypted() {
                if is_early || self.told_at(event).is_some_and(|at| at.elapsed() < ASK_AGAIN_AFTER)
                {
                    return Ok(());
                }
                let session = event.text("/session_id").unwrap_or_default().to_owned();
                self.unreadable.insert(event.sender.clone(), (session, Instant::now()));
                plain(Err(Misuse::Undecryptable))
            } else {
                let Some(ask) = input::read(&self.room, &self.store, event).await? else {
                    return Ok(());
                };
                ask
            };
        if is_early
            && matches!(
                ask.command,
                Ok(Command::Game(_, Action::Move(_) | Action::Play(_) | Action::If(Some(_))))
            )
        {
            ask.command = Err(Misuse::BeforeJoining);
        }
        self.carry_out(event, ask).await
    }

    async fn carry_out(&self, event: &Event, ask: Ask) -> anyhow::Result<()> {
        let room = self.room.room_id().to_string();
        let quoted = if event.kind == "m.room.member" || event.kind == "m.reaction" {
            ""
        } else {
            event.id.as_str()
        };
        let reply_to = [&room, ask.thread.as_deref().unwrap_or_default(), quoted].join(" ");
        let mut request = Request {
            origin: people::origin(&self.room, &self.store, &event.sender, ask.thread.as_deref())
                .await?,
            event: event.id.to_string(),
            sent_at: Some(event.sent_at),
            command: ask.command,
            posting: Some(Posting { reply_to, room, is_bare: ask.is_bare }),
            most_per_minute: Some(self.commands_per_minute),
        };
        match service::handle(&self.store, &request).await {
            // One command that can never work must not hold its room for ever.
            Err(error) if crate::store::is_lasting(&error) => {
                tracing::error!(%error, event = request.event, "a command failed");
                request.command = Err(Misuse::Failed);
                if let Err(error) = service::handle(&self.store, &request).await {
                    tracing::error!(%error, event = request.event, "and its sender could not be told");
                }
                Ok(())
            }
            handled => Ok(handled.map(drop)?),
        }
    }

    /// Menus are noted in timeline order, so a number answers what its sender could have seen.
    async fn remember_menu(&self, event: &Event) -> anyhow::Result<()> {
        if let Some(note) = event.note().filter(|note| !note.choices.is_empty()) {
            let (thread, to) = (event.thread().unwrap_or_default(), note.to.unwrap_or_default());
            self.store
                .set_menu(self.room.room_id().as_str(), thread, &to, event.id.as_str())
                .await?;
        }
        Ok(())
    }

    async fn follow_upgrade(&self, tombstone: &Event) -> anyhow::Result<()> {
        let Some(Ok(new)) = tombstone.text("/replacement_room").map(RoomOrAliasId::parse) else {
            return Ok(());
        };
        match self
            .room
            .client()
            .join_room_by_id_or_alias(&new, &[tombstone.sender.server_name().to_owned()])
            .await
        {
            Err(error) if timeline::is_passing(&error) => return Err(error.into()),
            Err(error) => {
                tracing::info!(room = new.as_str(), %error, "an upgraded room must invite the bot")
            }
            Ok(_) => tracing::info!(room = new.as_str(), "followed a room upgrade"),
        }
        Ok(service::rooms::follow_upgrade(
            &self.store,
            Platform::Matrix,
            self.room.room_id().as_str(),
            new.as_str(),
        )
        .await?)
    }
}
