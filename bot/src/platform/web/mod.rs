//! The web board: pages that are drawn from the features' views, and forms that call their actions.

#[macro_use]
mod context;

mod acts;
mod assets;
mod board;
mod connections;
mod files;
mod guard;
mod listen;
mod live;
mod pages;
mod position;
mod reader;
mod routes;
mod sign_in;
mod turns;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use chaughts_club::browser::Local;
use chaughts_club::core::store::Store;
use chaughts_club::core::{Place, Platform, PlayerId};
use chaughts_club::jobs::{self, Courier, SendError};
use chaughts_club::message::Post;
use chaughts_club::request::Policy;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use self::guard::Allowance;
use self::live::Watchers;
use self::turns::{Turns, Worker};
use super::rates::Rates;
use super::{Platforms, terminal};

/// `play --web` takes this port if it is free.
const LOCAL_PORT: u16 = 8642;
const FILES_PER_MINUTE: u32 = 10;
pub const CONNECTIONS: u32 = 2000;
pub const REQUESTS_PER_MINUTE: u32 = 600;

pub struct WebConfig {
    pub address: SocketAddr,
    /// With no path.
    pub url: Url,
    pub connections: u32,
    /// For each player, or address that is not signed in, and each [`Allowance`].
    pub requests_per_minute: u32,
}

/// What all requests share.
struct Site {
    store: Store,
    /// As a browser writes it in the header `Origin`.
    origin: String,
    policy: Policy,
    platforms: Platforms,
    /// Set on a player's own computer, where nobody signs in.
    local: Option<Local>,
    rates: Rates<(Worker, Allowance)>,
    files: Rates<PlayerId>,
    turns: Turns,
    watchers: Watchers,
}

impl WebConfig {
    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    /// Listens until the process ends.
    pub async fn start(
        &self,
        store: &Store,
        policy: &Policy,
        platforms: Platforms,
    ) -> anyhow::Result<()> {
        let listener = TcpListener::bind(self.address).await;
        let listener = listener
            .with_context(|| format!("cannot listen on {}. Check CHAUGHTS_WEB", self.address))?;
        tracing::info!(address = %self.address, url = self.origin(), "serving the web board");
        self.serve(listener, store, policy.clone(), platforms, None);
        Ok(())
    }

    fn serve(
        &self,
        listener: TcpListener,
        store: &Store,
        policy: Policy,
        platforms: Platforms,
        local: Option<Local>,
    ) {
        let site = Arc::new(Site {
            store: store.clone(),
            origin: self.origin(),
            policy,
            platforms,
            local,
            rates: Rates::new(self.requests_per_minute),
            files: Rates::new(FILES_PER_MINUTE),
            turns: Turns::new(),
            watchers: Watchers::default(),
        });
        tokio::spawn(live::notice_changes(site.clone()));
        tokio::spawn(live::mark_viewers(site.clone()));
        tokio::spawn(listen::run(listener, routes::router(site), self.connections));
    }
}

/// Serves the terminal's club on loopback until `stop`.
pub async fn play(store: &Store, stop: &CancellationToken) -> anyhow::Result<()> {
    let choices = [LOCAL_PORT, 0].map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let listener = TcpListener::bind(&choices[..]).await.context("cannot listen on loopback")?;
    let address = listener.local_addr()?;
    let url = Url::parse(&format!("http://{address}"))?;
    let config =
        WebConfig { address, url, connections: CONNECTIONS, requests_per_minute: u32::MAX };
    // The key is new each time, since another user may have had the port meanwhile, and read the old one.
    let (local, secret) = Local::open(store, terminal::CLUB, terminal::CHANNEL).await?;
    config.serve(listener, store, Policy::default(), Platforms::new(store, None), Some(local));
    let link = format!("{}#key={secret}", config.url);
    println!("Open {link} in a browser. Ctrl+C stops it, and your games are kept.");
    jobs::run(store, Arc::new(NoChat), stop).await;
    Ok(())
}

/// With no chat, posts go nowhere.
struct NoChat;

impl Courier for NoChat {
    const PLATFORM: Platform = Platform::Terminal;

    async fn send(&self, _: &Place, key: &str, _: &Post) -> Result<String, SendError> {
        Ok(key.to_owned())
    }

    async fn edit(&self, _: &Place, _: &str, _: &str, _: &Post) -> Result<(), SendError> {
        Ok(())
    }

    async fn open_thread(&self, _: &Place, _: &str, _: &str) -> Result<Option<String>, SendError> {
        Ok(None)
    }

    async fn is_caught_up(&self) -> bool {
        true
    }
}
