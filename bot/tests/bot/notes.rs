//! Private notes on a game.

use chaughts_club::button::Action;
use chaughts_club::{Command, catalog};
use serde_json::json;

use crate::pool::another_club;
use crate::support::{Club, assert_says};

#[tokio::test]
async fn notes_are_shown_beside_the_board_to_their_writer_alone() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let write = async |text: &str| {
        club.ask(club.alice, game.place, "game note", json!({"text": text})).await
    };
    write("Watch f5").await;
    let both = write("Trade 2 pawns").await;
    assert_says(&both, "Watch f5\nTrade 2 pawns");
    assert_says(&write(&"я".repeat(1000)).await, "nothing was changed");

    let board = async |user| club.ask(user, game.place, "board", json!({})).await;
    assert_says(&board(club.alice).await, "Watch f5\nTrade 2 pawns");
    let pressed_by_another = club.press(club.bob, &both, "Delete my notes").await;
    for seen in
        [board(club.bob).await, pressed_by_another, club.play(club.alice, game, "e2-e4").await]
    {
        assert!(!seen.content.contains("f5"), "{seen:?}");
    }
    let numbered = json!({"game": 1, "text": "#2 matters"});
    assert_says(
        &club.ask(club.alice, club.channel, "game note", numbered).await,
        "pawns\n#2 matters",
    );
    let from_afar = json!({"game": 1, "text": "Hello"});
    assert_says(
        &club.ask(club.carol, another_club(&club), "game note", from_afar).await,
        "no game 1",
    );
    assert_eq!(club.database.count("notes").await, 1);
    club.press(club.alice, &both, "Delete my notes").await;
    assert_eq!(club.database.count("notes").await, 0);
    club.close().await;
}

#[test]
fn a_typed_note_keeps_all_its_words() {
    for (line, number, text) in [
        ("note trade 2 men, white first", None, Some("trade 2 men, white first")),
        ("Game note #12  3 ideas", Some(12), Some("3 ideas")),
        ("note #12", Some(12), None),
        ("note 12", Some(12), None),
        ("note 12 men", None, Some("12 men")),
    ] {
        let Ok(Command::InGame { which, action }) = catalog::parse(line, |_| None) else {
            panic!("{line}")
        };
        assert_eq!(
            (which.number.map(|it| it.0), action),
            (number, Action::Note(text.map(String::from)))
        );
    }
}
