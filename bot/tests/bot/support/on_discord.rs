//! A club that the real binary serves, on the loopback Discord.

use std::time::Duration;

use loopback_discord::{Discord, Interaction, Message};
use serde_json::Value;

use super::{Bot, Club, Database, Host, eventually};

pub struct OnDiscord {
    pub bot: Bot,
    pub discord: Discord,
}

impl Club {
    pub async fn open() -> Club {
        Club::open_with(&[]).await
    }

    pub async fn open_with(more_settings: &[(&'static str, String)]) -> Club {
        Club::open_on(Database::migrated().await, more_settings).await
    }

    pub async fn open_on(database: Database, more_settings: &[(&'static str, String)]) -> Club {
        let discord = Discord::start().await;
        let guild = discord.guild();
        let bot = Bot::serve(&[&Club::settings(&discord, &database), more_settings].concat());
        let club = Club {
            channel: discord.channel(guild),
            alice: discord.user("alice"),
            bob: discord.user("bob"),
            carol: discord.user("carol"),
            guild,
            database,
            host: OnDiscord { bot, discord },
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

    /// Time passes with the bot cut off.
    pub async fn miss(&self, time: Duration) {
        self.discord.advance_clock(time);
        self.database.advance_clock(time, &[]).await;
    }
}

impl Host for OnDiscord {
    fn user(&self, name: &str) -> u64 {
        self.discord.user(name)
    }

    fn make_moderator(&self, user: u64) {
        self.discord.make_moderator(user);
    }

    fn posts(&self, place: u64) -> Vec<Message> {
        self.discord.messages(place)
    }

    fn threads(&self, channel: u64) -> Vec<(u64, String)> {
        self.discord.threads(channel)
    }

    async fn ask(&self, user: u64, place: u64, command: &str, options: Value) -> Message {
        self.discord.slash(user, place, command, options).answer().await
    }

    async fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        self.discord.press(user, message, label).answer().await
    }

    async fn press_stale(&self, user: u64, message: &Message, label: &str) -> Message {
        self.discord.press_stale(user, message, label).answer().await
    }

    fn advance_clock(&self, by: Duration) {
        self.discord.advance_clock(by);
    }

    async fn deliver(&self, database: &Database) {
        let deliverable = "outbox JOIN places ON places.id = place_id
                           WHERE state = 'pending' AND NOT closed AND external_id IS NOT NULL";
        eventually("the outbox empties", async || database.count(deliverable).await == 0).await;
    }

    async fn look_at_clocks(&self, database: &Database) {
        let now = sqlx::query_scalar("SELECT app_now()::text").fetch_one(&database.pool);
        let now: String = now.await.unwrap();
        let seen = format!("platforms WHERE platform = 'discord' AND seen_at > '{now}'");
        let due = format!("games WHERE ended_at IS NULL AND next_notice_at <= '{now}'");
        eventually("the clocks tick", async || {
            database.count(&seen).await == 1 && database.count(&due).await == 0
        })
        .await;
    }
}
