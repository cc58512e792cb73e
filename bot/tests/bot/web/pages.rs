//! Every page, with axe, in English and in Russian. The screenshots are for looking at.

use chaughts_language::Language;
use serde_json::json;

use super::browser::Browser;
use super::site::{Site, profile_of, sign_in_link};
use crate::languages::leftovers::english_in;
use crate::study::lost_by_bob;
use crate::support::Club;

const OPEN_TO_ALL: [&str; 4] = ["/", "/rules", "/rules/chaughts", "/game/1"];
const PAGES: [&str; 20] = [
    "/",
    "/play",
    "/game/1",
    "/game/1/review",
    "/game/3",
    "/game/4/analysis",
    "/analysis",
    "/analysis/setup",
    "/learn",
    "/learn/3",
    "/puzzles/5",
    "/rules/vs-checkers-fair",
    "/watch",
    "/events",
    "/tournament/1",
    "/tournament/1/season",
    "/tournament/2",
    "/leaderboard",
    "/settings",
    "/nowhere",
];
const ALL_WORDS: &str = "[document.title, document.body.innerText, ...Object.values(JSON.parse(document.body.dataset.words)),
    ...[...document.querySelectorAll('*')].flatMap(it => ['aria-label', 'placeholder', 'alt'].map(name => it.getAttribute(name) ?? ''))].join(' ')";

/// A club in which each page has something to show.
async fn busy_club() -> (Club, Site) {
    let (club, site) = Site::open().await;
    lost_by_bob(&club).await;
    let rated = club.rated_game(json!({})).await;
    club.resign(club.alice, rated).await;
    let waiting = club.game(json!({"variant": "vs-checkers-fair"})).await;
    let position = club.position(waiting).await;
    club.play(club.alice, waiting, &position.route(position.legal_moves()[0]).to_string()).await;
    let game = club.game(json!({})).await;
    club.move_both(game).await;
    for moves in ["e2-e3 e7-e6 g2-g3", "e2-e3 g7-g6", "Nb1-c3"] {
        club.ask(club.bob, game.place, "analyse", json!({"moves": moves})).await;
    }
    club.ask(club.carol, club.channel, "challenge", json!({"opponent": club.bob})).await;
    club.discord.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "tournament create", json!({"repeat": "weekly"})).await;
    for user in [club.alice, club.bob, club.carol] {
        club.ask(user, club.channel, "tournament join", json!({"tournament": 1})).await;
    }
    club.ask(club.carol, club.channel, "tournament start", json!({"tournament": 1})).await;
    club.ask(club.bob, club.channel, "tournament create", json!({})).await;
    club.ask(club.bob, club.channel, "review", json!({"game": 1})).await;
    (club, site)
}

async fn look_at_each_page(language: &str, is_phone_dark: bool) {
    let (club, site) = busy_club().await;
    let phone = Browser::phone().await;
    let agent = json!({"userAgent": "phone", "acceptLanguage": language});
    phone.devtools("Emulation.setUserAgentOverride", agent).await;
    let look = async |path: &str, reader: &str| {
        phone.go(&format!("{}{path}", site.url)).await;
        assert_eq!(phone.eval("document.documentElement.lang").await, language);
        let is_refused = phone.eval("Boolean(document.querySelector('[data-status]'))").await;
        assert_eq!(
            is_refused,
            path == "/nowhere" || (reader, path) == ("stranger", "/game/1"),
            "{path}"
        );
        phone.assert_accessible().await;
        let name = format!("{language}-{reader}{}", path.replace('/', "-"));
        phone.set_dark(is_phone_dark).await;
        phone.screenshot(&format!("{name}-phone")).await;
        phone.resize(1280, 760).await;
        phone.set_dark(!is_phone_dark).await;
        phone.screenshot(&format!("{name}-desktop")).await;
        phone.resize(360, 640).await;
    };
    for path in OPEN_TO_ALL {
        look(path, "stranger").await;
    }
    phone.sign_in(&sign_in_link(&club, club.bob, club.channel).await).await;
    for path in PAGES.into_iter().chain([&*profile_of(&club, "bob").await]) {
        look(path, "player").await;
    }
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn every_page_is_accessible_in_english() {
    look_at_each_page("en", false).await;
}

#[tokio::test]
async fn every_page_is_accessible_in_russian() {
    look_at_each_page("ru", true).await;
}

#[tokio::test]
async fn no_page_has_english_of_its_own() {
    let (club, _site) = busy_club().await;
    let phone = Browser::phone().await;
    let agent = json!({"userAgent": "phone", "acceptLanguage": "ja"});
    phone.devtools("Emulation.setUserAgentOverride", agent).await;
    let link = sign_in_link(&club, club.bob, club.channel).await;
    club.database.execute(&format!("UPDATE clubs SET language = '{}'", Language::PSEUDO)).await;
    phone.sign_in(&link).await;
    club.database.execute("UPDATE clubs SET name = NULL").await;
    for path in PAGES.into_iter().chain([&*profile_of(&club, "bob").await]) {
        phone.open(path).await;
        let not_ours = "code, time, textarea, .moves, #language-value, #time-zone-value";
        phone
            .eval(&format!("document.querySelectorAll('{not_ours}').forEach(it => it.remove())"))
            .await;
        let words = phone.eval(ALL_WORDS).await;
        assert_eq!(english_in(words.as_str().unwrap()), [""; 0], "on {path}: {words}");
    }
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_stranger_sees_a_chain_played_and_tries_a_rule_in_place() {
    let (club, site) = Site::open().await;
    let phone = Browser::phone().await;
    phone.go(&site.url).await;
    phone.until("document.querySelectorAll('.showcase .landing').length === 3").await;
    phone.assert_in_view(&[".showcase", ".main"]).await;
    phone.press("Learn the rules").await;
    phone.sees("You can move the pieces").await;
    phone.tap("e2").await;
    phone.tap("e6").await;
    phone.sees("You could play").await;
    phone.drag("e2", "e3").await;
    phone.until("document.querySelector('[data-square=e3]').matches('.full')").await;
    phone.press("Start again").await;
    phone.until("document.querySelector('[data-square=e2]').matches('.full')").await;
    let manifest =
        phone.eval("document.querySelector('[rel=manifest]').getAttribute('href')").await;
    assert!(site.stranger().open(manifest.as_str().unwrap()).await.html.contains("standalone"));
    assert_eq!(site.stranger().open("/rules/").await.address, "/rules");
    phone.close().await;
    club.close().await;
}
