//! The pages in the browser's language or the player's.

use chaughts_language::words;
use serde_json::json;

use super::browser::Browser;
use super::site::{Site, sign_in_link};
use crate::languages::language;
use crate::languages::leftovers::english_in;
use crate::support::assert_has;

#[tokio::test]
async fn a_russian_browser_plays_in_russian_until_the_player_chooses_another_language() {
    let (club, site) = Site::open().await;
    let phone = Browser::phone().await;
    let agent = json!({"userAgent": "phone", "acceptLanguage": "uk-UA,ru,en"});
    phone.devtools("Emulation.setUserAgentOverride", agent).await;
    let russian = language("ru");
    let game = club.game(json!({})).await;
    phone.sign_in(&sign_in_link(&club, club.alice, game.place).await).await;
    phone.sees(&words!(russian, "games-your-move")).await;
    assert_eq!(english_in(&phone.text().await), [""; 0]);
    phone.tap("b1").await;
    phone.tap("b4").await;
    phone.sees(&words!(russian, "movement-knight")).await;
    phone.type_move("Кс3").await;
    phone.sees(&words!(russian, "web-to-move", player = "bob")).await;
    assert_eq!(club.database.moves(game.number).await, ["Nb1-c3"]);

    phone.press(&words!(russian, "web-menu-settings")).await;
    for tag in ["fr", "es"] {
        phone.until("document.querySelector('#language-value')").await;
        let choose = format!(
            "(it => (it.value = '{tag}', it.dispatchEvent(new Event('change', {{bubbles: true}}))))"
        );
        phone.eval(&format!("{choose}(document.querySelector('#language-value'))")).await;
        phone.sees(&words!(language(tag), "web-menu-learn")).await;
        assert_eq!(phone.eval("document.documentElement.lang").await, tag);
        let fits = "[...document.querySelectorAll('.menu a')].every(it => it.offsetWidth <= 73)";
        assert_eq!(phone.eval(fits).await, true, "{tag}");
        phone.assert_accessible().await;
    }
    phone.close().await;

    let stranger = site.stranger().get("/play").header("Accept-Language", "es-MX, en;q=0.5");
    assert_has(&stranger.send().await.unwrap().text().await.unwrap(), "Para iniciar sesión");
    club.close().await;
}
