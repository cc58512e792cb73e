//! Gateway sessions, which outlive their connections so that they can be resumed.

use std::sync::Arc;

use axum::extract::ws::Message as Frame;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::clock::TIME_SHIFT;

/// Frames for one connection. Dropping it cuts the connection.
pub(crate) type Link = UnboundedSender<Frame>;

/// A shard's number and the total.
pub(crate) type Shard = [u64; 2];

/// Direct messages go to shard 0.
pub(crate) fn shard_of(guild: Option<u64>, total: u64) -> u64 {
    (guild.unwrap_or(0) >> TIME_SHIFT) % total
}

struct Session {
    shard: Shard,
    /// Whether it has the intent for news of servers.
    hears_of_guilds: bool,
    /// Each with its name and its data as JSON.
    events: Vec<(&'static str, Arc<str>)>,
    link: Option<Link>,
    last_pong: u64,
    ended: bool,
}

impl Session {
    fn dispatch(&mut self, name: &'static str, data: Arc<str>) {
        self.events.push((name, data));
        if self.is_live() {
            self.send_event(self.events.len() - 1);
        }
    }

    fn send_event(&self, index: usize) {
        let (name, data) = &self.events[index];
        self.send(Frame::text(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, index + 1)));
    }

    fn serves(&self, guild: Option<u64>) -> bool {
        let [shard, total] = self.shard;
        !self.ended && shard_of(guild, total) == shard
    }

    fn ping(&self, number: u64) {
        self.send(Frame::Ping(number.to_be_bytes().to_vec().into()));
    }

    fn send(&self, frame: Frame) {
        if let Some(link) = &self.link {
            let _ = link.send(frame);
        }
    }

    fn is_live(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }
}

/// A session's id is its index.
#[derive(Default)]
pub(crate) struct Sessions {
    all: Vec<Session>,
    last_ping: u64,
    pub logins: usize,
    pub logins_today: usize,
    pub refusing: bool,
    /// New connections get no answer, ever.
    pub hanging: bool,
    /// Each login is closed with this code.
    pub closing_with: Option<u16>,
    pub takes_any_heartbeat: bool,
}

impl Sessions {
    /// `guilds` has each server with its JSON, if the session is to hear of them.
    pub fn open(
        &mut self,
        link: Link,
        shard: Shard,
        mut ready: Value,
        guilds: Option<Vec<(u64, Value)>>,
    ) -> usize {
        let id = self.all.len();
        ready["session_id"] = id.to_string().into();
        let mut session = Session {
            shard,
            hears_of_guilds: guilds.is_some(),
            events: Vec::new(),
            link: Some(link),
            last_pong: 0,
            ended: false,
        };
        ready["shard"] = json!(shard);
        session.dispatch("READY", ready.to_string().into());
        for (id, guild) in guilds.into_iter().flatten() {
            if session.serves(Some(id)) {
                session.dispatch("GUILD_CREATE", guild.to_string().into());
            }
        }
        session.ping(self.last_ping);
        self.all.push(session);
        id
    }

    pub fn can_resume(&self, id: usize, seen: usize) -> bool {
        self.all.get(id).is_some_and(|session| !session.ended && seen <= session.events.len())
    }

    /// Whether a heartbeat's number is that of an event. Every session has had its READY.
    pub fn has_sent(&self, id: usize, sequence: Option<u64>) -> bool {
        sequence.is_some_and(|sequence| sequence <= self.all[id].events.len() as u64)
    }

    pub fn resume(&mut self, id: usize, seen: usize, link: Link) {
        let session = &mut self.all[id];
        session.link = Some(link);
        for missed in seen..session.events.len() {
            session.send_event(missed);
        }
        session.dispatch("RESUMED", "{}".into());
        session.ping(self.last_ping);
    }

    pub fn end(&mut self, id: usize) {
        self.all[id].ended = true;
    }

    pub fn broadcast(&mut self, guild: Option<u64>, name: &'static str, data: Arc<str>) {
        for session in self.all.iter_mut().filter(|session| session.serves(guild)) {
            session.dispatch(name, data.clone());
        }
    }

    pub fn announce_guild(&mut self, id: u64, guild: &Value) {
        for session in self
            .all
            .iter_mut()
            .filter(|session| session.hears_of_guilds && session.serves(Some(id)))
        {
            session.dispatch("GUILD_CREATE", guild.to_string().into());
        }
    }

    pub fn disconnect_all(&mut self) {
        for session in &mut self.all {
            session.link = None;
        }
    }

    pub fn any_live(&self, guild: Option<u64>) -> bool {
        self.all.iter().any(|session| session.is_live() && session.serves(guild))
    }

    /// The socket of a bot that was just killed looks open for a moment. Only a pong proves life.
    pub fn ping(&mut self) -> u64 {
        self.last_ping += 1;
        for session in &self.all {
            session.ping(self.last_ping);
        }
        self.last_ping
    }

    pub fn note_pong(&mut self, id: usize, payload: &[u8]) {
        if let Ok(number) = payload.try_into() {
            self.all[id].last_pong = u64::from_be_bytes(number);
        }
    }

    pub fn has_answered(&self, ping: u64) -> bool {
        self.all.iter().any(|session| session.is_live() && session.last_pong >= ping)
    }
}
