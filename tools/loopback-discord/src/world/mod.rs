//! Everything that the stand-in knows, with no I/O.

pub(crate) mod channel;
pub(crate) mod clock;
pub(crate) mod exchange;
pub(crate) mod invoke;
pub(crate) mod limits;
mod options;
pub(crate) mod rights;
pub(crate) mod session;
mod wire;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;
use std::sync::Arc;

use serde_json::Value;

use crate::error::{ApiError, ApiResult, Violation};
use crate::fault::{Faults, Route};
use crate::message::Message;
use channel::Channel;
use clock::Clock;
use exchange::Exchange;
use limits::Limits;
use rights::{Override, Role};
use session::Sessions;

pub(crate) const TOKEN: &str = "bG9vcGJhY2s.loopback.not-a-real-token";
pub(crate) const UPLOAD_LIMIT: usize = 10 << 20;

pub(crate) struct User {
    pub name: String,
    pub is_bot: bool,
    pub accepts_dms: bool,
    pub is_moderator: bool,
    /// Whether their avatar decoration has `sku_id: null`.
    pub has_odd_decoration: bool,
    pub locale: String,
}

pub(crate) struct World {
    pub address: SocketAddr,
    pub clock: Clock,
    /// The id of the bot's user and of its application.
    pub bot: u64,
    pub users: BTreeMap<u64, User>,
    pub guilds: Vec<u64>,
    /// For each server that has not had the bot for years, an id from the moment it was added.
    pub joined: HashMap<u64, u64>,
    /// The commands that a server's owner has shown to all its members.
    pub shown_to_all: Vec<String>,
    /// Everyone is in every server, but for these pairs of a server and a user.
    pub kicked: BTreeSet<(u64, u64)>,
    /// For each server that the bot does not own itself.
    pub owners: HashMap<u64, u64>,
    pub channels: BTreeMap<u64, Channel>,
    pub roles: BTreeMap<u64, Role>,
    pub overrides: Vec<Override>,
    pub limits: Limits,
    pub are_uploads_limited: bool,
    pub install_scopes: Vec<&'static str>,
    pub messages: BTreeMap<u64, Arc<Message>>,
    /// Every version of every message, in the order shown.
    pub history: Vec<Arc<Message>>,
    pub uploads: BTreeMap<u64, Vec<u8>>,
    /// The channel and id of each message that is not ephemeral.
    posts: BTreeSet<(u64, u64)>,
    /// The last message that was posted under each nonce.
    pub nonces: HashMap<String, u64>,
    pub repeats_dropped: usize,
    pub commands: Vec<Value>,
    /// The command that Discord adds once Activities are on.
    pub entry_point: Option<Value>,
    pub interactions_endpoint: Option<String>,
    pub exchanges: BTreeMap<u64, Exchange>,
    pub sessions: Sessions,
    pub faults: Faults,
    pub requests: Vec<Route>,
    pub violations: Vec<Violation>,
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        let mut world = Self {
            address,
            clock: Clock::default(),
            bot: 0,
            users: BTreeMap::new(),
            guilds: Vec::new(),
            joined: HashMap::new(),
            shown_to_all: Vec::new(),
            kicked: BTreeSet::new(),
            owners: HashMap::new(),
            channels: BTreeMap::new(),
            roles: BTreeMap::new(),
            overrides: Vec::new(),
            limits: Limits::default(),
            are_uploads_limited: false,
            install_scopes: vec!["applications.commands", "bot"],
            messages: BTreeMap::new(),
            history: Vec::new(),
            uploads: BTreeMap::new(),
            posts: BTreeSet::new(),
            nonces: HashMap::new(),
            repeats_dropped: 0,
            commands: Vec::new(),
            entry_point: None,
            interactions_endpoint: None,
            exchanges: BTreeMap::new(),
            sessions: Sessions::default(),
            faults: Faults::default(),
            requests: Vec::new(),
            violations: Vec::new(),
        };
        world.bot = world.user_named("loopback-bot", true);
        world
    }

    /// Finds or creates the account.
    pub fn user_named(&mut self, name: &str, is_bot: bool) -> u64 {
        if let Some((&id, _)) =
            self.users.iter().find(|(_, user)| user.name == name && user.is_bot == is_bot)
        {
            return id;
        }
        let id = self.clock.snowflake();
        self.users.insert(
            id,
            User {
                name: name.to_owned(),
                is_bot,
                accepts_dms: !is_bot,
                is_moderator: false,
                has_odd_decoration: false,
                locale: "en-GB".into(),
            },
        );
        id
    }

    pub fn message(&self, id: u64) -> ApiResult<&Message> {
        let found = self.messages.get(&id).map(Arc::as_ref);
        found.ok_or_else(|| ApiError::state(404, 10008, "Unknown Message"))
    }

    /// Saves a new or edited message.
    pub fn store(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        let is_new = self.messages.insert(message.id, message.clone()).is_none();
        if is_new && !message.ephemeral {
            self.note_activity(message.channel);
            self.posts.insert((message.channel, message.id));
        }
        if !message.loading {
            self.history.push(message.clone());
        }
        message
    }

    pub fn public_messages(&self, channel: u64) -> Vec<Arc<Message>> {
        self.public_messages_after(channel, 0).cloned().collect()
    }

    pub fn public_messages_after(
        &self,
        channel: u64,
        id: u64,
    ) -> impl Iterator<Item = &Arc<Message>> {
        let later = self.posts.range((channel, id + 1)..(channel + 1, 0));
        later.filter_map(|(_, id)| self.messages.get(id)).filter(|message| !message.loading)
    }

    pub fn record(&mut self, violation: String) {
        self.violations.push(Violation(violation));
    }
}
