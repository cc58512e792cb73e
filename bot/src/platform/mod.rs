//! The chat platforms' settings, and the calls into each. A build may leave either out.

#[cfg(feature = "discord")]
mod discord;
#[cfg(feature = "matrix")]
mod matrix;
mod rates;
mod roster;
pub mod terminal;
pub mod web;

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use chaughts_club::core::Shards;
use chaughts_club::core::store::Store;
use chaughts_club::request::Policy;
use tokio_util::sync::CancellationToken;

pub use self::roster::Platforms;
use crate::ops::doctor::Finding;

pub struct DiscordConfig {
    pub token: String,
    pub api_base: Option<String>,
    /// With none, as many as Discord recommends, all in this process.
    pub shards: Option<Shards>,
    /// For the whole bot. Each process takes its shards' part.
    pub requests_per_second: u32,
    pub policy: Policy,
}

pub struct MatrixConfig {
    pub homeserver: String,
    pub user: String,
    pub password: String,
    /// Lower-cased user ids and server names. With none, anyone may invite the bot.
    pub inviters: Option<Vec<String>>,
    pub resets_identity: bool,
    pub policy: Policy,
}

pub fn left_out(platform: &str) -> anyhow::Error {
    anyhow!(
        "this binary was built without {platform}. Build it with the cargo feature {}, which is on by default",
        platform.to_lowercase()
    )
}

impl DiscordConfig {
    pub async fn serve(&self, store: &Store, stop: &CancellationToken) -> anyhow::Result<()> {
        cfg_select! {
            feature = "discord" => discord::run(self, store.clone(), stop.clone()).await,
            _ => Err(left_out("Discord")),
        }
    }

    pub async fn check(self) -> Vec<Finding> {
        cfg_select! {
            feature = "discord" => discord::checkup::check(self).await,
            _ => vec![Finding::failure("Discord", left_out("Discord"))],
        }
    }
}

impl MatrixConfig {
    /// The login is kept in `folder`.
    pub async fn serve(
        &self,
        folder: &Path,
        store: &Store,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        cfg_select! {
            feature = "matrix" => matrix::run(self, folder, store, stop).await,
            _ => Err(left_out("Matrix")),
        }
    }

    pub async fn check(self, folder: PathBuf) -> Vec<Finding> {
        cfg_select! {
            feature = "matrix" => matrix::checkup::check(self, folder).await,
            _ => vec![Finding::failure("Matrix", left_out("Matrix"))],
        }
    }
}
