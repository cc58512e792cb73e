//! Two bot processes, and all that is done to them.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use loopback_discord::{Fault, Route};
use tokio::time::sleep;

use super::proxy::Proxy;
use super::{Finding, RECOVERY, Trial, audit};
use crate::matrix::rig::Synapse;
use crate::support::{Bot, Club, signal};

pub const SHARDS: u64 = 2;
/// In so many kills, each of the larger faults comes once.
const CYCLE: usize = 12;
const CLOCK_WRONG_FOR: Duration = Duration::from_secs(5);

pub struct Chaos {
    trial: Rc<Trial>,
    proxy: Proxy,
    postgres_pid_file: PathBuf,
    bots: Vec<Bot>,
    rng: fastrand::Rng,
}

impl Chaos {
    pub fn new(trial: Rc<Trial>, proxy: Proxy, data_folder: &Path, rng: fastrand::Rng) -> Chaos {
        let postgres_pid_file = data_folder.join("postgres/cluster/postmaster.pid");
        let mut chaos = Chaos { trial, proxy, postgres_pid_file, bots: Vec::new(), rng };
        chaos.bots = (0..SHARDS as usize).map(|shard| chaos.serve(shard)).collect();
        chaos
    }

    /// Each has a shard of Discord. Whichever gets there first has Matrix too.
    fn serve(&self, shard: usize) -> Bot {
        let hall = &self.trial.hall;
        let own = vec![
            ("DISCORD_SHARDS", format!("{shard}/{SHARDS}")),
            ("DATABASE_URL", self.proxy.url.clone()),
            ("CHAUGHTS_LOG", "info".to_owned()),
        ];
        let discord = Club::settings(&hall.club.discord, &hall.club.database);
        let web = self.trial.sites[shard].settings.clone();
        Bot::serve(&[discord, hall.settings.clone(), web, own].concat())
    }

    /// Returns only if something goes wrong.
    pub async fn run(&mut self) -> Finding {
        let ended = async {
            audit::leave_waiting(&self.trial).await;
            for kill in 0..self.trial.size.kills {
                let turns = (kill + 1) * self.trial.size.moves_per_kill;
                self.wait_until(|trial| trial.turns_taken.get() >= turns).await?;
                self.round(kill).await?;
            }
            self.trial.hall.club.discord.clear_faults();
            self.trial.is_calm.set(true);
            self.wait_until(|_| false).await
        };
        ended.await.unwrap_err()
    }

    async fn round(&mut self, number: usize) -> Result<(), Finding> {
        self.trial.hall.club.discord.fail(Route::Post, Fault::Status(503), 1);
        for _ in 0..5 {
            self.revive()?;
            self.fail_requests();
            self.fail_connections();
            sleep(Duration::from_millis(self.rng.u64(200..800))).await;
        }
        match (number % CYCLE, &self.trial.far) {
            // Each cycle is a day to Discord. After 100 logins in one, the bot would rightly wait for minutes.
            (0, _) => self.trial.hall.club.discord.set_logins_today(0),
            (1, _) => {
                self.upset_clock(20 * 86_400, "jumps of the clock, 20 days ahead and back").await
            }
            (2, Some(far)) => self.restart_synapse(far, "ben's Synapse killed with kill -9").await,
            (3, _) => self.upset_clock(-90, "clocks put back by 90 seconds for a while").await,
            (4, _) => self.restart_postgres(),
            (6, Some(_)) => {
                self.restart_synapse(
                    &self.trial.hall.synapse,
                    "the bot's Synapse killed with kill -9",
                )
                .await;
            }
            _ => {}
        }
        self.revive()?;
        self.bots[self.rng.usize(..SHARDS as usize)].kill();
        self.trial.count("bots killed with kill -9", 1);
        Ok(())
    }

    async fn wait_until(&mut self, holds: impl Fn(&Trial) -> bool) -> Result<(), Finding> {
        let since = Instant::now();
        while !holds(&self.trial) {
            if since.elapsed() > RECOVERY {
                return Err(audit::what_is_stuck(&self.trial).await);
            }
            self.revive()?;
            sleep(Duration::from_millis(200)).await;
        }
        Ok(())
    }

