use std::collections::HashMap;
use std::time::Duration;

use loopback_discord::Message;
use serde_json::{Value, json};

use crate::support::{Club, DAY, Game, Host, assert_says, eventually};

/// Players p1 to pN join, and alice, who does not play, starts it.
pub async fn start(club: &Club<impl Host>, players: usize, options: Value) -> Vec<u64> {
    club.ask(club.alice, club.channel, "tournament create", options).await;
    let announcement = club.last_post(club.channel).await;
    let users: Vec<u64> = (1..=players).map(|number| club.user(&format!("p{number}"))).collect();
    for &user in &users {
        assert_says(&club.press(user, &announcement, "Join").await, "has joined");
    }
    assert_says(
        &club.press(users[0], &announcement, "Start").await,
        "Only **alice** or a moderator",
    );
    assert_says(&club.press(club.alice, &announcement, "Start").await, "It has begun");
    users
}

/// The games' numbers and their players' names.
pub async fn games(club: &Club<impl Host>, condition: &str) -> Vec<(i64, String, String)> {
    let sql = format!(
        "SELECT number, w.name, b.name FROM games JOIN players w ON w.id = white_id JOIN players b ON b.id = black_id
         WHERE {condition} ORDER BY number"
    );
    sqlx::query_as(sqlx::AssertSqlSafe(sql)).fetch_all(&club.database.pool).await.unwrap()
}

/// Ends the running games, each lost by the player with the later name, and only p1's after a
/// move by each side. False once it is all over.
async fn play_wave(club: &Club<impl Host>) -> bool {
    let has_work =
        "tournaments WHERE state <> 'running' OR EXISTS (SELECT FROM games WHERE ended_at IS NULL)";
    eventually("games start", async || club.database.count(has_work).await == 1).await;
    let running = games(club, "ended_at IS NULL").await;
    let mut load: HashMap<&str, usize> = HashMap::new();
    for (number, white, black) in &running {
        for name in [white, black] {
            *load.entry(name).or_default() += 1;
        }
        let game = Game { number: *number, place: club.channel };
        if [white, black].iter().any(|name| *name == "p1") {
            club.move_both(game).await;
        }
        club.resign(club.user(white.max(black)), game).await;
    }
    assert!(load.values().all(|&games| games <= 4), "{load:?}");
    !running.is_empty()
}

async fn final_standings(club: &Club<impl Host>) -> Message {
    let standings = club.post_with(club.channel, "Final standings").await;
    assert_eq!(standings.files[0].name, "crosstable.png");
    standings
}

#[tokio::test]
async fn a_round_robin_of_nine_gives_every_pair_both_armies() {
    let mut club = Club::open().await;
    let users = start(
        &club,
        9,
        json!({"variant": "vs-checkers", "mode": "rated", "title": "Autumn *league*"}),
    )
    .await;
    assert_says(
        &club.ask(club.bob, club.channel, "tournament join", json!({})).await,
        "already begun",
    );
    play_wave(&club).await;
    club.restart_after(Duration::from_secs(21)).await;
    while play_wave(&club).await {}

    let mut pairs: Vec<_> =
        games(&club, "true").await.into_iter().map(|(_, white, black)| (white, black)).collect();
    assert_eq!(pairs.len(), 72);
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs.len(), 72);
    let standings = final_standings(&club).await;
    assert_eq!(standings.notified, [users[0]]);
    // The winner took 2 points from each of the others, who have 14, 12 and so on.
    for said in
        ["Autumn \\*league\\*", "1. **p1** 16 (112)", "2. **p2** 14 (84)", "9. **p9** 0 (0)"]
    {
        assert_says(&standings, said);
    }
    assert_eq!(club.database.count("ratings WHERE cardinality(history) = 16").await, 1);
    assert_eq!(club.database.count("ratings WHERE cardinality(history) = 2").await, 8);

    club.discord.make_moderator(club.carol);
    let (number, ..) = games(&club, "w.name = 'p1'").await[0];
    club.ask(club.carol, club.channel, "mod annul", json!({"game": number})).await;
    club.discord
        .wait_for(club.channel, |post| {
            post.content.contains("Final") && post.content.contains("**p1** 15 (")
        })
        .await;
    club.close().await;
}

