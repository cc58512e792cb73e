//! Moving with one thumb on Discord.

use loopback_discord::{Fault, Message, Route};
use serde_json::json;

use crate::support::{Club, assert_says, eventually, labels};

async fn loses_buttons(club: &Club, post: &Message) {
    let is_bare = || {
        club.discord
            .messages(post.channel)
            .iter()
            .any(|now| now.id == post.id && now.buttons.is_empty())
    };
    eventually("the buttons go", async || is_bare()).await;
}

#[tokio::test]
async fn the_board_offers_the_first_choice_and_the_last_look_can_go() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let squares = club.press(club.alice, &club.last_post(game.place).await, "Pawn a2").await;
    let look = club.press(club.alice, &squares, "a3").await;
    assert_says(&club.press(club.alice, &look, "Play a2-a3").await, "You played");

    club.ask(club.bob, game.place, "settings", json!({"lastlook": "off"})).await;
    let squares = club.press(club.bob, &club.last_post(game.place).await, "Pawn a7").await;
    assert!(squares.files[0].description.contains("Last move: White pawn from a2 to a3"));
    assert_says(&club.press(club.bob, &squares, "a6").await, "You played");
    club.close().await;
}

#[tokio::test]
async fn few_moves_are_on_the_board_and_an_only_move_takes_one_tap() {
    let club = Club::in_process().await;
    let game =
        club.game(json!({"variant": "vs-checkers", "fen": "7k/8/8/8/8/2p5/1D1D4/8 b"})).await;
    let board = club.last_post(game.place).await;
    assert_eq!(labels(&board), ["c3xb2", "c3xd2", "More"]);
    assert!(board.files[0].description.contains("Can be taken: b2, d2"), "{board:?}");

    let game = club.game(json!({"variant": "vs-checkers", "fen": "7k/8/8/8/8/8/8/D7 w"})).await;
    assert_says(
        &club.press(club.alice, &club.last_post(game.place).await, "Play a1-b2").await,
        "You played",
    );
    club.close().await;
}

#[tokio::test]
async fn a_move_that_lets_the_king_be_taken_asks_first_however_it_is_given() {
    let club = Club::in_process().await;
    let game = club.game(json!({"variant": "vs-checkers", "fen": "8/8/8/3k4/8/2D5/8/8 b"})).await;
    club.ask(club.bob, game.place, "settings", json!({"lastlook": "off"})).await;
    assert_says(
        &club.press(club.bob, &club.last_post(game.place).await, "d4").await,
        "could take your king",
    );
    let question = club.try_move(club.bob, game, "Kd4").await;
    assert_says(&question, "could take your king");
    assert!(club.database.moves(game.number).await.is_empty());
    assert_says(&club.press(club.bob, &question, "Play Kd5-d4").await, "You played");
    club.close().await;
}

#[tokio::test]
async fn the_reply_leads_to_the_next_game_and_to_a_conditional_move() {
    let club = Club::in_process().await;
    let (first, second) = (club.game(json!({})).await, club.game(json!({})).await);
    let reply = club.type_move(club.alice, first, "a2-a3").await;
    assert_eq!(labels(&reply), ["Next: game 2", "Add a conditional move"]);
    let mut step = club.press(club.alice, &reply, "Next: game 2").await;
    for label in
        ["Pawn c2", "c3", "Play c2-c3", "Add a conditional move", "Pawn a7", "a6", "Pawn a2", "a3"]
    {
        step = club.press(club.alice, &step, label).await;
    }
    assert_says(&club.press(club.alice, &step, "Save as conditional").await, "Saved");
    assert_says(&club.play(club.bob, second, "a7-a6").await, "`a2-a3` automatically");
    club.close().await;
}

