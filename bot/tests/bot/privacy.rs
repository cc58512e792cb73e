use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Club, DAY, Host, assert_has, assert_says, eventually, subcommand};

#[tokio::test]
async fn a_blocked_player_can_neither_challenge_nor_accept() {
    let club = Club::in_process().await;
    club.ask(club.bob, club.channel, "privacy block", json!({"player": club.alice})).await;
    assert_says(
        &club.ask(club.alice, club.channel, "challenge", json!({"opponent": club.bob})).await,
        "not taking games",
    );
    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    club.press(club.alice, &question, "Forget me").await;
    club.ask(club.bob, club.channel, "challenge", json!({})).await;
    assert_says(&club.ask(club.alice, club.channel, "accept", json!({})).await, "not taking games");
    club.ask(club.bob, club.channel, "privacy unblock", json!({"player": club.alice})).await;
    assert_says(&club.ask(club.alice, club.channel, "accept", json!({})).await, "has begun");
    club.close().await;
}

#[tokio::test]
async fn a_download_holds_the_players_data_and_not_the_opponents_secrets() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    club.play(club.alice, game, "e2-e3").await;
    club.ask(club.alice, game.place, "if", json!({"moves": "e6 a3"})).await;
    for (user, lines) in [(club.alice, json!([["e7-e6", "a2-a3"]])), (club.bob, json!([]))] {
        let reply = club.ask(user, club.channel, "privacy download", json!({})).await;
        let data: Value = serde_json::from_slice(&reply.files[0].bytes).unwrap();
        assert!(reply.ephemeral);
        assert_eq!(
            data["accounts"],
            json!([{"platform": "discord", "external_id": user.to_string()}])
        );
        assert_eq!(
            (&data["games"][0]["moves"], &data["games"][0]["conditional_moves"]),
            (&json!("e2-e3"), &lines)
        );
    }
    club.close().await;
}

#[tokio::test]
async fn forgetting_resigns_and_leaves_only_an_anonymous_record() {
    let mut club = Club::open().await;
    let game = club.game(json!({"mode": "rated"})).await;
    club.play(club.alice, game, "e2-e3").await;
    club.play(club.bob, game, "e7-e6").await;
    let dm = club.discord.dm_channel(club.alice);
    for command in ["analyse", "export", "privacy download"] {
        club.ask(club.alice, dm, command, json!({})).await;
    }
    let question = club.ask(club.alice, dm, "forget", json!({})).await;
    assert_eq!(club.database.count("games WHERE ended_at IS NULL").await, 1);
    assert_says(&club.press(club.alice, &question, "Forget me").await, "is deleted");
    assert_says(&club.last_post(game.place).await, "**Anonymous** resigns.");
    assert_says(
        &club.ask(club.bob, club.channel, "profile", json!({})).await,
        "Against **Anonymous**: 1 won",
    );
    assert!(
        !club
            .ask(club.bob, club.channel, "leaderboard", json!({}))
            .await
            .content
            .contains("Anonymous")
    );

    // A start-up prunes at once.
    club.restart_after(Duration::from_secs(21)).await;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'")
            .fetch_all(&club.database.pool)
            .await
            .unwrap();
    for table in tables {
        let traces = format!("{table} t WHERE t::text ~ 'alice|{}'", club.alice);
        eventually(&traces, async || club.database.count(&traces).await == 0).await;
    }
    club.close().await;
}

