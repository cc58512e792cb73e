use std::time::Duration;

use serde_json::json;

use crate::support::{Club, assert_says};

#[tokio::test]
async fn commands_past_the_rate_are_refused_for_that_player_and_that_minute_only() {
    // An empty setting counts as unset.
    let club = Club::open_with(&[("CHAUGHTS_COMMANDS_PER_MINUTE", String::new())]).await;
    let game = club.game(json!({})).await;
    for _ in 1..120 {
        assert_says(&club.ask(club.alice, club.channel, "games", json!({})).await, "Game 1");
    }
    assert_says(&club.try_move(club.alice, game, "e2-e4").await, "limit of 120 commands a minute");
    assert!(club.database.moves(game.number).await.is_empty());
    assert_says(&club.ask(club.bob, club.channel, "games", json!({})).await, "Game 1");

    club.pass(Duration::from_secs(61)).await;
    club.play(club.alice, game, "e2-e4").await;
    club.close().await;
}

#[tokio::test]
async fn open_challenges_and_tournaments_are_limited() {
    let club = Club::open().await;
    let ask = async |command| club.ask(club.alice, club.channel, command, json!({})).await;
    for _ in 0..30 {
        assert_says(&ask("challenge").await, "is posted");
    }
    assert_says(&ask("challenge").await, "30 open challenges, which is the limit");
    club.ask(club.alice, club.channel, "cancel", json!({"challenge": 1})).await;
    assert_says(&ask("challenge").await, "Challenge 31");

    for _ in 0..10 {
        ask("tournament create").await;
    }
    assert_says(&ask("tournament create").await, "10 tournaments here that have not started");
    assert_eq!(club.database.count("tournaments").await, 10);
    let elsewhere = club.discord.channel(club.discord.guild());
    club.ask(club.alice, elsewhere, "tournament create", json!({})).await;
    assert_eq!(club.database.count("tournaments").await, 11);
    club.close().await;
}

#[tokio::test]
async fn running_games_are_limited_for_both_players_and_the_challenge_stays_open() {
    let club = Club::open().await;
    let ask = async |user, command| club.ask(user, club.channel, command, json!({})).await;
    let first = club.game(json!({})).await;
    for _ in 2..200 {
        ask(club.alice, "challenge").await;
        assert_says(&ask(club.bob, "accept").await, "has begun");
    }
    ask(club.alice, "challenge").await;
    let challenge = club.last_post(club.channel).await;
    club.game(json!({})).await;

    let full = "**alice** has reached the limit of 200 running games";
    assert_says(&ask(club.alice, "challenge").await, full);
    assert_says(&club.press(club.carol, &challenge, "Accept").await, full);
    assert_says(&club.press(club.bob, &challenge, "Accept").await, "**bob** has reached");
    ask(club.carol, "tournament create").await;
    assert_says(&ask(club.alice, "tournament join").await, full);

    club.resign(club.alice, first).await;
    assert_says(&club.press(club.carol, &challenge, "Accept").await, "has begun");
    club.close().await;
}

#[tokio::test]
async fn a_player_has_only_so_much_of_the_engine() {
    let club = Club::open().await;
    let ask = async |command, options| club.ask(club.alice, club.channel, command, options).await;
    for _ in 0..20 {
        assert_says(&ask("practice", json!({"side": "white"})).await, "has begun");
    }
    assert_says(&ask("practice", json!({})).await, "20 games against the computer");

    // As if another process had taken each job.
    club.database.execute("ALTER TABLE engine_jobs ALTER busy_until SET DEFAULT 'infinity'").await;
    ask("game hint", json!({"game": 1})).await;
    assert_says(&ask("game hint", json!({"game": 2})).await, "last hint is still being worked on");
    assert_eq!(club.database.count("engine_jobs").await, 1);
    club.close().await;
}

#[tokio::test]
async fn a_large_file_is_sent_but_not_stored_with_its_event() {
    let club = Club::open().await;
    let file = club
        .discord
        .upload("[Variant \"Chaughts\"]\n1. e2-e4 a7-a6 *\n\n".repeat(500).into_bytes());
    assert_says(
        &club.ask(club.alice, club.channel, "import", json!({"file": file})).await,
        "500 games",
    );
    let download = club.ask(club.alice, club.channel, "privacy download", json!({})).await;
    assert!(download.files[0].bytes.len() > 50_000);
    assert_eq!(club.database.count("events WHERE length(reply::text) > 20000").await, 0);
    club.close().await;
}
