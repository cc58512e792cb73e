//! Settings, from the environment and `.env`.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chaughts_club::core::Shards;
use chaughts_club::core::store::Location;
use chaughts_club::request::Policy;
use tracing::level_filters::LevelFilter;

use super::env_file;
use super::logging::Logging;
use crate::platform::web::{self, WebConfig};
use crate::platform::{DiscordConfig, MatrixConfig};

const COMMANDS_PER_MINUTE: u32 = 120;
const DISCORD_REQUESTS_PER_SECOND: u32 = 50;
/// Leaves room for the rest of the help in one message.
const MAX_PRIVACY_URL_CHARS: usize = 200;

pub struct Config {
    pub discord: Option<DiscordConfig>,
    pub matrix: Option<MatrixConfig>,
    pub web: Option<WebConfig>,
    /// Where `/health` and `/metrics` are served, if they are.
    pub http: Option<SocketAddr>,
    logging: Logging,
    pub policy: Policy,
    /// What is odd about the settings, although the bot can run.
    pub notes: Vec<String>,
    database_url: Option<String>,
    data_folder: Option<PathBuf>,
}

/// An empty setting counts as unset.
fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// What is wrong with the settings, so that all of it can be said at once.
#[derive(Default)]
struct Mistakes(Vec<String>);

impl Mistakes {
    /// Reads a setting, if it is given and right, from its lower-cased value.
    fn parsed<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        parse(&setting(name)?.to_lowercase())
            .or_else(|| self.add(&format!("{name} must be {expected}")))
    }

    fn count(&mut self, name: &str, default: u32) -> u32 {
        self.parsed(name, "a number from 1 up", |value| value.parse().ok())
            .map_or(default, NonZeroU32::get)
    }

    fn add<T>(&mut self, mistake: &str) -> Option<T> {
        self.0.push(mistake.to_owned());
        None
    }
}

impl Config {
    /// Call this before any thread starts, since it adds to the environment.
    pub fn load() -> anyhow::Result<Config> {
        let (config, mistakes) = Config::survey()?;
        ensure!(mistakes.is_empty(), mistakes.join("\n"));
        Ok(config)
    }

    /// As [`Config::load`], but leaves out what is wrong, and lists it.
    pub fn survey() -> anyhow::Result<(Config, Vec<String>)> {
        let mut notes = env_file::load()?;
        let mut mistakes = Mistakes::default();
        let policy = Policy {
            commands_per_minute: Some(
                mistakes.count("CHAUGHTS_COMMANDS_PER_MINUTE", COMMANDS_PER_MINUTE),
            ),
            privacy_url: privacy_url(&mut mistakes),
            is_pool_off: mistakes.parsed("CHAUGHTS_POOL", "on or off", switch) == Some(false),
        };
        let config = Config {
            discord: discord_config(&mut mistakes, &policy),
            matrix: matrix_config(&mut mistakes, &policy),
            web: web_config(&mut mistakes, &mut notes),
            http: mistakes.parsed(
                "CHAUGHTS_HTTP",
                "a port, or an address such as 0.0.0.0:9464",
                address,
            ),
            logging: logging(&mut mistakes),
            policy,
            database_url: setting("DATABASE_URL"),
            data_folder: data_folder(&mut mistakes, &mut notes),
            notes,
        };
        Ok((config, mistakes.0))
    }

    pub fn start_logging(&self) {
        self.logging.start();
        self.notes.iter().for_each(|note| tracing::warn!("{note}"));
    }

    pub fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let folder =
            self.data_folder.clone().or_else(chaughts_private_postgres::default_data_folder);
        folder.context("there is no home folder to keep data in. Set CHAUGHTS_DATA to a folder")
    }

    pub fn matrix_folder(&self) -> anyhow::Result<PathBuf> {
        Ok(self.data_folder()?.join("matrix"))
    }

    pub fn keep_endings(&self) {
        if let Ok(folder) = self.data_folder() {
            chaughts_engine::endings::keep_in(folder.join("endings"));
        }
    }

    pub fn database(&self) -> anyhow::Result<Location> {
        Ok(match &self.database_url {
            Some(url) => Location::Outside(url.clone()),
            None => Location::Private(self.data_folder()?),
        })
    }
}

/// Only a shell expands `~`, and a `.env` file has none.
fn data_folder(mistakes: &mut Mistakes, notes: &mut Vec<String>) -> Option<PathBuf> {
    let written = setting("CHAUGHTS_DATA")?;
    let folder = PathBuf::from(&written);
    if !written.starts_with('~') {
        return Some(folder);
    }
    if ["postgres", "matrix"].iter().any(|data| folder.join(data).exists()) {
        notes.push(format!(
            "CHAUGHTS_DATA starts with ~, but the data lies in {}, in a folder that is really named so, and goes on \
             being used. To change that, stop the bot and move it into the home folder",
            Path::new(".").join(&folder).display()
        ));
        return Some(folder);
    }
    match (folder.strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) => Some(home.join(inside)),
        _ => mistakes
            .add("CHAUGHTS_DATA starts with a ~ that cannot be expanded. Give the whole path"),
    }
}

