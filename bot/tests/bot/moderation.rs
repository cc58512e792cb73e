use serde_json::json;

use crate::ratings::ratings;
use crate::support::{Club, assert_says};

async fn moderated() -> Club {
    let club = Club::open().await;
    club.discord.make_moderator(club.carol);
    club.discord.show_to_all("mod");
    club
}

#[tokio::test]
async fn only_moderators_moderate_and_only_their_own_club() {
    let club = moderated().await;
    let game = club.game(json!({})).await;
    for (command, options) in [
        ("mod defaults", json!({"days": 1})),
        ("mod channel", json!({})),
        ("mod adjudicate", json!({"result": "white"})),
        ("mod annul", json!({})),
        ("mod bar", json!({"player": club.bob})),
    ] {
        assert_says(&club.ask(club.alice, game.place, command, options).await, "Only a moderator");
    }
    let elsewhere = club.discord.channel(club.discord.guild());
    assert_says(
        &club.ask(club.carol, elsewhere, "mod annul", json!({"game": 1})).await,
        "no game 1 here",
    );
    club.ask(club.carol, elsewhere, "mod bar", json!({"player": club.alice})).await;
    club.game(json!({})).await;
    club.close().await;
}

#[tokio::test]
async fn adjudication_is_rated_and_an_annulment_rebuilds_the_ratings() {
    let club = moderated().await;
    let (first, second) = (club.rated_game(json!({})).await, club.rated_game(json!({})).await);
    club.resign(club.bob, first).await;
    club.ask(club.carol, second.place, "mod adjudicate", json!({"result": "black"})).await;
    assert_says(&club.last_post(second.place).await, "Moderator **carol** has ruled");
    assert_says(&club.last_post(club.channel).await, "**0–1**");
    let both = ratings(&club).await;

    let third = club.rated_game(json!({})).await;
    club.resign(club.alice, third).await;
    club.ask(club.carol, club.channel, "mod annul", json!({"game": third.number})).await;
    assert_eq!(ratings(&club).await, both);
    club.ask(club.carol, first.place, "mod annul", json!({})).await;
    assert_says(&club.last_post(first.place).await, "annulled by a moderator");
    assert_eq!(ratings(&club).await, [("alice".into(), 1338), ("bob".into(), 1662)]);
    club.close().await;
}

#[tokio::test]
async fn defaults_and_the_game_channel_shape_new_challenges() {
    let club = moderated().await;
    club.ask(
        club.carol,
        club.channel,
        "mod defaults",
        json!({"variant": "vs-orthogonal", "days": 7}),
    )
    .await;
    assert_says(&club.last_post(club.channel).await, "Chess vs orthogonal, casual, 7 days a move");
    let games = club.discord.channel(club.guild);
    club.ask(club.carol, games, "mod channel", json!({})).await;
    assert_says(
        &club.ask(club.alice, club.channel, "challenge", json!({})).await,
        &format!("<#{games}>"),
    );
    let challenge = club.last_post(games).await;
    assert_says(&challenge, "**Chess vs orthogonal**");
    assert_says(&challenge, "7 days a move");
    club.close().await;
}

#[tokio::test]
async fn a_barred_player_starts_nothing_until_the_bar_is_lifted() {
    let club = moderated().await;
    let running = club.game(json!({})).await;
    club.ask(club.bob, club.channel, "challenge", json!({})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({})).await;
    club.ask(club.carol, club.channel, "mod bar", json!({"player": club.alice})).await;
    assert_says(&club.last_post(club.channel).await, "barred **alice**");
    for command in ["challenge", "accept", "practice", "tournament join", "tournament create"] {
        assert_says(
            &club.ask(club.alice, club.channel, command, json!({})).await,
            "has barred you",
        );
    }
    club.play(club.alice, running, "e2-e3").await;

    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    club.press(club.alice, &question, "Forget me").await;
    assert_says(&club.ask(club.alice, club.channel, "accept", json!({})).await, "has barred you");
    club.ask(club.carol, club.channel, "mod unbar", json!({"player": club.alice})).await;
    assert_says(&club.ask(club.alice, club.channel, "accept", json!({})).await, "has begun");
    club.close().await;
}
