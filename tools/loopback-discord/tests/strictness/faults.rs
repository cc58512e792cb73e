//! Injected failures.

use std::time::Duration;

use loopback_discord::{Discord, Fault, Route};

use crate::rig::{Rig, http, refusal, reply, say};

#[tokio::test]
async fn statuses_hit_only_their_channel_and_have_no_effect() {
    let rig = Rig::start().await;
    let elsewhere = rig.discord.channel(rig.discord.guild());
    rig.discord.fail(Route::PostIn(rig.channel), Fault::Status(503), 1);
    rig.discord.fail(Route::PostIn(rig.channel), Fault::RateLimit(Duration::from_secs(2)), 1);
    rig.post(elsewhere, say("x")).await.unwrap();
    for status in [503, 429] {
        assert_eq!(refusal(rig.post(rig.channel, say("x")).await).0, status);
    }
    rig.post(rig.channel, say("x")).await.unwrap();
    assert_eq!(rig.discord.messages(rig.channel).len(), 1);
    assert_eq!(rig.discord.requests(Route::Post), 4);
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn a_lost_response_still_takes_effect() {
    let mut rig = Rig::start().await;
    rig.discord.fail(Route::Callback, Fault::LostResponse, 1);
    let (ping, command) = rig.ping().await;
    command.create_response(&rig.http, reply("pong")).await.unwrap_err();
    assert_eq!(ping.answer().await.content, "pong");
    assert_eq!(refusal(command.create_response(&rig.http, reply("pong")).await), (400, 40060));
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn a_hang_lasts_until_the_faults_are_cleared() {
    let rig = Rig::start().await;
    rig.discord.fail(Route::Post, Fault::Hang, usize::MAX);
    let (hung, ()) = tokio::join!(rig.post(rig.channel, say("lost")), async {
        rig.discord.wait_for_requests(Route::Post, 1).await;
        rig.discord.clear_faults();
    });
    hung.unwrap_err();
    rig.post(rig.channel, say("kept")).await.unwrap();
    assert_eq!(rig.discord.messages(rig.channel)[0].content, "kept");
}

#[tokio::test]
async fn the_gateway_lookup_can_fail() {
    let discord = Discord::start().await;
    let http = http(&discord.api_base(), &discord.token());
    discord.fail(Route::Gateway, Fault::Status(500), 1);
    assert_eq!(refusal(http.get_gateway().await).0, 500);
    assert_eq!(http.get_gateway().await.unwrap().url, http.get_bot_gateway().await.unwrap().url);
}

#[tokio::test]
async fn a_route_and_the_whole_bot_each_have_a_rate_limit() {
    let rig = Rig::start().await;
    let elsewhere = rig.discord.channel(rig.discord.guild());
    rig.discord.limit_routes(2, Duration::from_secs(3600));
    for _ in 0..2 {
        rig.post(rig.channel, say("x")).await.unwrap();
    }
    assert_eq!(refusal(rig.post(rig.channel, say("x")).await).0, 429);
    rig.post(elsewhere, say("x")).await.unwrap();
    assert_eq!((rig.discord.messages(rig.channel).len(), rig.discord.times_limited()), (2, 1));

    rig.discord.limit_routes(usize::MAX, Duration::from_secs(1));
    rig.discord.limit_globally(1);
    while rig.post(elsewhere, say("x")).await.is_ok() {}
    assert_eq!(rig.discord.times_limited(), 2);
}
