use loopback_discord::{Route, permissions};
use serde_json::json;

use crate::support::{Club, Game, assert_says};

#[tokio::test]
async fn a_game_has_its_own_thread_or_stays_in_the_channel() {
    let club = Club::open().await;
    let threaded = club.game(json!({})).await;
    club.play(club.alice, threaded, "e2-e4").await;
    assert_eq!(
        club.discord.threads(club.channel),
        [(threaded.place, "Game 1: alice vs bob".to_owned())]
    );
    assert_eq!(club.discord.messages(club.channel).len(), 2);

    club.discord
        .set_bot_permissions(club.channel, permissions::ALL & !permissions::CREATE_PUBLIC_THREADS);
    let plain = club.game(json!({})).await;
    assert_eq!(plain.place, club.channel);
    assert_says(&club.play(club.alice, plain, "a2-a3").await, "`a2-a3`");
    club.close().await;
}

#[tokio::test]
async fn an_archived_thread_reopens_and_a_locked_or_deleted_one_gives_way_to_the_channel() {
    let club = Club::open().await;
    let from_channel = |game: Game| Game { place: club.channel, ..game };
    let archived = club.game(json!({})).await;
    club.discord.archive(archived.place);
    club.try_move(club.alice, from_channel(archived), "e2-e4").await;
    assert_says(&club.last_post(archived.place).await, "`e2-e4`");

    let locked = club.game(json!({})).await;
    let deleted = club.game(json!({})).await;
    club.discord.archive(locked.place);
    club.discord.lock(locked.place);
    club.discord.delete_channel(deleted.place);
    for game in [locked, deleted] {
        assert_eq!(club.play(club.alice, from_channel(game), "a2-a3").await.notified, [club.bob]);
        let posts = club.discord.requests(Route::Post);
        assert_says(&club.play(club.bob, from_channel(game), "a7-a6").await, "`a7-a6`");
        assert_eq!(club.discord.requests(Route::Post), posts + 1);
    }
    club.close().await;
}

#[tokio::test]
async fn a_game_whose_channel_is_gone_goes_on_where_it_is_played() {
    let club = Club::open().await;
    let (first, second) = (club.game(json!({})).await, club.game(json!({})).await);
    club.discord.delete_channel(club.channel);
    let other = club.discord.channel(club.guild);
    for (game, text) in [(first, "e2-e4"), (second, "a2-a3")] {
        club.try_move(club.alice, Game { place: other, ..game }, text).await;
        let board = club.discord.wait_for(other, |post| post.content.contains(text)).await;
        assert_eq!(board.notified, [club.bob]);
    }
    club.close().await;
}

#[tokio::test]
async fn a_missing_permission_is_named_and_the_board_waits_for_it() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.set_bot_permissions(club.channel, permissions::ALL & !permissions::ATTACH_FILES);
    assert_says(
        &club.ask(club.alice, club.channel, "challenge", json!({})).await,
        "I need Attach Files",
    );
    assert_eq!(club.database.count("challenges").await, 1);
    assert_says(&club.try_move(club.alice, game, "e2-e4").await, "I need Attach Files");
    club.delivered().await;

    club.discord.set_bot_permissions(club.channel, permissions::ALL);
    club.ask(club.carol, game.place, "help", json!({})).await;
    club.ask(club.carol, club.channel, "help", json!({})).await;
    assert_says(&club.last_post(club.channel).await, "`e2-e4`");
    club.close().await;
}

#[tokio::test]
async fn a_player_can_have_their_boards_posted_elsewhere() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let other = club.discord.channel(club.guild);
    club.ask(club.bob, other, "game here", json!({})).await;
    assert!(club.play(club.alice, game, "e2-e4").await.notified.is_empty());
    assert_eq!(club.last_post(other).await.notified, [club.bob]);
    club.close().await;
}
