//! Games by touch, against a player in the chat.

use chaughts_rules::{Color, Position, Route, Variant};
use serde_json::json;

use super::chromium::Chromium;
use super::site::{Site, link_in, sign_in_link};
use crate::support::{CROWDED, Club, assert_has, assert_says, greedy_move};

async fn alices_phone(club: &Club, place: u64) -> Chromium {
    let phone = Chromium::phone().await;
    phone.sign_in(&sign_in_link(club, club.alice, place).await).await;
    phone
}

/// With the last look.
async fn play(phone: &Chromium, position: &Position, route: &Route) -> Position {
    phone.tap_move(position, route).await;
    phone.press(&format!("Play {}", position.write_move(route))).await;
    let after = position.after(route.to_move());
    phone.until("document.querySelector('body:not(.busy) #notice:empty')").await;
    phone.sees_position(&after).await;
    after
}

/// A short game that somebody wins on the board.
fn whole_game(variant: Variant) -> Vec<Route> {
    let play = |seed| {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(seed), Position::start(variant));
        let (mut earlier, mut routes) = (Vec::new(), Vec::new());
        while position.outcome(&earlier).is_none() && routes.len() < 60 {
            routes.push(greedy_move(&position, &mut rng));
            earlier.push(position);
            position = position.after(routes[routes.len() - 1].to_move());
        }
        position.outcome(&earlier).map(|_| routes)
    };
    (0..300).filter_map(play).filter(|routes| routes.len() >= 14).min_by_key(Vec::len).unwrap()
}

