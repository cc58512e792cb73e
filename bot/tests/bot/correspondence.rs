use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says, labels};

#[tokio::test]
async fn a_game_can_be_aborted_until_both_have_moved() {
    let club = Club::in_process().await;
    let early = club.game(json!({})).await;
    let late = club.game(json!({})).await;
    club.play(club.alice, early, "e2-e3").await;
    club.ask(club.bob, early.place, "game abort", json!({})).await;
    assert_says(&club.last_post(early.place).await, "aborted");
    club.play(club.alice, late, "e2-e3").await;
    club.play(club.bob, late, "e7-e6").await;
    assert_says(&club.ask(club.bob, late.place, "game abort", json!({})).await, "too late");
    club.close().await;
}

#[tokio::test]
async fn a_draw_offer_can_be_declined_lapses_on_a_move_and_can_be_agreed() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let offer = async |user| {
        club.ask(user, game.place, "draw", json!({})).await;
        club.last_post(game.place).await
    };
    let first = offer(club.alice).await;
    assert_eq!(first.notified, [club.bob]);
    assert_says(&club.press(club.alice, &first, "Accept draw").await, "nothing for you to answer");
    club.press(club.bob, &first, "Decline").await;
    assert_says(&club.press(club.bob, &first, "Accept draw").await, "nothing for you to answer");
    assert_says(&club.ask(club.alice, game.place, "draw", json!({})).await, "already offered");

    let second = offer(club.bob).await;
    club.play(club.alice, game, "e2-e3").await;
    assert_says(&club.press(club.alice, &second, "Accept draw").await, "earlier position");
    assert_says(&offer(club.alice).await, "offers a draw");
    assert_says(&offer(club.bob).await, "draw by agreement");
    club.close().await;
}

#[tokio::test]
async fn a_draw_offer_outlasts_the_moves_that_are_made_for_its_receiver() {
    let club = Club::in_process().await;
    let agreed = club.game(json!({})).await;
    let passed_over = club.game(json!({})).await;
    let mut offers = Vec::new();
    for game in [agreed, passed_over] {
        club.ask(club.bob, game.place, "if", json!({"moves": "e3 e6 a3 a6"})).await;
        club.ask(club.alice, game.place, "draw", json!({})).await;
        offers.push(club.last_post(game.place).await);
        assert_says(&club.play(club.alice, game, "e3").await, "offers a draw");
        club.play(club.alice, game, "a3").await;
        assert_eq!(club.database.moves(game.number).await.len(), 4);
    }
    club.press(club.bob, &offers[0], "Accept draw").await;
    assert_says(&club.last_post(agreed.place).await, "draw by agreement");

    assert!(labels(&club.play(club.alice, passed_over, "c3").await).contains(&"Accept draw"));
    club.play(club.bob, passed_over, "c6").await;
    assert_says(&club.press(club.bob, &offers[1], "Accept draw").await, "earlier position");
    club.ask(club.alice, passed_over.place, "draw", json!({})).await;
    assert_says(&club.press(club.bob, &offers[1], "Accept draw").await, "earlier position");
    club.close().await;
}

#[tokio::test]
async fn an_automatic_only_move_leaves_a_draw_offer_standing() {
    let club = Club::in_process().await;
    let game = club.game(json!({"variant": "vs-checkers", "fen": "7k/8/8/2p5/8/2D5/8/D7 w"})).await;
    club.ask(club.bob, game.place, "settings", json!({"automove": "on"})).await;
    club.ask(club.alice, game.place, "draw", json!({})).await;
    club.play(club.alice, game, "c3-d4").await;
    assert_eq!(club.database.moves(game.number).await, ["c3-d4", "c5xd4"]);
    club.ask(club.bob, game.place, "accept", json!({})).await;
    assert_says(&club.last_post(game.place).await, "draw by agreement");
    club.close().await;
}

