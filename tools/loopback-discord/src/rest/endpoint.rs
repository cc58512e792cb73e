//! The REST endpoints that the stand-in serves.

use crate::checks::openapi::{self, Operation};
use crate::fault::Route;
use crate::world::exchange::id_in;

/// The address of an interaction's webhook.
#[derive(Clone, Copy)]
pub(super) struct Hook {
    pub application: u64,
    /// The interaction that the token belongs to.
    pub token_id: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Endpoint {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    Commands { application: u64 },
    ListCommands,
    OpenDm,
    Channel { channel: u64 },
    Guild { guild: u64 },
    GuildChannels { guild: u64 },
    Member { guild: u64, user: u64 },
    Roles { guild: u64 },
    ThreadMember { thread: u64, user: u64 },
    Post { channel: u64 },
    EditMessage { channel: u64, message: u64 },
    DeleteMessage { channel: u64, message: u64 },
    CreateThread { channel: u64, message: u64 },
    CreateLoneThread { channel: u64 },
    AddThreadMember { thread: u64, user: u64 },
    Callback { id: u64, token_id: Option<u64> },
    FollowUp(Hook),
    EditOriginal(Hook),
    DeleteOriginal(Hook),
}

impl Endpoint {
    pub fn parse(method: &str, path: &str) -> Option<Self> {
        let segments: Vec<_> = path.strip_prefix("/api/v10/")?.split('/').collect();
        let id = |index: usize| segments[index].parse().ok();
        let hook = || Some(Hook { application: id(1)?, token_id: id_in(segments[2]) });
        Some(match (method, segments.as_slice()) {
            ("GET", ["gateway"]) => Self::Gateway,
            ("GET", ["gateway", "bot"]) => Self::GatewayBot,
            ("GET", ["users", "@me"]) => Self::CurrentUser,
            ("GET", ["oauth2", "applications", "@me"]) => Self::Application,
            ("PUT", ["applications", _, "commands"]) => Self::Commands { application: id(1)? },
            ("GET", ["applications", _, "commands"]) => Self::ListCommands,
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            ("GET", ["channels", _]) => Self::Channel { channel: id(1)? },
            ("GET", ["guilds", _]) => Self::Guild { guild: id(1)? },
            ("GET", ["guilds", _, "channels"]) => Self::GuildChannels { guild: id(1)? },
            ("GET", ["guilds", _, "members", _]) => Self::Member { guild: id(1)?, user: id(3)? },
            ("GET", ["guilds", _, "roles"]) => Self::Roles { guild: id(1)? },
            ("GET", ["channels", _, "thread-members", _]) => {
                Self::ThreadMember { thread: id(1)?, user: id(3)? }
            }
            ("POST", ["channels", _, "messages"]) => Self::Post { channel: id(1)? },
            ("PATCH", ["channels", _, "messages", _]) => {
                Self::EditMessage { channel: id(1)?, message: id(3)? }
            }
            ("DELETE", ["channels", _, "messages", _]) => {
                Self::DeleteMessage { channel: id(1)?, message: id(3)? }
            }
            ("POST", ["channels", _, "messages", _, "threads"]) => {
                Self::CreateThread { channel: id(1)?, message: id(3)? }
            }
            ("POST", ["channels", _, "threads"]) => Self::CreateLoneThread { channel: id(1)? },
            ("PUT", ["channels", _, "thread-members", _]) => {
                Self::AddThreadMember { thread: id(1)?, user: id(3)? }
            }
            ("POST", ["interactions", _, token, "callback"]) => {
                Self::Callback { id: id(1)?, token_id: id_in(token) }
            }
            ("POST", ["webhooks", _, _]) => Self::FollowUp(hook()?),
            ("PATCH", ["webhooks", _, _, "messages", "@original"]) => Self::EditOriginal(hook()?),
            ("DELETE", ["webhooks", _, _, "messages", "@original"]) => {
                Self::DeleteOriginal(hook()?)
            }
            _ => return None,
        })
    }

