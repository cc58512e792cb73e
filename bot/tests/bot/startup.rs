use loopback_discord::{Discord, Fault, Route, permissions};
use serde_json::json;

use crate::support::{Bot, Club, Database, assert_has, assert_says, chaughts, eventually, run};

#[tokio::test]
async fn it_registers_its_commands_prints_the_invite_and_stops_cleanly() {
    let mut club = Club::open().await;
    let commands = club.discord.commands();
    for name in [
        "challenge",
        "accept",
        "decline",
        "cancel",
        "move",
        "board",
        "games",
        "history",
        "resign",
        "draw",
        "rules",
        "help",
    ] {
        assert!(commands.iter().any(|command| command["name"] == name), "{name}");
    }
    let needed = permissions::ALL & !permissions::EMBED_LINKS;
    assert_has(&club.bot.log(), &format!("permissions={needed}"));
    assert_says(&club.ask(club.alice, club.channel, "help", json!({})).await, "</challenge:");
    club.bot.terminate();
    assert!(club.bot.exit().await.success());
    club.close().await;
}

#[test]
fn with_no_platform_it_says_what_to_set() {
    let ran = run(chaughts().arg("serve"), "");
    assert_eq!(ran.code, Some(1));
    assert_has(&ran.err, "Set DISCORD_TOKEN");
}

async fn failure(settings: &[(&str, String)]) -> String {
    let mut bot = Bot::serve(settings);
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.log()
}

#[tokio::test]
async fn wrong_settings_say_what_to_do_and_show_no_secret() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let with = |name, value: &str| {
        [Club::settings(&discord, &database), vec![(name, value.to_owned())]].concat()
    };
    let missing_database =
        database.url.replace("/test_", "/absent_").replace("postgres@", "postgres:hunter2@");
    for (settings, advice) in [
        (with("DISCORD_TOKEN", "hunter2"), "Reset Token"),
        (with("DISCORD_TOKEN", "“hunter2”"), "Reset Token"),
        (with("DATABASE_URL", &missing_database), "Check that Postgres is running"),
        (with("DATABASE_URL", "hunter2"), "not a Postgres URL"),
        (with("DISCORD_SHARDS", "2/2"), "counting from 0"),
        (with("CHAUGHTS_HTTP", "hunter2"), "CHAUGHTS_HTTP must be a port"),
        (with("CHAUGHTS_PRIVACY_URL", "hunter2"), "such as https://"),
        (with("DISCORD_REQUESTS_PER_SECOND", "0"), "a number from 1 up"),
        (with("CHAUGHTS_COMMANDS_PER_MINUTE", "0"), "a number from 1 up"),
    ] {
        let log = failure(&settings).await;
        assert_has(&log, advice);
        assert!(!log.contains("hunter2"), "{log}");
    }
    discord.fail(Route::Gateway, Fault::Status(502), 1);
    assert_has(&failure(&Club::settings(&discord, &database)).await, "cannot reach Discord");
    assert_eq!(discord.logins(), 0);
    database.remove().await;
}

#[tokio::test]
async fn the_private_database_comes_back_after_a_kill_and_serves_the_terminal_too() {
    let discord = Discord::start().await;
    let data = tempfile::tempdir().unwrap();
    let settings = [
        ("DISCORD_TOKEN", discord.token().to_string()),
        ("DISCORD_API_BASE", discord.api_base().to_string()),
        ("CHAUGHTS_DATA", data.path().display().to_string()),
    ];
    let alice = discord.user("alice");
    let channel = discord.channel(discord.guild());
    let mut bot = Bot::serve(&settings);
    discord.wait_until_ready().await;
    discord.slash(alice, channel, "challenge", json!({})).answer().await;
    bot.kill();

    let mut bot = Bot::serve(&settings);
    eventually("the second login", async || discord.logins() == 2).await;
    discord.wait_until_ready().await;
    let terminal = run(
        chaughts().arg("play").env("CHAUGHTS_DATA", data.path()),
        "ann: challenge\nben: accept 1\n",
    );
    assert_has(&terminal.out, "Challenge 2");
    assert_has(&terminal.out, "no challenge 1 here");
    assert_says(&discord.slash(alice, channel, "games", json!({})).answer().await, "Challenge 1");
    bot.terminate();
    assert!(bot.exit().await.success());
    assert!(!data.path().join("postgres/cluster/postmaster.pid").exists());
}
