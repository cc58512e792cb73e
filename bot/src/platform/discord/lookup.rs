//! Asking Discord what an interaction does not say: who may see a channel, and who moderates.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use chaughts_club::core::Question;
use chaughts_club::message::Text;
use chaughts_club::request::Source;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ChannelId, ChannelType, GuildId, Permissions, UserId};
use serenity::http::Route;

use super::payload::{Channel, Interaction, Member, Role};
use super::permissions::{self, SERVER_WIDE};
use super::rest::Rest;

const PATIENCE: Duration = Duration::from_secs(6);
/// A refusal counts towards a ban, so a player cannot have the bot ask again at once.
const REFUSAL_KEPT: Duration = Duration::from_secs(5);

pub struct Lookup {
    rest: Arc<Rest>,
    refused: Mutex<HashMap<String, Instant>>,
}

enum Unknown {
    Refused,
    NoAnswer,
}

/// The sender of an interaction.
pub struct Sender<'a> {
    pub lookup: &'a Lookup,
    pub interaction: &'a Interaction,
}

impl Source for Sender<'_> {
    async fn answer(&self, question: &Question) -> bool {
        let Interaction { member: Some(member), guild_id: Some(guild), .. } = self.interaction
        else {
            return false;
        };
        if member.permissions.is_some_and(|held| held.intersects(SERVER_WIDE)) {
            return true;
        }
        let answer = match question {
            Question::IsMember => Ok(true),
            Question::IsIn(_) => Ok(false),
            Question::ModeratesClub => {
                self.lookup.in_server(member, *guild).await.map(permissions::moderates)
            }
            Question::CanView(channel) => match channel.parse() {
                Ok(channel) => self.lookup.can_view(member, *guild, channel).await,
                Err(_) => Ok(false),
            },
        };
        answer.unwrap_or(false)
    }
}

impl Lookup {
    pub fn new(rest: Arc<Rest>) -> Lookup {
        Lookup { rest, refused: Mutex::default() }
    }

    /// Advice, if the bot cannot post boards where this interaction came from.
    pub async fn obstacle(&self, interaction: &Interaction) -> Option<Text> {
        let granted = interaction.guild_id.and(interaction.app_permissions)?;
        let channel = interaction.channel.as_ref();
        if channel.is_some_and(|channel| channel.kind == ChannelType::PrivateThread)
            && !granted.intersects(Permissions::MANAGE_THREADS | Permissions::ADMINISTRATOR)
        {
            let bot = UserId::new(interaction.application_id.get());
            if let Ok(false) = self.is_in_thread(bot, interaction.channel_id).await {
                return Some(permissions::NOT_IN_THREAD.into());
            }
        }
        permissions::advice(granted, channel.is_some_and(Channel::is_thread))
    }

    async fn can_view(
        &self,
        member: &Member,
        guild: GuildId,
        id: ChannelId,
    ) -> Result<bool, Unknown> {
        let (channel, is_private_thread) = self.ruling_channel(id).await?;
        let held = self.in_server(member, guild).await?;
        let held = permissions::in_channel(member, guild, held, &channel.permission_overwrites);
        if held.view_channel() && is_private_thread && !held.manage_threads() {
            return self.is_in_thread(member.user.id, id).await;
        }
        Ok(held.view_channel())
    }

    /// The channel whose permissions hold for this one, and whether this one is a private thread.
    async fn ruling_channel(&self, id: ChannelId) -> Result<(Channel, bool), Unknown> {
        let channel: Channel = self.get(Route::Channel { channel_id: id }).await?;
        let is_private_thread = channel.kind == ChannelType::PrivateThread;
        match channel.parent_id.filter(|_| channel.is_thread()) {
            Some(channel_id) => {
                Ok((self.get(Route::Channel { channel_id }).await?, is_private_thread))
            }
            None => Ok((channel, is_private_thread)),
        }
    }

    async fn in_server(&self, member: &Member, guild_id: GuildId) -> Result<Permissions, Unknown> {
        let roles: Vec<Role> = self.get(Route::GuildRoles { guild_id }).await?;
        Ok(permissions::in_server(member, guild_id, &roles))
    }

    async fn is_in_thread(&self, user_id: UserId, channel_id: ChannelId) -> Result<bool, Unknown> {
        match self.get(Route::ChannelThreadMember { channel_id, user_id }).await {
            Ok(IgnoredAny) => Ok(true),
            Err(Unknown::Refused) => Ok(false),
            Err(unknown) => Err(unknown),
        }
    }

    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Unknown> {
        let path = route.path().into_owned();
        if self.refused().contains_key(&path) {
            return Err(Unknown::Refused);
        }
        match tokio::time::timeout(PATIENCE, self.rest.get(route)).await {
            Ok(Ok(found)) => Ok(found),
            Ok(Err(failure)) if failure.is_refusal() => {
                self.refused().insert(path, Instant::now());
                Err(Unknown::Refused)
            }
            _ => {
                tracing::warn!(path, "Discord did not answer a look-up");
                Err(Unknown::NoAnswer)
            }
        }
    }

    fn refused(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        let mut refused = self.refused.lock().unwrap_or_else(PoisonError::into_inner);
        refused.retain(|_, at| at.elapsed() < REFUSAL_KEPT);
        refused
    }
}
