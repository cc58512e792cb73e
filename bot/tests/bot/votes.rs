//! The club against the computer.

use std::time::Duration;

use loopback_discord::Message;
use serde_json::{Value, json};

use crate::pool::another_club;
use crate::support::{Club, DAY, Game, Host, assert_says, eventually, labels};

const HOUR: Duration = Duration::from_hours(1);

/// carol, as a moderator, starts a game in which the club has White against the weakest level.
pub async fn start(club: &Club<impl Host>) -> Game {
    club.make_moderator(club.carol);
    assert_says(&mod_vote(club, json!({"level": 1})).await, "has begun");
    club.delivered().await;
    let number = sqlx::query_scalar("SELECT max(number) FROM games").fetch_one(&club.database.pool);
    Game { number: number.await.unwrap(), place: club.channel }
}

async fn mod_vote(club: &Club<impl Host>, options: Value) -> Message {
    club.ask(club.carol, club.channel, "mod vote", options).await
}

pub async fn vote(club: &Club<impl Host>, user: u64, game: Game, text: &str) {
    let mut reply = club.try_move(user, game, text).await;
    if reply.content.contains("could take your king") {
        reply = club.press(user, &reply, &reply.buttons[0].label).await;
    }
    assert_says(&reply, "Your vote is for");
}

/// Waits for the computer's answer to the club's move with this number, and returns the board.
pub async fn answered(club: &Club<impl Host>, game: Game, moves: usize) -> Message {
    eventually("the computer answers", async || {
        club.database.moves(game.number).await.len() == 2 * moves
    })
    .await;
    club.last_post(game.place).await
}

/// Sets the game's position, with the club to move.
async fn set_up(club: &Club<impl Host>, fen: &str) {
    club.database.execute(&format!("UPDATE games SET fen = '{fen}', start_fen = '{fen}'")).await;
}

#[tokio::test]
async fn each_persons_last_vote_counts_in_secret_and_a_tie_goes_to_the_first_proposal() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    let board = club.last_post(club.channel).await;
    assert_says(&board, "everyone here can vote");
    assert_says(&mod_vote(&club, json!({})).await, "already playing");

    let squares = club.press(club.alice, &board, "Pawn e2").await;
    assert_says(&club.press(club.alice, &squares, "e4").await, "Your vote is for `e2-e4`");
    let dave = club.user("dave");
    for (user, text) in
        [(club.bob, "a2-a3"), (club.carol, "d4"), (dave, "d3-d4"), (club.bob, "E2 E4")]
    {
        vote(&club, user, game, text).await;
    }
    let shown = club.ask(club.carol, club.channel, "board", json!({"game": 1})).await;
    assert!(!shown.content.contains("e2-e4"), "{shown:?}");
    club.pass(DAY - HOUR).await;
    assert_eq!(club.posts(club.channel).len(), 1);

    club.pass(HOUR).await;
    let next = answered(&club, game, 1).await;
    assert_says(&next, "The votes were for `e2-e4` (2), `d3-d4` (2).");
    assert_eq!(club.database.moves(1).await[0], "e2-e4");
    assert_eq!(club.posts(club.channel).len(), 2);
    assert!(club.posts(club.channel).iter().all(|post| post.notified.is_empty()));
    assert_says(&club.press_stale(club.alice, &squares, "e3").await, "an earlier position");
    club.close().await;
}

#[tokio::test]
async fn a_move_is_played_early_once_three_regular_voters_have_all_voted() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    let plies = async || club.database.moves(1).await.len();
    let any_move = async || {
        let position = club.position(game).await;
        position.route(position.legal_moves()[0]).to_string()
    };
    set_up(&club, "k7/8/8/8/8/8/6PP/6K1 w - - 0 1").await;
    // Two are too few, however keen they are.
    for turn in 1..=2 {
        for user in [club.alice, club.bob] {
            vote(&club, user, game, &any_move().await).await;
        }
        if turn == 2 {
            vote(&club, club.carol, game, &any_move().await).await;
        }
        assert_eq!(plies().await, 2 * turn - 2);
        club.pass(DAY).await;
    }
    for user in [club.alice, club.user("dave"), club.bob, club.bob] {
        vote(&club, user, game, &any_move().await).await;
    }
    assert_eq!(plies().await, 4);
    vote(&club, club.carol, game, &any_move().await).await;
    assert_eq!(plies().await, 6);
    club.close().await;
}

#[tokio::test]
async fn an_only_move_is_played_at_once() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    // A man on the edge has one step forward, and the chess side is too far off to stop it.
    club.database.execute("UPDATE games SET variant = 'vs-checkers'").await;
    set_up(&club, "7k/8/8/8/8/8/1D6/8 w - - 0 1").await;
    vote(&club, club.alice, game, "b2-a3").await;
    club.pass(DAY).await;
    let moves = club.database.moves(1).await;
    assert_eq!((moves.len(), moves[2].as_str()), (4, "a3-b4"));
    assert_says(&club.last_post(club.channel).await, "a3-b4");
    club.close().await;
}

