//! Every command, page and job in one club among 2,000, beside the same club among 200.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use chaughts_rules::{Position, Variant};
use loopback_discord::Message;
use reqwest::StatusCode;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;
use tokio::time::sleep;

use crate::rig::Server;
use crate::site::{Site, Tab};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;

const CLUBS: [usize; 2] = [200, 2000];
const GAMES: usize = 30;
const PLIES: usize = 10;
const TOURNAMENTS: usize = 10;
const ROUNDS: usize = 25;
/// Timers rest for a second after each look, so their rounds are slow.
const TIMER_ROUNDS: usize = 7;
const TIMERS_REST: Duration = Duration::from_millis(2200);
const PAGE_TRIES: usize = 40;

/// Game 1 is over, and tournament 1 is running.
const PAGES: [&str; 22] = [
    "/",
    "/play",
    "/game/1",
    "/game/1/review",
    "/game/1/analysis",
    "/game/1/pgn",
    "/game/1/gif",
    "/analysis",
    "/analysis/setup",
    "/learn",
    "/puzzles",
    "/puzzles/1",
    "/rules",
    "/rules/chaughts",
    "/watch",
    "/events",
    "/leaderboard",
    "/tournament/1",
    "/tournament/1/season",
    "/tournament/1/pgn",
    "/player/PLAYER",
    "/settings",
];

struct Club {
    site: Site,
    channel: u64,
    /// Both are moderators.
    users: [u64; 2],
    tab: Tab,
    timings: BTreeMap<String, Timings>,
}

pub async fn run(server: &Server) -> Result<()> {
    let mut clubs = [Club::open(server, CLUBS[0]).await?, Club::open(server, CLUBS[1]).await?];
    let commands = every_command(&clubs[0].site.rig.discord.commands());
    for _ in 0..ROUNDS {
        for page in PAGES {
            for club in &mut clubs {
                club.time_page(page).await?;
            }
        }
    }
    for round in 0..ROUNDS {
        for club in &mut clubs {
            club.time_games().await?;
        }
        for (name, options) in &commands {
            for club in &mut clubs {
                club.time_command(round, name, options).await?;
            }
        }
    }
    for _ in 0..TIMER_ROUNDS {
        for club in &mut clubs {
            club.time_timers().await?;
        }
    }

    let [few, many] = &clubs;
    let mut worst = (0.0, "");
    for (name, times) in &many.timings {
        let among_many = times.quantile_ms(0.5);
        let among_few = few.timings[name].quantile_ms(0.5);
        let ratio = among_many / among_few;
        println!("{name:<36}{among_many:>8.2} ms beside{among_few:>8.2}{ratio:>7.2}");
        if ratio > worst.0 {
            worst = (ratio, name);
        }
    }
    println!("{} medians, of which the worst is {}: {:.2}", many.timings.len(), worst.1, worst.0);
    println!("{}", many.site.rig.report()?);
    Ok(())
}

/// Each command in Discord's menu, with its options as the menu has them.
fn every_command(menu: &[Value]) -> Vec<(String, Vec<Value>)> {
    const SUBCOMMAND: u64 = 1;
    let name = |entry: &Value| entry["name"].as_str().unwrap_or_default().to_owned();
    let options = |entry: &Value| entry["options"].as_array().cloned().unwrap_or_default();
    let mut commands = Vec::new();
    for top in menu {
        if top["options"][0]["type"] == SUBCOMMAND {
            for sub in options(top) {
                commands.push((format!("{} {}", name(top), name(&sub)), options(&sub)));
            }
        } else {
            commands.push((name(top), options(top)));
        }
    }
    commands
}

impl Club {
    /// Plays a club's history, and copies it until there are this many clubs.
    async fn open(server: &Server, clubs: usize) -> Result<Club> {
        let site = Site::start(server).await?;
        let rig = &site.rig;
        let start = Position::start(Variant::Chaughts);
        let line = game_of(start.variant(), PLIES, &mut fastrand::Rng::with_seed(1));
        for index in 0..GAMES {
            let mut table = Table::open(rig, pair(rig, index % 4), start).await?;
            for text in &line {
                table.play(rig, text).await?;
            }
            if index < GAMES - 2 {
                table.resign(rig).await?;
            }
        }
        let users = pair(rig, 0);
        users.iter().for_each(|&user| rig.discord.make_moderator(user));
        let channel = rig.discord.channel(rig.guild);
        let tab = site.tab(users[0], channel, "/").await?;
        let club = Club { site, channel, users, tab, timings: BTreeMap::new() };
        for number in 1..=TOURNAMENTS {
            let games = club.start_tournament(channel, number == 1).await?;
            for game in games.into_iter().filter(|_| number > 1) {
                club.resign(users[0], channel, game).await?;
            }
        }
        club.say(users[0], channel, "mod daily", json!({})).await?;
        club.say(users[1], channel, "challenge", json!({})).await?;
        sleep(2 * TIMERS_REST).await;

        let pool = &club.site.rig.pool;
        let copying = include_str!("scale.sql").replace(":copies", &(clubs - 1).to_string());
        for statement in [&copying, "VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(pool).await?;
        }
        for table in ["clubs", "players", "tournaments", "games", "moves"] {
            let counting = AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
            let count: i64 = sqlx::query_scalar(counting).fetch_one(pool).await?;
            print!("{count} {table}; ");
        }
        println!();
        Ok(club)
    }

    async fn say(&self, user: u64, place: u64, name: &str, options: Value) -> Result<Message> {
        let rig = &self.site.rig;
        Ok(rig.ask(rig.discord.slash(user, place, name, options)).await?.0)
    }