#[tokio::test]
async fn a_takeback_undoes_the_askers_move_and_resets_the_deadline() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    assert_says(
        &club.ask(club.alice, game.place, "game takeback", json!({})).await,
        "nothing to take back",
    );
    let start = club.last_post(game.place).await;
    club.play(club.alice, game, "e2-e3").await;
    club.play(club.bob, game, "e7-e6").await;
    club.pass(2 * DAY).await;
    club.ask(club.alice, game.place, "game takeback", json!({})).await;
    club.press(club.bob, &club.last_post(game.place).await, "Accept takeback").await;

    let board = club.last_post(game.place).await;
    assert_says(&board, "2 moves taken back");
    assert_eq!(
        (&board.notified[..], &board.files[0].bytes),
        (&[club.alice][..], &start.files[0].bytes)
    );
    assert_eq!(
        club.database.count("games WHERE deadline > app_now() + interval '71 hours'").await,
        1
    );
    assert_says(&club.press_stale(club.alice, &start, "Pawn a2").await, "earlier position");
    club.play(club.alice, game, "a2-a3").await;
    assert_eq!(club.database.moves(game.number).await, ["a2-a3"]);
    club.close().await;
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_starts_once() {
    let club = Club::in_process().await;
    let game = club.game(json!({"variant": "vs-checkers", "days": 5})).await;
    club.ask(club.alice, game.place, "game abort", json!({})).await;
    let result = club.last_post(game.place).await;
    let presses = [club.alice, club.bob].map(|user| club.press(user, &result, "Rematch"));
    club.race("challenges", presses).await;
    let started = club.last_post(club.channel).await;
    assert_says(&started, "(White, diagonal men)");
    assert_says(&started, "5 days a move");
    assert_eq!(club.last_post(club.threads(club.channel)[1].0).await.notified, [club.bob]);
    assert_says(&club.press(club.alice, &result, "Rematch").await, "already under way");
    club.close().await;
}

#[tokio::test]
async fn conditional_moves_are_checked_kept_secret_and_played_at_once() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let add = async |user, moves| club.ask(user, game.place, "if", json!({"moves": moves})).await;
    assert_says(&add(club.alice, "e3 e6").await, "It is your move");
    assert_says(&add(club.bob, "e3").await, "must end with a move of yours");
    assert_says(&add(club.bob, "e3, e7-e4").await, "goes wrong at Black's move 1");
    let posts = club.posts(game.place).len();
    let saved = add(club.bob, "e3 e6 a3 a6 c3 c6").await;
    assert!(saved.ephemeral);
    assert_says(&saved, "if e2-e3 then e7-e6, if a2-a3 then a7-a6");
    assert_eq!(club.posts(game.place).len(), posts);

    let post = club.play(club.alice, game, "e3").await;
    assert_says(&post, "`e7-e6`");
    assert!(post.notified == [club.alice] && !post.content.contains("a6"));
    assert_eq!(
        club.database.count("(SELECT DISTINCT xmin::text FROM moves) AS transactions").await,
        1
    );
    club.play(club.alice, game, "a3").await;
    assert_eq!(club.play(club.alice, game, "g3").await.notified, [club.bob]);
    club.play(club.bob, game, "g6").await;
    assert_eq!(club.play(club.alice, game, "c3").await.notified, [club.bob]);
    club.close().await;
}

#[tokio::test]
async fn a_line_from_the_analysis_board_can_be_saved_and_cleared() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let save = async || {
        let mut step = club.last_post(game.place).await;
        for label in [
            "More",
            "Conditional moves",
            "Add a line",
            "Pawn c2",
            "c3",
            "Pawn c7",
            "c6",
            "Save as conditional",
        ] {
            step = club.press(club.bob, &step, label).await;
        }
        step
    };
    assert_says(&club.press(club.bob, &save().await, "Clear all").await, "no conditional moves");
    save().await;
    club.play(club.alice, game, "c3").await;
    assert_eq!(club.database.moves(game.number).await, ["c2-c3", "c7-c6"]);
    club.close().await;
}
