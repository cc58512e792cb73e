use std::time::Duration;

use loopback_discord::{Fault, Route};
use serde_json::json;

use crate::support::{Club, assert_says};

fn boards(club: &Club, place: u64) -> Vec<String> {
    let posts = club.discord.messages(place).into_iter();
    posts.filter(|post| !post.files.is_empty()).map(|post| post.content).collect()
}

#[tokio::test]
async fn a_repeated_interaction_changes_nothing() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let knight = club.discord.slash(club.alice, game.place, "move", json!({"move": "Nc3"}));
    knight.send();
    knight.send();
    assert_says(&knight.answer().await, "You played");
    for (user, text) in [(club.bob, "Nc6"), (club.alice, "Nb1"), (club.bob, "Nb8")] {
        club.play(user, game, text).await;
    }
    // The same move is legal again now.
    let edits = club.discord.requests(Route::Edit);
    knight.send();
    club.discord.wait_for_requests(Route::Edit, edits + 1).await;
    assert_says(&knight.answer().await, "You played");
    assert_eq!(club.database.moves(game.number).await.len(), 4);
    assert_eq!(boards(&club, game.place).len(), 5);
    club.close().await;
}

#[tokio::test]
async fn of_two_moves_at_once_one_is_played() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    // Holding the row makes both commands wait at the same point.
    let mut barrier = club.database.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games FOR UPDATE").execute(&mut *barrier).await.unwrap();
    let [one, other] = ["e2-e4", "a2-a3"]
        .map(|text| club.discord.slash(club.alice, game.place, "move", json!({"move": text})));
    one.send();
    other.send();
    club.database.wait_for_blocked(2).await;
    barrier.commit().await.unwrap();

    let answers = [one.answer().await, other.answer().await];
    for said in ["You played", "not your turn"] {
        assert_eq!(answers.iter().filter(|answer| answer.content.contains(said)).count(), 1);
    }
    assert_eq!(club.database.moves(game.number).await.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn a_move_sent_before_the_opponents_needs_confirming() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.play(club.alice, game, "e2-e3").await;
    let delayed = club.discord.slash(club.alice, game.place, "move", json!({"move": "a2-a3"}));
    tokio::time::sleep(Duration::from_millis(5)).await;
    club.play(club.bob, game, "e7-e6").await;
    let question = delayed.answer().await;
    assert_says(&question, "before the position changed. The last move is now `e7-e6`");
    assert_eq!(club.database.moves(game.number).await.len(), 2);
    assert_says(&club.press(club.alice, &question, "Play a2-a3").await, "You played");
    club.close().await;
}

#[tokio::test]
async fn failed_uploads_are_delivered_later_once_and_in_order() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let faults =
        [Fault::Status(503), Fault::RateLimit(Duration::from_secs(1)), Fault::LostResponse];
    for (fault, (white, black)) in
        faults.into_iter().zip([("a2-a3", "a7-a6"), ("c2-c3", "c7-c6"), ("e2-e3", "e7-e6")])
    {
        club.discord.fail(Route::PostIn(game.place), fault, 1);
        assert_says(&club.try_move(club.alice, game, white).await, "You played");
        club.play(club.bob, game, black).await;
    }
    let posted = boards(&club, game.place);
    assert_eq!(posted.len(), 7);
    for (post, text) in posted[1..].iter().zip(club.database.moves(game.number).await) {
        assert!(post.contains(&text), "{post}");
    }
    club.close().await;
}

#[tokio::test]
async fn a_board_that_was_on_its_way_survives_a_kill_and_holds_up_no_other() {
    let mut club = Club::open().await;
    let stuck = club.game(json!({})).await;
    let other = club.game(json!({})).await;
    let posts = club.discord.requests(Route::Post);
    club.discord.fail(Route::PostIn(stuck.place), Fault::Hang, 1);
    club.try_move(club.alice, stuck, "e2-e4").await;
    club.discord.wait_for_requests(Route::Post, posts + 1).await;
    club.try_move(club.alice, other, "a2-a3").await;
    club.discord.wait_for(other.place, |post| post.content.contains("a2-a3")).await;

    let long_leases = "places WHERE busy_until > app_now() + interval '5 s'";
    assert_eq!(club.database.count(long_leases).await, 0);
    club.bot.kill();
    club.discord.clear_faults();
    club.start_bot().await;
    assert_says(&club.last_post(stuck.place).await, "`e2-e4`");
    assert_eq!(boards(&club, stuck.place).len(), 2);
    club.close().await;
}