fn privacy_url(mistakes: &mut Mistakes) -> Option<String> {
    match url::Url::parse(&setting("CHAUGHTS_PRIVACY_URL")?) {
        Ok(url) if ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= MAX_PRIVACY_URL_CHARS => {
            Some(url.into())
        }
        _ => mistakes.add(&format!(
            "CHAUGHTS_PRIVACY_URL must be an address of up to {MAX_PRIVACY_URL_CHARS} characters, such as \
             https://example.org/privacy"
        )),
    }
}

fn discord_config(mistakes: &mut Mistakes, policy: &Policy) -> Option<DiscordConfig> {
    let token = setting("DISCORD_TOKEN")?;
    let shards = mistakes.parsed(
        "DISCORD_SHARDS",
        "a range and a total, counting from 0, such as 0-3/8 or 7/8",
        Shards::read,
    );
    let api_base = setting("DISCORD_API_BASE").map(|base| {
        // serenity adds the path itself.
        base.trim_end_matches('/').trim_end_matches("/v10").trim_end_matches("/api").to_owned()
    });
    if api_base.as_ref().is_some_and(|base| {
        !url::Url::parse(base).is_ok_and(|url| url.scheme().starts_with("http"))
    }) {
        return mistakes.add("DISCORD_API_BASE must be an address such as http://127.0.0.1:3000");
    }
    let requests_per_second =
        mistakes.count("DISCORD_REQUESTS_PER_SECOND", DISCORD_REQUESTS_PER_SECOND);
    Some(DiscordConfig { token, api_base, shards, requests_per_second, policy: policy.clone() })
}

fn matrix_config(mistakes: &mut Mistakes, policy: &Policy) -> Option<MatrixConfig> {
    // A password may end in a space.
    let password = std::env::var("MATRIX_PASSWORD").ok().filter(|password| !password.is_empty());
    let (homeserver, user, password) =
        match (setting("MATRIX_HOMESERVER"), setting("MATRIX_USER"), password) {
            (Some(homeserver), Some(user), Some(password)) => (homeserver, user, password),
            (None, None, None) => return None,
            _ => {
                return mistakes.add(
                    "Matrix needs all three of MATRIX_HOMESERVER, MATRIX_USER and MATRIX_PASSWORD",
                );
            }
        };
    let inviters = setting("MATRIX_INVITERS").map(|list| {
        let names = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        names.filter(|name| !name.is_empty()).map(str::to_lowercase).collect()
    });
    let resets_identity =
        mistakes.parsed("MATRIX_RESET_IDENTITY", "yes or no", switch).unwrap_or(false);
    Some(MatrixConfig {
        homeserver,
        user,
        password,
        inviters,
        resets_identity,
        policy: policy.clone(),
    })
}

fn web_config(mistakes: &mut Mistakes, notes: &mut Vec<String>) -> Option<WebConfig> {
    if setting("CHAUGHTS_WEB").is_some() != setting("CHAUGHTS_WEB_URL").is_some() {
        return mistakes.add("the web board needs both CHAUGHTS_WEB and CHAUGHTS_WEB_URL");
    }
    let address =
        mistakes.parsed("CHAUGHTS_WEB", "a port, or an address such as 0.0.0.0:8642", address);
    let url = mistakes.parsed(
        "CHAUGHTS_WEB_URL",
        "an address with no path, such as https://play.example.org",
        |value| {
            let url = url::Url::parse(value)
                .ok()
                .filter(|url| ["http", "https"].contains(&url.scheme()))?;
            (url.as_str() == url.origin().ascii_serialization() + "/").then_some(url)
        },
    )?;
    if url.scheme() == "http" && !["localhost", "127.0.0.1", "[::1]"].contains(&url.host_str()?) {
        notes.push(
            "CHAUGHTS_WEB_URL is not https, so anyone on the way can take over a player's sign-in"
                .to_owned(),
        );
    }
    Some(WebConfig {
        address: address?,
        url,
        connections: mistakes.count("CHAUGHTS_WEB_CONNECTIONS", web::CONNECTIONS),
        requests_per_minute: mistakes
            .count("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", web::REQUESTS_PER_MINUTE),
    })
}

fn switch(value: &str) -> Option<bool> {
    match value {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// A port alone is on loopback.
fn address(value: &str) -> Option<SocketAddr> {
    let port = value.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| value.parse()).ok()
}

fn logging(mistakes: &mut Mistakes) -> Logging {
    let level = mistakes.parsed("CHAUGHTS_LOG", "error, warn, info or debug", |value| {
        value.replace("warning", "warn").parse().ok()
    });
    let is_json = mistakes.parsed("CHAUGHTS_LOG_FORMAT", "text or json", |value| {
        ["text", "json"].contains(&value).then_some(value == "json")
    });
    Logging { level: level.unwrap_or(LevelFilter::INFO), is_json: is_json.unwrap_or(false) }
}
