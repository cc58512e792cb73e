use chaughts_rules::pgn::{self, Score};
use serde_json::json;

use crate::support::{Club, assert_has, assert_says, labels};

#[tokio::test]
async fn an_export_imports_as_the_same_game() {
    let club = Club::open().await;
    let game = club.game(json!({"fen": "7k/3n4/8/3b4/8/4N3/8/K7 w - -"})).await;
    club.play(club.alice, game, "Nxd8").await;
    club.play(club.bob, game, "Kh7").await;
    club.resign(club.bob, game).await;
    club.game(json!({"variant": "vs-checkers"})).await;

    let file = club.ask(club.carol, game.place, "export", json!({})).await.files.remove(0);
    let record = pgn::read(std::str::from_utf8(&file.bytes).unwrap()).unwrap().remove(0);
    assert_eq!(
        (record.tag("White"), record.tag("Termination"), record.result),
        (Some("alice"), Some("normal"), Score::WhiteWins)
    );

    let all =
        club.ask(club.alice, club.channel, "export", json!({"which": "all"})).await.files.remove(0);
    let as_saved =
        format!("\u{feff}{}", String::from_utf8(all.bytes).unwrap().replace('\n', "\r\n"));
    let list = club
        .ask(club.alice, club.channel, "import", json!({"file": club.discord.upload(as_saved)}))
        .await;
    assert_eq!(labels(&list), ["No. 1", "No. 2"]);
    let mut imported = club.press(club.alice, &list, "No. 1").await;
    let gif = club.ask(club.alice, game.place, "replay", json!({})).await;
    assert!(gif.files[0].bytes.starts_with(b"GIF89a"));
    let mut original = club.press(club.alice, &gif, "Step through").await;
    imported = club.press(club.alice, &imported, "Start").await;
    for label in ["Next", "Next", "Previous", "GIF"] {
        (original, imported) = (
            club.press(club.alice, &original, label).await,
            club.press(club.alice, &imported, label).await,
        );
        assert_eq!(original.files[0].bytes, imported.files[0].bytes);
    }
    assert_eq!(club.database.count("games").await, 2);
    club.close().await;
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_game_and_move() {
    let club = Club::open().await;
    let import = async |text: String| {
        club.ask(club.alice, club.channel, "import", json!({"file": club.discord.upload(text)}))
            .await
            .content
    };
    let game = |moves| format!("[Variant \"chaughts\"]\n\n{moves} *\n\n");
    let refusal = import(game("1. e3") + &game("1. e3 e6 2. Nb1-b4")).await.to_lowercase();
    for said in ["game 2", "move 2", "the knight on b1 cannot go to b4"] {
        assert_has(&refusal, said);
    }
    assert_has(&import(" ".repeat(pgn::MAX_BYTES + 1)).await, "1 MB");
    assert_says(
        &club.ask(club.alice, club.channel, "import", json!({"pgn": game("1. e3")})).await,
        "Move 1 of 1",
    );
    club.close().await;
}

#[tokio::test]
async fn an_export_of_many_games_comes_in_pages_that_hold_each_once() {
    let club = Club::in_process().await;
    for _ in 0..101 {
        club.ask(club.alice, club.channel, "challenge", json!({})).await;
        club.ask(club.bob, club.channel, "accept", json!({})).await;
    }
    let newer = club.ask(club.alice, club.channel, "export", json!({"which": "all"})).await;
    let older = club.press(club.alice, &newer, "Older games").await;
    assert!(older.buttons.is_empty());
    let [newer, older] = [newer, older].map(|page| {
        let records = pgn::read(std::str::from_utf8(&page.files[0].bytes).unwrap()).unwrap();
        records
            .iter()
            .map(|record| record.tag("GameId").unwrap().parse().unwrap())
            .collect::<Vec<i64>>()
    });
    assert_eq!((older, newer), (vec![1], (2..=101).collect()));
    club.close().await;
}