#[tokio::test]
async fn with_no_vote_the_game_says_so_once_and_is_closed_after_two_weeks() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    club.pass(DAY).await;
    assert_says(&club.last_post(club.channel).await, "Nobody has voted");
    // One voice cannot resign a waiting game, and does not outvote a draw that is turned down.
    for user in [club.alice, club.carol] {
        club.ask(user, club.channel, "draw", json!({"game": 1})).await;
    }
    assert_says(&club.last_post(club.channel).await, "everyone has a day to vote");
    club.ask(club.bob, club.channel, "resign", json!({"game": 1})).await;
    club.pass(DAY).await;
    assert_eq!(club.database.count("games WHERE ended_at IS NULL AND ply = 0").await, 1);
    club.database.execute("DELETE FROM votes").await;
    club.pass(DAY).await;
    vote(&club, club.bob, game, "e2-e3").await;
    answered(&club, game, 1).await;

    let posts = club.posts(club.channel).len();
    for _ in 0..13 {
        club.pass(DAY).await;
    }
    assert_eq!(club.posts(club.channel).len(), posts + 1);
    club.pass(DAY).await;
    let end = club.last_post(club.channel).await;
    assert_says(&end, "closed, with no result");
    assert_says(&end, "The club was played by **bob**");
    assert_eq!(club.database.count("games WHERE ending = 'abandoned'").await, 1);
    club.close().await;
}

#[tokio::test]
async fn a_draw_and_resigning_are_votes_and_the_end_names_who_took_part() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    let which = || json!({"game": 1});
    for user in [club.alice, club.bob] {
        assert_says(
            &club.ask(user, club.channel, "draw", which()).await,
            "Your vote is for a draw",
        );
    }
    vote(&club, club.carol, game, "e2-e3").await;
    club.pass(DAY).await;
    // The computer plays on, so the next choice counts.
    assert_says(&answered(&club, game, 1).await, "a draw (2), `e2-e3` (1)");

    assert_says(&club.ask(club.alice, club.channel, "resign", which()).await, "for resigning");
    assert_eq!(club.database.count("games WHERE ended_at IS NULL").await, 1);
    club.pass(DAY).await;
    let end = club.last_post(club.channel).await;
    assert_says(&end, "**Club** resigns");
    assert_says(&end, "played by **alice**, **bob**, **carol**");
    assert_says(&club.press(club.bob, &end, "Review").await, "Review");
    assert!(!labels(&end).contains(&"Rematch"));
    club.close().await;
}

#[tokio::test]
async fn only_the_club_votes_with_no_help_and_only_a_moderator_starts_or_ends_the_game() {
    let club = Club::in_process().await;
    let game = start(&club).await;
    for options in [json!({}), json!({"instead": "end"})] {
        assert_says(
            &club.ask(club.bob, club.channel, "mod vote", options).await,
            "Only a moderator",
        );
    }
    let outside = Game { place: another_club(&club), ..game };
    assert_says(&club.try_move(club.bob, outside, "e2-e4").await, "no game 1");
    let dave = club.user("dave");
    club.ask(club.carol, club.channel, "mod bar", json!({"player": dave})).await;
    assert_says(&club.try_move(dave, game, "e2-e4").await, "barred");
    for command in ["game abort", "game takeback", "clock claim"] {
        assert_says(
            &club.ask(club.bob, club.channel, command, json!({"game": 1})).await,
            "only vote",
        );
    }

    set_up(&club, "k7/pp6/8/8/8/8/6PP/6K1 w - - 0 1").await;
    assert_says(
        &club.ask(club.bob, club.channel, "game hint", json!({"game": 1})).await,
        "no help",
    );
    assert_says(&club.ask(club.bob, club.channel, "review", json!({"game": 1})).await, "is over");
    let copy = json!({"fen": club.position(game).await.to_string(), "side": "black"});
    club.ask(club.bob, club.channel, "practice", copy).await;
    assert_eq!(club.database.count("games").await, 1);

    mod_vote(&club, json!({"instead": "end"})).await;
    assert_says(&club.last_post(club.channel).await, "**carol** has ended this game");
    assert_says(&mod_vote(&club, json!({"instead": "end"})).await, "No game by vote");
    assert_says(&mod_vote(&club, json!({"side": "black"})).await, "has begun");
    assert_says(&club.last_post(club.channel).await, "everyone here can vote");
    club.close().await;
}

#[tokio::test]
async fn a_vote_outlasts_a_repeat_a_restart_and_an_outage_which_moves_the_deadline() {
    let mut club = Club::open().await;
    let game = start(&club).await;
    let first =
        club.discord.slash(club.alice, club.channel, "move", json!({"game": 1, "move": "a2-a3"}));
    first.answer().await;
    vote(&club, club.alice, game, "e2-e3").await;
    first.send();
    club.tick().await;

    club.pass(DAY - HOUR).await;
    club.restart_after(3 * DAY).await;
    club.tick().await;
    assert!(club.database.moves(1).await.is_empty());
    club.pass(HOUR).await;
    assert_says(&answered(&club, game, 1).await, "The votes were for `e2-e3` (1).");
    club.close().await;
}

#[tokio::test]
async fn a_vote_that_races_the_deadline_is_counted_or_its_voter_is_told() {
    let club = Club::open().await;
    let game = start(&club).await;
    let board = club.last_post(club.channel).await;
    vote(&club, club.alice, game, "a2-a3").await;
    vote(&club, club.bob, game, "e2-e3").await;
    // carol's vote is on its way when the time runs out.
    let barrier = club.database.barrier("votes").await;
    let in_time =
        club.discord.slash(club.carol, club.channel, "move", json!({"game": 1, "move": "e2-e3"}));
    in_time.send();
    club.database.wait_for_blocked(1).await;
    club.discord.advance_clock(DAY);
    club.database.advance_clock(DAY, &["discord"]).await;
    barrier.commit().await.unwrap();
    assert_says(&in_time.answer().await, "Your vote is for");
    assert_says(&answered(&club, game, 1).await, "`e2-e3` (2), `a2-a3` (1)");

    assert_says(&club.press_stale(club.bob, &board, "Pawn c2").await, "an earlier position");
    assert_eq!(club.database.count("votes").await, 3);
    club.close().await;
}
