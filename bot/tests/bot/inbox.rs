//! One reminder for many games, and no ping for a board that is in view.

use std::time::Duration;

use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says, eventually};
use crate::web::site::Site;

#[tokio::test]
async fn ten_games_bring_one_reminder_which_names_no_opponent_from_another_channel() {
    let club = Club::in_process().await;
    let mut places = Vec::new();
    for _ in 0..10 {
        places.push(club.game(json!({})).await.place);
        club.pass(DAY / 24).await;
    }
    let other = club.chat.channel(club.guild);
    club.ask(club.alice, other, "challenge", json!({"side": "white"})).await;
    club.ask(club.carol, other, "accept", json!({})).await;
    places.push(club.threads(other)[0].0);
    for _ in 0..30 {
        club.pass(DAY / 12).await;
    }
    let posts = places.iter().flat_map(|&place| club.posts(place));
    let reminders: Vec<_> =
        posts.filter(|post| post.content.contains("it is your move against")).collect();
    let [reminder] = &reminders[..] else { panic!("{reminders:#?}") };
    assert_eq!(reminder.content.matches("**Game ").count(), 11);
    assert!(!reminder.content.contains("carol"));
    assert_eq!(club.press(club.alice, reminder, "Game 10").await.files.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn a_board_in_view_is_posted_without_its_ping_which_follows_if_the_player_leaves() {
    let (club, site) = Site::open().await;
    let game = club.game(json!({})).await;
    let tab = site.tab(&club, club.bob, club.channel).await;
    let in_view = tab.follow("/game/1").await;
    let board = club.play(club.alice, game, "e2-e4").await;
    assert_eq!((board.files.len(), &board.notified), (1, &Vec::new()));
    tab.play(1, 1, "e7-e5").await;
    assert_eq!(club.last_post(game.place).await.notified, [club.alice]);
    assert_eq!(club.play(club.alice, game, "a2-a3").await.notified, Vec::<u64>::new());

    drop(in_view);
    let pings = || club.posts(game.place).iter().filter(|post| post.notified == [club.bob]).count();
    eventually("the ping follows", async || {
        club.pass(Duration::from_secs(40)).await;
        pings() > 0
    })
    .await;
    assert_says(&club.last_post(game.place).await, "it is your move against");
    assert_eq!(pings(), 1);
    club.close().await;
}
