use loopback_discord::Route;
use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says};

#[tokio::test]
async fn boards_follow_the_readers_orientation_theme_and_text_setting() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let board =
        async |user| club.ask(user, game.place, "board", json!({})).await.files.remove(0).bytes;
    let set = async |options| club.ask(club.bob, club.channel, "settings", options).await;
    assert_ne!(board(club.alice).await, board(club.bob).await);
    let shown = set(json!({"orientation": "white"})).await;
    let brown = board(club.bob).await;
    assert_eq!(board(club.alice).await, brown);

    let shown = club.press(club.bob, &shown, "Theme: brown").await;
    let green = board(club.bob).await;
    assert_says(&club.press(club.bob, &shown, "Theme: green").await, "Theme: colour-blind");
    assert!(brown != green && ![brown, green].contains(&board(club.bob).await));

    set(json!({"textboard": "on"})).await;
    let post = club.play(club.alice, game, "e2-e4").await;
    assert_eq!(post.files[0].bytes, board(club.bob).await);
    assert_says(&post, "```");
    assert_says(&post, &post.files[0].description);
    club.close().await;
}

#[tokio::test]
async fn typed_moves_can_ask_for_confirmation() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    club.ask(club.alice, club.channel, "settings", json!({"confirm": "on"})).await;
    let question = club.try_move(club.alice, game, "nc3").await;
    assert!(club.database.moves(game.number).await.is_empty());
    club.press(club.alice, &question, "Play Nb1-c3").await;
    assert_eq!(club.database.moves(game.number).await, ["Nb1-c3"]);
    club.close().await;
}

#[tokio::test]
async fn two_players_on_automatic_moves_make_one_post() {
    let club = Club::in_process().await;
    // Six moves in a row are the only legal ones.
    let fen = "rnkq1bn1/p3p1p1/5p2/1b6/p7/1Pp1K1rP/P1P1N1P1/R4B1R b - - 1 17";
    let game = club.game(json!({"fen": fen})).await;
    for user in [club.alice, club.bob] {
        club.ask(user, club.channel, "settings", json!({"automove": "on"})).await;
    }
    let posts = club.posts(game.place).len();
    assert_says(&club.play(club.bob, game, "Rg3xg1xe1").await, "Automatic moves pause");
    assert_eq!(club.database.moves(game.number).await.len(), 5);
    assert_eq!(club.posts(game.place).len(), posts + 1);
    club.close().await;
}

#[tokio::test]
async fn reminders_come_by_dm_only_when_asked_for_and_a_refusal_is_not_retried() {
    let club = Club::open().await;
    club.game(json!({"days": 0})).await;
    let dm = club.discord.dm_channel(club.alice);
    club.pass(6 * DAY).await;
    assert!(club.discord.messages(dm).is_empty());
    club.ask(club.alice, club.channel, "settings", json!({"dm": "on"})).await;
    club.pass(6 * DAY).await;
    let reminder = club.last_post(dm).await;
    assert_says(&club.press(club.alice, &reminder, "Move").await, "Which piece?");

    club.discord.close_dms(club.alice);
    club.pass(6 * DAY).await;
    club.pass(6 * DAY).await;
    assert_eq!(club.discord.requests(Route::PostIn(club.discord.dm_channel(club.alice))), 2);
    club.close().await;
}
