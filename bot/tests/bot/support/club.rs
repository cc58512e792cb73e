use std::time::Duration;

use chaughts_rules::{Position, Variant};
use loopback_discord::{Discord, Interaction, Message};
use serde_json::{Value, json};

use super::{Bot, Database, assert_says, eventually, greedy_move};

/// The bot in one Discord server with three members.
pub struct Club {
    pub bot: Bot,
    pub discord: Discord,
    pub database: Database,
    pub guild: u64,
    pub channel: u64,
    pub alice: u64,
    pub bob: u64,
    pub carol: u64,
}

/// A game in which alice is White and bob is Black.
#[derive(Clone, Copy)]
pub struct Game {
    pub number: i64,
    /// Its thread, or the channel if it has none.
    pub place: u64,
}

impl Club {
    pub async fn open() -> Club {
        Club::open_with(&[]).await
    }

    pub async fn open_with(more_settings: &[(&'static str, String)]) -> Club {
        Club::open_on(Database::create().await, more_settings).await
    }

    pub async fn open_on(database: Database, more_settings: &[(&'static str, String)]) -> Club {
        let discord = Discord::start().await;
        let guild = discord.guild();
        let club = Club {
            bot: Bot::serve(&[&Club::settings(&discord, &database), more_settings].concat()),
            channel: discord.channel(guild),
            alice: discord.user("alice"),
            bob: discord.user("bob"),
            carol: discord.user("carol"),
            guild,
            discord,
            database,
        };
        club.discord.wait_until_ready().await;
        club.tick().await;
        club
    }

    pub fn settings(discord: &Discord, database: &Database) -> Vec<(&'static str, String)> {
        vec![
            ("DISCORD_TOKEN", discord.token().to_string()),
            ("DISCORD_API_BASE", discord.api_base().to_string()),
            ("DATABASE_URL", database.url.clone()),
            // Tests play faster than people.
            ("CHAUGHTS_COMMANDS_PER_MINUTE", "100000".to_owned()),
        ]
    }

    pub async fn close(mut self) {
        self.delivered().await;
        assert_eq!(self.discord.violations(), []);
        let log = self.bot.log();
        assert!(
            !log.contains("panicked") && !log.contains(&self.discord.token().to_string()),
            "{log}"
        );
        self.bot.kill();
        self.database.remove().await;
    }

    /// Kills the bot, and starts it again once this much time has passed.
    pub async fn restart_after(&mut self, outage: Duration) {
        self.bot.kill();
        self.miss(outage).await;
        self.start_bot().await;
    }

    pub async fn start_bot(&mut self) {
        self.start_bot_with(&[]).await;
    }

    pub async fn start_bot_with(&mut self, more_settings: &[(&'static str, String)]) {
        let logins = self.discord.logins();
        self.bot =
            Bot::serve(&[&Club::settings(&self.discord, &self.database), more_settings].concat());
        eventually("the bot logs in", async || self.discord.logins() > logins).await;
        self.discord.wait_until_ready().await;
    }

    pub async fn ask(&self, user: u64, place: u64, command: &str, options: Value) -> Message {
        self.discord.slash(user, place, command, options).answer().await
    }

    pub async fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.discord.press(user, message, label).answer().await
    }

    /// Sends these in order, and lets none write to the table until each has read all that it can.
    pub async fn race(&self, table: &str, racers: [Interaction; 2]) -> [Message; 2] {
        let barrier = self.database.barrier(table).await;
        for (count, racer) in (1..).zip(&racers) {
            racer.send();
            self.database.wait_for_blocked(count).await;
        }
        barrier.commit().await.unwrap();
        [racers[0].answer().await, racers[1].answer().await]
    }

    pub async fn logged(&self, line: &str) {
        eventually(line, async || self.bot.log().contains(line)).await;
    }

    /// Waits until nothing more can be delivered.
    pub async fn delivered(&self) {
        let deliverable = "outbox JOIN places ON places.id = place_id
                           WHERE state = 'pending' AND NOT closed AND external_id IS NOT NULL";
        eventually("the outbox empties", async || self.database.count(deliverable).await == 0)
            .await;
    }

    pub async fn last_post(&self, place: u64) -> Message {
        self.delivered().await;
        self.discord.messages(place).pop().unwrap()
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

    /// Each side makes a move, from Discord.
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
            self.type_move(self.discord.user(&mover), game, &route.to_string()).await;
        }
    }

    /// The game with this number, in its thread.
    pub async fn numbered(&self, number: i64) -> Game {
        self.delivered().await;
        let heading = format!("**Game {number}**");
        let is_its = |(id, name): &(u64, String)| {
            name.starts_with(&format!("Game {number}:"))
                || name.starts_with("Practice")
                    && self.discord.messages(*id).iter().any(|post| post.content.contains(&heading))
        };
        let thread = self.discord.threads(self.channel).into_iter().find(is_its);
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

    /// Presses a button that an edit may have removed, as in an app that has not caught up.
    pub async fn press_stale(&self, user: u64, message: &Message, label: &str) -> Message {
        self.discord.press_stale(user, message, label).answer().await
    }

    /// Waits until the bot has looked at the clocks and posted what was due.
    pub async fn tick(&self) {
        let now: String = sqlx::query_scalar("SELECT app_now()::text")
            .fetch_one(&self.database.pool)
            .await
            .unwrap();
        let seen = format!("platforms WHERE platform = 'discord' AND seen_at > '{now}'");
        let due = format!("games WHERE ended_at IS NULL AND next_notice_at <= '{now}'");
        eventually("the clocks tick", async || {
            self.database.count(&seen).await == 1 && self.database.count(&due).await == 0
        })
        .await;
        self.delivered().await;
    }

    /// Time passes with the bot connected.
    pub async fn pass(&self, time: Duration) {
        self.delivered().await;
        self.discord.advance_clock(time);
        self.database.advance_clock(time, &["discord"]).await;
        self.tick().await;
    }

    /// Time passes with the bot cut off.
    pub async fn miss(&self, time: Duration) {
        self.discord.advance_clock(time);
        self.database.advance_clock(time, &[]).await;
    }
}