#[tokio::test]
async fn a_thread_whose_opening_was_not_confirmed_is_still_used() {
    let club = Club::open().await;
    club.discord.fail(Route::CreateThread, Fault::LostResponse, 1);
    let game = club.game(json!({})).await;
    assert_ne!(game.place, club.channel);
    assert_eq!(
        (club.discord.messages(club.channel).len(), boards(&club, game.place).len()),
        (2, 1)
    );
    club.close().await;
}

#[tokio::test]
async fn play_goes_on_after_cut_connections() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.database
        .execute_unannounced("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()")
        .await;
    club.play(club.alice, game, "e2-e4").await;
    club.discord.drop_gateway();
    club.discord.wait_until_ready().await;
    club.discord.fail(Route::Callback, Fault::LostResponse, 1);
    club.discord.fail(Route::Edit, Fault::Status(502), 1);
    assert_says(&club.play(club.bob, game, "a7-a6").await, "`a7-a6`");
    club.close().await;
}

#[tokio::test]
async fn a_resent_winning_move_is_not_played_in_the_game_that_is_left() {
    let club = Club::open().await;
    let options = json!({"variant": "vs-checkers", "fen": "8/8/8/8/3k4/2D5/8/8 w - -"});
    let won = club.game(options.clone()).await;
    let left = club.game(options).await;
    club.play(club.alice, won, "c3xe5").await;
    let question = club.ask(club.alice, club.channel, "move", json!({"move": "c3xe5"})).await;
    assert_says(&question, "meant for game 1");
    assert!(club.database.moves(left.number).await.is_empty());
    club.close().await;
}

#[tokio::test]
async fn a_command_that_can_never_work_is_tried_once() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let refuse_moves = "CREATE SEQUENCE tries; ALTER TABLE moves ADD CHECK (nextval('tries') < 0)";
    club.database.execute(refuse_moves).await;
    assert_says(&club.try_move(club.alice, game, "e2-e4").await, "nothing was changed");
    assert_eq!(club.database.count("tries WHERE last_value = 1").await, 1);

    club.database.execute("ALTER TABLE moves RENAME fen TO mistake; ALTER TABLE tournaments RENAME starts_at TO slip").await;
    assert_says(&club.try_move(club.alice, game, "e2-e4").await, "nothing was changed");
    club.logged("tournaments failed, by a fault in Chaughts").await;
    assert!(!club.bot.log().contains("must wait for the database"));
    club.close().await;
}

#[tokio::test]
async fn a_post_is_shown_twice_if_its_answer_is_lost_and_the_next_try_comes_minutes_later() {
    let mut club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.fail(Route::Post, Fault::LostResponse, 1);
    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    club.try_move(club.alice, game, "e2-e4").await;
    club.discord.wait_for(game.place, |post| post.content.contains("e2-e4")).await;
    club.bot.kill();
    club.discord.clear_faults();
    club.miss(Duration::from_secs(240)).await;
    club.start_bot().await;
    club.delivered().await;
    assert_eq!(boards(&club, game.place).iter().filter(|post| post.contains("e2-e4")).count(), 2);
    assert_eq!(club.database.moves(game.number).await, ["e2-e4"]);
    club.close().await;
}

#[tokio::test]
async fn a_limited_channel_holds_up_no_other_and_a_forbidden_one_is_not_tried_again() {
    let club = Club::open().await;
    let limited = club.game(json!({})).await;
    let free = club.game(json!({})).await;
    let forbidden = club.discord.channel(club.guild);
    club.discord.fail(
        Route::PostIn(limited.place),
        Fault::RateLimit(Duration::from_secs(1)),
        usize::MAX,
    );
    club.try_move(club.alice, limited, "e2-e4").await;
    // The command is made while the bot may still post there.
    let challenge = club.discord.slash(club.carol, forbidden, "challenge", json!({}));
    club.discord.set_bot_permissions(forbidden, 0);
    challenge.answer().await;

    club.try_move(club.alice, free, "a2-a3").await;
    club.discord.wait_for(free.place, |post| post.content.contains("a2-a3")).await;
    let tries = club.discord.requests(Route::PostIn(limited.place));
    club.discord.wait_for_requests(Route::PostIn(limited.place), tries + 2).await;
    assert_eq!(club.discord.requests(Route::PostIn(forbidden)), 1);
    club.discord.clear_faults();
    assert_says(&club.last_post(limited.place).await, "`e2-e4`");
    club.close().await;
}
