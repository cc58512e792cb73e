//! Sending the outbox's posts to Discord.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use chaughts_club::core::{Place, PlaceId, PlaceKind, Platform, Post, Shards};
use chaughts_club::jobs::{Courier, SendError};
use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelId, CreateThread};
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::gateway::Gateway;
use super::payload::Created;
use super::rest::Rest;
use super::{failure, output};

const MAX_THREAD_NAME: usize = 100;
const DIRECT_CHANNELS_KEPT: usize = 100_000;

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
        let (channel, mut known) = (parse(&opened.id)?, self.direct_channels.lock().await);
        if known.len() >= DIRECT_CHANNELS_KEPT {
            known.clear();
        }
        known.insert(place.id, channel);
        Ok(channel)
    }
}

fn parse<T: std::str::FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected(format!("{id} is not a Discord id")))
}

impl Courier for DiscordCourier {
    const PLATFORM: Platform = Platform::Discord;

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

    async fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        let thread = CreateThread::new(output::cut(title, MAX_THREAD_NAME))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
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
            Err(failure) => match failure.into() {
                passing @ (SendError::Passing(_) | SendError::Throttled(_)) => Err(passing),
                _ => Ok(None),
            },
        }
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
