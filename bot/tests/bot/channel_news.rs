//! What a channel is told: results, its week, and who has solved its puzzle.

use std::time::Duration;

use loopback_discord::Message;
use serde_json::json;

use crate::pool::{another_club, look, newest};
use crate::puzzles::{daily_puzzle, type_solution};
use crate::support::{Club, DAY, Host, assert_says, labels};

const QUIET: Duration = Duration::from_mins(5);

async fn posts_with(club: &Club<impl Host>, channel: u64, words: &str) -> Vec<Message> {
    club.delivered().await;
    club.posts(channel).into_iter().filter(|post| post.content.contains(words)).collect()
}

#[tokio::test]
async fn a_result_goes_out_at_once_and_those_that_follow_it_share_a_post() {
    let club = Club::in_process().await;
    let other = club.chat.channel(club.guild);
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(club.rated_game(json!({})).await);
    }
    club.resign(club.bob, games[0]).await;
    let first = club.last_post(club.channel).await;
    assert_says(&first, "**bob** resigns. **alice** wins.");
    assert_says(&first, "**alice** 1662 (+162), **bob** 1338 (-162)");
    assert_eq!(labels(&first), ["Replay", "Challenge the winner"]);
    assert_eq!((first.files.len(), first.notified.len()), (1, 0));

    club.resign(club.alice, games[1]).await;
    club.resign(club.bob, games[2]).await;
    assert_eq!(club.last_post(club.channel).await.id, first.id);
    club.pass(QUIET).await;
    let [_, shared] = &posts_with(&club, club.channel, "resigns").await[..] else { panic!() };
    assert_eq!(shared.content.matches("resigns").count(), 2);
    assert!(club.posts(other).is_empty());

    assert_eq!(club.press(club.carol, &first, "Replay").await.files[0].name, "replay.gif");
    assert_says(&club.press(club.alice, &first, "Challenge the winner").await, "yourself");
    for _ in 0..2 {
        assert_says(
            &club.press(club.carol, shared, "Challenge the winner of 2").await,
            "is posted",
        );
    }
    assert_eq!(club.database.count("challenges WHERE state = 'open'").await, 1);
    assert_eq!(club.last_post(club.channel).await.notified, [club.bob]);
    club.close().await;
}

#[tokio::test]
async fn aborted_and_practice_games_get_no_result_and_a_moderator_can_turn_the_posts_off() {
    let club = Club::in_process().await;
    let aborted = club.game(json!({})).await;
    club.ask(club.bob, aborted.place, "game abort", json!({})).await;
    club.ask(club.alice, club.channel, "practice", json!({"side": "white"})).await;
    let practice = club.numbered(2).await;
    club.play(club.alice, practice, "e2-e4").await;
    club.resign(club.alice, practice).await;

    let off = json!({"results": "off", "week": "off"});
    assert_says(
        &club.ask(club.bob, club.channel, "mod posts", off.clone()).await,
        "Only a moderator",
    );
    club.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod posts", off).await;
    club.resign(club.bob, club.rated_game(json!({})).await).await;
    let posts = club.posts(club.channel).len();
    club.pass(7 * DAY).await;
    assert_eq!(club.posts(club.channel).len(), posts);
    assert!(club.posts(club.channel).iter().all(|post| !labels(post).contains(&"Replay")));
    club.close().await;
}

#[tokio::test]
async fn a_pool_games_result_shows_each_club_only_its_own_players_rating() {
    let club = Club::in_process().await;
    let far = another_club(&club);
    look(&club, club.alice, club.channel, "Chaughts").await;
    look(&club, club.bob, far, "Chaughts").await;
    let game = newest(&club, far).await;
    for text in ["e2-e3", "e7-e6"] {
        let [white, black] = crate::pool::players(&club, game).await;
        let mover = club.user(if text == "e2-e3" { &white } else { &black });
        let place = if mover == club.alice { club.channel } else { far };
        club.type_move(mover, newest(&club, place).await, text).await;
    }
    club.resign(club.bob, game).await;
    let (here, there) = (club.last_post(club.channel).await, club.last_post(far).await);
    assert!(here.content.contains("1662") && !here.content.contains("1338"), "{here:?}");
    assert!(there.content.contains("1338") && !there.content.contains("1662"), "{there:?}");
    assert_eq!(labels(&there), ["Replay"]);
    club.close().await;
}

