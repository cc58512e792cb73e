//! Playing a friend by a code.

use loopback_discord::Message;
use serde_json::json;

use crate::lobby::play;
use crate::pool::{another_club, newest};
use crate::support::{Club, DAY, Host, assert_says};

/// alice's answer, and the code in it.
pub async fn invite(club: &Club<impl Host>) -> (Message, String) {
    let answer = play(club, club.alice, club.channel, &["Play a friend", "Chaughts"]).await;
    let code = answer.content.split('`').nth(1).unwrap().to_owned();
    (answer, code)
}

async fn accept(club: &Club<impl Host>, user: u64, place: u64, code: &str) -> Message {
    club.ask(user, place, "play", json!({"code": code})).await
}

#[tokio::test]
async fn a_code_works_once_from_another_server_or_a_direct_chat() {
    let club = Club::in_process().await;
    let far = another_club(&club);
    let (_, code) = invite(&club).await;
    assert!(club.posts(club.channel).is_empty());
    assert_says(&accept(&club, club.alice, far, &code).await, "your own");
    assert_says(&accept(&club, club.bob, far, "e2-e4").await, "not the code of an invitation");
    let direct = club.chat.dm_channel(club.carol);
    let [first, second] = club
        .race(
            "games",
            [accept(&club, club.bob, far, &code), accept(&club, club.carol, direct, &code)],
        )
        .await;
    assert_says(&first, "has begun");
    assert_says(&second, "No open invitation");
    assert_says(&accept(&club, club.bob, far, &code).await, "**Game 1**");
    assert_eq!(club.database.count("games WHERE club_id IS NULL AND NOT rated").await, 1);

    let (_, code) = invite(&club).await;
    assert_says(
        &accept(&club, club.carol, direct, &code.to_lowercase().replace('-', " ")).await,
        "has begun",
    );
    assert_eq!(club.last_post(direct).await.files.len(), 1);
    let game = newest(&club, club.channel).await;
    let pinged = [club.channel, game.place].into_iter().flat_map(|place| club.posts(place));
    assert!(
        pinged
            .filter(|post| post.content.contains("Game 2"))
            .any(|post| post.notified == [club.alice])
    );
    club.close().await;
}

#[tokio::test]
async fn a_code_can_be_withdrawn_by_its_owner_alone_and_lasts_a_week() {
    let club = Club::in_process().await;
    let (answer, code) = invite(&club).await;
    assert_says(&club.press(club.bob, &answer, "Withdraw it").await, "no longer open");
    assert_says(
        &play(&club, club.alice, club.channel, &["Withdraw: Chaughts"]).await,
        "is withdrawn",
    );
    assert_says(&accept(&club, club.bob, club.channel, &code).await, "No open invitation");

    let (_, code) = invite(&club).await;
    club.ask(club.alice, club.channel, "privacy block", json!({"player": club.carol})).await;
    assert_says(&accept(&club, club.carol, club.channel, &code).await, "cannot start a game");
    club.pass(7 * DAY).await;
    assert_says(&accept(&club, club.bob, club.channel, &code).await, "No open invitation");
    for _ in 0..5 {
        invite(&club).await;
    }
    assert_says(
        &play(&club, club.alice, club.channel, &["Play a friend", "Chaughts"]).await,
        "is the limit",
    );
    assert_eq!(club.database.count("games").await, 0);
    club.close().await;
}
