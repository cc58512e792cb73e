use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Clients, Event, Gate, Synapse, User, in_thread, text};
use crate::support::{Bot, Club, Database, eventually};

const BOT_PASSWORD: &str = "the bot's own password";

/// The bot on Discord and on a homeserver with three users.
pub struct Hall {
    pub club: Club,
    pub bot: String,
    pub ann: User,
    pub ben: User,
    pub cat: User,
    /// The settings for Matrix.
    pub settings: Vec<(&'static str, String)>,
    pub data: TempDir,
    pub synapse: Arc<Synapse>,
    /// Between the bot and its homeserver, where there are two.
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Encrypted,
}

/// A game's place on Matrix.
pub struct Table {
    pub room: String,
    pub thread: String,
}

impl Hall {
    pub async fn open() -> Hall {
        Hall::on(Synapse::shared().await).await
    }

    pub async fn on(synapse: Arc<Synapse>) -> Hall {
        Hall::with(synapse, None, Database::migrated().await).await
    }

    /// With a second homeserver, ben is on that.
    pub async fn with(synapse: Arc<Synapse>, bens: Option<&Synapse>, database: Database) -> Hall {
        let players = Clients::of(&synapse);
        let data = TempDir::new().unwrap();
        let remote_players = bens.map(Clients::of);
        let bot = User::new(&players, "chaughts");
        bot.call::<()>("register_without_device", &[json!(BOT_PASSWORD)]).await;
        let gate = if bens.is_some() { Some(Gate::before(&synapse).await) } else { None };
        let settings = vec![
            ("MATRIX_HOMESERVER", gate.as_ref().map_or(&synapse.url, |gate| &gate.url).clone()),
            ("MATRIX_USER", bot.id.clone()),
            ("MATRIX_PASSWORD", BOT_PASSWORD.to_owned()),
            ("CHAUGHTS_DATA", data.path().to_str().unwrap().to_owned()),
        ];
        let hall = Hall {
            club: Club::open_on(database, &settings).await,
            bot: bot.id,
            ann: User::register(&players, "ann").await,
            ben: User::register(remote_players.as_ref().unwrap_or(&players), "ben").await,
            cat: User::register(&players, "cat").await,
            settings,
            data,
            synapse,
            gate,
        };
        hall.club.discord.make_moderator(hall.club.alice);
        hall.logged("connected to Matrix").await;
        hall
    }

    pub async fn close(self) {
        assert!(!self.club.bot.log().contains(BOT_PASSWORD));
        self.club.close().await;
    }

    pub async fn logged(&self, line: &str) {
        self.club.logged(line).await;
    }

