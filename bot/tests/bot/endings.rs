//! Games that end: solved endings, the draw rulings, and the computer's offers.

use std::fs;

use serde_json::json;

use crate::practice::{practise, thought};
use crate::support::{Club, DAY, assert_says, chaughts, labels, run};

#[test]
fn best_solves_an_ending_once_and_mends_a_damaged_file() {
    let data = tempfile::tempdir().unwrap();
    let best = |data: &std::path::Path| {
        let ending = ["--variant", "chaughts", "--fen", "8/8/8/8/1R6/2k5/2N5/K7 w", "--ms", "1"];
        run(chaughts().env("CHAUGHTS_DATA", data).arg("best").args(ending), "").out
    };
    let first = best(data.path());
    assert!(first.contains('\t'), "{first}");
    let file = data.path().join("endings/chaughts-KRN-K.1");
    let whole = fs::read(&file).unwrap();
    let written = file.metadata().unwrap().modified().unwrap();
    assert_eq!(best(data.path()), first);
    assert_eq!(file.metadata().unwrap().modified().unwrap(), written);

    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    fs::write(&file, damaged).unwrap();
    assert_eq!(best(data.path()), first);
    assert!(fs::read(&file).unwrap() == whole);
    assert_eq!(best(&file), first, "a folder that cannot be made is done without");
}

#[tokio::test]
async fn a_lone_rook_draws_and_a_stored_game_that_played_on_still_opens() {
    let club = Club::in_process().await;
    let dead = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
    let refusal = club.ask(club.alice, club.channel, "challenge", json!({"fen": dead})).await;
    assert_says(&refusal, "already over");
    let game = club.game(json!({"fen": "7k/8/8/8/8/8/1n6/KR6 w"})).await;
    assert_says(&club.play(club.alice, game, "Rb1xb3").await, "cannot beat a king");

    let stored = club.game(json!({})).await;
    let sql = format!(
        "UPDATE games SET start_fen = '{dead}', fen = '{dead}' WHERE number = {}",
        stored.number
    );
    club.database.execute(&sql).await;
    assert_says(&club.ask(club.bob, stored.place, "board", json!({})).await, "to move");
    let end = club.play(club.alice, stored, "Rb2").await;
    assert_says(&end, "**½–½**");
    assert_says(&club.press(club.bob, &end, "Rematch").await, "already over");
    club.close().await;
}

#[tokio::test]
async fn a_bare_king_draws_on_time_and_loses_on_it() {
    let club = Club::in_process().await;
    let mut games = Vec::new();
    for turn in ["w", "w", "b"] {
        games.push(club.game(json!({"fen": format!("7k/8/8/8/8/8/8/KRR5 {turn}")})).await);
    }
    club.pass(3 * DAY).await;
    club.press(club.bob, &club.last_post(games[0].place).await, "Claim a draw").await;
    club.pass(8 * DAY).await;
    for (game, result) in games.into_iter().zip(["**½–½**", "**½–½**", "**1–0**"]) {
        assert_says(&club.last_post(game.place).await, result);
    }
    club.close().await;
}

#[tokio::test]
async fn the_computer_plays_a_supplied_ending_to_its_end_and_reviews_it() {
    let club = Club::in_process().await;
    let fen = "8/8/8/8/1R6/2k5/2N5/K7 w";
    let game = practise(&club, json!({"fen": fen, "side": "black", "level": 5})).await;
    assert_says(&club.ask(club.alice, game.place, "draw", json!({})).await, "plays on");
    let mut post = thought(&club, game.place).await;
    while labels(&post).contains(&"Hint") {
        let position = club.position(game).await;
        club.type_move(club.alice, game, &position.route(position.legal_moves()[0]).to_string())
            .await;
        post = thought(&club, game.place).await;
    }
    assert_says(&post, "**1–0**");
    assert_says(&club.press(club.alice, &post, "Review").await, "Review of");
    club.close().await;
}

#[tokio::test]
async fn the_computer_offers_and_accepts_a_draw_that_is_going_nowhere() {
    let club = Club::in_process().await;
    let stalled = |count| json!({"fen": format!("rn2k3/8/8/8/8/8/8/RN2K3 w - - {count} 40"), "side": "black", "level": 4});
    let game = practise(&club, stalled(20)).await;
    let board = thought(&club, game.place).await;
    assert_says(&board, "offers a draw");
    club.press(club.alice, &board, "Accept draw").await;
    assert_says(&club.last_post(game.place).await, "by agreement");

    let game = practise(&club, stalled(30)).await;
    assert!(!labels(&thought(&club, game.place).await).contains(&"Accept draw"));
    club.ask(club.alice, game.place, "draw", json!({})).await;
    assert_says(&club.last_post(game.place).await, "by agreement");
    club.close().await;
}

#[tokio::test]
async fn the_computer_resigns_a_hopeless_game_but_not_a_supplied_ending() {
    let club = Club::in_process().await;
    let hopeless = "8/8/8/4k3/8/8/8/KRN5 w - - 19 60";
    for (options, resigns) in
        [(json!({"side": "white"}), true), (json!({"side": "white", "fen": hopeless}), false)]
    {
        let game = practise(&club, options).await;
        club.database
            .execute(&format!("UPDATE games SET fen = '{hopeless}' WHERE number = {}", game.number))
            .await;
        club.type_move(club.alice, game, "Rb2").await;
        let post = thought(&club, game.place).await;
        assert_says(&post, "Rb1-b2");
        assert_eq!(post.content.contains("resigns."), resigns, "{post:?}");
    }
    club.close().await;
}
