//! A Postgres server, and bots on it with a loopback Discord each.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chaughts_private_postgres::PrivatePostgres;
use loopback_discord::{Discord, Interaction, Message};
use sqlx::{AssertSqlSafe, PgPool};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::timings::Timings;
use crate::usage;

/// For one build of the bot.
pub struct Server {
    pub name: String,
    pub pool: PgPool,
    postgres: PrivatePostgres,
    binary: PathBuf,
    _folder: TempDir,
}

impl Server {
    pub async fn start(name: &str, binary: &Path) -> Result<Server> {
        let folder = tempfile::tempdir()?;
        let postgres = PrivatePostgres::join(folder.path()).await?;
        Ok(Server {
            pool: PgPool::connect(&postgres.url()).await?,
            postgres,
            name: name.to_owned(),
            binary: binary.canonicalize()?,
            _folder: folder,
        })
    }

    /// Returns the new database's URL.
    async fn create_database(&self) -> Result<String> {
        let name = format!("load_{:x}", fastrand::u64(..));
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&self.pool).await?;
        Ok(self.postgres.url().replace("/postgres?", &format!("/{name}?")))
    }

    pub async fn start_bot(&self) -> Result<Rig> {
        self.start_bot_with(&[]).await
    }

    pub async fn start_bot_with(&self, settings: &[(&str, String)]) -> Result<Rig> {
        let discord = Discord::start().await;
        let url = self.create_database().await?;
        // The bot is measured here, not Discord's limits.
        discord.limit_globally(usize::MAX);
        discord.limit_routes(usize::MAX, Duration::from_secs(1));
        // An earlier build makes their numbers up.
        discord.take_any_heartbeat();
        let mut command = Command::new(&self.binary);
        // With no setting of the developer's, it can reach no real service.
        command.arg("serve").env_clear().current_dir("/").stdout(Stdio::null()).kill_on_drop(true);
        command.envs([
            ("DISCORD_TOKEN", discord.token()),
            ("DISCORD_API_BASE", discord.api_base()),
            ("DATABASE_URL", url.clone()),
            ("CHAUGHTS_COMMANDS_PER_MINUTE", u32::MAX.to_string()),
            ("DISCORD_REQUESTS_PER_SECOND", 1_000_000.to_string()),
            ("CHAUGHTS_LOG", "warn".to_owned()),
        ]);
        let bot = command.envs(settings.iter().cloned()).spawn()?;
        discord.wait_until_ready().await;
        Ok(Rig {
            pid: bot.id().context("the bot has exited")?,
            guild: discord.guild(),
            pool: PgPool::connect(&url).await?,
            discord,
            acknowledgements: Mutex::default(),
            _bot: bot,
        })
    }
}

/// One bot in one Discord server, with a database of its own.
pub struct Rig {
    pub discord: Discord,
    pub guild: u64,
    pub pool: PgPool,
    pub pid: u32,
    acknowledgements: Mutex<Timings>,
    _bot: Child,
}

impl Rig {
    /// Sends an interaction unless it is sent, and returns the answer and how long it was awaited.
    pub async fn ask(&self, interaction: Interaction) -> Result<(Message, Duration)> {
        let started = Instant::now();
        let answer = interaction.answer().await;
        let took = started.elapsed();
        let acknowledged = interaction.acknowledged_after().context("not acknowledged")?;
        self.acknowledgements.lock().expect("no holder panics").add(acknowledged);
        Ok((answer, took))
    }

    /// Fails if the bot has broken a rule of Discord's, such as the three seconds.
    pub fn report(&self) -> Result<String> {
        ensure!(self.discord.violations().is_empty(), "{:?}", self.discord.violations());
        let times = self.acknowledgements.lock().expect("no holder panics");
        Ok(format!(
            "peak memory {:.0} MB; slowest of {} acknowledgements {:.0} ms",
            usage::peak_megabytes(self.pid)?,
            times.count(),
            times.quantile_ms(1.0)
        ))
    }
}