    /// Another process, for Matrix alone.
    pub fn serve(&self, more: &[(&'static str, String)]) -> Bot {
        let database = [("DATABASE_URL", self.club.database.url.clone())];
        Bot::serve(&[&self.settings[..], &database, more].concat())
    }

    /// Kills the bot if it runs, and starts it for Matrix alone.
    pub async fn restart(&mut self, more: &[(&'static str, String)]) {
        self.club.bot.kill();
        self.club.bot = self.serve(more);
        self.logged("connected to Matrix").await;
    }

    /// Restarts the bot with a gate between it and its homeserver.
    pub async fn restart_behind(&mut self, gate: &Gate) {
        self.restart(&[("MATRIX_HOMESERVER", gate.url.clone())]).await;
    }

    /// A public room of ann's, with ben, cat and the bot in it.
    pub async fn room(&self, kind: Kind) -> String {
        let options = json!({"preset": "public_chat", "initial_state": state(kind)});
        let room = self.ann.create_room(options).await;
        self.ben.join_via(&room, &self.synapse).await;
        self.cat.join(&room).await;
        self.invite_bot(&room).await;
        room
    }

    pub async fn invite_bot(&self, room: &str) {
        let before = self.posts(&self.ann, room).await.len();
        self.ann.manage(room, "invite", &self.bot).await;
        self.wait_for_post(&self.ann, room, before, "!play").await;
    }

    /// An encrypted direct chat that the user starts.
    pub async fn direct_chat(&self, user: &User) -> String {
        let options = json!({"is_direct": true, "invite": [self.bot], "initial_state": state(Kind::Encrypted)});
        let room = user.create_room(options).await;
        self.wait_for_post(user, &room, 0, "!play").await;
        room
    }

    /// Joins the direct chat that the bot has started.
    pub async fn accept_direct_chat(&self, user: &User) -> String {
        let [room]: [String; 1] = user.call("invitations", &[]).await;
        user.join(&room).await;
        room
    }

    /// The bot's messages in a room, as a user sees them.
    pub async fn posts(&self, user: &User, room: &str) -> Vec<Event> {
        self.posts_among(user.timeline(room).await)
    }

    fn posts_among(&self, events: Vec<Event>) -> Vec<Event> {
        events.into_iter().filter(|event| event.sender == self.bot && event.is_message()).collect()
    }

    pub async fn last_post(&self, user: &User, room: &str) -> Event {
        self.delivered().await;
        self.posts(user, room).await.pop().unwrap()
    }

    pub async fn wait_for_post(&self, user: &User, room: &str, skip: usize, part: &str) -> Event {
        let mut found = None;
        eventually(part, async || {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            let mut posts = self.posts(user, room).await.into_iter().skip(skip);
            found = posts.find(|post| post.content["body"].to_string().contains(part));
            found.is_some()
        })
        .await;
        self.delivered().await;
        found.unwrap()
    }

    /// Also waits for the leases to end, which would hold up a process that starts after a kill.
    pub async fn delivered(&self) {
        self.club.delivered().await;
        let leased = "places WHERE busy_until > app_now()";
        eventually("the leases end", async || self.club.database.count(leased).await == 0).await;
    }

    /// Waits until the bot has read this far, and returns what it has posted since.
    pub async fn answers_to(&self, user: &User, sent: &Event) -> Vec<Event> {
        let read = format!(
            "matrix_rooms WHERE room_id = '{}' AND extract(epoch FROM cursor_at) * 1000 > {} - 0.5",
            sent.room, sent.sent_at
        );
        eventually("the bot reads it", async || self.club.database.count(&read).await == 1).await;
        let waiting =
            format!("matrix_events WHERE room_id = '{}' AND waiting IS NOT NULL", sent.room);
        eventually("nothing waits", async || self.club.database.count(&waiting).await == 0).await;
        self.delivered().await;
        self.posts_among(user.events_after(sent).await)
    }

    pub async fn tell(&self, user: &User, room: &str, content: Value) -> Vec<Event> {
        self.answers_to(user, &user.send(room, content).await).await
    }

    /// The last post of the bot's answer.
    pub async fn ask(&self, user: &User, room: &str, content: Value) -> Event {
        let answer = self.tell(user, room, content.clone()).await.pop();
        answer.unwrap_or_else(|| panic!("no answer to {content}"))
    }

    pub async fn say(&self, user: &User, room: &str, body: &str) -> Event {
        self.ask(user, room, text(body)).await
    }

    pub async fn say_at(&self, user: &User, table: &Table, body: &str) -> Event {
        self.ask(user, &table.room, in_thread(&table.thread, body)).await
    }

    pub async fn assert_ignored(&self, user: &User, room: &str, content: Value) {
        let answers = self.tell(user, room, content.clone()).await;
        assert!(answers.is_empty(), "{content} was answered with {answers:?}");
    }

    /// ann challenges ben and takes White, and he accepts.
    pub async fn game(&self, room: &str, options: &str) -> Table {
        let challenge = format!("!challenge {} white {options}", self.ben.id);
        self.ben.wait_for(&self.say(&self.ann, room, &challenge).await).await;
        let accepted = self.ben.send(room, text("!accept")).await;
        // The bot's own server has the answer first.
        Table::of(&self.answers_to(&self.ann, &accepted).await.pop().unwrap())
    }

    pub async fn moves(&self, game: i64) -> Vec<String> {
        self.club.database.moves(game).await
    }
}

impl Table {
    pub fn of(post: &Event) -> Table {
        let thread = post.thread().unwrap_or_else(|| panic!("{post:?} is in no thread"));
        Table { room: post.room.clone(), thread: thread.to_owned() }
    }
}

fn state(kind: Kind) -> Value {
    match kind {
        Kind::Plain => json!([]),
        Kind::Encrypted => {
            json!([{"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}])
        }
    }
}
