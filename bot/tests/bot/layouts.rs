//! The fair army and the handicaps.

use chaughts_rules::Layout;
use serde_json::json;

use crate::practice::{practise, thought};
use crate::support::{Club, Host, assert_says, chaughts, eventually, labels, run};

#[tokio::test]
async fn the_fair_army_has_its_own_rating_which_a_rebuild_keeps() {
    let club = Club::in_process().await;
    club.make_moderator(club.carol);
    let mut games = Vec::new();
    for variant in ["vs-checkers-fair", "vs-checkers-24", "vs-checkers-24"] {
        let game = club.rated_game(json!({"variant": variant})).await;
        club.resign(club.bob, game).await;
        games.push(game);
    }
    let fair = format!("games WHERE number = 1 AND start_fen = '{}'", Layout::FAIR.start());
    assert_eq!(club.database.count(&fair).await, 1);
    assert!(club.posts(club.channel)[0].content.contains("about even"));
    club.ask(club.carol, games[2].place, "mod annul", json!({})).await;
    for variant in ["vs-checkers-fair", "vs-checkers-24"] {
        let rated = format!("ratings WHERE variant = '{variant}' AND cardinality(history) = 1");
        assert_eq!(club.database.count(&rated).await, 2, "{variant}");
    }
    for command in ["profile", "leaderboard", "stats"] {
        assert_says(
            &club.ask(club.alice, club.channel, command, json!({})).await,
            Layout::FAIR.name(),
        );
    }
    club.close().await;
}

#[tokio::test]
async fn a_tournament_and_a_clubs_default_can_be_the_fair_army() {
    let club = Club::in_process().await;
    club.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod defaults", json!({"variant": "vs-checkers-fair"}))
        .await;
    club.ask(club.alice, club.channel, "tournament create", json!({})).await;
    let announcement = club.last_post(club.channel).await;
    assert_says(&announcement, Layout::FAIR.name());
    for user in [club.alice, club.bob] {
        club.ask(user, club.channel, "tournament join", json!({})).await;
    }
    club.ask(club.alice, club.channel, "tournament start", json!({})).await;
    let started = format!("games WHERE start_fen = '{}'", Layout::FAIR.start());
    eventually("its games open", async || club.database.count(&started).await == 2).await;
    club.close().await;
}

#[tokio::test]
async fn a_handicap_is_casual_and_the_computer_plays_it_again() {
    let club = Club::in_process().await;
    let odds = Layout::named("chaughts-queen-odds").unwrap();
    let rated = json!({"variant": odds.id(), "mode": "rated"});
    club.make_moderator(club.alice);
    for command in ["challenge", "tournament create", "mod defaults"] {
        assert_says(
            &club.ask(club.alice, club.channel, command, rated.clone()).await,
            "cannot be rated",
        );
    }
    let game = practise(&club, json!({"variant": odds.id(), "side": "black"})).await;
    let board = thought(&club, game.place).await;
    assert_says(&board, odds.name());
    assert!(board.files[0].description.starts_with(odds.name()));
    club.resign(club.alice, game).await;
    let end = club.last_post(game.place).await;
    assert!(labels(&end).contains(&"Rematch"));
    club.press(club.alice, &end, "Rematch").await;
    assert_eq!(
        club.database.count(&format!("games WHERE start_fen = '{}'", odds.start())).await,
        2
    );
    club.close().await;
}

#[test]
fn the_command_line_takes_a_layout() {
    let played = run(chaughts().args(["apply", "--variant", "VS_checkers_fair", "c3-d4"]), "").out;
    let start = Layout::FAIR.start();
    assert_eq!(
        played.trim_end(),
        start.after(start.read_move("c3-d4").unwrap().to_move()).to_string()
    );
}
