//! Settings, from the environment and `.env`.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, bail};
use tracing::level_filters::LevelFilter;

use super::logging::Logging;
use crate::model::Shards;
use crate::store::Database;
use crate::{discord, matrix};

const COMMANDS_PER_MINUTE: u32 = 120;

pub struct Config {
    pub discord: Option<discord::Config>,
    pub matrix: Option<matrix::Config>,
    /// Where `/health` and `/metrics` are served, if they are.
    pub http: Option<SocketAddr>,
    pub logging: Logging,
    database_url: Option<String>,
    data_folder: Option<PathBuf>,
}

/// An empty setting counts as unset.
fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Reads a setting, if it is given, from its lower-cased value.
fn parsed<T>(
    name: &str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> anyhow::Result<Option<T>> {
    let read = |value: String| {
        parse(&value.to_lowercase()).with_context(|| format!("{name} must be {expected}"))
    };
    setting(name).map(read).transpose()
}

impl Config {
    /// Call this before any thread starts, since it adds to the environment.
    pub fn load() -> anyhow::Result<Config> {
        match dotenvy::from_path(".env") {
            // The error would quote the line, which may hold a secret.
            Err(dotenvy::Error::LineParse(..)) => bail!(
                "a line of .env cannot be read. Write each setting as NAME=value, with single quotes around a value \
                 that has spaces, quotes or $ in it"
            ),
            Err(error) if !error.not_found() => return Err(error).context("cannot read .env"),
            _ => {}
        }
        Ok(Config {
            discord: setting("DISCORD_TOKEN").map(discord_config).transpose()?,
            matrix: matrix_config()?,
            http: parsed("CHAUGHTS_HTTP", "a port, or an address such as 0.0.0.0:9464", address)?,
            logging: logging()?,
            database_url: setting("DATABASE_URL"),
            data_folder: setting("CHAUGHTS_DATA").map(PathBuf::from),
        })
    }

    pub fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let folder =
            self.data_folder.clone().or_else(chaughts_private_postgres::default_data_folder);
        folder.context("there is no home folder to keep data in. Set CHAUGHTS_DATA to a folder")
    }

    pub async fn open_database(&self) -> anyhow::Result<Database> {
        match &self.database_url {
            Some(url) => Database::outside(url).await,
            None => Database::private(&self.data_folder()?).await,
        }
    }
}

fn discord_config(token: String) -> anyhow::Result<discord::Config> {
    let api_base = setting("DISCORD_API_BASE").map(|base| {
        // serenity adds the path itself.
        base.trim_end_matches('/').trim_end_matches("/v10").trim_end_matches("/api").to_owned()
    });
    if api_base.as_ref().is_some_and(|base| {
        !reqwest::Url::parse(base).is_ok_and(|url| url.scheme().starts_with("http"))
    }) {
        bail!("DISCORD_API_BASE must be an address such as http://127.0.0.1:3000");
    }
    let shards = parsed(
        "DISCORD_SHARDS",
        "a range and a total, counting from 0, such as 0-3/8 or 7/8",
        Shards::read,
    )?;
    Ok(discord::Config { token, api_base, shards, commands_per_minute: commands_per_minute()? })
}

fn matrix_config() -> anyhow::Result<Option<matrix::Config>> {
    // A password may end in a space.
    let password = std::env::var("MATRIX_PASSWORD").ok().filter(|password| !password.is_empty());
    let (homeserver, user, password) =
        match (setting("MATRIX_HOMESERVER"), setting("MATRIX_USER"), password) {
            (Some(homeserver), Some(user), Some(password)) => (homeserver, user, password),
            (None, None, None) => return Ok(None),
            _ => bail!(
                "Matrix needs all three of MATRIX_HOMESERVER, MATRIX_USER and MATRIX_PASSWORD"
            ),
        };
    let inviters = setting("MATRIX_INVITERS").map(|list| {
        let names = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        names.filter(|name| !name.is_empty()).map(str::to_lowercase).collect()
    });
    let resets_identity = parsed("MATRIX_RESET_IDENTITY", "yes or no", switch)?.unwrap_or(false);
    Ok(Some(matrix::Config {
        homeserver,
        user,
        password,
        inviters,
        resets_identity,
        commands_per_minute: commands_per_minute()?,
    }))
}

fn switch(value: &str) -> Option<bool> {
    match value {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn commands_per_minute() -> anyhow::Result<u32> {
    let given =
        parsed("CHAUGHTS_COMMANDS_PER_MINUTE", "a number from 1 up", |value| value.parse().ok())?;
    Ok(given.map_or(COMMANDS_PER_MINUTE, NonZeroU32::get))
}

/// A port alone is on loopback.
fn address(value: &str) -> Option<SocketAddr> {
    let port = value.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| value.parse()).ok()
}

fn logging() -> anyhow::Result<Logging> {
    let level = parsed("CHAUGHTS_LOG", "error, warn, info or debug", |value| {
        value.replace("warning", "warn").parse().ok()
    })?;
    let is_json = parsed("CHAUGHTS_LOG_FORMAT", "text or json", |value| {
        ["text", "json"].contains(&value).then_some(value == "json")
    })?;
    Ok(Logging { level: level.unwrap_or(LevelFilter::INFO), is_json: is_json.unwrap_or(false) })
}
