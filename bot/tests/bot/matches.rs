//! A challenge to two games with sides swapped.

use chaughts_rules::Color;
use serde_json::json;

use crate::support::{Club, Host, assert_says};
use crate::tournaments::games;

#[tokio::test]
async fn a_match_has_one_score_and_its_rematch_is_a_match() {
    let club = Club::in_process().await;
    let first = club.game(json!({"format": "match", "variant": "vs-checkers"})).await;
    let second = club.numbered(2).await;
    let pair = |number, white: &str, black: &str| (number, white.to_owned(), black.to_owned());
    assert_eq!(games(&club, "true").await, [pair(1, "alice", "bob"), pair(2, "bob", "alice")]);
    assert_says(&club.posts(club.channel)[0], "A match of two games");
    assert_says(&club.last_post(club.channel).await, &format!("and 2 <#{}>", second.place));
    assert_eq!(club.posts(club.channel).len(), 2);
    assert_says(&club.last_post(second.place).await, "This game and game 1 are a match");
    assert_eq!(club.position(second).await.turn(), Color::White);

    club.resign(club.bob, first).await;
    let result = club.last_post(first.place).await;
    assert_says(&result, "**alice** leads the match 1–0, with game 2 to finish.");
    assert_says(&club.press(club.bob, &result, "Rematch").await, "follows the whole match");
    for user in [club.alice, club.bob] {
        club.ask(user, second.place, "draw", json!({})).await;
    }
    assert_says(&club.last_post(second.place).await, "**alice** wins the match 1½–½.");

    club.ask(club.bob, first.place, "game rematch", json!({})).await;
    club.ask(club.alice, second.place, "game rematch", json!({})).await;
    assert_eq!(games(&club, "ended_at IS NULL").await.len(), 2);
    assert_eq!(club.database.count("challenges").await, 2);
    club.close().await;
}

#[tokio::test]
async fn when_both_games_end_at_once_the_later_has_the_final_score() {
    let club = Club::in_process().await;
    let legs = [club.game(json!({"format": "match"})).await, club.numbered(2).await];
    let mut questions = Vec::new();
    for (user, game) in [club.alice, club.bob].into_iter().zip(legs) {
        let question = club.ask(user, game.place, "resign", json!({})).await;
        questions.push((user, question));
    }
    let presses = [&questions[0], &questions[1]]
        .map(|(user, question)| club.press(*user, question, "Resign"));
    club.race("games", presses).await;
    let mut finals = 0;
    for game in legs {
        finals += usize::from(
            club.last_post(game.place).await.content.contains("The match is drawn 1–1."),
        );
    }
    assert_eq!(finals, 1);
    club.close().await;
}

#[tokio::test]
async fn a_match_is_aborted_whole_or_not_at_all() {
    let club = Club::in_process().await;
    let first = club.game(json!({"format": "match"})).await;
    club.ask(club.bob, first.place, "game abort", json!({})).await;
    assert_eq!(club.database.count("games WHERE ending = 'aborted'").await, 2);
    let first = club.game(json!({"format": "match"})).await;
    club.move_both(club.numbered(4).await).await;
    assert_says(&club.ask(club.bob, first.place, "game abort", json!({})).await, "as a whole");
    assert_eq!(games(&club, "ended_at IS NULL").await.len(), 2);
    club.close().await;
}
