//! Discord: slash commands and buttons in, messages out.

pub mod checkup;
mod courier;
mod failure;
mod gateway;
mod handler;
mod input;
mod lookup;
mod markdown;
mod members;
mod menu;
mod output;
mod pace;
mod payload;
mod permissions;
mod rest;

use std::sync::Arc;

use anyhow::anyhow;
use chaughts_club::core::Shards;
use chaughts_club::core::store::Store;
use chaughts_club::jobs::{self, misconfigured};
use serenity::http::{LightMethod, Route};
use tokio_util::sync::CancellationToken;

use self::courier::DiscordCourier;
use self::failure::Failure;
use self::gateway::Gateway;
use self::handler::Handler;
pub use self::members::Members;
use self::payload::{Application, GatewayAddress, GatewayOffer};
use self::rest::Rest;
use crate::platform::DiscordConfig as Config;

const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose \
                           your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one";

/// Serves Discord until `stop`.
pub async fn run(config: &Config, store: Store, stop: CancellationToken) -> anyhow::Result<()> {
    let rest = Arc::new(Rest::new(config)?);
    let Some(registered) = stop.run_until_cancelled(register(&rest)).await else { return Ok(()) };
    let (url, recommended_shards) = registered?;
    let gateway = Arc::new(Gateway {
        url,
        token: rest.token.clone(),
        shards: config.shards.unwrap_or(Shards::all(recommended_shards)),
        handler: Arc::new(Handler::new(store.clone(), rest.clone(), config.policy.clone())),
        is_listening: false.into(),
    });
    let courier = Arc::new(DiscordCourier::new(rest, gateway.clone()));
    let jobs_stop = CancellationToken::new();
    let listening = async {
        let ended = gateway.run(&stop).await;
        gateway.handler.finish().await;
        jobs_stop.cancel();
        ended
    };
    tokio::join!(listening, jobs::run(&store, courier, &jobs_stop)).0
}

fn explain(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Refused { status: 401, .. } => misconfigured(WRONG_TOKEN),
        Failure::Throttled(_) => anyhow!("Discord has the bot {failure}. Wait that long"),
        _ => anyhow!(
            "cannot reach Discord ({failure}). Check the network and, if it is set, DISCORD_API_BASE"
        ),
    }
}

/// Registers the commands and prints the invite link. Returns the gateway's address and how many
/// shards Discord recommends.
async fn register(rest: &Rest) -> anyhow::Result<(String, u16)> {
    let Application { id, .. } =
        patiently(|| rest.get(Route::Oauth2ApplicationCurrent)).await.map_err(explain)?;
    let GatewayOffer { shards, .. } =
        patiently(|| rest.get(Route::GatewayBot)).await.map_err(explain)?;
    let GatewayAddress { url } = patiently(|| rest.get(Route::Gateway)).await.map_err(explain)?;
    let (route, commands) = (Route::Commands { application_id: id }, menu::commands());
    match patiently(|| rest.send(LightMethod::Put, route, &commands, None)).await {
        Ok(registered) => {
            menu::remember(registered);
            println!("Add the bot to a server: {}", permissions::invite_link(id));
        }
        Err(refusal) if refusal.is_refusal() => {
            return Err(misconfigured(format!(
                "Discord refused to register the bot's commands ({refusal}). In the developer portal, check that \
                 Guild Install is on under Installation"
            )));
        }
        Err(failure) => return Err(explain(failure)),
    }
    Ok((url, shards))
}

async fn patiently<T, F: Future<Output = Result<T, Failure>>>(
    request: impl Fn() -> F,
) -> Result<T, Failure> {
    loop {
        match request().await {
            Err(Failure::Throttled(wait)) => {
                tracing::warn!(?wait, "Discord asks the bot to wait before it starts");
                tokio::time::sleep(wait).await;
            }
            answer => return answer,
        }
    }
}
