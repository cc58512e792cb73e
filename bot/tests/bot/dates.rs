//! What happens by date waits until the platform has caught up and the clock has been steady.

use std::time::Duration;

use serde_json::json;

use crate::fair_clocks::set_clock_off;
use crate::support::{Club, DAY, assert_says, eventually};

const MINUTE: Duration = Duration::from_secs(60);

/// Lets each job that runs every two seconds have its turn.
pub async fn let_jobs_run(club: &Club) {
    for _ in 0..3 {
        club.tick().await;
    }
}

/// Tournament 1 has two players and tournament 2, of a season, has none. Both start in two days.
async fn club_with_dates() -> Club {
    let club = Club::open().await;
    club.discord.make_moderator(club.carol);
    let create =
        async |options| club.ask(club.carol, club.channel, "tournament create", options).await;
    create(json!({"start": "in 2 days"})).await;
    for player in [club.alice, club.bob] {
        club.ask(player, club.channel, "tournament join", json!({})).await;
    }
    create(json!({"start": "in 2 days", "repeat": "weekly"})).await;
    club.ask(club.carol, club.channel, "mod daily", json!({})).await;
    eventually("a puzzle comes", async || club.database.count("daily_puzzles").await == 1).await;
    club.ask(club.alice, club.channel, "challenge", json!({})).await;
    club.delivered().await;
    club
}

async fn assert_nothing_has_happened(club: &Club, events: i64) {
    let_jobs_run(club).await;
    let database = &club.database;
    assert_eq!(database.count("tournaments WHERE state = 'open'").await, 2);
    assert_eq!(database.count("tournaments").await, 2);
    assert_eq!(database.count("daily_puzzles").await, 1);
    assert_eq!(database.count("events").await, events);
}

async fn wait_for_the_dates(club: &Club) {
    eventually("the dates come", async || {
        club.database.count("tournaments WHERE state IN ('running', 'cancelled')").await == 2
            && club.database.count("tournaments").await == 3
            && club.database.count("daily_puzzles").await == 2
    })
    .await;
}

#[tokio::test]
async fn a_clock_that_is_400_days_ahead_for_a_while_starts_ends_and_prunes_nothing() {
    let mut club = club_with_dates().await;
    let events = club.database.count("events").await;
    set_clock_off(&club, 400).await;
    club.bot.kill();
    club.start_bot().await;
    assert_nothing_has_happened(&club, events).await;

    set_clock_off(&club, 0).await;
    assert_nothing_has_happened(&club, events).await;
    let in_a_week = "challenges WHERE expires_at - app_now() BETWEEN '167 hours' AND '168 hours'";
    assert_eq!(club.database.count(in_a_week).await, 1);
    club.pass(2 * DAY).await;
    wait_for_the_dates(&club).await;
    club.close().await;
}

#[tokio::test]
async fn dates_wait_for_a_steady_hour_after_an_outage_and_a_challenge_keeps_its_week() {
    let mut club = club_with_dates().await;
    let events = club.database.count("events").await;
    club.restart_after(10 * DAY).await;
    assert_nothing_has_happened(&club, events).await;
    club.pass(55 * MINUTE).await;
    assert_nothing_has_happened(&club, events).await;

    club.pass(5 * MINUTE).await;
    wait_for_the_dates(&club).await;
    eventually("it prunes", async || club.database.count("events").await == 0).await;
    club.ask(club.bob, club.channel, "accept", json!({})).await;
    assert_eq!(club.database.count("challenges WHERE state = 'accepted'").await, 1);
    club.close().await;
}

#[tokio::test]
async fn a_quick_restart_holds_up_no_date() {
    let mut club = club_with_dates().await;
    club.tick().await;
    club.bot.kill();
    club.database.advance_clock(2 * DAY, &["discord"]).await;
    club.start_bot().await;
    wait_for_the_dates(&club).await;
    club.close().await;
}

#[tokio::test]
async fn pruning_waits_a_week_for_a_platform_that_is_still_away_and_keeps_its_commands() {
    let mut club = Club::open().await;
    assert_says(&club.ask(club.alice, club.channel, "clock vacation", json!({})).await, "30 days");
    club.tick().await;
    club.bot.kill();
    let on_matrix =
        "INSERT INTO platforms (platform, seen_at) SELECT 'matrix', seen_at FROM platforms;
                     INSERT INTO events (platform, external_id) VALUES ('matrix', '$command')";
    club.database.execute(on_matrix).await;
    club.miss(10 * DAY).await;
    club.start_bot().await;
    club.tick().await;
    club.pass(6 * DAY).await;
    let_jobs_run(&club).await;
    assert_eq!(club.database.count("events").await, 2);

    club.pass(DAY).await;
    let on_discord = "events WHERE platform = 'discord'";
    eventually("it prunes", async || club.database.count(on_discord).await == 0).await;
    assert_eq!(club.database.count("events").await, 1);
    club.close().await;
}
