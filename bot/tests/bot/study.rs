//! The one board for replay, review and analysis.

use serde_json::json;

use crate::practice::practise;
use crate::puzzles::type_in;
use crate::support::{Club, Game, Host, assert_has, assert_says, labels};

/// bob walks his king into a trap, and loses it.
pub async fn lost_by_bob(club: &Club<impl Host>) -> Game {
    let game = club
        .game(json!({"variant": "vs-checkers-24", "fen": "r7/4k2p/2D5/8/2D1D3/8/7D/8 w"}))
        .await;
    let moves = ["h2-g3", "Ke6", "e4-d5", "Kxd5", "c4xe6"];
    for (text, user) in moves.into_iter().zip([club.alice, club.bob].into_iter().cycle()) {
        club.play(user, game, text).await;
    }
    game
}

#[tokio::test]
async fn a_finished_game_is_stepped_through_and_branched_from_on_one_board() {
    let club = Club::in_process().await;
    let game = lost_by_bob(&club).await;
    let user = club.alice;
    let end = club.ask(user, game.place, "analyse", json!({})).await;
    assert_says(&end, "Move 3 of 3");
    let stops = club.press(user, &end, "Go to").await;
    let board = club.press(user, &stops, "1… Ke7-e6").await;
    let line = club.press(user, &board, "Best line").await;
    assert_says(&line, "2. `e4-d5` `Ke6xd5` 3. `c4xe6`");

    club.ask(user, game.place, "settings", json!({"orientation": "white"})).await;
    let flipped = club.press(user, &line, "Flip").await;
    assert_has(&flipped.files[0].description, "from Black's side");
    let branch = type_in(&club, user, game.place, "c4-b5").await;
    assert_says(&branch, "**Analysis** · from game 1\n2. `c4-b5`");
    assert_has(&branch.files[0].description, "from Black's side");
    let branch = club.press(user, &branch, "Best line").await;
    assert_says(&branch, "The computer would play 2… ");
    let back = club.press(user, &branch, "Back to the game").await;
    assert_eq!((&back.content, &back.files[0].bytes), (&flipped.content, &flipped.files[0].bytes));
    assert_says(&club.ask(user, game.place, "analyse", json!({"at": "2"})).await, "Move 2 of 3");
    club.close().await;
}

#[tokio::test]
async fn a_review_is_the_askers_own_and_each_mistake_can_be_tried_again() {
    let club = Club::in_process().await;
    let game = lost_by_bob(&club).await;
    let bob = club.bob;
    let end = club.last_post(game.place).await;
    let posts = club.posts(game.place).len();
    assert!(!club.press(club.alice, &end, "Review").await.content.contains("lost the game"));
    let review = club.press(bob, &end, "Review").await;
    assert!(review.ephemeral && review.files[0].name == "review.png");
    assert_says(&review, "`Ke7-e6`. This lost the game: it lets White win by force.");

    let played = club.press(bob, &review, "Mistake 1").await;
    for part in ["from Black's side", "Last move: Black king from e7 to e6", "Threat: ", "e4 to d5"]
    {
        assert_has(&played.files[0].description, part);
    }
    let better = club.press(bob, &played, "Show better").await;
    assert_has(&better.files[0].description, "Arrow: ");
    let again = club.press(bob, &better, "Try again").await;
    assert_says(&again, "Find a better move than `Ke7-e6`");
    assert_says(
        &type_in(&club, bob, game.place, "Ke6").await,
        "White answers `e4-d5`, drawn in red, and wins.",
    );
    let mended = type_in(&club, bob, game.place, better.content.split('`').nth(3).unwrap()).await;
    assert_says(&mended, "**right.**");
    assert_says(&club.press(bob, &mended, "Back to the game").await, "This lost the game");

    assert_says(&club.ask(club.carol, game.place, "review", json!({})).await, "Ke7-e6");
    club.delivered().await;
    assert_eq!(club.posts(game.place).len(), posts);
    club.close().await;
}

