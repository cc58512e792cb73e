//! The WebSocket side: one connection's handshake, heartbeats and events.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::checks::{snowflake, text};
use crate::server::Shared;
use crate::world::session::Link;
use crate::world::{TOKEN, World};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const GUILDS_INTENT: u64 = 1;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// A close code and its reason.
type Refusal = (u16, &'static str);

const BAD_TOKEN: Refusal = (4004, "Authentication failed.");

pub(crate) async fn upgrade(State(shared): State<Shared>, request: WebSocketUpgrade) -> Response {
    if shared.read(|world| world.sessions.refusing) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    if shared.read(|world| world.sessions.hanging) {
        return std::future::pending().await;
    }
    request.on_upgrade(|socket| run(shared, socket))
}

async fn run(shared: Shared, mut socket: WebSocket) {
    let (link, mut events) = mpsc::unbounded_channel();
    let _ = link.send(payload(HELLO, json!({"heartbeat_interval": 41_250})));
    let mut connection = Connection { link: Some(link), session: None };
    loop {
        let outgoing = tokio::select! {
            biased;
            event = events.recv() => match event {
                Some(frame) => Some(frame),
                None => return,
            },
            incoming = socket.recv() => match incoming {
                Some(Ok(frame)) => shared.update(|world| connection.receive(world, frame)),
                _ => return,
            },
        };
        let Some(frame) = outgoing else { continue };
        let is_last = matches!(frame, Frame::Close(_));
        if socket.send(frame).await.is_err() {
            return;
        }
        if is_last {
            // Closing with unread data resets the connection, and the client could miss the code.
            events.close();
            while let Some(Ok(_)) = socket.recv().await {}
            return;
        }
    }
}

fn payload(op: u64, data: Value) -> Frame {
    Frame::text(json!({"op": op, "d": data, "s": null, "t": null}).to_string())
}

struct Connection {
    /// Passes to the session at login.
    link: Option<Link>,
    session: Option<usize>,
}

impl Connection {
    /// Gives the direct reply, if there is one.
    fn receive(&mut self, world: &mut World, frame: Frame) -> Option<Frame> {
        match (frame, self.session) {
            (Frame::Text(json), _) => {
                return self
                    .obey(world, &json)
                    .unwrap_or_else(|refusal| Some(close(world, refusal)));
            }
            (Frame::Pong(number), Some(id)) => world.sessions.note_pong(id, &number),
            (Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })), Some(id)) => {
                world.sessions.end(id)
            }
            _ => {}
        }
        None
    }

    fn obey(&mut self, world: &mut World, json: &str) -> Result<Option<Frame>, Refusal> {
        let command: Value =
            serde_json::from_str(json).map_err(|_| (4002, "Error while decoding payload."))?;
        match (command["op"].as_u64(), self.session) {
            (Some(HEARTBEAT), Some(id))
                if !world.sessions.takes_any_heartbeat
                    && !world.sessions.has_sent(id, command["d"].as_u64()) =>
            {
                Err((4007, "Invalid seq."))
            }
            (Some(HEARTBEAT), _) => Ok(Some(payload(HEARTBEAT_ACK, Value::Null))),
            (Some(IDENTIFY | RESUME), None) if world.sessions.refusing => {
                self.link = None;
                Ok(None)
            }
            (Some(IDENTIFY), None) => self.identify(world, &command["d"]).map(|()| None),
            (Some(RESUME), None) => self.resume(world, &command["d"]),
            (Some(IDENTIFY | RESUME), Some(_)) => Err((4005, "Already authenticated.")),
            (Some(PRESENCE), Some(_)) => Ok(None),
            (Some(PRESENCE), None) => Err((4003, "Not authenticated.")),
            _ => Err((4001, "Unknown opcode.")),
        }
    }

    fn identify(&mut self, world: &mut World, data: &Value) -> Result<(), Refusal> {
        world.sessions.logins += 1;
        world.sessions.logins_today += 1;
        check_token(data)?;
        if let Some(code) = world.sessions.closing_with {
            return Err((code, "Injected fault."));
        }
        let intents = data["intents"].as_u64().ok_or((4013, "Invalid intent(s)."))?;
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err((4014, "Disallowed intent(s)."));
        }
        let shard = serde_json::from_value(data["shard"].clone()).unwrap_or([0, 1]);
        if shard[0] >= shard[1] {
            return Err((4010, "Invalid shard."));
        }
        let ready = world.ready_json();
        let guilds = (intents & GUILDS_INTENT != 0).then(|| {
            world
                .guilds
                .iter()
                .filter_map(|&id| Some((id, world.guild_create_json(id).ok()?)))
                .collect()
        });
        self.session = self.link.take().map(|link| world.sessions.open(link, shard, ready, guilds));
        Ok(())
    }

    fn resume(&mut self, world: &mut World, data: &Value) -> Result<Option<Frame>, Refusal> {
        check_token(data)?;
        let number = |key| snowflake(&data[key]).and_then(|number| usize::try_from(number).ok());
        if let (Some(id), Some(seen)) = (number("session_id"), number("seq"))
            && world.sessions.can_resume(id, seen)
            && let Some(link) = self.link.take()
        {
            world.sessions.resume(id, seen, link);
            self.session = Some(id);
            return Ok(None);
        }
        Ok(Some(payload(INVALID_SESSION, false.into())))
    }
}

fn check_token(data: &Value) -> Result<(), Refusal> {
    let token = text(&data["token"]);
    if token.strip_prefix("Bot ").unwrap_or(token) == TOKEN { Ok(()) } else { Err(BAD_TOKEN) }
}

fn close(world: &mut World, refusal @ (code, reason): Refusal) -> Frame {
    if refusal != BAD_TOKEN && world.sessions.closing_with != Some(code) {
        world.record(format!("gateway: {code} {reason}"));
    }
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}
