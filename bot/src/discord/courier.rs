//! Sending the outbox's posts to Discord.

use std::sync::Arc;

use serenity::all::{
    AutoArchiveDuration, ChannelId, ConnectionStage, CreateThread, Http, MessageId, ShardManager,
    UserId,
};

use super::handler::Handler;
use super::{failure, output};
use crate::jobs::{Courier, SendError};
use crate::model::{Place, PlaceKind, Platform, Shards};
use crate::view::Post;

const MAX_THREAD_NAME: usize = 100;

pub struct DiscordCourier {
    pub http: Arc<Http>,
    pub manager: Arc<ShardManager>,
    pub shards: Shards,
    pub handler: Arc<Handler>,
}

impl DiscordCourier {
    async fn channel(&self, place: &Place) -> Result<ChannelId, SendError> {
        let id = place.external_id.as_deref().unwrap_or_default();
        if place.kind == PlaceKind::Direct {
            Ok(parse::<UserId>(id)?
                .create_dm_channel(&self.http)
                .await
                .map_err(failure::classify)?
                .id)
        } else {
            parse(id)
        }
    }
}

fn parse<T: std::str::FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected(format!("{id} is not a Discord id")))
}

impl Courier for DiscordCourier {
    const PLATFORM: Platform = Platform::Discord;

    async fn send(&self, to: &Place, key: &str, post: &Post) -> Result<String, SendError> {
        let sent = self
            .channel(to)
            .await?
            .send_message(&self.http, output::channel_message(post, key))
            .await;
        sent.map(|message| message.id.to_string()).map_err(failure::classify)
    }

    async fn open_thread(
        &self,
        channel: &Place,
        post_id: &str,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        let thread = CreateThread::new(output::cut(title, MAX_THREAD_NAME))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let channel = self.channel(channel).await?;
        match channel
            .create_thread_from_message(&self.http, parse::<MessageId>(post_id)?, thread)
            .await
        {
            Ok(thread) => Ok(Some(thread.id.to_string())),
            // A thread has the id of the message that it was opened on.
            Err(error) if failure::code(&error) == Some(failure::THREAD_EXISTS) => {
                Ok(Some(post_id.to_owned()))
            }
            Err(error) => match failure::classify(error) {
                SendError::PlaceLost(_) | SendError::Rejected(_) => Ok(None),
                passing => Err(passing),
            },
        }
    }

    fn shards(&self) -> Shards {
        self.shards
    }

    async fn is_caught_up(&self) -> bool {
        let connected = {
            let runners = self.manager.runners.lock().await;
            runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
        };
        self.handler.wait_for_commands().await;
        connected == self.shards.count()
    }
}
