//! The pages in the browser's language or the player's, at a phone's width.

use chaughts_language::{Language, words};
use serde_json::json;

use super::chromium::Chromium;
use super::site::{Site, sign_in_link};
use crate::languages::language;
use crate::languages::leftovers::english_in;

const ALL_WORDS: &str = "[document.title, document.body.innerText, ...[...document.querySelectorAll('*')]
    .flatMap(it => ['aria-label', 'placeholder', 'alt', 'data-offline', 'data-undo'].map(name => it.getAttribute(name) ?? ''))].join(' ')";
const MENU_ROWS: &str =
    "new Set([...document.querySelectorAll('nav a')].map(it => it.offsetTop)).size";

async fn phone_in(accepted: &str) -> Chromium {
    let phone = Chromium::phone().await;
    let agent = json!({"userAgent": "phone", "acceptLanguage": accepted});
    phone.devtools("Emulation.setUserAgentOverride", agent).await;
    phone
}

async fn visit_each_page(phone: &Chromium, language: Language, mut look: impl AsyncFnMut(usize)) {
    let pages =
        phone.eval("[...document.querySelectorAll('nav a')].map(it => it.textContent)").await;
    for (index, page) in pages.as_array().unwrap().iter().enumerate() {
        phone.press(page.as_str().unwrap()).await;
        phone
            .until(&format!("!document.body.matches('.busy') && document.title.startsWith({page})"))
            .await;
        assert_eq!(phone.eval("document.documentElement.lang").await, language.tag());
        look(index).await;
    }
}

#[tokio::test]
async fn a_russian_browser_plays_in_russian_until_the_player_chooses_another_language() {
    let ((club, site), phone) = (Site::open().await, phone_in("uk-UA,ru,en").await);
    let (russian, game) = (language("ru"), club.game(json!({})).await);
    phone.go(&sign_in_link(&club, club.alice, game.place).await).await;
    phone.press(&words!(russian, "web-sign-in")).await;
    phone.sees(&words!(russian, "button-resign")).await;
    assert_eq!(english_in(&phone.text().await), [""; 0]);
    phone.assert_accessible().await;
    phone.screenshot("ru-game").await;
    phone.tap("b1").await;
    phone.tap("b4").await;
    phone.sees(&words!(russian, "movement-knight")).await;
    phone.eval("document.querySelector('#typing input').focus()").await;
    phone.keys("Кс3\u{e007}").await;
    phone.press(&words!(russian, "button-play", played = "Nb1-c3")).await;
    phone.sees(&words!(russian, "button-conditional-moves")).await;
    assert_eq!(club.database.moves(game.number).await, ["Nb1-c3"]);
    visit_each_page(&phone, russian, async |index| {
        phone.assert_accessible().await;
        assert_eq!(phone.eval(MENU_ROWS).await, 1);
        phone.screenshot(&format!("ru-page-{index}")).await;
    })
    .await;

    phone.press("🌐").await;
    phone.press("Français").await;
    phone.sees(&words!(language("fr"), "web-menu-learn")).await;
    phone.go(&format!("{}/game/{}", site.url, game.number)).await;
    phone.sees(&words!(language("fr"), "button-resign")).await;
    assert_eq!(
        phone.eval("document.querySelector('#typing input').placeholder").await,
        words!(language("fr"), "web-or-type-a-move")
    );
    for (tag, next) in [("fr", "Español"), ("es", "English")] {
        visit_each_page(&phone, language(tag), async |index| {
            phone.assert_accessible().await;
            assert_eq!(phone.eval(MENU_ROWS).await, 1, "{tag}");
            phone.screenshot(&format!("{tag}-page-{index}")).await;
        })
        .await;
        phone.press("🌐").await;
        phone.press(next).await;
        phone.until(&format!("document.documentElement.lang != '{tag}'")).await;
    }
    phone.close().await;

    let stranger =
        site.stranger().bare_post("/open", &json!({"address": "/"})).header("Origin", &site.url);
    let refusal = stranger.header("Accept-Language", "es-MX, en;q=0.5").send().await.unwrap();
    assert_eq!(refusal.text().await.unwrap(), words!(language("es"), "web-not-signed-in"));
    club.close().await;
}

#[tokio::test]
async fn no_page_has_english_of_its_own() {
    let ((club, _), phone) = (Site::open().await, phone_in("ja").await);
    let game = club.game(json!({"days": 0})).await;
    club.move_both(game).await;
    let link = sign_in_link(&club, club.alice, game.place).await;
    club.database.execute(&format!("UPDATE clubs SET language = '{}'", Language::PSEUDO)).await;
    phone.sign_in(&link).await;
    let look = async |_| {
        phone.eval("document.querySelectorAll('code').forEach(it => it.remove())").await;
        let words = phone.eval(ALL_WORDS).await;
        assert_eq!(english_in(words.as_str().unwrap()), [""; 0], "in {words}");
    };
    look(0).await;
    visit_each_page(&phone, Language::PSEUDO, look).await;
    phone.close().await;
    club.close().await;
}
