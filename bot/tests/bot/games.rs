use chaughts_rules::{Color, Outcome, Position, Variant};
use serde_json::json;

use crate::support::{Club, Host, assert_has, assert_says, greedy_move, labels};

#[tokio::test]
async fn a_whole_game_of_each_variant_is_played_to_its_result() {
    let mut club = Club::open().await;
    let mut rng = fastrand::Rng::with_seed(6);
    for variant in Variant::ALL {
        let game = club.game(json!({"variant": variant.id()})).await;
        let mut position = Position::start(variant);
        let mut earlier = Vec::new();
        let mut written = Vec::new();
        while position.outcome(&earlier).is_none() {
            if earlier.len() == 7 {
                club.restart_after(std::time::Duration::from_secs(21)).await;
            }
            let (mover, next) = if position.turn() == Color::White {
                (club.alice, club.bob)
            } else {
                (club.bob, club.alice)
            };
            let route = greedy_move(&position, &mut rng);
            written.push(position.write_move(&route));
            let post = club.play(mover, game, &route.to_string()).await;
            earlier.push(position);
            position = position.after(route.to_move());

            assert_says(&post, &format!("`{}`", written.last().unwrap()));
            assert_eq!((post.notified.as_slice(), post.files.len()), (&[next][..], 1));
            assert!(
                post.files[0].bytes.starts_with(b"\x89PNG")
                    && !post.files[0].description.is_empty()
            );
            if position.outcome(&earlier).is_none() {
                assert_eq!(post.content.contains("must capture"), position.must_capture());
                assert_eq!(post.content.contains("Check!"), position.is_check());
            }
        }
        let score = match position.outcome(&earlier).unwrap() {
            Outcome::Won(Color::White, _) => "1–0",
            Outcome::Won(Color::Black, _) => "0–1",
            Outcome::Drawn(_) => "½–½",
        };
        assert_says(&club.last_post(game.place).await, score);
        assert_eq!(club.database.moves(game.number).await, written);
        let boards =
            club.discord.messages(game.place).into_iter().filter(|post| !post.files.is_empty());
        assert_eq!(boards.count(), written.len() + 1);
        assert_says(
            &club.ask(club.carol, game.place, "history", json!({})).await,
            &position.to_string(),
        );
        assert_says(&club.try_move(club.alice, game, "a2-a3").await, "This game is over");
    }
    club.close().await;
}

#[tokio::test]
async fn the_third_repetition_ends_the_game() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    for _ in 0..2 {
        for (user, text) in
            [(club.alice, "Nc3"), (club.bob, "Nc6"), (club.alice, "Nb1"), (club.bob, "Nb8")]
        {
            club.play(user, game, text).await;
        }
    }
    assert_says(&club.last_post(game.place).await, "draw as the same position stood three times");
    club.close().await;
}

#[tokio::test]
async fn only_the_players_act_and_only_their_server_sees() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let posts = club.posts(game.place).len();
    let refusal = club.try_move(club.bob, game, "e7-e6").await;
    assert!(refusal.ephemeral);
    assert_says(&refusal, "not your turn");
    assert_says(&club.try_move(club.carol, game, "e2-e4").await, "Only the players");
    assert_says(&club.ask(club.carol, game.place, "resign", json!({})).await, "Only the players");
    assert_eq!(club.ask(club.carol, club.channel, "board", json!({})).await.files.len(), 1);

    let elsewhere = club.chat.channel(club.chat.guild());
    for user in [club.alice, club.carol] {
        for command in ["board", "history", "analyse", "resign"] {
            assert_says(
                &club.ask(user, elsewhere, command, json!({"game": game.number})).await,
                "no game 1 here",
            );
        }
    }
    assert_says(&club.ask(club.alice, elsewhere, "games", json!({})).await, "no games here");
    let dm = |user| club.chat.dm_channel(user);
    assert_says(
        &club.ask(club.carol, dm(club.carol), "board", json!({"game": 1})).await,
        "no game 1 here",
    );
    assert_says(&club.ask(club.alice, dm(club.alice), "board", json!({})).await, "Game 1");
    assert_eq!(club.posts(game.place).len(), posts);
    club.close().await;
}

#[tokio::test]
async fn with_several_games_the_bot_asks_and_lists_those_waiting_first() {
    let club = Club::in_process().await;
    let (first, second) = (club.game(json!({})).await, club.game(json!({})).await);
    club.play(club.alice, first, "e2-e4").await;

    let question = club.ask(club.alice, club.channel, "move", json!({"move": "e2-e4"})).await;
    assert_eq!(labels(&question), ["Game 1", "Game 2"]);
    assert!(club.database.moves(second.number).await.is_empty());

    let list = club.ask(club.alice, club.channel, "games", json!({})).await;
    let (mine, theirs) = list.content.split_once("Their move").unwrap();
    assert_has(mine, "Game 2");
    assert_has(theirs, "Game 1");

    assert_says(&club.press(club.alice, &question, "Game 2").await, "You played");
    assert_says(
        &club.ask(club.bob, second.place, "move", json!({"move": "a6"})).await,
        "You played",
    );
    assert_eq!(club.database.moves(second.number).await, ["e2-e4", "a7-a6"]);
    club.close().await;
}

#[tokio::test]
async fn resigning_asks_first() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let question = club.ask(club.bob, club.channel, "resign", json!({})).await;
    assert_eq!(club.database.count("games WHERE ended_at IS NULL").await, 1);
    club.press(club.bob, &question, "Resign").await;
    let last = club.last_post(game.place).await;
    assert_says(&last, "**1–0**");
    assert_says(&last, "resigns.");
    assert_eq!(last.notified, [club.alice]);
    club.close().await;
}

#[tokio::test]
async fn a_full_list_of_games_has_pages() {
    let club = Club::in_process().await;
    for _ in 0..9 {
        club.game(json!({"variant": "diagonal-vs-orthogonal"})).await;
    }
    let first = club.ask(club.alice, club.channel, "games", json!({})).await;
    assert_eq!(
        labels(&club.press(club.alice, &first, "Next").await),
        ["Game 9", "Previous", "Next", "Club's games"]
    );
    club.close().await;
}
