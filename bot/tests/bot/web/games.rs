//! Games by touch, against a player in the chat.

use chaughts_rules::{Color, Position, Route, Variant};
use serde_json::json;

use super::browser::{Browser, END, HOME, LEFT, RIGHT};
use super::site::{Site, link_in, sign_in_link};
use crate::support::{Club, assert_says, greedy_move};

/// With the last look.
pub async fn play(phone: &Browser, position: &Position, route: &Route) {
    phone.tap_move(position, route).await;
    phone.press(&format!("Play {}", position.write_move(route))).await;
    let list = format!(
        "document.querySelector('.moves a:last-child')?.textContent === '{}'",
        position.write_move(route)
    );
    phone.until(&format!("{list} && !document.body.matches('.busy')")).await;
}

/// A short game that somebody wins on the board.
fn whole_game(variant: Variant) -> Vec<Route> {
    let play = |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = Position::start(variant);
        let mut earlier = Vec::new();
        let mut routes = Vec::new();
        while position.outcome(&earlier).is_none() && routes.len() < 60 {
            routes.push(greedy_move(&position, &mut rng));
            earlier.push(position);
            position = position.after(routes[routes.len() - 1].to_move());
        }
        position.outcome(&earlier).map(|_| routes)
    };
    (0..300).filter_map(play).filter(|routes| routes.len() >= 14).min_by_key(Vec::len).unwrap()
}

/// alice plays in the browser and bob in the chat. `midway` is called once. Returns the positions.
async fn play_a_whole_game(
    club: &mut Club,
    phone: &Browser,
    variant: Variant,
    side: Color,
    mut midway: impl AsyncFnMut(&mut Club),
) -> Vec<Position> {
    let game =
        club.game(json!({"variant": variant.id(), "side": side.to_string().to_lowercase()})).await;
    let board = club.last_post(game.place).await;
    assert_says(&board, "[Open board](<");
    phone.go(&link_in(&board.content)).await;
    let mut positions = vec![Position::start(variant)];
    let mut written = Vec::new();
    for (ply, route) in whole_game(variant).iter().enumerate() {
        let position = positions[ply];
        written.push(position.write_move(route));
        if position.turn() == side {
            play(phone, &position, route).await;
            let post = club.last_post(game.place).await;
            assert_says(&post, &written[ply]);
            assert_eq!((post.notified, post.files.len()), (vec![club.bob], 1));
        } else {
            club.type_move(club.bob, game, &written[ply]).await;
        }
        positions.push(position.after(route.to_move()));
        phone.sees_position(&positions[ply + 1]).await;
        if ply == 9 {
            midway(club).await;
        }
    }
    assert_eq!(club.database.moves(game.number).await, written);
    phone.sees("Rematch").await;
    positions
}

