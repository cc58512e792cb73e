//! Building a move on the board, typing one, and the last look.

use chaughts_rules::{Position, Variant};
use serde_json::json;

use super::browser::{Browser, END, ENTER, ESCAPE, LEFT, UP};
use super::games::play;
use super::site::Site;
use crate::support::{CROWDED, assert_has, greedy_move};

const NO_MOVES: [&str; 0] = [];

#[tokio::test]
async fn a_chain_turns_back_with_undo_and_from_the_last_look_and_is_shown_jump_by_jump() {
    let (club, _site) = Site::open().await;
    let fen = "7k/7p/5p2/8/3C4/8/1p6/8 w - - 0 1";
    let game = club.game(json!({"variant": "vs-checkers", "fen": fen})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    let bobs = Browser::of(&club, club.bob, game.place).await;

    phone.set_offline(true).await;
    phone.tap("d4").await;
    phone.tap("a1").await;
    phone.press("Undo").await;
    assert_eq!(phone.squares("chosen").await, ["d4"]);
    phone.drag("d4", "g7").await;
    phone.sees("Stop here").await;
    assert_eq!(phone.squares("target").await, ["a1"]);
    phone.screenshot("chain").await;
    phone.set_offline(false).await;
    phone.tap("g3").await;
    phone.until("document.querySelector('[data-notice]').innerText.includes('g3')").await;
    assert_eq!(phone.squares("chosen").await, ["g7"]);
    phone.screenshot("chain-refused").await;

    for way_back in ["button", "key"] {
        phone.tap("a1").await;
        phone.sees("Play d4xg7xa1").await;
        phone.assert_in_view(&[".board", ".ask"]).await;
        phone.screenshot("last-look").await;
        if way_back == "key" {
            phone.keys(ESCAPE).await
        } else {
            phone.press("Back").await
        }
        phone.sees("Stop here").await;
    }
    assert_eq!(club.database.moves(game.number).await, NO_MOVES);

    let spy = "(own => Element.prototype.animate = function (frames, timing) {
        if (frames[0].transform) window.squaresPassed = frames.length;
        return own.call(this, frames, timing);
    })(Element.prototype.animate), 0";
    bobs.eval(spy).await;
    phone.tap("a1").await;
    phone.sees("Play d4xg7xa1").await;
    phone.assert_accessible().await;
    // The move is seen through although the player leaves its page.
    phone.set_offline(true).await;
    phone.press("Play d4").await;
    phone.until("document.querySelector('#trouble').textContent").await;
    phone.eval("document.querySelector('.menu a').click()").await;
    phone.set_offline(false).await;
    bobs.until("window.squaresPassed === 3").await;
    phone.sees("Their move").await;
    assert_eq!(club.database.moves(game.number).await, ["d4xg7xa1"]);
    bobs.close().await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn promotion_castling_crowning_two_ways_to_a_square_and_the_most_crowded_position() {
    let (club, _site) = Site::open().await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    let open = async |variant: Variant, fen: &str| {
        let game = club.game(json!({"variant": variant.id(), "fen": fen})).await;
        phone.open(&format!("/game/{}", game.number)).await;
        game.number
    };
    let crowded = Position::from_fen(Variant::VsOrthogonal, CROWDED).unwrap();
    let longest = greedy_move(&crowded, &mut fastrand::Rng::with_seed(1)).to_string();
    for (variant, fen, text) in [
        (Variant::Chaughts, "7k/1P6/8/8/8/8/7p/K7 w - -", "b7-a8=N"),
        (Variant::Chaughts, "k7/p7/8/8/8/8/8/4K2R w K -", "O-O"),
        (Variant::Chaughts, "7k/8/8/3pP3/2p5/2P1N3/8/K7 w - -", "Ne3xc5(c4)"),
        (Variant::VsOrthogonal, CROWDED, &longest),
    ] {
        let number = open(variant, fen).await;
        let position = Position::from_fen(variant, fen).unwrap();
        let route = position.read_move(text).unwrap();
        play(&phone, &position, &route).await;
        assert_eq!(club.database.moves(number).await, [position.write_move(&route)]);
    }
    let answers =
        "performance.getEntriesByType('resource').filter(it => it.initiatorType === 'fetch')";
    assert_eq!(
        phone.eval(&format!("{answers}.every(it => it.decodedBodySize < 60000)")).await,
        true
    );
    assert_eq!(
        phone.eval(&format!("{answers}.some(it => it.name.includes('/steps?'))")).await,
        true
    );

    open(Variant::Chaughts, "7k/1P6/8/8/8/8/7p/K7 w - -").await;
    phone.drag("b7", "b8").await;
    phone.until("document.querySelectorAll('.board .promotion button').length === 4").await;
    phone.screenshot("promotion").await;
    open(Variant::Chaughts, "k7/p7/8/8/8/8/8/4K2R w K -").await;
    phone.drag("e1", "h1").await;
    phone.sees("Play O-O").await;
    open(Variant::VsCheckers24, "7k/2r1p3/5D2/8/8/8/8/D7 w").await;
    phone.drag("f6", "d8").await;
    phone.until("document.querySelector('[data-square=d8]').ariaLabel.includes('crowned')").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn the_keyboard_moves_and_each_setting_does_what_it_says() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    let box_is = async |text: &str| {
        phone.until(&format!("document.activeElement.name === 'move' && document.activeElement.value === '{text}'")).await;
    };
    let corrects = "['autocorrect', 'autocapitalize', 'spellcheck'].map(it => document.querySelector('[name=move]').getAttribute(it))";
    assert_eq!(phone.eval(corrects).await, json!(["off", "off", "false"]));
    phone.type_move("e2-e6").await;
    phone.sees("You could play").await;
    box_is("e2-e6").await;
    phone.screenshot("refusal").await;
    phone.eval("window.notes = 0, OscillatorNode.prototype.start = () => notes++, OscillatorNode.prototype.stop = () => 0").await;
    phone.type_move("a3").await;
    phone.sees("bob to move").await;
    club.play(club.bob, game, "a7-a6").await;
    phone.sees("Your move").await;
    box_is("").await;

    assert_eq!(phone.eval("notes").await, 2);

    phone.press("Settings").await;
    for switch in ["Sounds", "Confirm typed moves", "Confirm tapped moves", "Board as text"] {
        phone.press(switch).await;
    }
    phone.eval("(it => (it.value = 'green', it.dispatchEvent(new Event('change', {bubbles: true}))))(document.querySelector('#theme-value'))").await;
    phone.until("document.querySelector('body:not(.busy)')?.dataset.theme === 'green'").await;
    phone.eval("history.back()").await;
    phone.sees("1  R N B Q K B N R").await;
    phone.type_move("c3").await;
    phone.sees("Play c2-c3").await;
    assert_eq!(club.database.moves(game.number).await.len(), 2);
    phone.keys(ENTER).await;
    phone.sees("bob to move").await;
    box_is("").await;
    club.play(club.bob, game, "c7-c6").await;
    phone.sees("Your move").await;

    // Enter on e2, up, and Enter again.
    phone.eval("document.querySelector('.squares [tabindex=\"0\"]').focus()").await;
    phone.keys(&[ENTER, UP].concat()).await;
    assert_eq!(phone.eval("document.activeElement.ariaLabel").await, "e3, can go here");
    phone.keys(ENTER).await;
    phone.sees("bob to move").await;
    assert_has(&phone.text().await, "alice played 3. e2-e3");
    assert_eq!(phone.eval("notes").await, 2);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn a_move_that_lets_the_king_be_taken_gets_a_last_look_whatever_the_settings() {
    let (club, _site) = Site::open().await;
    let fen = "r7/4k2p/8/3D4/2D5/8/7D/8 b";
    let game = club.game(json!({"variant": "vs-checkers-24", "fen": fen, "side": "black"})).await;
    club.ask(club.alice, club.channel, "settings", json!({"lastlook": "off"})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    phone.drag("e7", "e6").await;
    phone.sees("could take your king").await;
    assert_eq!(club.database.moves(game.number).await, NO_MOVES);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn nothing_that_is_done_while_a_move_is_checked_loses_or_adds_one() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    club.ask(club.bob, game.place, "if", json!({"moves": "e2-e3 e7-e6"})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;

    // Words that are no move end the last look, and leave the board free.
    phone.drag("a2", "a3").await;
    phone.sees("Play a2-a3").await;
    phone.type_move("yes").await;
    phone.until("document.querySelector('[data-square=a2]').matches('.full.movable')").await;

    club.ask(club.alice, club.channel, "settings", json!({"lastlook": "off"})).await;
    phone.reload().await;
    phone.set_offline(true).await;
    phone.drag("e2", "e3").await;
    phone.until("document.querySelector('#trouble').textContent").await;
    phone.keys(ESCAPE).await;
    phone.until("document.querySelector('[data-square=e3]').matches('.full')").await;
    phone.drag("a2", "a3").await;
    phone.keys(&[LEFT, END].concat()).await;
    phone.set_offline(false).await;
    phone.sees("bob played").await;
    phone.tap("c2").await;
    phone.until("document.querySelector('[data-square=c2]').matches('.chosen')").await;
    assert_eq!(club.database.moves(game.number).await, ["e2-e3", "e7-e6"]);

    // A move that is refused after its page was left is still told of.
    let hold_acts = "(own => window.fetch = async (url, options) => {
        if (options.method === 'POST') await new Promise(resolve => window.release = resolve);
        return own(url, options);
    })(fetch), 0";
    phone.eval(hold_acts).await;
    phone.tap("c3").await;
    phone.until("window.release !== undefined").await;
    phone.eval("document.querySelector('.menu a').click()").await;
    phone.sees("My games").await;
    club.play(club.alice, game, "g2-g3").await;
    phone.eval("release()").await;
    phone.until("document.querySelector('#trouble').textContent").await;
    assert_eq!(phone.address().await, "/");
    assert_eq!(club.database.moves(game.number).await, ["e2-e3", "e7-e6", "g2-g3"]);
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn the_whole_board_shows_on_a_phone_on_its_side_and_a_refusal_on_one_that_is_upright() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    let shows = async |selector: &str| {
        let is_uncovered = format!(
            "(it => (box => it.contains(document.elementFromPoint(box.left + 20, box.bottom - 2)))(it.getBoundingClientRect()))
             (document.querySelector('{selector}'))"
        );
        phone.until(&is_uncovered).await;
    };
    phone.resize(640, 360).await;
    for selector in [".board", ".bar.white", ".steps"] {
        shows(selector).await;
    }
    phone.screenshot("on-its-side").await;
    phone.resize(360, 640).await;
    phone.tap("e2").await;
    phone.tap("e5").await;
    phone.sees("cannot go to e5").await;
    phone.screenshot("long-refusal").await;
    shows("[data-notice]").await;
    phone.close().await;
    club.close().await;
}
