//! Checking Discord without logging in to its gateway or registering anything.

use std::fmt::Display;

use anyhow::{anyhow, ensure};
use reqwest::header;
use serenity::all::StatusCode;
use serenity::http::Route;

use super::payload::{Application, GatewayAddress, GatewayOffer};
use super::rest::Rest;
use super::{Config, explain, permissions};
use crate::ops::doctor::{Finding, REQUEST_TIMEOUT};

pub async fn check(config: Config) -> Vec<Finding> {
    let connecting = async {
        let rest = Rest::new(&config)?;
        let application = rest.get(Route::Oauth2ApplicationCurrent).await.map_err(explain)?;
        anyhow::Ok((rest, application))
    };
    match connecting.await {
        Err(error) => vec![Finding::failure("Discord token", error)],
        Ok((rest, application)) => vec![
            Finding::fine("Discord token", "accepted"),
            Finding::of("Discord application", describe(&application)),
            add_app_button(&application),
            Finding::of("Discord gateway", gateway(&config, &rest).await),
        ],
    }
}

fn describe(application: &Application) -> anyhow::Result<String> {
    ensure!(
        application.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
        "its commands go to a web address, so the bot never gets them. Clear Interactions Endpoint URL in the \
         developer portal"
    );
    Ok(format!("{}, invited with {}", application.name, permissions::invite_link(application.id)))
}

fn add_app_button(application: &Application) -> Finding {
    const SUBJECT: &str = "Discord's Add App button";
    let for_servers = &application.integration_types_config["0"]["oauth2_install_params"];
    match for_servers["scopes"].as_array().or(application.install_params["scopes"].as_array()) {
        None => Finding::fine(SUBJECT, "not in use"),
        Some(scopes) if scopes.contains(&"bot".into()) => Finding::fine(SUBJECT, "it adds the bot"),
        Some(_) => Finding::failure(
            SUBJECT,
            "it adds the commands without the bot, which then cannot post. In the developer portal, under \
             Installation, add the `bot` scope to Guild Install, or set Install Link to None",
        ),
    }
}

async fn gateway(config: &Config, rest: &Rest) -> anyhow::Result<String> {
    let offered: GatewayOffer = rest.get(Route::GatewayBot).await.map_err(explain)?;
    let GatewayAddress { url: address } = rest.get(Route::Gateway).await.map_err(explain)?;
    let web = reqwest::Client::builder().timeout(REQUEST_TIMEOUT).http1_only().build()?;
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
