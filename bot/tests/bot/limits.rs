use std::time::Duration;

use loopback_discord::Interaction;
use serde_json::json;

use crate::support::{Club, Host, InProcess, assert_says, eventually};

async fn club_with_the_usual_limits() -> Club<InProcess> {
    let mut club = Club::in_process().await;
    club.policy.commands_per_minute = Some(120);
    club
}

#[tokio::test]
async fn commands_past_the_rate_are_refused_for_that_player_and_that_minute_only() {
    // An empty setting counts as unset, so the default holds.
    let club = Club::open_with(&[("CHAUGHTS_COMMANDS_PER_MINUTE", String::new())]).await;
    let game = club.game(json!({})).await;
    let games = async |user| club.ask(user, club.channel, "games", json!({})).await;
    for _ in 1..120 {
        assert_says(&games(club.alice).await, "Game 1");
    }
    assert_says(&games(club.alice).await, "limit of 120 commands a minute");
    assert_says(&games(club.bob).await, "Game 1");
    club.play(club.alice, game, "e2-e4").await;

    club.pass(Duration::from_secs(61)).await;
    assert_says(&games(club.alice).await, "Game 1");
    club.close().await;
}

#[tokio::test]
async fn moves_have_a_rate_of_their_own() {
    let club = club_with_the_usual_limits().await;
    let game = club.game(json!({})).await;
    for _ in 0..120 {
        club.try_move(club.alice, game, "e2-e5").await;
    }
    assert_says(&club.try_move(club.alice, game, "e2-e4").await, "120 moves in a minute");
    assert!(club.database.moves(game.number).await.is_empty());
    assert_says(&club.ask(club.alice, club.channel, "games", json!({})).await, "Game 1");
    club.close().await;
}

#[tokio::test]
async fn one_player_cannot_fill_a_channels_queue_of_posts() {
    let club = club_with_the_usual_limits().await;
    let game = club.game(json!({})).await;
    let ask = async |user, command| club.ask(user, club.channel, command, json!({})).await;
    // Accepting the game was the first.
    for _ in 1..20 {
        assert_says(&ask(club.bob, "challenge").await, "is posted");
    }
    club.delivered().await;
    let posts = club.posts(club.channel).len();
    assert_says(&ask(club.bob, "challenge").await, "limit of 20 such commands a minute");
    assert_eq!(club.database.count("challenges").await, 20);
    assert_says(&ask(club.bob, "games").await, "Game 1");
    club.move_both(game).await;
    club.delivered().await;
    assert_eq!(club.posts(club.channel).len(), posts);
    assert_says(&ask(club.carol, "challenge").await, "is posted");
    club.close().await;
}

#[tokio::test]
async fn commands_that_wait_for_one_players_game_leave_connections_for_the_others() {
    let club = Club::open().await;
    let held = club.game(json!({})).await;
    let free = club.game(json!({})).await;
    let mut barrier = club.database.pool.begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM games WHERE number = $1 FOR UPDATE").bind(held.number);
    lock.execute(&mut *barrier).await.unwrap();
    let flood: Vec<_> =
        (0..40).map(|_| club.discord.slash(club.bob, held.place, "draw", json!({}))).collect();
    flood.iter().for_each(Interaction::send);
    let is_acknowledged = |offer: &Interaction| offer.acknowledged_after().is_some();
    eventually("the flood arrives", async || flood.iter().all(is_acknowledged)).await;
    club.database.wait_for_blocked(3).await;
    club.play(club.alice, free, "e2-e4").await;

    barrier.commit().await.unwrap();
    for offer in flood {
        offer.answer().await;
    }
    club.close().await;
}

#[tokio::test]
async fn one_players_queue_at_the_engine_holds_up_no_other_reply() {
    let club = Club::open().await;
    club.database.execute("ALTER TABLE engine_jobs ALTER busy_until SET DEFAULT 'infinity'").await;
    for _ in 0..6 {
        club.ask(club.bob, club.channel, "practice", json!({"side": "black"})).await;
    }
    club.delivered().await;
    club.database.execute("ALTER TABLE engine_jobs ALTER busy_until SET DEFAULT '-infinity'").await;
    // Each of bob's replies now takes for ever, as if it were solving an ending.
    let mut barrier = club.database.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games FOR UPDATE").execute(&mut *barrier).await.unwrap();
    club.database.execute("UPDATE engine_jobs SET busy_until = '-infinity'").await;
    club.database.wait_for_blocked(1).await;

    club.ask(club.alice, club.channel, "practice", json!({"side": "black"})).await;
    eventually("alice has a reply", async || club.database.moves(7).await.len() == 1).await;
    let hint = club.ask(club.alice, club.channel, "game hint", json!({"game": 7})).await;
    assert_eq!(hint.files.len(), 1, "{hint:?}");
    barrier.commit().await.unwrap();
    eventually("the engine rests", async || club.database.count("engine_jobs").await == 0).await;
    club.close().await;
}

