//! Checking Discord without logging in to its gateway or registering anything.

use std::fmt::Display;

use anyhow::{anyhow, ensure};
use reqwest::header;
use serenity::all::{CurrentApplicationInfo, Http, StatusCode};

use super::{Config, explain, http_client, permissions};
use crate::doctor::{Finding, REQUEST_TIMEOUT};

pub async fn check(config: Config) -> Vec<Finding> {
    let connecting = async {
        let web = reqwest::Client::builder().timeout(REQUEST_TIMEOUT).http1_only().build()?;
        let http = http_client(&config, web.clone())?;
        let application = http.get_current_application_info().await.map_err(explain)?;
        anyhow::Ok((web, http, application))
    };
    match connecting.await {
        Err(error) => vec![Finding::failure("Discord token", error)],
        Ok((web, http, application)) => vec![
            Finding::fine("Discord token", "accepted"),
            Finding::of("Discord application", describe(&application)),
            Finding::of("Discord gateway", gateway(&config, &http, &web).await),
        ],
    }
}

fn describe(application: &CurrentApplicationInfo) -> anyhow::Result<String> {
    ensure!(
        application.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
        "its commands go to a web address, so the bot never gets them. Clear Interactions Endpoint URL in the \
         developer portal"
    );
    Ok(format!("{}, invited with {}", application.name, permissions::invite_link(application.id)))
}

async fn gateway(config: &Config, http: &Http, web: &reqwest::Client) -> anyhow::Result<String> {
    let offered = http.get_bot_gateway().await.map_err(explain)?;
    let address = http.get_gateway().await.map_err(explain)?.url;
    // Only the WebSocket's handshake, which uses up no login.
    let handshake = web
        .get(address.replacen("ws", "http", 1))
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, "Y2hhdWdodHMgZG9jdG9yIQ==");
    let unreachable = |why: &dyn Display| {
        anyhow!("cannot open {address} ({why}). Check that the network allows WebSockets")
    };
    let status =
        handshake.send().await.map_err(|error| unreachable(&error.without_url()))?.status();
    ensure!(status == StatusCode::SWITCHING_PROTOCOLS, unreachable(&status));

    let needed = config.shards.map_or(offered.shards.into(), |shards| shards.count() as u64);
    let logins = offered.session_start_limit.remaining;
    ensure!(
        logins >= needed,
        "only {logins} logins are left today. Find out why the bot restarts, and wait {} minutes",
        offered.session_start_limit.reset_after.div_ceil(60_000)
    );
    Ok(format!("it answers, and {logins} logins are left today"))
}
