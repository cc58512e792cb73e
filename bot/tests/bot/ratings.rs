use serde_json::json;

use crate::support::{Club, Host, assert_says};

pub async fn ratings(club: &Club<impl Host>) -> Vec<(String, i32)> {
    let sql = "SELECT name, round(rating)::int FROM ratings JOIN players ON id = player_id ORDER BY 1, variant";
    sqlx::query_as(sql).fetch_all(&club.database.pool).await.unwrap()
}

#[tokio::test]
async fn a_rated_game_changes_both_ratings_once() {
    let club = Club::in_process().await;
    let game = club.game(json!({"mode": "rated"})).await;
    club.play(club.alice, game, "e2-e3").await;
    club.play(club.bob, game, "e7-e6").await;
    assert_says(
        &club.ask(club.alice, game.place, "game takeback", json!({})).await,
        "no takebacks",
    );

    let question = club.ask(club.bob, game.place, "resign", json!({})).await;
    let presses = [(); 2].map(|()| club.press(club.bob, &question, "Resign"));
    club.race("games", presses).await;

    // Glicko-2's result for a first game between two players at 1500 with a deviation of 350.
    assert_eq!(ratings(&club).await, [("alice".into(), 1662), ("bob".into(), 1338)]);
    assert_says(&club.last_post(game.place).await, "**alice** 1662? (+162), **bob** 1338? (-162)");
    assert_eq!(club.database.count("games, ratings WHERE games.xmin = ratings.xmin").await, 2);
    club.close().await;
}

#[tokio::test]
async fn a_game_that_ends_before_both_have_moved_is_not_rated() {
    let club = Club::in_process().await;
    let game = club.game(json!({"mode": "rated"})).await;
    club.play(club.alice, game, "e2-e3").await;
    club.resign(club.bob, game).await;
    assert_says(
        &club.last_post(game.place).await,
        "not rated, as it ended before both sides had moved",
    );
    assert_eq!(ratings(&club).await, []);
    club.close().await;
}

#[tokio::test]
async fn two_games_that_end_at_once_both_count() {
    let club = Club::in_process().await;
    let mut questions = Vec::new();
    for _ in 0..2 {
        let game = club.rated_game(json!({})).await;
        questions.push(club.ask(club.bob, game.place, "resign", json!({})).await);
    }
    let presses = [0, 1].map(|index| club.press(club.bob, &questions[index], "Resign"));
    club.race("ratings", presses).await;
    assert_eq!(club.database.count("ratings WHERE cardinality(history) = 2").await, 2);
    club.close().await;
}

#[tokio::test]
async fn casual_aborted_and_custom_games_are_not_rated() {
    let club = Club::in_process().await;
    let fen = "7k/8/8/8/8/8/8/KQ6 w - -";
    assert_says(
        &club
            .ask(club.alice, club.channel, "challenge", json!({"mode": "rated", "fen": fen}))
            .await,
        "cannot be rated",
    );
    let casual = club.game(json!({})).await;
    club.move_both(casual).await;
    club.resign(club.bob, casual).await;
    club.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod defaults", json!({"mode": "rated"})).await;
    let custom = club.game(json!({"fen": fen})).await;
    club.play(club.alice, custom, "a1-a2").await;
    club.play(club.bob, custom, "h8-g8").await;
    club.resign(club.bob, custom).await;
    let aborted = club.game(json!({})).await;
    assert_says(&club.last_post(club.channel).await, ", rated,");
    club.ask(club.bob, aborted.place, "game abort", json!({})).await;
    assert_eq!(ratings(&club).await, []);
    club.close().await;
}

#[tokio::test]
async fn profile_leaderboard_and_stats_show_this_club_only() {
    let club = Club::in_process().await;
    for (side, loser) in [("white", club.bob), ("black", club.bob), ("black", club.alice)] {
        club.resign(loser, club.rated_game(json!({"variant": "vs-checkers", "side": side})).await)
            .await;
    }
    let profile =
        club.ask(club.carol, club.channel, "profile", json!({"player": club.alice})).await;
    for said in [
        "White, diagonal men: 1 won, 0 drawn, 0 lost",
        "Black, chess army: 1 won, 0 drawn, 1 lost",
        "Against **bob**: 2 won, 0 drawn, 1 lost",
    ] {
        assert_says(&profile, said);
    }
    assert_eq!(profile.files[0].name, "ratings.png");
    assert_eq!(
        club.ask(club.carol, club.channel, "profile", json!({"name": "ALICE"})).await.content,
        profile.content
    );
    assert_says(&club.ask(club.carol, club.channel, "leaderboard", json!({})).await, "? (3 games)");
    assert_says(
        &club.ask(club.carol, club.channel, "stats", json!({})).await,
        "3 games · White scores 67%",
    );

    let elsewhere = club.chat.channel(club.chat.guild());
    for (command, said) in [
        ("profile", "has not finished"),
        ("leaderboard", "Nobody has a rating"),
        ("stats", "No game"),
    ] {
        assert_says(&club.ask(club.alice, elsewhere, command, json!({})).await, said);
    }
    club.close().await;
}
