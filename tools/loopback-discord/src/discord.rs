//! The handle that a test holds: start-up, the cast, and what the bot has done.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use serde_json::Value;
use tokio::net::TcpListener;

use crate::checks::openapi;
use crate::server::{Server, Shared};
use crate::world::channel::Channel;
use crate::world::session::shard_of;
use crate::world::{TOKEN, World};
use crate::{Message, Route, Violation, gateway, permissions, rest};

const PATIENCE: Duration = Duration::from_secs(30);

/// A running stand-in. Clones share it, and it stops listening when the last one is dropped.
///
/// Unless it says otherwise, a wait panics after 30 seconds, showing the latest messages and the violations.
#[derive(Clone)]
pub struct Discord {
    pub(crate) shared: Shared,
    _server: Arc<Server>,
}

impl Discord {
    /// Listens on a free port of 127.0.0.1, on the current runtime.
    pub async fn start() -> Self {
        openapi::prepare().await;
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("bind a loopback port");
        let shared =
            Shared::new(World::new(listener.local_addr().expect("a bound socket has an address")));
        let router = Router::new()
            .route("/attachments/{id}", axum::routing::get(crate::uploads::fetch))
            .route("/", get(gateway::upgrade))
            .fallback(rest::handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        Self { shared, _server: Arc::new(Server::spawn(listener, router)) }
    }

    /// What replaces `https://discord.com`, so without `/api/v10`.
    pub fn api_base(&self) -> String {
        self.shared.read(|world| format!("http://{}", world.address))
    }

    /// The only bot token that is accepted.
    pub fn token(&self) -> String {
        TOKEN.to_owned()
    }

    /// The id of the bot's user, which is also its application's.
    pub fn bot_user(&self) -> u64 {
        self.shared.read(|world| world.bot)
    }

    /// Creates a server that has the bot and every user in it.
    pub fn guild(&self) -> u64 {
        self.guild_on_shard(0, 1)
    }

    /// Creates a server whose events go to this shard out of `total`.
    pub fn guild_on_shard(&self, shard: u64, total: u64) -> u64 {
        assert!(shard < total, "shards count from 0");
        self.shared.update(|world| {
            let mut ids = std::iter::repeat_with(|| world.clock.snowflake());
            let id = ids.find(|&id| shard_of(Some(id), total) == shard).expect("time passes");
            world.guilds.push(id);
            id
        })
    }

    /// Creates a text channel in which the bot has [`permissions::ALL`].
    pub fn channel(&self, guild: u64) -> u64 {
        self.shared.update(|world| {
            assert!(world.guilds.contains(&guild), "{guild} is not a guild");
            world.add_channel(Channel::Text { guild, permissions: permissions::ALL })
        })
    }

    /// The server that a channel or thread is in.
    pub fn guild_of(&self, channel: u64) -> u64 {
        self.shared.read(|world| world.guild_of(channel)).expect("a server's channel")
    }

    /// The person of this name, created on first use.
    pub fn user(&self, name: &str) -> u64 {
        self.shared.update(|world| world.user_named(name, false))
    }

    /// Another bot of this name, created on first use.
    pub fn bot_account(&self, name: &str) -> u64 {
        self.shared.update(|world| world.user_named(name, true))
    }

    /// The DM between the user and the bot.
    pub fn dm_channel(&self, user: u64) -> u64 {
        self.shared.update(|world| {
            assert!(world.users.contains_key(&user), "{user} is not a user");
            world.dm_channel(user)
        })
    }

    /// The registered commands, in Discord's JSON. They outlast the bot's process.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.read(|world| world.commands.clone())
    }

    /// How many times a client has sent IDENTIFY. Resuming does not count.
    pub fn logins(&self) -> usize {
        self.shared.read(|world| world.sessions.logins)
    }

    /// How many requests of this kind have arrived, failed ones included.
    pub fn requests(&self, route: Route) -> usize {
        self.shared
            .read(|world| world.requests.iter().filter(|&&request| route.covers(request)).count())
    }

    /// How many posts were not shown because their nonce had been used.
    pub fn repeats_dropped(&self) -> usize {
        self.shared.read(|world| world.repeats_dropped)
    }

    /// The bot's mistakes so far. Errors that the test itself provoked are not among them.
    pub fn violations(&self) -> Vec<Violation> {
        self.shared.read(|world| world.violations.clone())
    }

    /// The channel's public messages as they now stand, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        let messages = self.shared.read(|world| world.public_messages(channel));
        messages.into_iter().map(Arc::unwrap_or_clone).collect()
    }

    /// The ids and names of the channel's threads.
    pub fn threads(&self, channel: u64) -> Vec<(u64, String)> {
        self.shared.read(|world| world.threads(channel))
    }

    /// Waits until commands are registered and a client is alive on the gateway.
    pub async fn wait_until_ready(&self) {
        let ping = self.shared.update(|world| world.sessions.ping());
        let is_ready =
            |world: &World| world.sessions.has_answered(ping) && !world.commands.is_empty();
        self.wait("the bot to connect and register its commands", || {
            self.shared.read(is_ready).then_some(())
        })
        .await;
    }

    /// Waits for a public message that fits, and gives the oldest such. It may be there already.
    pub async fn wait_for(&self, channel: u64, mut fits: impl FnMut(&Message) -> bool) -> Message {
        let find = || {
            self.shared
                .read(|world| world.public_messages(channel))
                .into_iter()
                .find(|message| fits(message))
        };
        Arc::unwrap_or_clone(self.wait(&format!("a message in channel {channel}"), find).await)
    }

    /// Waits, for as long as it takes, for the first public message after the one with this id.
    pub async fn post_after(&self, channel: u64, id: u64) -> Arc<Message> {
        let next = |world: &World| world.public_messages_after(channel, id).next().cloned();
        self.shared.until(|| self.shared.read(next)).await
    }

    pub(crate) async fn wait<T>(&self, what: &str, find: impl FnMut() -> Option<T>) -> T {
        match tokio::time::timeout(PATIENCE, self.shared.until(find)).await {
            Ok(found) => found,
            Err(_) => panic!("timed out waiting for {what}\n{}", self.shared.read(recent_events)),
        }
    }
}

fn recent_events(world: &World) -> String {
    let latest = &world.history[world.history.len().saturating_sub(8)..];
    let lines: String = latest
        .iter()
        .map(|message| {
            format!("  in {}: {:?} {:?}\n", message.channel, message.content, message.buttons)
        })
        .collect();
    format!("latest messages:\n{lines}violations: {:#?}", world.violations)
}
