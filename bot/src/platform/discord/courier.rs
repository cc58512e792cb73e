//! Sending the outbox's posts to Discord.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use chaughts_club::core::{Place, PlaceId, PlaceKind, Platform, Shards};
use chaughts_club::jobs::{Courier, SendError};
use chaughts_club::message::Post;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType, CreateThread};
use serenity::http::{LightMethod, Route};
use tokio::sync::{Mutex, Semaphore};

use super::failure::Failure;
use super::gateway::Gateway;
use super::payload::Created;
use super::rest::Rest;
use super::{failure, output};

const MAX_THREAD_NAME: usize = 100;
const DIRECT_CHANNELS_KEPT: usize = 100_000;

/// Edits that wait for a quiet moment. With more than this, a post keeps its buttons.
static WAITING_EDITS: Semaphore = Semaphore::const_new(500);

pub struct DiscordCourier {
    rest: Arc<Rest>,
    gateway: Arc<Gateway>,
    /// Discord limits how fast these are opened.
    direct_channels: Mutex<HashMap<PlaceId, ChannelId>>,
}

impl DiscordCourier {
    pub fn new(rest: Arc<Rest>, gateway: Arc<Gateway>) -> DiscordCourier {
        DiscordCourier { rest, gateway, direct_channels: Mutex::default() }
    }

    async fn channel(&self, place: &Place) -> Result<ChannelId, SendError> {
        let id = place.external_id.as_deref().unwrap_or_default();
        if place.kind != PlaceKind::Direct {
            return parse(id);
        }
        if let Some(&known) = self.direct_channels.lock().await.get(&place.id) {
            return Ok(known);
        }
        let body = json!({"recipient_id": id});
        let opened: Created =
            self.rest.send(LightMethod::Post, Route::UserMeDmChannels, &body, None).await?;
        let channel = parse(&opened.id)?;
        let mut known = self.direct_channels.lock().await;
        if known.len() >= DIRECT_CHANNELS_KEPT {
            known.clear();
        }
        known.insert(place.id, channel);
        Ok(channel)
    }

    async fn open_public_thread(
        &self,
        channel_id: ChannelId,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        let route = Route::ChannelThreads { channel_id };
        let thread = new_thread(title).kind(ChannelType::PublicThread);
        let id = match self.rest.send(LightMethod::Post, route, &thread, None).await {
            Ok(Created { id }) => id,
            Err(failure) => return no_thread(failure),
        };
        // Discord announces it in the channel, with a notice that has the thread's id.
        let notice = Route::ChannelMessage { channel_id, message_id: parse(&id)? };
        if let Err(failure) = self.rest.delete(notice).await {
            tracing::debug!(%failure, "the notice of a new thread stays");
        }
        Ok(Some(id))
    }
}

fn parse<T: std::str::FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected(format!("{id} is not a Discord id")))
}

fn new_thread(title: &str) -> CreateThread<'static> {
    CreateThread::new(output::cut(title, MAX_THREAD_NAME))
        .auto_archive_duration(AutoArchiveDuration::OneWeek)
}

/// A game does without a thread that is refused for good.
fn no_thread(failure: Failure) -> Result<Option<String>, SendError> {
    match failure.into() {
        passing @ (SendError::Passing(_) | SendError::Throttled(_)) => Err(passing),
        _ => Ok(None),
    }
}

impl Courier for DiscordCourier {
    const PLATFORM: Platform = Platform::Discord;
    const HAS_BUTTONS: bool = true;

    async fn send(&self, to: &Place, key: &str, post: &Post) -> Result<String, SendError> {
        let route = Route::ChannelMessages { channel_id: self.channel(to).await? };
        let body = output::channel_message(post, key);
        match self.rest.send(LightMethod::Post, route, &body, post.board.as_ref()).await {
            Ok(Created { id }) => Ok(id),
            Err(failure) => {
                if failure.is_refusal() {
                    self.direct_channels.lock().await.remove(&to.id);
                }
                Err(failure.into())
            }
        }
    }

    async fn edit(
        &self,
        place: &Place,
        _: &str,
        post_id: &str,
        post: &Post,
    ) -> Result<(), SendError> {
        let route = Route::ChannelMessage {
            channel_id: self.channel(place).await?,
            message_id: parse(post_id)?,
        };
        let mut edit = json!({"content": output::content(post), "allowed_mentions": {"parse": []}});
        if post.message.choices.is_empty() {
            edit["components"] = json!([]);
        }
        self.rest.send::<IgnoredAny>(LightMethod::Patch, route, &edit, None).await?;
        Ok(())
    }

    async fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        let thread = new_thread(title);
        let route = Route::ChannelMessageThreads {
            channel_id: self.channel(channel).await?,
            message_id: parse(post_id)?,
        };
        match self.rest.send(LightMethod::Post, route, &thread, None).await {
            Ok(Created { id }) => Ok(Some(id)),
            // A thread has the id of the message that it was opened on.
            Err(failure) if failure.has_code(failure::THREAD_EXISTS) => {
                Ok(Some(post_id.to_owned()))
            }
            Err(failure) => no_thread(failure),
        }
    }

    async fn open_quiet_thread(
        &self,
        channel: &Place,
        post: &Post,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        let channel_id = self.channel(channel).await?;
        if post.message.envelope.quiet_thread.as_ref().is_some_and(|thread| thread.has_onlookers) {
            return self.open_public_thread(channel_id, title).await;
        }
        let route = Route::ChannelThreads { channel_id };
        let thread = new_thread(title).kind(ChannelType::PrivateThread);
        let id = match self.rest.send(LightMethod::Post, route, &thread, None).await {
            Ok(Created { id }) => id,
            Err(failure) => return no_thread(failure),
        };
        for account in
            post.message.text.players().filter_map(|player| post.directory.account(player))
        {
            let route =
                Route::ChannelThreadMember { channel_id: parse(&id)?, user_id: parse(account)? };
            if let Err(failure) = self.rest.put(route).await {
                return no_thread(failure);
            }
        }
        Ok(Some(id))
    }

    async fn remove_buttons(&self, place: &Place, post_id: &str) {
        let (Ok(channel_id), Ok(message_id), Ok(waiting)) =
            (self.channel(place).await, parse(post_id), WAITING_EDITS.try_acquire())
        else {
            return;
        };
        let rest = self.rest.clone();
        tokio::spawn(async move {
            rest.wait_for_spare_rate().await;
            let route = Route::ChannelMessage { channel_id, message_id };
            let edit = json!({"components": [], "allowed_mentions": {"parse": []}});
            if let Err(failure) =
                rest.send::<IgnoredAny>(LightMethod::Patch, route, &edit, None).await
            {
                tracing::debug!(%failure, "an old post keeps its buttons");
            }
            drop(waiting);
        });
    }

    fn shards(&self) -> Shards {
        self.gateway.shards
    }

    async fn is_caught_up(&self) -> bool {
        let is_listening = self.gateway.is_listening.load(Ordering::SeqCst);
        self.gateway.handler.wait_for_commands().await;
        is_listening
    }
}