#[tokio::test]
async fn no_board_of_a_running_game_between_people_has_the_engines_line() {
    let club = Club::in_process().await;
    let old = club.game(json!({})).await;
    let live = club.game(json!({})).await;
    for game in [old, live] {
        club.play(club.alice, game, "e2-e4").await;
    }
    let board = club.ask(club.bob, live.place, "analyse", json!({})).await;
    assert!(!labels(&board).contains(&"Best line"));
    let replay = club.press(club.bob, &board, "Back to the game").await;
    assert!(!labels(&replay).contains(&"Best line") && !labels(&replay).contains(&"Review"));

    club.resign(club.bob, old).await;
    let same = club.ask(club.bob, old.place, "analyse", json!({})).await;
    assert_says(&club.press(club.bob, &same, "Best line").await, "running game between people");

    // A line that runs into the live position stops there.
    let fen = "r7/7p/2D1k3/3D4/2D5/6D1/8/8 b";
    let next = json!({"variant": "vs-checkers-24", "fen": "r7/7p/2D5/3k4/2D5/6D1/8/8 w"});
    let (before, _) =
        (club.game(json!({"variant": "vs-checkers-24", "fen": fen})).await, club.game(next).await);
    club.resign(club.bob, before).await;
    let board = club.ask(club.alice, before.place, "analyse", json!({})).await;
    assert_says(&club.press(club.alice, &board, "Best line").await, "would play 1… `Ke6xd5`. ");

    let practice = practise(&club, json!({"variant": "vs-orthogonal", "side": "white"})).await;
    let board = club.ask(club.alice, practice.place, "analyse", json!({})).await;
    assert_says(&club.press(club.alice, &board, "Best line").await, "The computer would play");
    club.close().await;
}

#[tokio::test]
async fn a_move_typed_at_the_analysis_of_ones_own_game_is_never_played_unasked() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let alice = club.alice;
    club.ask(alice, game.place, "analyse", json!({"moves": "e3 e6"})).await;
    let question = type_in(&club, alice, game.place, "Nh3-g5").await;
    assert_says(&question, "for your analysis or for a game?");
    let question = type_in(&club, alice, game.place, "Nc3").await;
    assert_says(&question, "for your analysis or for a game?");
    assert_says(&club.press(alice, &question, &question.buttons[0].label).await, "`Nb1-c3`");
    let board = type_in(&club, alice, game.place, "a6").await;
    assert_says(&board, "`a7-a6`");

    club.press(alice, &board, "Back to the game").await;
    let question = type_in(&club, alice, game.place, "Nc3").await;
    assert!(club.database.moves(game.number).await.is_empty());
    assert_says(&club.press(alice, &question, &question.buttons[1].label).await, "You played");

    // While it is not her turn, a move can only be for the board.
    club.ask(alice, game.place, "analyse", json!({})).await;
    assert_says(&type_in(&club, alice, game.place, "e6").await, "**Analysis**");
    assert_eq!(club.database.moves(game.number).await, ["Nb1-c3"]);
    club.close().await;
}

#[tokio::test]
async fn a_page_of_the_rules_is_tried_and_led_back_to() {
    let club = Club::in_process().await;
    let first = club.ask(club.alice, club.channel, "rules", json!({"variant": "chaughts"})).await;
    let jumps = club.press(club.alice, &first, "Next").await;
    assert!(!jumps.content.contains("Ruling"));
    let board = club.press(club.alice, &jumps, "Try it").await;
    let tried = club.press(club.alice, &board, "Rb4xb6").await;
    let back = club.press(club.alice, &tried, "Back to the rules").await;
    assert_eq!(back.content, jumps.content);
    let rulings = club.press(club.alice, &back, "Rulings").await;
    assert_says(&rulings, "The victim leaves the board at once.");
    assert!(rulings.content.ends_with("uncrowned man."), "{}", rulings.content);
    club.close().await;
}
