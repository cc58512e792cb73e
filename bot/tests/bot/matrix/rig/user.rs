use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::script::Script;
use super::{Event, Synapse};
use crate::support::eventually;

/// The clients of one homeserver's users. They take one call at a time.
pub struct Clients {
    server: String,
    script: Script,
}

impl Clients {
    pub fn of(synapse: &Synapse) -> Clients {
        Clients { server: synapse.name.clone(), script: Script::run("players.py", &synapse.url) }
    }
}

/// A Matrix account that matrix-nio drives.
pub struct User {
    pub id: String,
    localpart: String,
    players: Script,
}

impl User {
    /// An account that is still to be registered, under a name that no other test has.
    pub(super) fn new(clients: &Clients, name: &str) -> User {
        let localpart = format!("{name}-{:08x}", fastrand::u32(..));
        User {
            id: format!("@{localpart}:{}", clients.server),
            localpart,
            players: clients.script.clone(),
        }
    }

    pub async fn register(clients: &Clients, name: &str) -> User {
        let user = User::new(clients, name);
        user.call::<()>("register", &[json!("password")]).await;
        user.rename(name).await;
        user
    }

    /// Calls a method of `Player` in `players.py`.
    pub async fn call<T: DeserializeOwned>(&self, method: &str, arguments: &[Value]) -> T {
        let line = json!([&[json!(self.localpart), json!(method)], arguments].concat());
        serde_json::from_value(self.players.ask(line.to_string()).await).unwrap()
    }

    pub async fn request(&self, method: &str, path: &str, body: Value) -> Value {
        self.call("request", &[json!(method), json!(path), body]).await
    }

    pub async fn rename(&self, name: &str) {
        let path = format!("profile/{}/displayname", self.id);
        self.request("PUT", &path, json!({"displayname": name})).await;
    }

    pub async fn create_room(&self, options: Value) -> String {
        self.request("POST", "createRoom", options).await["room_id"].as_str().unwrap().to_owned()
    }

    pub async fn join(&self, room: &str) {
        self.request("POST", &format!("rooms/{room}/join"), json!({})).await;
    }

    pub async fn join_via(&self, room: &str, server: &Synapse) {
        self.request("POST", &format!("join/{room}?via={}", server.name), json!({})).await;
    }

    pub async fn has(&self, event: &Event) -> bool {
        self.call("has_event", &[json!(event.room), json!(event.id)]).await
    }

    /// Waits until an event has reached this user's homeserver.
    pub async fn wait_for(&self, event: &Event) {
        eventually("the event arrives", async || self.has(event).await).await;
    }

    /// `verb` is `invite` or `kick`.
    pub async fn manage(&self, room: &str, verb: &str, user: &str) {
        self.request("POST", &format!("rooms/{room}/{verb}"), json!({"user_id": user})).await;
    }

    pub async fn membership(&self, room: &str, of: &str) -> Value {
        let path = format!("rooms/{room}/state/m.room.member/{of}");
        self.request("GET", &path, Value::Null).await["membership"].take()
    }

    pub async fn send(&self, room: &str, content: Value) -> Event {
        self.call("send", &[json!(room), json!("m.room.message"), content]).await
    }

    pub async fn react(&self, to: &Event, key: &str) -> Event {
        let content =
            json!({"m.relates_to": {"rel_type": "m.annotation", "event_id": to.id, "key": key}});
        self.call("send", &[json!(to.room), json!("m.reaction"), content]).await
    }

    pub async fn timeline(&self, room: &str) -> Vec<Event> {
        self.call("timeline", &[json!(room)]).await
    }

    pub async fn events_after(&self, event: &Event) -> Vec<Event> {
        self.call("events_after", &[json!(event.room), json!(event.sent_at)]).await
    }
}
