//! Ladders, and events that fit a club's pace.

use loopback_discord::Message;
use serde_json::{Value, json};

use crate::support::{Club, DAY, Host, InProcess, assert_says, labels};
use crate::tournaments::games;

async fn ask(club: &Club<InProcess>, name: &str, command: &str, options: Value) -> Message {
    club.ask(club.user(name), club.channel, command, options).await
}

/// With p1 at the top.
async fn ladder(players: usize) -> Club<InProcess> {
    let club = Club::in_process().await;
    ask(&club, "carol", "tournament create", json!({"system": "ladder"})).await;
    let announcement = club.last_post(club.channel).await;
    for player in 1..=players {
        let joined = club.press(club.user(&format!("p{player}")), &announcement, "Join").await;
        assert_says(&joined, &format!("You are on rung {player}."));
    }
    club
}

async fn rungs(club: &Club<InProcess>) -> String {
    let page = ask(club, "carol", "tournament standings", json!({})).await.content;
    page.lines().skip(1).map(|line| line.split("**").nth(1).unwrap()).collect::<Vec<_>>().join(" ")
}

async fn challenge(club: &Club<InProcess>, name: &str, label: &str) -> Message {
    let offered = ask(club, name, "tournament climb", json!({})).await;
    club.press(club.user(name), &offered, label).await
}

/// Each of these resigns one of the running games, in their order.
async fn resign(club: &Club<InProcess>, losers: &[&str]) {
    for ((number, ..), loser) in games(club, "ended_at IS NULL").await.into_iter().zip(losers) {
        club.resign(club.user(loser), club.numbered(number).await).await;
    }
}

#[tokio::test]
async fn the_winner_of_a_match_takes_the_rung_and_a_draw_holds_it() {
    let club = ladder(5).await;
    assert_eq!(club.posts(club.channel).len(), 1);
    let offered = ask(&club, "p5", "tournament climb", json!({})).await;
    assert_eq!(labels(&offered), ["2. p2", "3. p3", "4. p4", "Standings"]);
    assert_says(&club.press(club.user("p5"), &offered, "2. p2").await, "challenges **p2**");
    assert_says(&club.press(club.user("p5"), &offered, "3. p3").await, "present challenge is over");
    assert_says(&club.press(club.user("p1"), &offered, "3. p3").await, "That is the top");
    resign(&club, &["p2", "p2"]).await;
    assert_says(&club.last_post(club.channel).await, "**p5** beats **p2** 2–0");
    assert_eq!(rungs(&club).await, "p1 p5 p2 p3 p4");

    challenge(&club, "p5", "1. p1").await;
    resign(&club, &["p1", "p5"]).await;
    assert_eq!(rungs(&club).await, "p1 p5 p2 p3 p4");
    assert_says(&challenge(&club, "p5", "1. p1").await, "only just had a match");
    club.pass(7 * DAY).await;
    assert_says(&challenge(&club, "p5", "1. p1").await, "challenges **p1**");
    club.close().await;
}

#[tokio::test]
async fn nobody_defends_more_than_two_matches_and_whoever_leaves_starts_at_the_bottom() {
    let club = ladder(4).await;
    let offered = ask(&club, "p4", "tournament climb", json!({})).await;
    challenge(&club, "p2", "1. p1").await;
    challenge(&club, "p3", "1. p1").await;
    assert_eq!(
        labels(&club.press(club.user("p4"), &offered, "1. p1").await),
        ["2. p2", "3. p3", "Standings"]
    );
    assert_eq!(club.database.count("games").await, 4);
    assert_says(&ask(&club, "carol", "tournament cancel", json!({})).await, "only a moderator");

    let question = ask(&club, "p1", "tournament leave", json!({})).await;
    club.press(club.user("p1"), &question, "Withdraw").await;
    assert_says(&ask(&club, "p1", "tournament join", json!({})).await, "rung 4");
    assert_eq!(rungs(&club).await, "p2 p3 p4 p1");
    club.close().await;
}

#[tokio::test]
async fn the_idle_sink_and_whoever_does_not_turn_up_is_off() {
    let club = ladder(4).await;
    club.pass(21 * DAY).await;
    challenge(&club, "p4", "3. p3").await;
    let (number, ..) = games(&club, "ended_at IS NULL").await[0];
    let game = club.numbered(number).await;
    club.play(club.user("p4"), game, "e2-e4").await;
    club.pass(4 * DAY).await;
    assert_says(&club.last_post(club.channel).await, "**p3** ran out of time without moving");
    assert_eq!(rungs(&club).await, "p1 p2 p4");
    club.pass(8 * DAY).await;
    club.post_with(club.channel, "sink a rung").await;
    assert_eq!(rungs(&club).await, "p4 p1 p2");
    let posts = club.posts(club.channel).len();
    club.pass(8 * DAY).await;
    assert_eq!(club.posts(club.channel).len(), posts);
    club.close().await;
}

#[tokio::test]
async fn an_event_says_how_long_it_lasts_and_repeats_when_it_has_finished() {
    let club = Club::in_process().await;
    club.make_moderator(club.carol);
    let refused =
        ask(&club, "carol", "tournament create", json!({"system": "round-robin", "rounds": 2}))
            .await;
    assert_says(&refused, "Only a Swiss");
    let options = json!({"variant": "vs-checkers-fair", "rounds": 1, "repeat": "weekly"});
    let created = ask(&club, "carol", "tournament create", options).await;
    assert_says(&created, "With 4 players it has one round, and is likely to last about 4 months.");
    assert_says(&created, "pile up");
    club.press(club.carol, &created, "Repeat when it ends").await;
    for name in ["p1", "p2", "p3", "p4"] {
        ask(&club, name, "tournament join", json!({})).await;
    }
    ask(&club, "carol", "tournament start", json!({})).await;
    assert_eq!(club.database.count("tournaments").await, 1);
    for (number, white, _) in games(&club, "ended_at IS NULL").await {
        club.resign(club.user(&white), club.numbered(number).await).await;
    }
    let asked = club.post_with(club.channel, "you played in the last one").await;
    assert_eq!(asked.notified.len(), 4);
    assert_says(&club.press(club.user("p2"), &asked, "Play again").await, "Tournament 2");
    let next = "tournaments WHERE state = 'open' AND wanted_rounds = 1 AND starts_at > app_now() + '3 days'";
    assert_eq!((club.database.count(next).await, club.database.count("entrants").await), (1, 5));
    club.close().await;
}

#[tokio::test]
async fn a_defender_who_leaves_still_loses_the_rung_to_the_challenger() {
    let club = ladder(4).await;
    challenge(&club, "p4", "1. p1").await;
    let question = ask(&club, "p1", "tournament leave", json!({})).await;
    club.press(club.user("p1"), &question, "Withdraw").await;
    assert_eq!(rungs(&club).await, "p4 p2 p3");
    club.close().await;
}