    pub fn route(self) -> Route {
        match self {
            Self::Gateway => Route::Gateway,
            Self::GatewayBot => Route::GatewayBot,
            Self::CurrentUser => Route::CurrentUser,
            Self::Application => Route::Application,
            Self::Commands { .. } | Self::ListCommands => Route::Commands,
            Self::OpenDm => Route::OpenDm,
            Self::Channel { .. }
            | Self::Guild { .. }
            | Self::GuildChannels { .. }
            | Self::Member { .. }
            | Self::Roles { .. }
            | Self::ThreadMember { .. } => Route::Lookup,
            Self::Post { channel } => Route::PostIn(channel),
            Self::EditMessage { .. } => Route::EditPost,
            Self::EditOriginal(_) => Route::Edit,
            Self::CreateThread { .. }
            | Self::CreateLoneThread { .. }
            | Self::AddThreadMember { .. } => Route::CreateThread,
            Self::Callback { .. } => Route::Callback,
            Self::FollowUp(_) => Route::FollowUp,
            Self::DeleteOriginal(_) | Self::DeleteMessage { .. } => Route::Delete,
        }
    }

    /// The name of its rate limit, and the channel or server that it is counted for. Those that
    /// need no bot token have none.
    pub fn bucket(self) -> Option<(&'static str, u64)> {
        Some(match self {
            Self::Post { channel } => ("post", channel),
            Self::EditMessage { channel, .. } => ("edit", channel),
            Self::CreateThread { channel, .. } | Self::CreateLoneThread { channel } => {
                ("thread", channel)
            }
            Self::DeleteMessage { channel, .. } => ("delete", channel),
            Self::AddThreadMember { thread, .. } => ("add member", thread),
            Self::Channel { channel } => ("channel", channel),
            Self::ThreadMember { thread, .. } => ("member", thread),
            Self::Guild { guild } => ("guild", guild),
            Self::GuildChannels { guild } => ("channels", guild),
            Self::Member { guild, .. } => ("guild member", guild),
            Self::Roles { guild } => ("roles", guild),
            Self::OpenDm => ("dm", 0),
            Self::Commands { .. } | Self::ListCommands => ("commands", 0),
            Self::GatewayBot => ("gateway", 0),
            Self::CurrentUser => ("user", 0),
            Self::Application => ("application", 0),
            _ => return None,
        })
    }

    pub fn needs_bot_token(self) -> bool {
        !matches!(
            self,
            Self::Gateway
                | Self::Callback { .. }
                | Self::FollowUp(_)
                | Self::EditOriginal(_)
                | Self::DeleteOriginal(_)
        )
    }

    /// None for an endpoint that takes no body.
    pub fn operation(self) -> Option<Operation> {
        Some(match self {
            Self::Commands { .. } => ("put", "/applications/{application_id}/commands"),
            Self::OpenDm => ("post", "/users/@me/channels"),
            Self::Post { .. } => ("post", "/channels/{channel_id}/messages"),
            Self::EditMessage { .. } => ("patch", "/channels/{channel_id}/messages/{message_id}"),
            Self::CreateThread { .. } => {
                ("post", "/channels/{channel_id}/messages/{message_id}/threads")
            }
            Self::CreateLoneThread { .. } => ("post", "/channels/{channel_id}/threads"),
            Self::Callback { .. } => openapi::CALLBACK,
            Self::FollowUp(_) => ("post", "/webhooks/{webhook_id}/{webhook_token}"),
            Self::EditOriginal(_) => {
                ("patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
            }
            Self::Gateway
            | Self::GatewayBot
            | Self::CurrentUser
            | Self::Application
            | Self::ListCommands
            | Self::Channel { .. }
            | Self::Guild { .. }
            | Self::GuildChannels { .. }
            | Self::Member { .. }
            | Self::Roles { .. }
            | Self::ThreadMember { .. }
            | Self::AddThreadMember { .. }
            | Self::DeleteMessage { .. }
            | Self::DeleteOriginal(_) => return None,
        })
    }
}
