//! The few fields of Discord's payloads that the bot reads, so that no other can do harm.

use std::collections::HashMap;

use chaughts_club::button::ButtonId;
use chaughts_club::core::{Language, Time};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionId, InteractionType, Permissions,
    RoleId, UserId,
};

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<Channel>,
    /// What the bot may do there.
    pub app_permissions: Option<Permissions>,
    pub member: Option<Member>,
    /// In a direct message.
    pub user: Option<User>,
    /// That of the sender's app.
    pub locale: Option<String>,
    pub data: Data,
    /// The one whose button was pressed.
    pub message: Option<Message>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub roles: Vec<RoleId>,
    /// In the channel, with its overrides.
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub custom_id: ButtonId,
    pub options: Vec<GivenOption>,
    pub resolved: Resolved,
}

#[derive(Deserialize)]
pub struct GivenOption {
    pub name: String,
    /// A subcommand has none.
    pub value: Option<Value>,
    #[serde(default)]
    pub options: Vec<GivenOption>,
    #[serde(default)]
    pub focused: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<String, User>,
    pub attachments: HashMap<String, Attachment>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub size: usize,
    pub url: String,
}

#[derive(Deserialize)]
pub struct Message {
    pub flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub name: String,
    pub owner_id: UserId,
    pub system_channel_id: Option<ChannelId>,
    pub preferred_locale: Option<String>,
    pub roles: Vec<Role>,
}

/// A server that the bot is in.
#[derive(Deserialize)]
pub struct Joined {
    pub id: GuildId,
    pub joined_at: Time,
}

#[derive(Clone, Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<ChannelId>,
    #[serde(default)]
    pub position: i64,
    #[serde(default)]
    pub permission_overwrites: Vec<Overwrite>,
}

#[derive(Clone, Deserialize)]
pub struct Overwrite {
    /// A role's or a member's.
    pub id: String,
    pub allow: Permissions,
    pub deny: Permissions,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub permissions: Permissions,
}

/// A message, thread or channel that a request has made.
#[derive(Deserialize)]
pub struct Created {
    pub id: String,
}

#[derive(Deserialize)]
pub struct Registered {
    pub id: String,
    pub name: String,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub install_params: Value,
    #[serde(default)]
    pub integration_types_config: Value,
}

#[derive(Deserialize)]
pub struct GatewayAddress {
    pub url: String,
}

#[derive(Deserialize)]
pub struct GatewayOffer {
    pub shards: u16,
    pub session_start_limit: LoginLimit,
}

#[derive(Deserialize)]
pub struct LoginLimit {
    pub total: u64,
    pub remaining: u64,
    pub reset_after: u64,
}

impl Channel {
    pub fn is_thread(&self) -> bool {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        matches!(self.kind, PublicThread | PrivateThread | NewsThread)
    }
}

impl Interaction {
    pub fn language(&self) -> Option<Language> {
        Language::of_locale(self.locale.as_deref()?)
    }

    pub fn sender(&self) -> Option<&User> {
        self.member.as_ref().map(|member| &member.user).or(self.user.as_ref())
    }
}

impl GivenOption {
    pub fn text(&self) -> String {
        match &self.value {
            Some(Value::String(text)) => text.clone(),
            other => other.as_ref().map(Value::to_string).unwrap_or_default(),
        }
    }
}
