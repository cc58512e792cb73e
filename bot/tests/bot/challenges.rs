use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says};

#[tokio::test]
async fn two_people_accepting_at_once_start_one_game() {
    let club = Club::in_process().await;
    for round in 1..=2 {
        club.ask(club.alice, club.channel, "challenge", json!({})).await;
        let challenge = club.last_post(club.channel).await;
        assert!(challenge.notified.is_empty());
        let presses = [club.bob, club.carol].map(|user| club.press(user, &challenge, "Accept"));
        let answers = club.race("challenges", presses).await;
        for said in ["has begun", "already been accepted"] {
            assert_eq!(answers.iter().filter(|answer| answer.content.contains(said)).count(), 1);
        }
        assert_eq!(club.database.count("games").await, round);
    }
    club.close().await;
}

#[tokio::test]
async fn a_challenge_is_answered_only_by_those_it_is_for() {
    let club = Club::open().await;
    let challenge = async |opponent| {
        club.ask(club.alice, club.channel, "challenge", json!({"opponent": opponent})).await
    };
    assert_says(&challenge(club.alice).await, "cannot play yourself");
    assert_says(&challenge(club.discord.bot_account("otherbot")).await, "Other bots do not");
    challenge(club.bob).await;
    let post = club.last_post(club.channel).await;
    assert_eq!(post.notified, [club.bob]);
    assert_says(&club.press(club.alice, &post, "Accept").await, "cannot play yourself");
    for label in ["Accept", "Decline"] {
        assert_says(&club.press(club.carol, &post, label).await, "Only **bob**");
    }
    assert_says(&club.press(club.bob, &post, "Cancel").await, "Only **alice**");
    let elsewhere = club.discord.channel(club.discord.guild());
    assert_says(
        &club.ask(club.bob, elsewhere, "accept", json!({"challenge": 1})).await,
        "no challenge 1",
    );

    club.ask(club.bob, club.channel, "decline", json!({})).await;
    assert_eq!(club.last_post(club.channel).await.notified, [club.alice]);
    assert_says(&club.press_stale(club.bob, &post, "Accept").await, "was declined");
    assert_eq!(club.database.count("games").await, 0);
    club.close().await;
}

#[tokio::test]
async fn a_challenge_lasts_a_week_and_can_be_cancelled() {
    let club = Club::in_process().await;
    for _ in 0..2 {
        club.ask(club.alice, club.channel, "challenge", json!({})).await;
    }
    let second = club.last_post(club.channel).await;
    let question = club.ask(club.alice, club.channel, "cancel", json!({})).await;
    assert_says(&club.press(club.alice, &question, "Cancel 1").await, "was cancelled");
    club.pass(7 * DAY).await;
    assert_says(&club.press_stale(club.bob, &second, "Accept").await, "expired");
    assert_says(
        &club.ask(club.bob, club.channel, "accept", json!({})).await,
        "no challenge for you",
    );
    club.close().await;
}

#[tokio::test]
async fn a_challenge_may_start_from_a_position_that_is_valid_and_not_over() {
    let club = Club::in_process().await;
    let from =
        async |fen| club.ask(club.alice, club.channel, "challenge", json!({"fen": fen})).await;
    assert_says(&from("7k/8/8/8/8/8/8/KD6 w - -").await, "man on b1 does not belong");
    assert_says(&from("7k/8/8/8/8/8/8/K7 w - -").await, "already over");
    let game = club.game(json!({"fen": "7k/8/8/8/8/8/8/KQ6 b - - 0 9"})).await;
    assert_eq!(club.last_post(game.place).await.notified, [club.bob]);
    assert_says(&club.play(club.bob, game, "Kh7").await, "played 9… `Kh8-h7`");
    club.close().await;
}

#[tokio::test]
async fn a_name_cannot_ping_or_format() {
    let club = Club::open().await;
    let mallory = club.discord.user("@everyone **x");
    club.ask(mallory, club.channel, "challenge", json!({})).await;
    let post = club.last_post(club.channel).await;
    assert!(!post.notified_everyone && !post.content.contains("@everyone"));
    assert_says(&post, "everyone \\*\\*x");
    club.close().await;
}

#[tokio::test]
async fn accept_answers_a_draw_offer_and_takes_no_strangers_challenge_unasked() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    club.ask(club.carol, club.channel, "challenge", json!({})).await;
    assert_says(&club.ask(club.bob, game.place, "accept", json!({})).await, "Which do you want");
    club.ask(club.alice, game.place, "draw", json!({})).await;
    assert_says(&club.ask(club.bob, game.place, "accept", json!({})).await, "by agreement");

    let other = club.chat.channel(club.guild);
    assert_says(
        &club.ask(club.bob, other, "accept", json!({"challenge": 2})).await,
        "no challenge 2 here",
    );
    assert_eq!(club.database.count("games").await, 1);
    club.close().await;
}

#[tokio::test]
async fn an_expired_challenge_says_so_on_its_own_post() {
    let club = Club::in_process().await;
    club.ask(club.alice, club.channel, "challenge", json!({})).await;
    club.delivered().await;
    club.pass(8 * crate::support::DAY).await;
    let posts = || club.posts(club.channel).into_iter().filter(|post| !post.ephemeral);
    let has_expired = async || posts().any(|post| post.content.contains("has expired"));
    crate::support::eventually("it expires", has_expired).await;
    assert_eq!(posts().map(|post| post.buttons.len()).collect::<Vec<_>>(), [0]);
    club.close().await;
}

#[tokio::test]
async fn a_challenge_from_a_position_names_no_army_and_a_vacation_shows_among_the_games() {
    let club = Club::in_process().await;
    let terms = json!({"variant": "vs-checkers", "fen": "7k/8/8/8/8/2D5/8/8 w"});
    club.ask(club.alice, club.channel, "challenge", terms).await;
    let post = club.last_post(club.channel).await;
    assert_says(&post, "a custom position");
    assert!(!post.content.contains("men"), "{}", post.content);
    club.ask(club.alice, club.channel, "clock vacation", json!({"days": 2})).await;
    assert_says(&club.ask(club.alice, club.channel, "games", json!({})).await, "on vacation");
    club.close().await;
}
