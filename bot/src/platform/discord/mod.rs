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
mod welcome;

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use chaughts_club::core::Shards;
use chaughts_club::core::store::Store;
use chaughts_club::jobs::{self, misconfigured};
use serde_json::{Value, json};
use serenity::all::UserId;
use serenity::http::{LightMethod, Route};
use tokio_util::sync::CancellationToken;

use self::courier::DiscordCourier;
use self::failure::Failure;
use self::gateway::Gateway;
use self::handler::Handler;
pub use self::members::Members;
use self::payload::{Application, GatewayAddress, GatewayOffer, LoginLimit, Registered};
use self::rest::Rest;
use crate::platform::DiscordConfig as Config;

/// The type of the command that starts an Activity.
const ENTRY_POINT: u8 = 4;
const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Open https://discord.com/developers/applications, choose \
                           your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one";

/// Serves Discord until `stop`.
pub async fn run(config: &Config, store: Store, stop: CancellationToken) -> anyhow::Result<()> {
    let rest = Arc::new(Rest::new(config)?);
    let Some(registered) = stop.run_until_cancelled(register(&rest)).await else { return Ok(()) };
    let (bot, url, offer) = registered?;
    let shards = config.shards.unwrap_or(Shards::all(offer.shards));
    let wait = login_wait(&offer.session_start_limit, shards);
    if !wait.is_zero() {
        tracing::warn!(
            ?wait,
            left = offer.session_start_limit.remaining,
            "the bot has logged in to Discord often today, so it waits before the next time. Find out why it restarts"
        );
        if stop.run_until_cancelled(tokio::time::sleep(wait)).await.is_none() {
            return Ok(());
        }
    }
    let gateway = Arc::new(Gateway {
        url,
        token: rest.token.clone(),
        shards,
        handler: Arc::new(Handler::new(bot, store.clone(), rest.clone(), config.policy.clone())),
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

/// Discord resets the token of a bot that uses up its day's logins. However often the process is
/// restarted, this spreads its starts so that it never uses more than half of them.
fn login_wait(limit: &LoginLimit, shards: Shards) -> Duration {
    if limit.remaining >= limit.total - limit.total / 10 {
        return Duration::ZERO;
    }
    // A start that fails logs in once more, to learn why.
    let starts_left = limit.remaining.saturating_sub(limit.total / 2) / (shards.count() as u64 + 1);
    Duration::from_millis(limit.reset_after / starts_left.max(1))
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

/// Registers the commands and prints the invite link. Returns the bot's id, the gateway's address,
/// and what Discord says of shards and logins.
async fn register(rest: &Rest) -> anyhow::Result<(UserId, String, GatewayOffer)> {
    let Application { id, .. } =
        patiently(|| rest.get(Route::Oauth2ApplicationCurrent)).await.map_err(explain)?;
    let offer = patiently(|| rest.get(Route::GatewayBot)).await.map_err(explain)?;
    let GatewayAddress { url } = patiently(|| rest.get(Route::Gateway)).await.map_err(explain)?;
    match set_commands(rest, Route::Commands { application_id: id }).await {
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
    Ok((UserId::new(id.get()), url, offer))
}

/// Once Activities are on, Discord adds a command that starts them, which an update must keep.
async fn set_commands(rest: &Rest, route: Route<'_>) -> Result<Vec<Registered>, Failure> {
    let mut commands: Vec<Value> = menu::commands().iter().map(|command| json!(command)).collect();
    match patiently(|| rest.send(LightMethod::Put, route, &commands, None)).await {
        Err(refusal) if refusal.has_code(failure::ENTRY_POINT_LEFT_OUT) => {}
        answer => return answer,
    }
    let present: Vec<Value> = patiently(|| rest.get(route)).await?;
    commands.extend(present.into_iter().filter(|command| command["type"] == ENTRY_POINT));
    patiently(|| rest.send(LightMethod::Put, route, &commands, None)).await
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
