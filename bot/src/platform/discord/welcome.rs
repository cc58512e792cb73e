//! Finding out whether a server is new, and where in it the bot may introduce itself.

use std::time::Duration;

use anyhow::anyhow;
use chaughts_club::core::store::Store;
use chaughts_club::core::{Language, Platform};
use chaughts_club::lobby::welcome;
use chrono::{TimeDelta, Utc};
use serde::de::DeserializeOwned;
use serenity::all::{ChannelId, ChannelType, GuildId, Permissions, UserId};
use serenity::http::Route;

use super::payload::{Channel, Guild, Joined, Member};
use super::permissions;
use super::rest::Rest;

/// The bot may have been added while it was not running.
const NEW_FOR: TimeDelta = TimeDelta::weeks(1);
/// The bot's role can come a moment after the bot.
const WAITS: [Duration; 3] = [Duration::ZERO, Duration::from_secs(5), Duration::from_secs(60)];

pub async fn if_new(store: &Store, rest: &Rest, bot: UserId, joined: Joined) {
    if Utc::now() - joined.joined_at > NEW_FOR {
        return;
    }
    for wait in WAITS {
        tokio::time::sleep(wait).await;
        match try_once(store, rest, bot, &joined).await {
            Ok(()) => return,
            Err(error) => tracing::debug!(server = %joined.id, "no welcome yet: {error:#}"),
        }
    }
}

async fn try_once(store: &Store, rest: &Rest, bot: UserId, joined: &Joined) -> anyhow::Result<()> {
    let guild_id = joined.id;
    let club = guild_id.to_string();
    if !welcome::is_due(store, Platform::Discord, &club, joined.joined_at).await? {
        return Ok(());
    }
    let guild: Guild = get(rest, Route::Guild { guild_id }).await?;
    let member = get(rest, Route::GuildMember { guild_id, user_id: bot }).await?;
    let channels: Vec<Channel> = get(rest, Route::GuildChannels { guild_id }).await?;
    let channel = best_channel(guild_id, &guild, &member, &channels)
        .ok_or(anyhow!("it may write in no channel"))?;
    let language = guild.preferred_locale.as_deref().and_then(Language::of_locale);
    Ok(welcome::post(store, Platform::Discord, &club, &channel.to_string(), language).await?)
}

async fn get<T: DeserializeOwned>(rest: &Rest, route: Route<'_>) -> anyhow::Result<T> {
    rest.wait_for_spare_rate().await;
    rest.get(route).await.map_err(|failure| anyhow!("{failure}"))
}

/// Of those where the bot can post a board: one in which everyone may talk, and of those the one
/// where Discord greets new members, or else the topmost.
fn best_channel(
    id: GuildId,
    guild: &Guild,
    bot: &Member,
    channels: &[Channel],
) -> Option<ChannelId> {
    let held = permissions::in_server(bot, id, &guild.roles);
    let can_post = |channel: &&Channel| {
        let granted = permissions::in_channel(bot, id, held, &channel.permission_overwrites);
        channel.kind == ChannelType::Text && permissions::advice(granted, false).is_none()
    };
    let is_restricted = |channel: &Channel| {
        let mut everyones =
            channel.permission_overwrites.iter().filter(|overwrite| overwrite.id == id.to_string());
        everyones.any(|overwrite| {
            overwrite.deny.intersects(Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES)
        })
    };
    let rank = |channel: &&Channel| {
        (
            is_restricted(channel),
            guild.system_channel_id != Some(channel.id),
            channel.position,
            channel.id,
        )
    };
    channels.iter().filter(can_post).min_by_key(rank).map(|channel| channel.id)
}