#[tokio::test]
async fn whole_games_are_played_by_taps_across_a_restart() {
    let (mut club, site) = Site::open().await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    for (variant, side) in
        [(Variant::Chaughts, Color::Black), (Variant::VsOrthogonal, Color::White)]
    {
        let restart = async |club: &mut Club| {
            phone.assert_in_view(&[".board", ".status", ".steps"]).await;
            phone.screenshot(variant.id()).await;
            club.delivered().await;
            club.bot.kill();
            phone.sees("No connection").await;
            club.start_bot_with(&site.settings).await;
        };
        play_a_whole_game(&mut club, &phone, variant, side, restart).await;
        phone.assert_in_view(&[".board", ".result", ".status .main"]).await;
        phone.screenshot(&format!("{}-over", variant.id())).await;
    }
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_whole_game_is_played_in_webkit() {
    let (mut club, _site) = Site::open().await;
    let browser = Browser::webkit().await;
    browser.sign_in(&sign_in_link(&club, club.alice, club.channel).await).await;
    let look = async |_: &mut Club| browser.screenshot("webkit").await;
    let positions =
        play_a_whole_game(&mut club, &browser, Variant::Chaughts, Color::White, look).await;
    browser.keys(HOME).await;
    browser.sees_position(&positions[0]).await;
    browser.press("Review").await;
    browser.until("document.querySelector('.graph')").await;
    browser.screenshot("webkit-review").await;
    browser.close().await;
    club.close().await;
}

#[tokio::test]
async fn stepping_needs_no_network_drops_no_tap_and_keeps_the_board_the_way_it_is() {
    let (club, site) = Site::open().await;
    let game = club.game(json!({})).await;
    let mut positions = vec![club.position(game).await];
    let moves = ["e2-e3", "e7-e6", "a2-a3", "a7-a6", "c2-c3", "c7-c6", "g2-g3"];
    for (text, user) in moves.into_iter().zip([club.alice, club.bob].into_iter().cycle()) {
        club.play(user, game, text).await;
        positions.push(club.position(game).await);
    }
    let phone = Browser::of(&club, club.alice, game.place).await;
    phone.devtools("Network.clearBrowserCache", json!({})).await;
    phone.reload().await;
    phone.sees_position(&positions[7]).await;
    let loaded = "performance.getEntriesByType('resource').concat(performance.getEntriesByType('navigation'))";
    let bytes =
        phone.eval(&format!("{loaded}.reduce((sum, it) => sum + it.transferSize, 0)")).await;
    println!("a first load takes {bytes} bytes");
    assert!((20_000..150_000).contains(&bytes.as_u64().unwrap()), "{bytes}");
    assert_eq!(
        phone.eval(&format!("{loaded}.every(it => it.name.startsWith('{}'))", site.url)).await,
        true
    );

    phone.set_offline(true).await;
    let corner =
        async || phone.eval("document.querySelector('[data-square]').dataset.square").await;
    phone.tap_quickly("Previous", 5).await;
    phone.sees_position(&positions[2]).await;
    assert_eq!(corner().await, "a8");
    phone.press("Flip").await;
    phone.keys(&[RIGHT, RIGHT, RIGHT, LEFT].concat()).await;
    phone.sees_position(&positions[4]).await;
    phone.until("location.hash === '#4'").await;
    phone.press("a2-a3").await;
    phone.sees_position(&positions[3]).await;
    assert_eq!(corner().await, "h1");
    let stops = "document.querySelectorAll('.moves[tabindex=\"0\"], .moves a:not([tabindex=\"-1\"])').length";
    assert_eq!(phone.eval(stops).await, 1);

    // A new move leaves a reader where they are.
    phone.set_offline(false).await;
    club.play(club.bob, game, "g7-g6").await;
    phone.sees("bob played 4").await;
    phone.sees_position(&positions[3]).await;
    assert_eq!(corner().await, "h1");
    phone.reload().await;
    phone.sees_position(&positions[3]).await;
    phone.keys(END).await;
    phone.sees_position(&club.position(game).await).await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn offers_a_rematch_and_resigning_are_answered_on_the_page() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    club.play(club.alice, game, "e2-e3").await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    phone.choose("Take back").await;
    phone.sees("Your offer waits for bob").await;
    club.press(club.bob, &club.last_post(game.place).await, "Accept takeback").await;
    phone.sees("Your move").await;

    // An offer leaves a half-built move alone.
    phone.tap("b1").await;
    club.ask(club.bob, game.place, "draw", json!({})).await;
    phone.sees("bob offers a draw").await;
    assert_eq!(phone.squares("chosen").await, ["b1"]);
    phone.screenshot("offer").await;
    phone.press("Accept draw").await;
    phone.sees("by agreement").await;
    club.ask(club.bob, game.place, "game rematch", json!({})).await;
    phone.press("Accept rematch").await;
    phone.sees("Game 2").await;

    // Wherever the second tap lands, it ends nothing.
    phone.press("More").await;
    phone.screenshot("menu").await;
    phone.tap_quickly("Resign", 2).await;
    phone.sees("Resign this game?").await;
    assert!(phone.offers("Abort").await);
    assert_eq!(club.database.count("games WHERE ended_at IS NULL").await, 1);
    phone.assert_accessible().await;
    phone.screenshot("resigning").await;
    phone.tap_quickly("Resign", 2).await;
    phone.sees("alice resigns.").await;
    assert_eq!(club.database.count("challenges").await, 2);
    phone.close().await;
    club.close().await;
}