#[tokio::test]
async fn a_week_of_play_ends_with_one_digest_of_its_own_channel_and_a_quiet_week_with_none() {
    let club = Club::in_process().await;
    let staff = club.chat.channel(club.guild);
    let dave = club.user("dave");
    club.resign(club.bob, club.rated_game(json!({})).await).await;
    let fen = "7k/7p/5p2/8/3C4/8/1p6/8 w - - 0 1";
    let chain = club.game(json!({"variant": "vs-checkers", "fen": fen, "days": 0})).await;
    club.play(club.alice, chain, "d4xg7xa1").await;
    club.pass(3 * DAY).await;
    club.ask(club.carol, club.channel, "challenge", json!({})).await;
    club.ask(club.carol, club.channel, "tournament create", json!({"title": "Spring cup"})).await;
    club.ask(dave, staff, "challenge", json!({})).await;
    club.ask(dave, staff, "tournament create", json!({"title": "Staff cup", "start": "in 5 days"}))
        .await;
    assert!(posts_with(&club, club.channel, "The week").await.is_empty());

    club.pass(4 * DAY).await;
    let digest = club.last_post(club.channel).await;
    for part in [
        "3 moves were played here, and one game ended",
        "**bob** resigns",
        "**alice** took 2 pieces with `d4xg7xa1`",
        "**alice** (+162)",
        "Looking for a game: **carol**",
        "Spring cup",
    ] {
        assert_says(&digest, part);
    }
    assert!(!digest.content.contains("dave") && !digest.content.contains("Staff"), "{digest:?}");
    assert_eq!((digest.files.len(), digest.notified.len()), (1, 0));
    std::fs::write(format!("{}/digest.png", env!("CARGO_TARGET_TMPDIR")), &digest.files[0].bytes)
        .unwrap();

    club.pass(7 * DAY).await;
    assert_eq!(posts_with(&club, club.channel, "The week").await.len(), 1);
    assert!(posts_with(&club, staff, "The week").await.is_empty());
    club.close().await;
}

#[tokio::test]
async fn the_daily_puzzle_names_its_solvers_with_their_streaks_unless_they_opt_out() {
    let club = Club::open().await;
    club.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod daily", json!({})).await;
    let today = async || posts_with(&club, club.channel, "**Daily puzzle**").await.pop().unwrap();
    let solve = async |user, post: &Message| {
        club.press(user, post, "Solve it").await;
        type_solution(&club, user, &daily_puzzle(&club).await).await;
    };
    let first = club.post_with(club.channel, "**Daily puzzle**").await;
    let puzzle = daily_puzzle(&club).await;
    solve(club.bob, &first).await;
    solve(club.alice, &first).await;
    assert_says(&today().await, "1. **bob**\n2. **alice**");
    club.ask(club.bob, club.channel, "settings", json!({"named": "off"})).await;
    assert_says(&today().await, "Solved by 2 players.\n2. **alice**");

    club.pass(DAY).await;
    let second = club.post_with(club.channel, "solution of yesterday's puzzle").await;
    assert_says(&second, &puzzle.start.write_move(&puzzle.solution[0]));
    solve(club.alice, &second).await;
    assert_says(&today().await, "1. **alice**, 2 days in a row");
    assert!(today().await.notified.is_empty());

    // With the solution in the channel, yesterday's counts no more solvers.
    club.press(club.carol, &first, "Solve it").await;
    type_solution(&club, club.carol, &puzzle).await;
    assert_eq!(club.database.count("daily_solvers").await, 3);

    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    club.press(club.alice, &question, "Forget me").await;
    assert_says(&today().await, "Nobody");
    assert!(!today().await.content.contains("alice"));
    club.close().await;
}
