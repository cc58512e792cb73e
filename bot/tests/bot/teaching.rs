use chaughts_rules::Variant;
use serde_json::json;

use crate::support::{Club, Host, assert_has, assert_says, labels};

#[tokio::test]
async fn a_refusal_names_the_rule_draws_it_and_offers_moves() {
    let club = Club::in_process().await;
    let forced = club.game(json!({"fen": "7k/8/8/4p3/8/2p5/1P6/K7 w - -"})).await;
    let refusal = club.try_move(club.alice, forced, "Kb1").await;
    assert_says(&refusal, "capture is obligatory");
    assert_has(&refusal.files[0].description, "f6");
    assert_eq!(labels(&refusal), ["b2xd4xf6", "Pick a move"]);
    let review = club.press(club.alice, &refusal, "b2xd4xf6").await;
    assert_says(&club.press(club.alice, &review, "Play b2xd4xf6").await, "You played");

    let checked = club.game(json!({"fen": "7k/8/5b2/4R3/8/2K5/7P/8 w - -"})).await;
    assert_says(&club.last_post(checked.place).await, "**Check!** `Bf6xd4xb2` would take the king");
    let refusal = club.try_move(club.alice, checked, "h3").await;
    assert_says(&refusal, "the bishop on f6 would take your king with `Bf6xd4xb2`");
    assert_eq!(refusal.files.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn an_unclear_move_is_never_guessed() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    let question = club.try_move(club.alice, game, "e4").await;
    assert_eq!(labels(&question), ["e2-e4", "d3-e4", "f3-e4", "Pick a move"]);
    assert_says(&club.try_move(club.alice, game, "`@everyone`").await, "cannot read");
    assert!(club.database.moves(game.number).await.is_empty());
    club.close().await;
}

#[tokio::test]
async fn each_game_has_an_illustrated_guide_with_credit_and_rulings() {
    let club = Club::in_process().await;
    for variant in Variant::ALL {
        let contents = club.ask(club.carol, club.channel, "rules", json!({})).await;
        let mut pages = vec![club.press(club.carol, &contents, variant.name()).await];
        while let Some(page) = pages.last().filter(|page| !page.buttons[1].disabled) {
            pages.push(club.press(club.carol, page, "Next").await);
        }
        assert_says(
            &pages[0],
            if variant == Variant::Chaughts { "Mark Hedden" } else { "Daniil Frolov" },
        );
        assert_says(pages.last().unwrap(), "left these points open");
        assert!(pages.iter().filter(|page| page.files.len() == 1).count() >= 5);
    }
    club.close().await;
}

#[tokio::test]
async fn tips_come_with_a_players_first_game_of_a_variant_only() {
    let club = Club::in_process().await;
    for (variant, is_first) in [("chaughts", true), ("chaughts", false), ("vs-checkers", true)] {
        let game = club.game(json!({"variant": variant})).await;
        let tips = club.posts(game.place)[0].content.matches('•').count();
        assert_eq!(tips, if is_first { 3 } else { 0 });
    }
    club.close().await;
}
