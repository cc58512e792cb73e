//! Discord: slash commands and buttons in, messages out.

pub mod checkup;
mod courier;
mod failure;
mod handler;
mod input;
mod markdown;
mod menu;
mod output;
mod permissions;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use serenity::all::{
    BotGateway, ClientBuilder, Command, GatewayError, GatewayIntents, Http, HttpBuilder, StatusCode,
};
use tokio_util::sync::CancellationToken;

use self::courier::DiscordCourier;
use self::handler::Handler;
use crate::jobs::{self, Misconfigured};
use crate::model::Shards;
use crate::store::Store;

/// serenity's own client would wait for ever.
const HTTP_TIMEOUT: Duration = Duration::from_secs(12);

const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose \
                           your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one";

pub struct Config {
    pub token: String,
    pub api_base: Option<String>,
    /// With none, as many as Discord recommends, all in this process.
    pub shards: Option<Shards>,
    pub commands_per_minute: u32,
}

/// Serves Discord until `stop`.
pub async fn run(config: &Config, store: Store, stop: CancellationToken) -> anyhow::Result<()> {
    let web =
        reqwest::Client::builder().timeout(HTTP_TIMEOUT).build().context("cannot set up TLS")?;
    let http = http_client(config, web.clone())?;
    let gateway = register(&http).await.map_err(explain)?;
    let handler = Arc::new(Handler::new(store.clone(), web, config.commands_per_minute));
    let building = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler_arc(handler.clone());
    let mut client = building.await.map_err(|error| anyhow!(failure::describe(error)))?;
    // When its own look-up fails, serenity falls back to Discord's real gateway.
    *client.ws_url.lock().await = gateway.url;

    let shards = config.shards.unwrap_or(Shards::all(gateway.shards.try_into()?));
    let manager = client.shard_manager.clone();
    let courier = DiscordCourier {
        http: client.http.clone(),
        manager: manager.clone(),
        shards,
        handler: handler.clone(),
    };
    let jobs_stop = CancellationToken::new();
    // serenity takes the end of this range as inclusive.
    let range = shards.first.into()..shards.last.into();
    let listening = async {
        let ended =
            stop.run_until_cancelled(client.start_shard_range(range, shards.total.into())).await;
        let _ = tokio::time::timeout(HTTP_TIMEOUT, manager.shutdown_all()).await;
        handler.finish().await;
        jobs_stop.cancel();
        ended
    };
    match tokio::join!(listening, jobs::run(&store, Arc::new(courier), &jobs_stop)).0 {
        None => Ok(()),
        Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
            bail!(Misconfigured(WRONG_TOKEN))
        }
        Some(Err(error)) => bail!("the connection to Discord ended: {}", failure::describe(error)),
        Some(Ok(())) => bail!("the connection to Discord ended"),
    }
}

fn explain(error: serenity::Error) -> anyhow::Error {
    match failure::status(&error) {
        Some(StatusCode::UNAUTHORIZED) => anyhow!(Misconfigured(WRONG_TOKEN)),
        _ => anyhow!(
            "cannot reach Discord ({}). Check the network and, if it is set, DISCORD_API_BASE",
            failure::describe(error)
        ),
    }
}

fn http_client(config: &Config, client: reqwest::Client) -> anyhow::Result<Http> {
    // serenity panics on a token that cannot go in a header.
    if !config.token.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
        bail!(Misconfigured(WRONG_TOKEN));
    }

    let builder = HttpBuilder::new(&config.token).client(client);
    // With its rate limiter on, serenity ignores the proxy and talks to Discord itself.
    Ok(match &config.api_base {
        Some(base) => builder.proxy(base).ratelimiter_disabled(true).build(),
        None => builder.build(),
    })
}

/// Registers the commands, prints the invite link, and finds the gateway.
async fn register(http: &Http) -> serenity::Result<BotGateway> {
    let application = http.get_current_application_info().await?.id;
    http.set_application_id(application);
    let mut gateway = http.get_bot_gateway().await?;
    gateway.url = http.get_gateway().await?.url;
    Command::set_global_commands(http, menu::commands()).await?;
    println!("Add the bot to a server: {}", permissions::invite_link(application));
    Ok(gateway)
}