#[tokio::test]
async fn open_challenges_and_tournaments_are_limited() {
    let club = Club::in_process().await;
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
    let elsewhere = club.chat.channel(club.chat.guild());
    club.ask(club.alice, elsewhere, "tournament create", json!({})).await;
    assert_eq!(club.database.count("tournaments").await, 11);
    club.close().await;
}

#[tokio::test]
async fn running_games_are_limited_for_both_players_and_the_challenge_stays_open() {
    let club = Club::in_process().await;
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
    let club = Club::in_process().await;
    let ask = async |command, options| club.ask(club.alice, club.channel, command, options).await;
    for _ in 0..20 {
        assert_says(&ask("practice", json!({"side": "white"})).await, "has begun");
    }
    assert_says(&ask("practice", json!({})).await, "20 games against the computer");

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

#[tokio::test]
async fn a_flood_of_downloads_is_refused_and_holds_up_no_move() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let mut barrier = club.database.pool.begin().await.unwrap();
    sqlx::query("LOCK imports").execute(&mut *barrier).await.unwrap();
    let flood: Vec<_> = (0..110)
        .map(|_| club.discord.slash(club.carol, club.channel, "privacy download", json!({})))
        .collect();
    for download in &flood {
        download.send();
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    let answered = || flood.iter().filter_map(|download| download.answer_so_far());
    eventually("the refusals come", async || answered().count() == 107).await;
    assert!(answered().all(|answer| answer.content.contains("still working")));
    club.play(club.alice, game, "e2-e4").await;

    barrier.commit().await.unwrap();
    eventually("the files come", async || answered().count() == 110).await;
    assert_eq!(answered().filter(|answer| !answer.files.is_empty()).count(), 3);
    club.close().await;
}

#[tokio::test]
async fn a_hint_is_given_while_others_have_all_the_heavy_work_that_they_may() {
    let club = Club::open().await;
    club.ask(club.alice, club.channel, "practice", json!({"side": "white"})).await;
    let game = club.numbered(1).await;
    let mut barrier = club.database.pool.begin().await.unwrap();
    sqlx::query("LOCK imports").execute(&mut *barrier).await.unwrap();
    let downloads = [[club.bob; 4], [club.carol; 4]].concat().into_iter();
    let downloads: Vec<_> = downloads
        .map(|user| club.discord.slash(user, club.channel, "privacy download", json!({})))
        .collect();
    downloads.iter().for_each(|download| download.send());
    let refused = || downloads.iter().filter_map(Interaction::answer_so_far).count();
    eventually("each has one too many", async || refused() == 2).await;

    let hint = club.discord.slash(club.alice, game.place, "game hint", json!({}));
    hint.send();
    tokio::time::sleep(Duration::from_millis(500)).await;
    barrier.commit().await.unwrap();
    eventually("the hint comes", async || hint.answer_so_far().is_some()).await;
    assert_says(&hint.answer_so_far().unwrap(), "Hint: ");
    club.close().await;
}

#[tokio::test]
async fn files_have_a_rate_of_their_own_which_leaves_moves_alone() {
    let club = club_with_the_usual_limits().await;
    let game = club.game(json!({})).await;
    let download = async || club.ask(club.alice, club.channel, "privacy download", json!({})).await;
    for _ in 0..10 {
        assert_eq!(download().await.files.len(), 1);
    }
    assert_says(&download().await, "limit of 10 files a minute");
    club.play(club.alice, game, "e2-e4").await;
    club.close().await;
}

#[tokio::test]
async fn the_engine_takes_players_in_turn() {
    let club = Club::open().await;
    club.database.execute("ALTER TABLE engine_jobs ALTER busy_until SET DEFAULT 'infinity'").await;
    for user in [[club.alice; 12], [club.bob; 12]].concat().into_iter().chain([club.carol]) {
        club.ask(user, club.channel, "practice", json!({"side": "black"})).await;
    }
    club.database
        .execute(
            "CREATE TABLE leased (game bigint, rank serial);
             CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN INSERT INTO leased VALUES (new.game_number); RETURN new; END';
             UPDATE engine_jobs SET busy_until = '-infinity';
             CREATE TRIGGER note AFTER UPDATE ON engine_jobs FOR EACH ROW EXECUTE FUNCTION note()",
        )
        .await;
    eventually("the engine rests", async || club.database.count("engine_jobs").await == 0).await;
    let first = sqlx::query_scalar("SELECT game FROM leased GROUP BY 1 ORDER BY min(rank) LIMIT 3");
    let first: Vec<i64> = first.fetch_all(&club.database.pool).await.unwrap();
    assert_eq!(first, [1, 13, 25]);
    club.close().await;
}
