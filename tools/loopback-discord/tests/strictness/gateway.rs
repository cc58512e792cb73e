//! Logging in, resuming and outages.

use loopback_discord::Discord;
use serde_json::json;
use serenity::all::GatewayError;
use tokio::time::timeout;

use crate::rig::{Bot, PATIENCE, Rig, client, refusal};

#[tokio::test]
async fn a_bad_token_fails_on_both_sides() {
    let discord = Discord::start().await;
    let (mut client, _) = client(&discord.api_base(), "wrong").await;
    assert_eq!(refusal(client.http.get_current_user().await).0, 401);
    let end = timeout(PATIENCE, client.start()).await.unwrap();
    assert!(
        matches!(end, Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))),
        "{end:?}"
    );
}

#[tokio::test]
async fn resuming_replays_only_the_missed_events() {
    let mut rig = Rig::start().await;
    let _ = rig.ping().await;
    rig.discord.drop_gateway();
    let (missed, command) = rig.ping().await;
    assert_eq!(command.id.get(), missed.id());
    assert_eq!(rig.discord.logins(), 1);
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn an_outage_lasts_until_it_is_lifted() {
    let rig = Rig::start().await;
    rig.discord.refuse_gateway(true);
    assert!(timeout(PATIENCE / 20, rig.discord.wait_until_ready()).await.is_err());
    rig.discord.refuse_gateway(false);
    rig.discord.wait_until_ready().await;
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn a_restarted_bot_becomes_ready_again() {
    let rig = Rig::start().await;
    rig.bot.shards.shutdown_all().await;
    let mut bot = Bot::start(&rig.discord.api_base(), &rig.discord.token()).await;
    rig.discord.wait_until_ready().await;
    assert_eq!(rig.discord.logins(), 2);
    rig.discord.slash(rig.alice, rig.channel, "ping", json!({})).send();
    assert_eq!(bot.command().await.data.name, "ping");
}
