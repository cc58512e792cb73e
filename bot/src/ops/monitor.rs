//! The HTTP endpoints `/health` and `/metrics`.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use chaughts_club::clock::{self, OUTAGE};
use chaughts_club::core::store::{self, Store};
use chaughts_club::core::{Platform, Shards, metrics};
use chaughts_club::upkeep::Backlog;
use prometheus_client::metrics::gauge::ConstGauge;
use tokio::net::TcpListener;
use tokio::time::timeout;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Monitor {
    pub store: Store,
    /// The platforms that this process serves, each with its shards unless it has them all.
    pub platforms: Vec<(Platform, Option<Shards>)>,
}

impl Monitor {
    /// Listens until the process ends.
    pub async fn start(self, address: SocketAddr) -> anyhow::Result<()> {
        let listener = TcpListener::bind(address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {address}. Check CHAUGHTS_HTTP"))?;
        tracing::info!(address = %listener.local_addr()?, "serving /health and /metrics");
        let router = Router::new().route("/health", get(health)).route("/metrics", get(figures));
        tokio::spawn(axum::serve(listener, router.with_state(self)).into_future());
        Ok(())
    }
}

async fn health(State(monitor): State<Monitor>) -> (StatusCode, String) {
    let troubles = match timeout(DATABASE_TIMEOUT, troubles(&monitor)).await {
        Ok(Ok(troubles)) => troubles,
        Ok(Err(error)) if store::is_full(&error) => "the database cannot write\n".to_owned(),
        _ => "the database does not answer\n".to_owned(),
    };
    if troubles.is_empty() {
        (StatusCode::OK, "ok\n".to_owned())
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, troubles)
    }
}

async fn troubles(Monitor { store, platforms }: &Monitor) -> store::Result<String> {
    store.try_disk().await?;
    let mut troubles = String::new();
    for &(platform, shards) in platforms {
        if !clock::is_seen(store, platform, shards, OUTAGE.to_std().unwrap_or_default()).await? {
            troubles.push_str(&format!("{} is not connected\n", platform.id()));
        }
    }
    Ok(troubles)
}

async fn figures(State(monitor): State<Monitor>) -> Result<impl IntoResponse, StatusCode> {
    let backlog =
        timeout(DATABASE_TIMEOUT, monitor.store.backlog()).await.ok().and_then(Result::ok);
    let mut registry = metrics::registry();
    let mut gauge = |name, help, value: i64| registry.register(name, help, ConstGauge::new(value));
    gauge("database_up", "Whether the database answers", backlog.is_some().into());
    if let Some(Backlog { posts, oldest_post_seconds, engine_jobs, running_games }) = backlog {
        gauge("waiting_posts", "Posts that wait to be sent", posts);
        gauge("oldest_post_seconds", "How long the oldest of them has waited", oldest_post_seconds);
        gauge("engine_jobs", "Moves that wait for the engine", engine_jobs);
        gauge("running_games", "Games that have not ended", running_games);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}
