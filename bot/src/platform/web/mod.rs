//! The web board: pages over the club's commands, for a browser.

mod address;
mod assets;
mod board;
mod guard;
mod html;
mod listen;
mod routes;
mod view;
mod watch;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use chaughts_club::browser::Visitor;
use chaughts_club::core::store::Store;
use chaughts_club::core::{Place, Platform, Post};
use chaughts_club::jobs::{self, Courier, SendError};
use chaughts_club::request::Policy;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use url::Url;

use self::guard::Rates;
use self::watch::Watchers;
use super::{Onlookers, terminal};

/// `play --web` takes this port if it is free, so that a bookmark lasts.
const LOCAL_PORT: u16 = 8642;
/// How many requests work at once. The chat needs the database's other connections.
const AT_WORK: usize = 4;
pub const CONNECTIONS: u32 = 2000;
pub const REQUESTS_PER_MINUTE: u32 = 600;

pub struct WebConfig {
    pub address: SocketAddr,
    /// With no path.
    pub url: Url,
    pub connections: u32,
    /// For each address that they come from.
    pub requests_per_minute: u32,
}

/// What all requests share.
struct Site {
    store: Store,
    /// As a browser writes it in the header `Origin`.
    origin: String,
    policy: Policy,
    onlookers: Onlookers,
    /// Set on a player's own computer, where nobody signs in.
    local: Option<Arc<Visitor>>,
    rates: Rates,
    at_work: Semaphore,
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
        onlookers: Onlookers,
    ) -> anyhow::Result<()> {
        let listener = TcpListener::bind(self.address).await;
        let listener = listener
            .with_context(|| format!("cannot listen on {}. Check CHAUGHTS_WEB", self.address))?;
        tracing::info!(address = %self.address, url = self.origin(), "serving the web board");
        self.serve(listener, store, policy.clone(), onlookers, None);
        Ok(())
    }

    fn serve(
        &self,
        listener: TcpListener,
        store: &Store,
        policy: Policy,
        onlookers: Onlookers,
        local: Option<Visitor>,
    ) {
        let site = Arc::new(Site {
            store: store.clone(),
            origin: self.origin(),
            policy,
            onlookers,
            local: local.map(Arc::new),
            rates: Rates::new(self.requests_per_minute),
            at_work: Semaphore::new(AT_WORK),
            watchers: Watchers::default(),
        });
        tokio::spawn(watch::poll(site.clone()));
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
    let visitor = Visitor::local(store, terminal::CLUB, terminal::CHANNEL).await?;
    config.serve(listener, store, Policy::default(), Onlookers::default(), Some(visitor));
    println!("Open {} in a browser. Ctrl+C stops it, and your games are kept.", config.url);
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
