//! Nothing polls, so whatever waits must be woken. Each test gives up long before the slow sweep.

use std::time::Duration;

use chaughts_club::core::store::SWEEP;
use serde_json::json;
use tokio::time::timeout;

use crate::dates::let_jobs_run;
use crate::support::{Bot, Club, DAY, Host, eventually};
use crate::web::site::{Site, Tab};

const LISTENERS: &str =
    "pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";

async fn before_the_sweep<T>(waiting: impl Future<Output = T>) -> T {
    timeout(SWEEP / 2, waiting).await.expect("it is woken")
}

#[tokio::test]
async fn a_cut_listening_connection_loses_no_work_and_listens_again() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let free = "UPDATE places SET busy_until = '-infinity'";
    let cut = format!("SELECT pg_terminate_backend(pid) FROM {LISTENERS}");
    for (user, text, news) in [(club.alice, "e2-e3", &*cut), (club.bob, "e7-e6", "NOTIFY chaughts")]
    {
        eventually("it listens", async || club.database.count(LISTENERS).await == 1).await;
        club.delivered().await;
        club.database.hold_posts().await;
        club.type_move(user, game, text).await;
        for _ in 0..3 {
            club.look_at_clocks(&club.database).await;
        }
        assert_eq!(club.database.count("outbox WHERE state = 'pending'").await, 1);
        club.database.execute_unannounced(free).await;
        club.database.execute_unannounced(news).await;
        before_the_sweep(club.post_with(game.place, text)).await;
    }
    club.close().await;
}

#[tokio::test]
async fn a_move_in_another_process_reaches_an_open_page() {
    let site = Site::new();
    let club = Club::open_with(&site.settings).await;
    let game = club.game(json!({})).await;
    let mut page = site.tab(&club, club.bob, club.channel).await.follow("/game/1").await;

    // A second process, with a Discord of its own that nobody uses, and a web board.
    let other_site = Site::new();
    let other_discord = loopback_discord::Discord::start().await;
    let settings = Club::settings(&other_discord, &club.database);
    let alices = site.tab(&club, club.alice, club.channel).await;
    club.database.hold_posts().await;
    let other = Bot::serve(&[&settings[..], &other_site.settings].concat());
    other_discord.wait_until_ready().await;
    Tab { url: other_site.url.clone(), ..alices }.play(game.number, 0, "e2-e3").await;

    before_the_sweep(async {
        let mut heard = String::new();
        while !heard.contains("e2-e3") {
            heard += &String::from_utf8_lossy(&page.chunk().await.unwrap().unwrap());
        }
    })
    .await;
    drop(other);
    club.database.release_posts().await;
    club.close().await;
}

#[tokio::test]
async fn a_timer_wakes_when_its_time_comes_or_the_clock_is_put_forward() {
    let club = Club::open().await;
    let expired = async |count| {
        let has_expired =
            async || club.database.count("challenges WHERE state = 'expired'").await == count;
        before_the_sweep(eventually("it expires", has_expired)).await;
    };
    for _ in 0..2 {
        club.ask(club.alice, club.channel, "challenge", json!({})).await;
    }
    club.database
        .execute("UPDATE challenges SET expires_at = app_now() + '6 s' WHERE number = 1")
        .await;
    expired(1).await;

    let_jobs_run(&club).await;
    club.pass(7 * DAY + Duration::from_secs(1)).await;
    expired(2).await;
    club.close().await;
}

#[tokio::test]
async fn a_result_that_came_with_no_mark_moves_its_tournament_on_at_the_next_start() {
    let mut club = Club::open().await;
    crate::tournaments::start(&club, 2, json!({})).await;
    club.delivered().await;
    let ending = "UPDATE games SET ended_at = app_now(), ending = 'resignation', winner = 'white'";
    club.database.execute(ending).await;
    club.restart_after(Duration::ZERO).await;
    before_the_sweep(club.post_with(club.channel, "Final standings")).await;
    club.close().await;
}