    /// Counts the faults that were met, which can be fewer than those that were set.
    pub fn count_effects(&self) {
        let trial = &self.trial;
        let discord = &self.trial.hall.club.discord;
        for fault in discord.faults_met() {
            let name = match fault {
                Fault::RateLimit(_) => "429s",
                Fault::Status(_) | Fault::Error(..) | Fault::Page(_) => "5xx answers",
                Fault::Hang => "hanging requests",
                Fault::LostResponse => "lost responses",
                Fault::Late(_) => "late answers",
            };
            trial.count(name, 1);
        }
        trial.count("requests past Discord's rate limits", discord.times_limited());
        trial.count("429s from Synapse", trial.hall.synapse.times_throttled(&trial.hall.bot));
        trial.count("commits whose answer was lost", self.proxy.commits_lost());
        trial.count("repeats that Discord dropped by their nonce", discord.repeats_dropped());
    }

    /// As a service manager would.
    fn revive(&mut self) -> Result<(), Finding> {
        for shard in 0..self.bots.len() {
            let has_exited = self.bots[shard].has_exited();
            let log = self.bots[shard].log();
            if log.contains("panicked") {
                return Err(log);
            }
            if has_exited {
                self.bots[shard] = self.serve(shard);
            }
        }
        Ok(())
    }

    fn fail_requests(&mut self) {
        let status = Fault::Status([500, 502, 503][self.rng.usize(..3)]);
        let faults =
            [Fault::RateLimit(Duration::from_secs(1)), status, Fault::Hang, Fault::LostResponse];
        let mut fault = self.rng.choice(faults).unwrap();
        let routes = [
            Route::Post,
            Route::Post,
            Route::Post,
            Route::Callback,
            Route::Callback,
            Route::Edit,
            Route::EditPost,
            Route::CreateThread,
        ];
        let times = self.rng.usize(1..=1 + self.trial.size.discord_games / 50);
        let route = self.rng.choice(routes).unwrap();
        if route == Route::Callback && self.rng.bool() {
            // Before the bot gives up on it, after that, or after Discord's three seconds.
            fault = Fault::Late(Duration::from_millis(self.rng.u64(1000..4000)));
        }
        self.trial.hall.club.discord.fail(route, fault, times);
    }

    fn fail_connections(&mut self) {
        match self.rng.u8(..20) {
            0 => {
                self.trial.hall.club.discord.drop_gateway();
                self.trial.count("gateway drops", 1);
            }
            1 => {
                self.proxy.cut_connections();
                self.trial.count("cuts of all database connections", 1);
            }
            2..8 => self.proxy.lose_a_commit(),
            _ => {}
        }
    }

    async fn upset_clock(&self, seconds: i64, what: &'static str) {
        let database = &self.trial.hall.club.database;
        for (seconds, span) in [(seconds, CLOCK_WRONG_FOR), (0, Duration::ZERO)] {
            // Postgres may be restarting.
            while database.set_clock_off_by_seconds(seconds).await.is_err() {
                sleep(Duration::from_millis(200)).await;
            }
            sleep(span).await;
        }
        self.trial.count(what, 1);
    }

    async fn restart_synapse(&self, synapse: &Synapse, what: &'static str) {
        synapse.stop().await;
        sleep(Duration::from_secs(2)).await;
        synapse.start().await;
        self.trial.count(what, 1);
    }

    /// The trial's own hold on the private server starts it again.
    fn restart_postgres(&mut self) {
        let file = std::fs::read_to_string(&self.postgres_pid_file).unwrap_or_default();
        let (name, what) = if self.rng.u8(..3) == 0 {
            ("INT", "Postgres shut down")
        } else {
            ("KILL", "Postgres killed with kill -9")
        };
        if file.lines().next().is_some_and(|pid| signal(pid.parse().unwrap(), name)) {
            self.trial.count(what, 1);
        }
    }
}
