use std::time::Duration;

use loopback_discord::{Fault, Route};
use serde_json::{Value, json};

use crate::doctor::doctor;
use crate::support::{Bot, Club, DAY, assert_has, assert_says, eventually, http};

/// The status and text of a page of a bot that logs JSON.
async fn page(bot: &Bot, path: &str) -> (u16, String) {
    let log = bot.log();
    let mut lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let address = lines.find_map(|line| Some(line["address"].as_str()?.to_owned())).unwrap();
    assert!(address.starts_with("127.0.0.1:"), "{address}");
    let response = http().get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

fn monitored() -> Vec<(&'static str, String)> {
    let settings =
        [("CHAUGHTS_HTTP", "0"), ("CHAUGHTS_LOG_FORMAT", "JSON"), ("CHAUGHTS_LOG", "Debug")];
    settings.map(|(name, value)| (name, value.to_owned())).to_vec()
}

#[tokio::test]
async fn health_metrics_and_the_log_tell_what_happens() {
    let club = Club::open_with(&monitored()).await;
    let game = club.game(json!({})).await;
    club.try_move(club.alice, game, "my secret\nplan").await;
    club.discord.fail(Route::Post, Fault::Status(503), 1);
    club.play(club.alice, game, "e2-e4").await;

    assert_eq!(page(&club.bot, "/health").await, (200, "ok\n".to_owned()));
    let (_, metrics) = page(&club.bot, "/metrics").await;
    for line in [
        r#"chaughts_commands_total{platform="discord",outcome="done"} 3"#,
        r#"chaughts_commands_total{platform="discord",outcome="refused"} 1"#,
        r#"chaughts_posts_total{platform="discord",outcome="failed"} 1"#,
        "chaughts_command_seconds_count 4",
        "chaughts_running_games 1",
        "chaughts_waiting_posts 0",
    ] {
        assert_has(&metrics, &format!("\n{line}\n"));
    }
    let log = club.bot.log();
    let lines = log.lines().filter(|line| !line.starts_with("Add the bot"));
    let lines: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let place = game.place.to_string();
    assert!(lines.iter().any(|line| line["level"] == "WARN" && line["place"] == place));
    assert!(lines.iter().any(|line| line["outcome"] == "refused"));
    assert!(!log.contains("secret"));

    club.discord.refuse_gateway(true);
    eventually("it is unhealthy", async || {
        club.miss(Duration::from_secs(31)).await;
        page(&club.bot, "/health").await == (503, "discord is not connected\n".to_owned())
    })
    .await;
    club.database
        .execute("ALTER TABLE shards RENAME TO lost; ALTER TABLE engine_jobs RENAME TO gone")
        .await;
    assert_eq!(
        page(&club.bot, "/health").await,
        (503, "the database does not answer\n".to_owned())
    );
    assert_has(&page(&club.bot, "/metrics").await.1, "chaughts_database_up 0");
    club.close().await;
}

#[tokio::test]
async fn health_and_the_doctor_fail_when_postgres_cannot_write() {
    let mut club = Club::open_with(&monitored()).await;
    // No test can fill a disk, but this refuses the same write with an error of the same class.
    let full = format!("{}&options=-c%20temp_file_limit%3D0", club.database.url);
    let settings =
        [Club::settings(&club.discord, &club.database), monitored(), vec![("DATABASE_URL", full)]]
            .concat();
    club.bot = Bot::serve(&settings);
    club.logged("connected to Discord").await;
    assert_eq!(page(&club.bot, "/health").await, (503, "the database cannot write\n".to_owned()));
    assert_has(&doctor(&settings, &[]).await.failed(), "FAIL  disk");
    club.close().await;
}

#[tokio::test]
async fn sigterm_lets_a_move_under_way_finish_with_its_answer_and_board() {
    let mut club = Club::open_with(&monitored()).await;
    let game = club.game(json!({})).await;
    let mut barrier = club.database.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games FOR UPDATE").execute(&mut *barrier).await.unwrap();
    let sent = club.discord.slash(club.alice, game.place, "move", json!({"move": "e2-e4"}));
    sent.send();
    club.database.wait_for_blocked(1).await;
    club.bot.terminate();
    eventually("it stops", async || club.bot.log().contains("stopping")).await;
    barrier.commit().await.unwrap();

    assert!(club.bot.exit().await.success());
    assert_says(&sent.answer().await, "You played");
    assert_says(&club.last_post(game.place).await, "`e2-e4`");
    club.close().await;
}

#[tokio::test]
async fn processes_split_the_servers_and_clocks_wait_for_a_shard_that_is_down() {
    let mut club = Club::open().await;
    club.bot.kill();
    let serve = |shard: &str| {
        let shards = vec![("DISCORD_SHARDS", shard.to_owned())];
        Bot::serve(&[Club::settings(&club.discord, &club.database), monitored(), shards].concat())
    };
    let (first, mut second) = (serve("0/2"), serve("1-1 / 2"));
    let both_seen = "shards WHERE total = 2 AND seen_at > app_now() - interval '1 minute'";
    eventually("both connect", async || club.database.count(both_seen).await == 2).await;
    let channels = [0, 1].map(|shard| club.discord.channel(club.discord.guild_on_shard(shard, 2)));
    club.ask(club.alice, channels[0], "help", json!({})).await;
    club.ask(club.alice, channels[1], "challenge", json!({"days": 1})).await;
    club.ask(club.bob, channels[1], "accept", json!({})).await;
    club.delivered().await;
    assert_has(&page(&first, "/metrics").await.1, "chaughts_command_seconds_count 1\n");
    assert_has(&page(&second, "/metrics").await.1, "chaughts_command_seconds_count 2\n");

    second.kill();
    club.miss(2 * DAY).await;
    eventually("the first goes on", async || page(&first, "/health").await.0 == 200).await;
    assert_eq!(
        club.database.count("platforms WHERE seen_at < app_now() - interval '1 day'").await,
        1
    );
    let posts = club.database.count("outbox").await;
    let _second = serve("1/2");
    let given_back = "games WHERE deadline > app_now() + interval '23 hours'";
    eventually("the time is given back", async || club.database.count(given_back).await == 1).await;
    assert_eq!(club.database.count("outbox").await, posts);
    club.close().await;
}

#[tokio::test]
async fn old_events_and_finished_posts_are_pruned_but_waiting_posts_are_not() {
    let mut club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    club.try_move(club.alice, game, "e2-e4").await;
    club.restart_after(31 * DAY).await;
    let steadying = "platforms WHERE isfinite(steady_since)";
    eventually("it is back", async || club.database.count(steadying).await == 1).await;
    // The channel's digest may join the waiting posts at any moment, so they are not counted.
    let finished = "outbox WHERE state <> 'pending'";
    assert!(club.database.count(finished).await > 0 && club.database.count("events").await > 0);
    club.database.advance_clock(DAY / 24, &["discord"]).await;
    eventually("it prunes", async || {
        club.database.count("events").await == 0 && club.database.count(finished).await == 0
    })
    .await;
    club.discord.clear_faults();
    assert_says(&club.last_post(game.place).await, "`e2-e4`");
    club.close().await;
}
