//! The explorer, the engine's bar, notes and themes in a browser.

use serde_json::json;

use super::browser::Browser;
use super::site::Site;
use crate::openings::game_of;
use crate::support::eventually;

#[tokio::test]
async fn a_phone_walks_through_the_openings_with_the_engine_beside_it() {
    let (club, _site) = Site::open().await;
    club.resign(club.bob, game_of(&club, &["e2-e3", "e7-e6"]).await).await;
    game_of(&club, &["e2-e3", "e7-e6"]).await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/analysis?game=chaughts").await;
    phone.press("Openings").await;
    phone.sees("only the computer's opinion").await;
    phone.until("document.querySelector('#in-club a[href=\"/game/1\"]')").await;
    phone.assert_accessible().await;
    phone.screenshot("openings").await;
    let fit = "[...document.querySelectorAll('.panel .table')].map(it => it.scrollWidth <= it.clientWidth)";
    assert_eq!(phone.eval(fit).await, json!([true, true]));
    phone.tap_on("document.querySelector('#in-club [data-play=\"e2-e3\"]')").await;
    phone.until("document.querySelector('#in-club [data-play=\"e7-e6\"]')").await;

    phone.press("Best line").await;
    phone.sees("The computer would play 1…").await;
    phone.until("document.querySelector('.evaluation').checkVisibility()").await;
    phone.assert_accessible().await;
    phone.eval("scrollTo(0, 0), 0").await;
    phone.screenshot("evaluation").await;
    phone.type_move("e7-e6").await;
    phone.sees("no help in a running game").await;
    phone.until("document.querySelector('.evaluation').hidden").await;

    phone.open("/game/2/analysis").await;
    assert!(phone.offers("Openings").await && !phone.offers("Best line").await);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn notes_stay_on_their_writers_page_through_a_move_and_a_theme_can_be_chosen() {
    let (club, site) = Site::open().await;
    let game = game_of(&club, &[]).await;
    let phone = Browser::of(&club, club.bob, game.place).await;
    phone.press("Notes").await;
    phone.tap_on("document.querySelector('#notes textarea')").await;
    phone.keys("<b>f5</b>").await;
    club.play(club.alice, game, "e2-e4").await;
    phone.sees_position(&club.position(game).await).await;
    phone.press("Save notes").await;
    phone.sees("Saved").await;
    phone.reload().await;
    phone.until("document.querySelector('#notes[open] textarea')?.value === '<b>f5</b>'").await;
    phone.assert_accessible().await;
    phone.eval("document.querySelector('#notes').scrollIntoView({block: 'center'}), 0").await;
    phone.screenshot("notes").await;
    club.ask(club.bob, game.place, "game note", json!({"text": "From the chat"})).await;
    for edit in ["Second", "Third"] {
        phone.eval(&format!("document.querySelector('#notes textarea').value = '{edit}'")).await;
        phone.press("Save notes").await;
        let saved = format!("notes WHERE text = E'{edit}\\nFrom the chat'");
        eventually("the edit is saved", async || club.database.count(&saved).await == 1).await;
    }
    let others = site.tab(&club, club.alice, club.channel).await.open("/game/1").await;
    assert!(!others.text().contains("f5"));

    phone.open("/puzzles").await;
    phone.press("All puzzles").await;
    phone.sees("What would you like to train?").await;
    phone.assert_accessible().await;
    phone.screenshot("themes").await;
    phone.press("Forks").await;
    phone.until("document.querySelector('a[href=\"/themes\"]')?.innerText === 'Forks'").await;
    phone.close().await;
    club.close().await;
}
