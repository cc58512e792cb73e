//! What players do in a club, wherever it runs.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use chaughts_rules::{Position, Variant};
use loopback_discord::Message;
use serde_json::{Value, json};

use super::{Database, OnDiscord, assert_says, eventually, greedy_move};

/// One server with three members. [`Club::in_process`] opens it for a test of what is decided, and
/// [`Club::open`] for one that needs Discord or the binary.
pub struct Club<H = OnDiscord> {
    pub host: H,
    pub database: Database,
    pub guild: u64,
    pub channel: u64,
    pub alice: u64,
    pub bob: u64,
    pub carol: u64,
}

/// Where a club runs.
pub trait Host {
    fn user(&self, name: &str) -> u64;
    fn make_moderator(&self, user: u64);
    fn posts(&self, place: u64) -> Vec<Message>;
    /// Each with its name.
    fn threads(&self, channel: u64) -> Vec<(u64, String)>;
    async fn ask(&self, user: u64, place: u64, command: &str, options: Value) -> Message;
    async fn press(&self, user: u64, message: &Message, label: &str) -> Message;
    async fn press_stale(&self, user: u64, message: &Message, label: &str) -> Message;
    fn advance_clock(&self, by: Duration);
    async fn deliver(&self, database: &Database);
    async fn look_at_clocks(&self, database: &Database);
}

// So that a test reaches its host's parts, as in `club.discord`.
impl<H> Deref for Club<H> {
    type Target = H;

    fn deref(&self) -> &H {
        &self.host
    }
}

impl<H> DerefMut for Club<H> {
    fn deref_mut(&mut self) -> &mut H {
        &mut self.host
    }
}

/// A game in which alice is White and bob is Black.
#[derive(Clone, Copy)]
pub struct Game {
    pub number: i64,
    /// Its thread, or the channel if it has none.
    pub place: u64,
}

impl<H: Host> Club<H> {
    pub async fn ask(&self, user: u64, place: u64, command: &str, options: Value) -> Message {
        self.host.ask(user, place, command, options).await
    }

    pub async fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.host.press(user, message, label).await
    }

    /// Presses a button that an edit may have removed, as in an app that has not caught up.
    pub async fn press_stale(&self, user: u64, message: &Message, label: &str) -> Message {
        self.host.press_stale(user, message, label).await
    }

    /// Waits until nothing more can be delivered.
    pub async fn delivered(&self) {
        self.host.deliver(&self.database).await;
    }

    /// Waits for the first post that has these words.
    pub async fn post_with(&self, place: u64, words: &str) -> Message {
        let find = || self.posts(place).into_iter().find(|post| post.content.contains(words));
        eventually(words, async || find().is_some()).await;
        find().unwrap()
    }

    pub async fn last_post(&self, place: u64) -> Message {
        self.delivered().await;
        self.posts(place).pop().unwrap()
    }

    /// alice challenges bob, with White unless the options say otherwise, and he accepts.
    pub async fn game(&self, mut options: Value) -> Game {
        options["opponent"] = json!(self.bob);
        options["side"] = options.get("side").cloned().unwrap_or(json!("white"));
        assert_says(&self.ask(self.alice, self.channel, "challenge", options).await, "is posted");
        let challenge = self.last_post(self.channel).await;
        assert_says(&self.press(self.bob, &challenge, "Accept").await, "has begun");
        let newest = sqlx::query_scalar("SELECT max(number) FROM challenges");
        self.numbered(newest.fetch_one(&self.database.pool).await.unwrap()).await
    }

    /// As [`Club::game`], and far enough to be rated.
    pub async fn rated_game(&self, mut options: Value) -> Game {
        options["mode"] = json!("rated");
        let game = self.game(options).await;
        self.move_both(game).await;
        game
    }

    /// Each side makes a move.
    pub async fn move_both(&self, game: Game) {
        for _ in 0..2 {
            let sql = "SELECT name FROM games JOIN players ON id = CASE WHEN ply % 2 = 0 THEN white_id ELSE black_id END
                       WHERE number = $1";
            let mover: String = sqlx::query_scalar(sql)
                .bind(game.number)
                .fetch_one(&self.database.pool)
                .await
                .unwrap();
            let route = greedy_move(&self.position(game).await, &mut fastrand::Rng::with_seed(1));
            self.type_move(self.user(&mover), game, &route.to_string()).await;
        }
    }

    /// The game with this number, in its thread.
    pub async fn numbered(&self, number: i64) -> Game {
        self.delivered().await;
        let heading = format!("**Game {number}**");
        let is_its = |(id, name): &(u64, String)| {
            name.starts_with(&format!("Game {number}:"))
                || name.starts_with("Practice")
                    && self.posts(*id).iter().any(|post| post.content.contains(&heading))
        };
        let thread = self.threads(self.channel).into_iter().find(is_its);
        Game { number, place: thread.map_or(self.channel, |(id, _)| id) }
    }

    pub async fn resign(&self, user: u64, game: Game) {
        let question = self.ask(user, game.place, "resign", json!({"game": game.number})).await;
        assert_says(&self.press(user, &question, "Resign").await, "resigns.");
    }

    pub async fn position(&self, game: Game) -> Position {
        let query = sqlx::query_as("SELECT variant, fen FROM games WHERE number = $1");
        let (variant, fen): (String, String) =
            query.bind(game.number).fetch_one(&self.database.pool).await.unwrap();
        Position::from_fen(Variant::named(&variant).unwrap(), &fen).unwrap()
    }

    pub async fn try_move(&self, user: u64, game: Game, text: &str) -> Message {
        self.ask(user, game.place, "move", json!({"move": text, "game": game.number})).await
    }

    /// Plays a move and returns the post that follows.
    pub async fn play(&self, user: u64, game: Game, text: &str) -> Message {
        self.type_move(user, game, text).await;
        self.last_post(game.place).await
    }

    /// Plays a move even if it puts the king at risk, and returns the reply.
    pub async fn type_move(&self, user: u64, game: Game, text: &str) -> Message {
        let mut reply = self.try_move(user, game, text).await;
        if reply.content.contains("could take your king") {
            reply = self.press(user, &reply, &reply.buttons[0].label).await;
        }
        assert_says(&reply, "You played");
        reply
    }

    /// Waits until the bot has looked at the clocks and posted what was due.
    pub async fn tick(&self) {
        self.host.look_at_clocks(&self.database).await;
        self.delivered().await;
    }

    /// Time passes with the bot connected.
    pub async fn pass(&self, time: Duration) {
        self.delivered().await;
        self.host.advance_clock(time);
        self.database.advance_clock(time, &["discord"]).await;
        self.tick().await;
    }
}