#[tokio::test]
async fn automove_is_suggested_once_after_three_only_moves() {
    let club = Club::in_process().await;
    // One man after another steps in front of the rook, which must take it.
    let game =
        club.game(json!({"variant": "vs-checkers", "fen": "r6k/8/1DDDD3/8/8/8/7D/8 w"})).await;
    let mut tips = Vec::new();
    for (bait, only) in [("b6-a7", "Rxa7"), ("c6-b7", "Rxb7"), ("d6-c7", "Rxc7"), ("e6-d7", "Rxd7")]
    {
        club.play(club.alice, game, bait).await;
        tips.push(
            labels(&club.type_move(club.bob, game, only).await).contains(&"Play forced moves"),
        );
    }
    assert_eq!(tips, [false, false, true, false]);
    club.close().await;
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_opponent_has_moved() {
    let club = Club::in_process().await;
    for (accepts_on_board, is_too_late) in [(false, false), (true, false), (false, true)] {
        let game = club.game(json!({})).await;
        club.ask(club.alice, game.place, "draw", json!({})).await;
        let offer = club.last_post(game.place).await;
        let board = club.play(club.alice, game, "a2-a3").await;
        assert_says(&board, "offers a draw");
        if is_too_late {
            assert!(!labels(&club.play(club.bob, game, "a7-a6").await).contains(&"Accept draw"));
        }
        let answer = club
            .press(club.bob, if accepts_on_board { &board } else { &offer }, "Accept draw")
            .await;
        assert_says(&answer, if is_too_late { "earlier position" } else { "by agreement" });
    }
    club.close().await;
}

#[tokio::test]
async fn old_boards_and_answered_challenges_lose_their_buttons_at_no_cost_to_new_boards() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    loses_buttons(&club, &club.discord.messages(club.channel)[0]).await;
    let first = club.last_post(game.place).await;
    club.play(club.alice, game, "a2-a3").await;
    loses_buttons(&club, &first).await;
    assert_eq!(
        club.discord.messages(game.place).iter().find(|post| post.id == first.id).unwrap().files,
        first.files
    );

    club.discord.fail(Route::EditPost, Fault::Error(403, 50013), 1);
    club.discord.fail(Route::EditPost, Fault::Hang, usize::MAX);
    for (user, text) in [(club.bob, "a7-a6"), (club.alice, "c2-c3"), (club.bob, "c7-c6")] {
        assert_says(&club.play(user, game, text).await, text);
    }
    assert_eq!(club.database.count("places WHERE closed OR failures > 0").await, 0);
    club.discord.clear_faults();

    // A rematch is asked for in the old thread, and answered in the channel.
    club.resign(club.bob, game).await;
    club.press(club.bob, &club.last_post(game.place).await, "Rematch").await;
    let challenge = club.last_post(game.place).await;
    club.press(club.alice, &challenge, "Accept").await;
    loses_buttons(&club, &challenge).await;
    club.close().await;
}

#[tokio::test]
async fn next_and_previous_keep_their_places() {
    let club = Club::in_process().await;
    let mut page =
        club.ask(club.alice, club.channel, "rules", json!({"variant": "chaughts"})).await;
    let first = page.clone();
    assert!(first.buttons[0].disabled);
    while !page.buttons[1].disabled {
        page = club.press(club.alice, &page, "Next").await;
        assert_eq!(labels(&page), labels(&first));
    }
    assert_ne!(page.content, first.content);
    club.close().await;
}

#[tokio::test]
async fn the_help_is_short_and_leads_a_newcomer_into_a_game() {
    let club = Club::open().await;
    let help = club.ask(club.alice, club.channel, "help", json!({})).await;
    let commands = club.discord.commands();
    let id = |name: &str| {
        commands.iter().find(|command| command["name"] == name).unwrap()["id"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert!(help.content.lines().count() <= 8);
    assert_says(&help, &format!("</challenge:{}>", id("challenge")));
    assert_says(
        &club.press(club.alice, &help, "Playing").await,
        &format!("</game abort:{}>", id("game")),
    );

    let help = club.ask(club.alice, club.channel, "help", json!({})).await;
    let menu = club.press(club.alice, &help, "Play the computer").await;
    let begun = club.press(club.alice, &menu, "White 2").await;
    assert_says(
        &begun,
        "Chess vs fair checkers has begun. You play White against **Computer (level 2)**",
    );
    club.close().await;
}
