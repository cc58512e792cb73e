//! The opening book, the club's explorer, and the engine on any position.

use loopback_discord::Message;
use serde_json::json;

use crate::pool::another_club;
use crate::support::{Club, Game, Host, assert_says, chaughts, labels, run};

/// The book's moves after these, as `chaughts openings` prints them.
pub fn book(variant: &str, moves: &[&str]) -> Vec<String> {
    let printed =
        run(chaughts().args(["openings", "--variant", variant]).args(moves), "").succeeded();
    printed.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect()
}

pub async fn game_of(club: &Club<impl Host>, moves: &[&str]) -> Game {
    let game = club.game(json!({})).await;
    for (text, mover) in moves.iter().zip([club.alice, club.bob].into_iter().cycle()) {
        club.play(mover, game, text).await;
    }
    game
}

async fn explore(club: &Club<impl Host>, user: u64, place: u64, moves: &str) -> Message {
    let board =
        club.ask(user, place, "analyse", json!({"variant": "chaughts", "moves": moves})).await;
    club.press(user, &board, "Openings").await
}

#[test]
fn the_book_is_printed_best_first_and_ends_in_silence() {
    let first = book("vs-checkers-fair", &[]);
    assert!(first.len() > 1 && !book("vs-checkers-fair", &[&first[0].to_uppercase()]).is_empty());
    assert!(
        book("chaughts", &["Nc3", "Nc6", "Nb1", "Nb8", "h3-h4", "h6-h5", "Rh2", "Rh7"]).is_empty()
    );
    assert_eq!(book("chaughts", &["Nc3", "Nc6", "Nb1", "Nb8"]), book("chaughts", &[]));
}

#[tokio::test]
async fn the_explorer_counts_finished_games_by_position_and_follows_a_ruling() {
    let club = Club::in_process().await;
    club.resign(club.bob, game_of(&club, &["e2-e3", "e7-e6", "a2-a3", "a7-a6"]).await).await;
    club.resign(club.alice, game_of(&club, &["a2-a3", "e7-e6", "e2-e3", "a7-a6"]).await).await;
    let running = game_of(&club, &["e2-e3", "e7-e6"]).await;

    let start = explore(&club, club.carol, club.channel, "").await;
    assert_says(&start, "only the computer's opinion");
    assert_says(&start, "`e2-e3` · 1 game: 1 / 0 / 0");
    assert_eq!(labels(&start)[0], book("chaughts", &[])[0]);
    assert_says(&club.press(club.carol, &start, "e2-e3").await, "`e7-e6` · 1 game: 1 / 0 / 0");
    let both = explore(&club, club.carol, club.channel, "e2-e3 e7-e6 a2-a3").await;
    assert_says(&both, "`a7-a6` · 2 games: 1 / 0 / 1");
    assert_says(&club.press(club.carol, &both, "Game 2").await, "**Game 2**");

    let own = club.ask(club.alice, running.place, "analyse", json!({})).await;
    assert_says(&club.press(club.alice, &own, "Openings").await, "`a2-a3` · 1 game");
    for elsewhere in [another_club(&club), club.chat.channel(club.guild)] {
        assert_says(&explore(&club, club.carol, elsewhere, "").await, "no finished game");
    }

    club.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod annul", json!({"game": 2})).await;
    let ruling = json!({"game": 1, "result": "draw"});
    let question = club.ask(club.carol, club.channel, "mod adjudicate", ruling).await;
    club.press(club.carol, &question, "Change the result").await;
    let corrected = explore(&club, club.carol, club.channel, "e2-e3 e7-e6 a2-a3").await;
    assert_says(&corrected, "`a7-a6` · 1 game: 0 / 1 / 0");
    assert!(!labels(&corrected).contains(&"Game 2"));
    club.close().await;
}

#[tokio::test]
async fn the_engine_looks_at_any_position_but_that_of_ones_running_game() {
    let club = Club::in_process().await;
    let best_line = async |user, options| {
        let board = club.ask(user, club.channel, "analyse", options).await;
        club.press(user, &board, "Best line").await
    };
    game_of(&club, &["e2-e4"]).await;
    let same = json!({"variant": "chaughts", "moves": "e2-e4"});
    assert_says(&best_line(club.carol, same.clone()).await, "The computer would play");
    assert_says(&best_line(club.bob, same).await, "running game between people");
    let ending = json!({"variant": "chaughts", "fen": "4K1k1/8/8/8/8/8/8/7Q w"});
    assert_says(&best_line(club.bob, ending).await, "This ending is solved: White wins in 1 move.");
    club.close().await;
}

#[tokio::test]
async fn the_engine_judges_no_move_that_is_tried_from_a_running_game_or_a_game_by_vote() {
    let club = Club::in_process().await;
    let best_line = async |user, moves: &str| {
        let options = json!({"variant": "chaughts", "moves": moves});
        let board = club.ask(user, club.channel, "analyse", options).await;
        club.press(user, &board, "Best line").await
    };
    let played = ["e2-e3", "e7-e6", "a2-a3", "a7-a6", "c2-c3", "c7-c6", "g2-g3"];
    game_of(&club, &played).await;
    let tried = played.join(" ") + " g7-g6";
    assert_says(&best_line(club.bob, &tried).await, "running game between people");
    assert_says(&best_line(club.carol, &tried).await, "The computer would play");

    club.make_moderator(club.alice);
    club.ask(club.alice, club.channel, "mod vote", json!({"variant": "chaughts"})).await;
    assert_says(&best_line(club.carol, "").await, "running game between people");
    club.close().await;
}

#[tokio::test]
async fn the_top_level_varies_its_opening_and_a_review_grades_both_sides_and_says_where_the_book_ended()
 {
    let club = Club::in_process().await;
    let first_moves = book("chaughts", &[]);
    let mut played = Vec::new();
    for number in 1..=8 {
        club.ask(
            club.carol,
            club.chat.dm_channel(club.carol),
            "practice",
            json!({"side": "black", "level": 5}),
        )
        .await;
        played.extend(club.database.moves(number).await);
    }
    assert!(played.iter().all(|text| first_moves.contains(text)), "{played:?}");
    assert!(played.iter().any(|text| *text != played[0]), "{played:?}");

    let game = game_of(&club, &[&first_moves[0], &book("chaughts", &[&first_moves[0]])[0]]).await;
    let position = club.position(game).await;
    let in_book = book(
        "chaughts",
        &club.database.moves(game.number).await.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    let mut written =
        position.legal_moves().into_iter().map(|it| position.write_move(&position.route(it)));
    let novelty = written.rfind(|text| !in_book.contains(text)).unwrap();
    club.play(club.alice, game, &novelty).await;
    club.resign(club.bob, game).await;
    let review = club.ask(club.alice, game.place, "review", json!({})).await;
    assert_says(&review, &format!("left the opening book with 2. `{novelty}`"));
    assert_eq!(review.content.matches("% accuracy, with").count(), 2);
    club.close().await;
}