    async fn resign(&self, user: u64, place: u64, game: i64) -> Result<()> {
        let question = self.say(user, place, "resign", json!({"game": game})).await?;
        self.site.rig.ask(self.site.rig.discord.press(user, &question, "Resign")).await.map(drop)
    }

    /// Between the two users. Returns its games.
    async fn start_tournament(&self, channel: u64, repeats: bool) -> Result<Vec<i64>> {
        let mut terms = json!({"mode": "rated"});
        if repeats {
            terms = json!({"mode": "rated", "start": "in 2 days", "repeat": "weekly"});
        }
        self.say(self.users[0], channel, "tournament create", terms).await?;
        let pool = &self.site.rig.pool;
        let newest = "SELECT max(number) FROM tournaments WHERE number < 1000000";
        let number: i64 = sqlx::query_scalar(newest).fetch_one(pool).await?;
        for (user, act) in [(0, "join"), (1, "join"), (0, "start")] {
            let name = format!("tournament {act}");
            self.say(self.users[user], channel, &name, json!({"tournament": number})).await?;
        }
        let games = sqlx::query_scalar("SELECT number FROM games WHERE tournament_number = $1");
        let games: Vec<i64> = games.bind(number).fetch_all(pool).await?;
        ensure!(games.len() == 2, "tournament {number} has not begun");
        Ok(games)
    }

    fn note(&mut self, name: &str, took: Duration) {
        self.timings.entry(name.to_owned()).or_default().add(took);
    }

    async fn time_page(&mut self, page: &str) -> Result<()> {
        let own = "SELECT white_id FROM games WHERE number = 1";
        let player: i64 = sqlx::query_scalar(own).fetch_one(&self.site.rig.pool).await?;
        for _ in 0..PAGE_TRIES {
            let started = Instant::now();
            let answer = self.tab.get(&page.replace("PLAYER", &player.to_string())).send().await?;
            // As a browser does while the bot asks Discord who may see what.
            if answer.status() == StatusCode::SERVICE_UNAVAILABLE {
                sleep(Duration::from_secs(1)).await;
                continue;
            }
            // A player gets only so many files a minute, so those have fewer timings.
            if answer.status() == StatusCode::TOO_MANY_REQUESTS {
                return Ok(());
            }
            answer.error_for_status()?.bytes().await?;
            self.note(&format!("page {page}"), started.elapsed());
            return Ok(());
        }
        bail!("{page} never came")
    }

    /// Each is given by a new moderator with a game to move in, so that most have work to do.
    async fn time_command(&mut self, round: usize, name: &str, options: &[Value]) -> Result<()> {
        const NUMBER: u64 = 4;
        const USER: u64 = 6;
        let rig = &self.site.rig;
        let users = ["white", "black"].map(|it| rig.discord.user(&format!("{it} {round} {name}")));
        rig.discord.make_moderator(users[0]);
        let table = Table::open(rig, users, Position::start(Variant::Chaughts)).await?;
        let mut given = json!({});
        for option in options.iter().filter(|option| option["required"] == true) {
            given[option["name"].as_str().context("no name")?] = match option["type"].as_u64() {
                _ if option["choices"][0].is_object() => option["choices"][0]["value"].clone(),
                Some(NUMBER) => json!(1),
                Some(USER) => json!(users[1]),
                _ => json!("e2-e3"),
            };
        }
        let place = match name {
            // These would change what the other commands do.
            "mod channel" | "mod defaults" | "mod language" => {
                rig.discord.channel(rig.discord.guild())
            }
            _ if name.starts_with("tournament") => self.channel,
            _ => table.thread,
        };
        let (_, took) = rig.ask(rig.discord.slash(users[0], place, name, given)).await?;
        self.note(&format!("/{name}"), took);
        Ok(())
    }

    /// The jobs that follow a move: its board, and the computer's reply.
    async fn time_games(&mut self) -> Result<()> {
        let rig = &self.site.rig;
        let users = pair(rig, fastrand::usize(100..));
        let mut table = Table::open(rig, users, Position::start(Variant::Chaughts)).await?;
        let delivery = table.play(rig, "e2-e3").await?;

        let direct = rig.discord.dm_channel(users[0]);
        let started = Instant::now();
        self.say(users[0], direct, "practice", json!({"side": "black", "level": 1})).await?;
        rig.discord.wait_for(direct, |post| post.content.contains(" played ")).await;
        let reply = started.elapsed();
        self.note("job: a move's board", delivery);
        self.note("job: the computer's move", reply);
        Ok(())
    }

    /// From the command that makes a timer's work to the post that follows.
    async fn time_timers(&mut self) -> Result<()> {
        let discord = self.site.rig.discord.clone();
        let channel = discord.channel(self.site.rig.guild);
        let user = self.users[0];
        let games = self.start_tournament(channel, false).await?;
        self.resign(user, channel, games[0]).await?;
        let question = self.say(user, channel, "resign", json!({"game": games[1]})).await?;
        sleep(2 * TIMERS_REST).await;
        let started = Instant::now();
        discord.press(user, &question, "Resign").send();
        discord.wait_for(channel, |post| post.content.contains("Final standings")).await;
        self.note("job: a tournament's end", started.elapsed());

        sleep(TIMERS_REST).await;
        let started = Instant::now();
        discord.slash(user, channel, "mod daily", json!({})).send();
        discord.wait_for(channel, |post| !post.ephemeral && post.content.contains("uzzle")).await;
        self.note("job: a daily puzzle", started.elapsed());
        Ok(())
    }
}