#[tokio::test]
async fn a_swiss_of_nine_has_byes_no_repeats_and_survives_a_withdrawal_and_a_restart() {
    let mut club = Club::open().await;
    let users = start(&club, 9, json!({"system": "swiss"})).await;
    play_wave(&club).await;
    club.restart_after(Duration::from_secs(21)).await;
    play_wave(&club).await;
    let question = club.ask(users[3], club.channel, "tournament withdraw", json!({})).await;
    assert_says(&club.press(users[3], &question, "Withdraw").await, "has withdrawn");
    while play_wave(&club).await {}

    let repeats = "(SELECT FROM games GROUP BY white_id, black_id HAVING count(*) > 1) AS repeats";
    let second_byes = "(SELECT FROM fixtures WHERE second_seed IS NULL GROUP BY first_seed HAVING count(*) > 1) AS byes";
    assert_eq!(club.database.count(repeats).await + club.database.count(second_byes).await, 0);
    assert!(club.database.count("fixtures WHERE second_seed IS NULL").await >= 2);
    assert_eq!(
        club.database.count("fixtures WHERE round > 2 AND 3 IN (first_seed, second_seed)").await,
        0
    );
    let rounds = club.database.count("(SELECT DISTINCT round FROM fixtures) AS rounds").await;
    let standings = final_standings(&club).await;
    assert!(rounds >= 4);
    assert_says(&standings, &format!("1. **p1** {} (", 2 * rounds));
    assert_says(&standings, "withdrawn");
    club.close().await;
}

#[tokio::test]
async fn time_outs_are_automatic_and_a_withdrawal_forfeits_the_rest() {
    let club = Club::open().await;
    let users = start(&club, 4, json!({"days": 1})).await;
    let game = club.numbered(1).await;
    let white = club.discord.user(&games(&club, "number = 1").await[0].1);
    assert_says(&club.ask(white, game.place, "game abort", json!({})).await, "cannot be aborted");
    let question = club.ask(users[3], club.channel, "tournament leave", json!({})).await;
    club.press(users[3], &question, "Withdraw").await;
    eventually("the last match starts", async || club.database.count("games").await == 10).await;
    club.pass(DAY).await;
    let standings = final_standings(&club).await;
    // Black won each game on time, and the games of p4, who played none, count for nobody.
    assert_says(&standings, "first place is shared");
    assert_says(&standings, "**p3** 2 (4), tied for place 1");
    assert_says(&standings, "4. **p4** 0 (0), withdrawn, not counted");
    club.close().await;
}

#[tokio::test]
async fn players_leave_before_the_start_and_the_organiser_can_cancel() {
    let club = Club::open().await;
    let ask = async |user, command| {
        club.ask(user, club.channel, &format!("tournament {command}"), json!({})).await
    };
    ask(club.alice, "create").await;
    ask(club.bob, "join").await;
    assert_says(&ask(club.bob, "join").await, "already joined");
    ask(club.carol, "join").await;
    assert_says(&ask(club.carol, "leave").await, "has left");
    assert_says(&ask(club.alice, "start").await, "at least two");
    assert_says(&ask(club.bob, "cancel").await, "Only **alice**");
    let elsewhere = club.discord.channel(club.discord.guild());
    assert_says(
        &club.ask(club.alice, elsewhere, "tournament standings", json!({"tournament": 1})).await,
        "no such tournament",
    );
    club.press(club.alice, &ask(club.alice, "cancel").await, "Cancel it").await;
    assert_says(&ask(club.carol, "join").await, "was cancelled");
    club.close().await;
}