#[tokio::test]
async fn whole_games_are_played_by_taps_across_a_restart() {
    let (mut club, site) = Site::open().await;
    let phone = alices_phone(&club, club.channel).await;
    for (variant, side) in
        [(Variant::Chaughts, Color::Black), (Variant::VsOrthogonal, Color::White)]
    {
        let game = club
            .game(json!({"variant": variant.id(), "side": side.to_string().to_lowercase()}))
            .await;
        let board = club.last_post(game.place).await;
        assert_says(&board, &format!("[Open board](<{}/game/{}>)", site.url, game.number));
        phone.go(&link_in(&board.content)).await;
        let (mut position, mut written) = (Position::start(variant), Vec::new());
        for (ply, route) in whole_game(variant).iter().enumerate() {
            written.push(position.write_move(route));
            if position.turn() == side {
                play(&phone, &position, route).await;
                let post = club.last_post(game.place).await;
                assert_says(&post, &written[ply]);
                assert_eq!((post.notified, post.files.len()), (vec![club.bob], 1));
            } else {
                club.type_move(club.bob, game, &written[ply]).await;
            }
            position = position.after(route.to_move());
            phone.sees_position(&position).await;
            if ply == 9 {
                phone.screenshot(variant.id()).await;
                club.delivered().await;
                club.bot.kill();
                phone.sees("No connection").await;
                site.start_bot(&mut club).await;
            }
        }
        assert_eq!(club.database.moves(game.number).await, written);
        phone.sees("Rematch").await;
        phone.screenshot(&format!("{}-over", variant.id())).await;
        phone.assert_accessible().await;
    }

    phone.press("Review").await;
    phone.until("document.querySelector('.attached')?.naturalWidth").await;
    phone.press("Step through").await;
    phone.press("Next").await;
    phone.sees("Move 1 of").await;
    phone.keys("\u{e014}").await;
    phone.sees("1… ").await;
    phone.until("document.querySelector('.graph')").await;
    phone.assert_accessible().await;
    phone.screenshot("replay").await;
    phone.resize(1280, 720).await;
    phone.set_dark(true).await;
    phone.screenshot("replay-desktop").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_chain_turns_back_with_undo_and_a_last_look_and_is_shown_jump_by_jump() {
    let (club, site) = Site::open().await;
    let fen = "7k/7p/5p2/8/3C4/8/1p6/8 w - - 0 1";
    let game = club.game(json!({"variant": "vs-checkers", "fen": fen})).await;
    let (phone, bobs) = (alices_phone(&club, game.place).await, Chromium::phone().await);
    bobs.sign_in(&sign_in_link(&club, club.bob, game.place).await).await;
    let sent = "performance.getEntriesByType('resource').concat(performance.getEntriesByType('navigation'))";
    let bytes = phone.eval(&format!("{sent}.reduce((sum, it) => sum + it.transferSize, 0)")).await;
    assert!((20_000..150_000).contains(&bytes.as_u64().unwrap()), "{bytes}");
    assert_eq!(
        phone.eval(&format!("{sent}.every(it => it.name.startsWith('{}'))", site.url)).await,
        true
    );

    phone.set_offline(true).await;
    phone.tap("d4").await;
    assert!(phone.squares("target").await.contains(&"g7".to_owned()));
    phone.tap("a1").await;
    phone.press("Undo").await;
    assert_eq!(phone.squares("chosen").await, ["d4"]);
    phone.drag("d4", "g7").await;
    assert_eq!(phone.squares("target").await, ["a1"]);
    phone.sees("Stop here").await;
    phone.screenshot("chain").await;
    phone.tap("a1").await;
    phone.until("document.querySelector('#trouble').textContent").await;
    phone.set_offline(false).await;
    phone.sees("Play d4xg7xa1?").await;
    phone.screenshot("last-look").await;
    phone.assert_accessible().await;
    phone.press("Back").await;
    phone.sees("Stop here").await;
    assert_eq!(club.database.moves(game.number).await, [""; 0]);

    let spy = "(own => Element.prototype.animate = function (frames, timing) {
        if (frames[0].transform) window.squaresPassed = frames.length;
        return own.call(this, frames, timing);
    })(Element.prototype.animate), 0";
    bobs.eval(spy).await;
    phone.tap("a1").await;
    phone.sees("Play d4xg7xa1?").await;
    // The move is seen through although the player leaves its page.
    phone.set_offline(true).await;
    phone.press("Play d4").await;
    phone.eval("document.querySelector('nav a').click()").await;
    phone.set_offline(false).await;
    bobs.until("window.squaresPassed === 3").await;
    assert_eq!(club.database.moves(game.number).await, ["d4xg7xa1"]);
    bobs.screenshot("chain-seen").await;
    bobs.close().await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn promotion_castling_two_ways_to_a_square_and_the_most_crowded_position() {
    let (club, site) = Site::open().await;
    let phone = alices_phone(&club, club.channel).await;
    let crowded = Position::from_fen(Variant::VsOrthogonal, CROWDED).unwrap();
    let longest = greedy_move(&crowded, &mut fastrand::Rng::with_seed(1)).to_string();
    for (variant, fen, text) in [
        (Variant::Chaughts, "7k/1P6/8/8/8/8/7p/K7 w - -", "b7-a8=N"),
        (Variant::Chaughts, "k7/p7/8/8/8/8/8/4K2R w K -", "O-O"),
        (Variant::Chaughts, "7k/8/8/3pP3/2p5/2P1N3/8/K7 w - -", "Ne3xc5(c4)"),
        (Variant::VsOrthogonal, CROWDED, &longest),
    ] {
        let game = club.game(json!({"variant": variant.id(), "fen": fen})).await;
        phone.go(&format!("{}/game/{}", site.url, game.number)).await;
        let position = Position::from_fen(variant, fen).unwrap();
        let route = position.read_move(text).unwrap();
        play(&phone, &position, &route).await;
        assert_eq!(club.database.moves(game.number).await, [position.write_move(&route)]);
    }
    let answers =
        "performance.getEntriesByType('resource').filter(it => it.initiatorType === 'fetch')";
    assert_eq!(phone.eval(&format!("{answers}.every(it => it.transferSize < 60000)")).await, true);
    assert_eq!(
        phone.eval(&format!("{answers}.some(it => it.name.endsWith('/steps'))")).await,
        true
    );
    phone.screenshot("crowded").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn keys_refusals_offers_conditional_moves_and_the_next_game() {
    let (club, site) = Site::open().await;
    let (game, other) = (club.game(json!({})).await, club.game(json!({})).await);
    club.ask(club.alice, club.channel, "settings", json!({"theme": "green", "lastlook": "off"}))
        .await;
    let phone = alices_phone(&club, game.place).await;
    phone.until("document.body.dataset.theme === 'green'").await;
    phone.tap("e2").await;
    phone.tap("e6").await;
    phone.until("document.querySelector('#notice').textContent.includes('You could play')").await;
    phone.screenshot("refusal").await;

    // Enter on e2, up, and Enter again.
    phone.eval("document.querySelector('#squares [tabindex=\"0\"]').focus()").await;
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    phone.keys("\u{e007}\u{e013}").await;
    assert_eq!(phone.eval("document.activeElement.ariaLabel").await, "e3, can go here");
    phone.keys("\u{e007}").await;
    phone.sees(&format!("Next: game {}", other.number)).await;
    assert_has(
        phone.eval("document.querySelector('#announced').textContent").await.as_str().unwrap(),
        "bob to move",
    );

    phone.press("Analyse").await;
    let start = club.position(game).await;
    for line in ["a7-a6 a2-a3", "e7-e6 g2-g3"] {
        let mut position = start;
        for route in start.read_line(line).unwrap() {
            phone.tap_move(&position, &route).await;
            position = position.after(route.to_move());
        }
        phone.press("Save as conditional").await;
        phone.sees("Saved").await;
        phone.press("Undo").await;
        phone.press("Undo").await;
    }
    phone.sees_position(&start).await;
    phone.press("2. a2").await;
    phone.until("document.querySelectorAll('[data-branch]').length === 2 && document.querySelector('[aria-current]')?.textContent === '2. a2-a3'").await;
    phone.assert_accessible().await;
    phone.resize(1280, 720).await;
    phone.screenshot("analysis-desktop").await;
    phone.resize(360, 640).await;
    phone.press("Back to the game").await;
    phone.sees("Conditional moves").await;
    // What is open in the browser catches nothing that is typed in the chat.
    assert_eq!(club.database.count("players WHERE desk IS NOT NULL").await, 0);
    club.type_move(club.bob, game, "e7-e6").await;
    phone.sees("alice played 2. g2-g3").await;

    phone.press("Take back").await;
    phone.sees("Your offer waits for bob").await;
    club.press(club.bob, &club.last_post(game.place).await, "Accept takeback").await;
    phone.sees("alice to move").await;
    club.ask(club.bob, game.place, "draw", json!({})).await;
    phone.press("Accept draw").await;
    phone.sees("by agreement").await;
    club.ask(club.bob, game.place, "game rematch", json!({})).await;
    phone.press("Accept rematch").await;
    phone.sees("Game 3").await;
    phone.press("Resign").await;
    phone.sees("Resign this game?").await;
    phone.press("Resign").await;
    phone.sees("resigns.").await;

    phone.go(&link_in(&club.ask(club.alice, club.channel, "games", json!({})).await.content)).await;
    phone.sees("Your move").await;
    phone.assert_accessible().await;
    phone.screenshot("games").await;
    club.type_move(club.alice, other, "e2-e3").await;
    phone.sees("Their move").await;
    assert_eq!(phone.eval("location.href").await, format!("{}/", site.url));
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_spectator_follows_a_tournament_whose_names_stay_text() {
    let (club, _site) = Site::open().await;
    let name = "<img src=x onerror=alert(1)>";
    let rogue = club.discord.user(name);
    club.ask(
        rogue,
        club.channel,
        "tournament create",
        json!({"title": "<script>alert(2)</script>"}),
    )
    .await;
    for user in [rogue, club.bob] {
        club.ask(user, club.channel, "tournament join", json!({})).await;
    }
    club.ask(rogue, club.channel, "tournament start", json!({})).await;
    let game = club.numbered(1).await;

    let phone = Chromium::phone().await;
    phone.sign_in(&sign_in_link(&club, club.carol, club.channel).await).await;
    phone.press("Events").await;
    phone.press("No. 1").await;
    phone.sees("Tournament 1: <script>alert(2)</script>").await;
    phone.sees(&format!("{name} vs bob")).await;
    assert_eq!(
        phone
            .eval("document.querySelectorAll('main script, main img:not(.attached)').length")
            .await,
        0
    );
    phone.assert_accessible().await;
    phone.screenshot("tournament").await;
    club.type_move(club.bob, club.numbered(2).await, "e2-e3").await;
    phone.sees(&format!("game 2: {name} to move")).await;
    phone.press("Watch").await;
    phone.press("Game 1").await;
    phone.sees(&format!("{name} to move")).await;
    phone.tap("e2").await;
    assert_eq!(phone.squares("target").await, [""; 0]);
    club.type_move(rogue, game, "e2-e3").await;
    phone.sees_position(&club.position(game).await).await;
    phone.close().await;
    club.close().await;
}
