//! Asking Discord, for the web board, who is in a server and which channels they can see.
//!
//! Boards go first: a look-up takes only rate that is spare, and one player can cause only a few.

use std::sync::Arc;

use chaughts_club::browser::roster::{self, Claim};
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ChannelId, ChannelType, GuildId, UserId};
use serenity::http::Route;
use tokio::sync::Semaphore;

use super::payload::{Channel, Guild, Member};
use super::rest::Rest;
use super::{Config, permissions};
use crate::platform::rates::Rates;
use crate::platform::roster::recent::Recent;

/// Watching takes six for each server.
const LOOK_UPS_PER_MINUTE: u32 = 30;
static AT_ONCE: Semaphore = Semaphore::const_new(4);

/// Discord's answers, each of which may be that there is no such thing, or none for the bot to see.
type Answers<K, T> = Recent<K, Option<Arc<T>>>;

pub struct Members {
    rest: Arc<Rest>,
    caused: Rates<UserId>,
    members: Answers<(GuildId, UserId), Member>,
    guilds: Answers<GuildId, Guild>,
    channels: Answers<GuildId, Vec<Channel>>,
    /// Threads, and channels that are newer than their server's list.
    unlisted: Answers<ChannelId, Channel>,
    thread_members: Answers<(ChannelId, UserId), IgnoredAny>,
}

enum NotFound {
    Refused,
    NoAnswer,
}

impl Members {
    pub fn new(config: &Config) -> anyhow::Result<Members> {
        Ok(Members {
            rest: Arc::new(Rest::new(config)?),
            caused: Rates::new(LOOK_UPS_PER_MINUTE),
            members: Recent::default(),
            guilds: Recent::default(),
            channels: Recent::default(),
            unlisted: Recent::default(),
            thread_members: Recent::default(),
        })
    }

    /// Gives nothing if Discord does not answer.
    pub async fn confirm(&self, claim: &Claim) -> Option<bool> {
        match self.check(claim).await {
            Ok(holds) => Some(holds),
            Err(NotFound::Refused) => Some(false),
            Err(NotFound::NoAnswer) => None,
        }
    }

    /// That of a member's server.
    pub async fn server_name(&self, member: &roster::Member) -> Option<String> {
        let guild_id = member.club.parse().ok()?;
        let asker = member.account.parse().ok()?;
        let guild =
            self.get(&self.guilds, guild_id, asker, Route::Guild { guild_id }).await.ok()?;
        Some(guild.name.clone())
    }

    async fn check(&self, claim: &Claim) -> Result<bool, NotFound> {
        let (Ok(guild_id), Ok(user_id)) = (claim.member.club.parse(), claim.member.account.parse())
        else {
            return Ok(false);
        };
        let route = Route::GuildMember { guild_id, user_id };
        let member = self.get(&self.members, (guild_id, user_id), user_id, route).await?;
        match claim.channel.as_deref().map(str::parse) {
            None => Ok(true),
            Some(Ok(channel)) => self.can_view(&member, guild_id, channel).await,
            Some(Err(_)) => Ok(false),
        }
    }

    async fn can_view(
        &self,
        member: &Member,
        guild_id: GuildId,
        id: ChannelId,
    ) -> Result<bool, NotFound> {
        let user_id = member.user.id;
        let guild = self.get(&self.guilds, guild_id, user_id, Route::Guild { guild_id }).await?;
        if guild.owner_id == user_id {
            return Ok(true);
        }
        let mut channel = self.channel(guild_id, id, user_id).await?;
        let is_private_thread = channel.kind == ChannelType::PrivateThread;
        if let Some(parent) = channel.parent_id.filter(|_| channel.is_thread()) {
            channel = self.channel(guild_id, parent, user_id).await?;
        }
        let held = permissions::in_server(member, guild_id, &guild.roles);
        let held = permissions::in_channel(member, guild_id, held, &channel.permission_overwrites);
        if held.view_channel() && is_private_thread && !held.manage_threads() {
            let route = Route::ChannelThreadMember { channel_id: id, user_id };
            self.get(&self.thread_members, (id, user_id), user_id, route).await?;
        }
        Ok(held.view_channel())
    }

    async fn channel(
        &self,
        guild_id: GuildId,
        channel_id: ChannelId,
        asker: UserId,
    ) -> Result<Channel, NotFound> {
        let route = Route::GuildChannels { guild_id };
        let listed = self.get(&self.channels, guild_id, asker, route).await?;
        if let Some(channel) = listed.iter().find(|channel| channel.id == channel_id) {
            return Ok(channel.clone());
        }
        let found = self.get(&self.unlisted, channel_id, asker, Route::Channel { channel_id });
        found.await.map(Arc::unwrap_or_clone)
    }

    async fn get<K: Eq + std::hash::Hash, T: DeserializeOwned + Send + Sync + 'static>(
        &self,
        answers: &Answers<K, T>,
        key: K,
        asker: UserId,
        route: Route<'static>,
    ) -> Result<Arc<T>, NotFound> {
        let may_ask = || self.rest.can_risk_a_refusal() && self.caused.allows(asker);
        let answer = answers.get(key, may_ask, look_up(self.rest.clone(), route)).await;
        answer.ok_or(NotFound::NoAnswer)?.ok_or(NotFound::Refused)
    }
}

async fn look_up<T: DeserializeOwned>(
    rest: Arc<Rest>,
    route: Route<'static>,
) -> Option<Option<Arc<T>>> {
    let _turn = AT_ONCE.acquire().await;
    rest.wait_for_spare_rate().await;
    match rest.get(route).await {
        Ok(found) => Some(Some(Arc::new(found))),
        Err(failure) if failure.is_refusal() => Some(None),
        Err(failure) => {
            tracing::warn!(%failure, "Discord did not answer a look-up for the web board");
            None
        }
    }
}