#[tokio::test]
async fn forgetting_leaves_no_time_zone_and_a_season_goes_on_week_by_week() {
    let club = Club::in_process().await;
    club.make_moderator(club.alice);
    let set_zone = async |zone| {
        club.ask(club.alice, club.channel, "settings", json!({"timezone": zone})).await
    };
    set_zone("Pacific/Auckland").await;
    club.ask(club.bob, club.channel, "tournament create", json!({"start": "in 2 days"})).await;
    let page = club.ask(club.alice, club.channel, "tournament standings", json!({})).await;
    let menu = club.press(club.alice, &page, "Organise").await;
    club.press(club.alice, &menu, "Repeat weekly").await;
    set_zone("Pacific/Fiji").await;
    club.game(json!({})).await;
    club.delivered().await;
    // Posts wait from here on.
    club.database.hold_posts().await;
    club.ask(club.bob, club.channel, "draw", json!({})).await;
    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    assert_says(&club.press(club.alice, &question, "Forget me").await, "is deleted");
    for table in club.database.tables().await {
        assert_eq!(
            club.database.count(&format!("{table} t WHERE t::text ~ 'Pacific'")).await,
            0,
            "{table}"
        );
    }

    club.database.release_posts().await;
    club.pass(3 * DAY).await;
    let weekly =
        "tournaments a JOIN tournaments b ON b.starts_at = a.starts_at + interval '168 hours'";
    eventually("the next is announced", async || club.database.count(weekly).await == 1).await;
    club.close().await;
}

#[tokio::test]
async fn nothing_that_races_a_forget_leaves_a_game_or_an_entry_with_no_account() {
    let club = Club::open().await;
    club.ask(club.bob, club.channel, "challenge", json!({"mode": "rated"})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({})).await;
    for command in ["accept", "tournament join", "practice", "challenge"] {
        let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
        let forget = club.discord.press(club.alice, &question, "Forget me");
        let other = club.discord.slash(club.alice, club.channel, command, json!({}));
        club.race("accounts", [forget, other]).await;
        let orphans = "players WHERE level IS NULL AND id NOT IN (SELECT player_id FROM accounts) AND id IN (
            SELECT unnest(ARRAY[white_id, black_id]) FROM games WHERE ended_at IS NULL
            UNION SELECT player_id FROM entrants UNION SELECT challenger_id FROM challenges WHERE state = 'open')";
        assert_eq!(club.database.count(orphans).await, 0, "{command}");
    }
    club.close().await;
}

#[tokio::test]
async fn the_operator_forgets_a_player_after_seeing_who_it_is() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let settings = vec![("DATABASE_URL", club.database.url.clone())];
    let alice = club.alice.to_string();
    let question = subcommand(&settings, &["forget", &alice]).await.failed();
    assert_has(&question, "that is alice, on discord");
    assert_eq!(club.database.count("games WHERE ended_at IS NULL").await, 1);

    assert_has(
        &subcommand(&settings, &["forget", &alice, "--yes"]).await.succeeded(),
        "Forgot alice",
    );
    assert_says(&club.last_post(game.place).await, "**Anonymous** resigns.");
    for unknown in [&alice, "bob", "@bob:example.org"] {
        assert_has(
            &subcommand(&settings, &["forget", unknown, "--yes"]).await.failed(),
            "no player has",
        );
    }
    assert_eq!(club.database.count("accounts").await, 1);
    club.close().await;
}

#[tokio::test]
async fn the_help_ends_with_the_privacy_policys_address_however_long() {
    let address = format!("https://example.org/Privacy_{}", "x".repeat(172));
    let club = Club::open_with(&[("CHAUGHTS_PRIVACY_URL", address.clone())]).await;
    let help = club.ask(club.alice, club.channel, "help", json!({})).await;
    assert!(help.content.ends_with(&format!("Privacy policy: <{address}>")), "{help:?}");
    club.close().await;
}

#[tokio::test]
async fn a_download_fits_in_a_message_however_much_was_imported() {
    let club = Club::in_process().await;
    club.ask(club.alice, club.channel, "games", json!({})).await;
    let imports = "INSERT INTO imports (player_id, games)
                   SELECT id, to_jsonb(repeat('x', 2000000)) FROM players, generate_series(1, 6) WHERE name = 'alice'";
    club.database.execute(imports).await;
    let answer = club.ask(club.alice, club.channel, "privacy download", json!({})).await;
    let data: serde_json::Value = serde_json::from_slice(&answer.files[0].bytes).unwrap();
    assert_eq!(data["imports"].as_array().unwrap().len(), 2);
    assert_eq!(data["older_imports_left_out"], 4);
    club.close().await;
}
