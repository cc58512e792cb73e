//! Finding games: `/games`, and suggestions for the `game` option.

use loopback_discord::permissions::VIEW_CHANNEL;
use serde_json::json;

use crate::support::{Club, assert_says, labels};

#[tokio::test]
async fn a_list_shows_side_stake_and_time_and_leads_into_the_game() {
    let club = Club::in_process().await;
    club.game(json!({"mode": "rated"})).await;
    let list = club.ask(club.alice, club.channel, "games", json!({})).await;
    assert_says(&list, "White vs **bob** · rated · 2 d 23 h left");
    assert!(labels(&club.press(club.alice, &list, "Game 1").await).contains(&"Pawn a2"));
    club.close().await;
}

#[tokio::test]
async fn finished_games_come_in_pages() {
    let club = Club::in_process().await;
    for _ in 0..9 {
        club.resign(club.bob, club.game(json!({})).await).await;
    }
    let own = club
        .press(
            club.alice,
            &club.ask(club.alice, club.channel, "games", json!({})).await,
            "Finished",
        )
        .await;
    let options = json!({"player": club.alice, "which": "finished"});
    for (user, first) in [
        (club.alice, own),
        (club.carol, club.ask(club.carol, club.channel, "games", options).await),
    ] {
        assert_eq!((labels(&first)[0], labels(&first)[7]), ("Game 9", "Game 2"));
        let second = club.press(user, &first, "Next").await;
        assert_eq!(labels(&second), ["Game 1", "Previous", "Next", "My games"]);
        assert_says(&second, "won, by resignation");
    }
    club.close().await;
}

#[tokio::test]
async fn others_games_are_listed_only_as_far_as_the_reader_may_see() {
    let mut club = Club::open().await;
    let open = club.channel;
    club.game(json!({})).await;
    club.channel = club.discord.channel(club.guild);
    club.discord.override_rights(club.channel, club.carol, 0, VIEW_CHANNEL);
    club.game(json!({})).await;
    club.ask(club.alice, open, "practice", json!({})).await;
    for options in [json!({"which": "club"}), json!({"player": club.alice})] {
        assert_eq!(
            labels(&club.ask(club.carol, open, "games", options.clone()).await),
            ["Game 1", "My games"]
        );
        assert_eq!(
            labels(&club.ask(club.bob, open, "games", options).await),
            ["Game 2", "Game 1", "My games"]
        );
    }
    club.close().await;
}

#[tokio::test]
async fn every_game_option_suggests_games() {
    let club = Club::open().await;
    club.game(json!({"side": "black"})).await;
    club.game(json!({"variant": "vs-orthogonal"})).await;
    club.discord.show_to_all("mod");
    let has_game = |spec: &&chaughts_club::command::Spec| {
        spec.options.iter().any(|option| option.name == "game")
    };
    for spec in chaughts_club::catalog::catalog().filter(has_game) {
        let asking = club.discord.autocomplete(
            club.alice,
            club.channel,
            &spec.full_name(),
            json!({}),
            "game",
        );
        let labels: Vec<String> =
            asking.suggestions().await.into_iter().map(|(label, _)| label).collect();
        assert_eq!(
            labels,
            ["2 · alice vs bob · your move · Chess vs orthogonal", "1 · bob vs alice · Chaughts"]
        );
    }
    let typed = club.discord.autocomplete(
        club.carol,
        club.channel,
        "board",
        json!({"game": "ORTH"}),
        "game",
    );
    assert_eq!(typed.suggestions().await.len(), 1);
    club.close().await;
}
