//! Discord's first response: the answer itself, or "thinking" where that takes too long.

use std::time::Duration;

use loopback_discord::{Fault, Route};
use serde_json::json;

use crate::support::{Club, assert_says, eventually, greedy_move, is_risky};

/// First responses, and edits of them.
fn requests(club: &Club) -> [usize; 2] {
    [Route::Callback, Route::Edit].map(|route| club.discord.requests(route))
}

#[tokio::test]
async fn an_answer_that_is_ready_takes_one_request_with_its_picture() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let board = club.last_post(game.place).await;
    // The bot defers if the machine is busy, so each has some tries.
    let mut was_at_once = [false; 2];
    for _ in 0..10 {
        let [responses, edits] = requests(&club);
        let picker = club.press(club.alice, &board, &board.buttons[0].label).await;
        was_at_once[0] |= requests(&club) == [responses + 1, edits];
        assert!(picker.ephemeral && picker.files.len() == 1, "{picker:?}");

        let [responses, edits] = requests(&club);
        let next = club.press(club.alice, &picker, &picker.buttons[0].label).await;
        was_at_once[1] |= requests(&club) == [responses + 1, edits];
        assert!(next.id == picker.id && next.ephemeral && next.files.len() == 1, "{next:?}");
        assert_ne!(next.files[0].bytes, picker.files[0].bytes);
    }
    assert_eq!(was_at_once, [true; 2]);
    club.close().await;
}

#[tokio::test]
async fn an_answer_that_takes_long_is_deferred_in_time() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let barrier = club.database.barrier("moves").await;
    let command = club.discord.slash(club.alice, game.place, "move", json!({"move": "e2-e3"}));
    command.send();
    eventually("it is deferred", async || command.acknowledged_after().is_some()).await;
    assert!(command.answer_so_far().is_none());
    barrier.commit().await.unwrap();
    assert_says(&command.answer().await, "You played");
    club.close().await;
}

#[tokio::test]
async fn an_answer_that_is_lost_or_late_neither_loses_nor_doubles_its_move() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let late = |ms| Fault::Late(Duration::from_millis(ms));
    // With two, the acknowledgement that follows fails too, and the player sees no answer.
    let faults = [
        (Fault::Status(502), 1),
        (Fault::LostResponse, 1),
        (Fault::Hang, 1),
        (late(2500), 1),
        (late(3500), 2),
        (Fault::Status(502), 2),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for (ply, (fault, times)) in faults.into_iter().enumerate() {
        let user = [club.alice, club.bob][ply % 2];
        let position = club.position(game).await;
        let mut routes = std::iter::repeat_with(|| greedy_move(&position, &mut rng));
        let route = routes.find(|route| !is_risky(&position, route)).unwrap();
        let text = position.write_move(&route);
        club.discord.fail(Route::Callback, fault, times);
        let [responses, _] = requests(&club);
        let command = club.discord.slash(user, game.place, "move", json!({"move": text}));
        command.send();
        club.post_with(game.place, &format!("`{text}`")).await;
        club.discord.wait_for_requests(Route::Callback, responses + times).await;
        if times == 1 {
            assert_says(&command.answer().await, "You played");
        }
        // As a player would who saw no answer.
        assert!(!club.try_move(user, game, &text).await.content.contains("You played"));
        assert_eq!(club.database.moves(game.number).await.len(), ply + 1);
    }
    club.delivered().await;
    let posts = club.discord.messages(game.place);
    let boards = posts.iter().filter(|post| !post.ephemeral && post.content.contains(" played "));
    assert_eq!(boards.count(), faults.len());
    club.close().await;
}
