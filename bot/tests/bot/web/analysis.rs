//! Trees of lines, conditional moves, and reviews.

use chaughts_rules::{Layout, Position, Variant};
use serde_json::json;

use super::browser::{Browser, END, HOME, LEFT, RIGHT};
use super::site::{Page, Site};
use crate::study::lost_by_bob;

async fn tap_line(phone: &Browser, start: Position, line: &str) -> Position {
    let mut position = start;
    for route in start.read_line(line).unwrap() {
        phone.tap_move(&position, &route).await;
        position = position.after(route.to_move());
    }
    phone.sees_position(&position).await;
    position
}

async fn lists(phone: &Browser, rows: &str) {
    let listed = "[...document.querySelectorAll('.lines > div')].map(row => [...row.children].map(it => it.textContent).join(' ')).join(' | ')";
    phone.until(&format!("{listed} === '{rows}'")).await;
}

fn moves_in(page: &Page) -> usize {
    page.setup()["frames"].as_array().unwrap().len() - 1
}

#[tokio::test]
async fn lines_are_added_promoted_deleted_and_stepped_along_over_a_slow_connection() {
    let (club, _site) = Site::open().await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/analysis").await;
    let start = Position::start(Variant::Chaughts);
    phone.sees_position(&start).await;
    phone.set_latency(400).await;
    for square in ["e2", "e3", "e7", "e6"] {
        phone.tap(square).await;
    }
    phone.keys(LEFT).await;
    for square in ["a7", "a6", "c2", "c3"] {
        phone.tap(square).await;
    }
    lists(&phone, "1. e2-e3 e7-e6 | 1… a7-a6 2. c2-c3").await;
    phone.set_latency(0).await;

    let side_line = start.read_line("e2-e3 a7-a6 c2-c3").unwrap();
    let end = side_line.iter().fold(start, |position, route| position.after(route.to_move()));
    phone.keys(HOME).await;
    phone.sees_position(&start).await;
    phone.keys(END).await;
    phone.sees_position(&end).await;
    phone.choose("Put this line first").await;
    lists(&phone, "1. e2-e3 a7-a6 | 1… e7-e6 | 2. c2-c3").await;
    phone.press("1… e7-e6").await;
    phone.choose("Delete from this move").await;
    lists(&phone, "1. e2-e3 a7-a6 2. c2-c3").await;
    assert_eq!(club.database.count("analysis_trees").await, 1);

    // The move on the board is deleted, also while it is still on its way.
    phone.press("a7-a6").await;
    phone.set_latency(1500).await;
    phone.drag("e3", "e4").await;
    phone.until("document.body.matches('.busy')").await;
    phone.choose("Delete from this move").await;
    lists(&phone, "1. e2-e3 a7-a6 2. c2-c3 | 2. e3-e4").await;
    phone.set_latency(0).await;
    lists(&phone, "1. e2-e3 a7-a6 2. c2-c3").await;

    phone.press("Set up a position").await;
    phone.press("Empty the board").await;
    phone.press("Analyse").await;
    phone.until("document.querySelector('[data-tone=bad]')").await;
    phone.screenshot("set-up-refused").await;
    for (piece, square) in [("K", "a1"), ("k", "h8"), ("Q", "d4"), ("p", "h7")] {
        phone.tap_on(&format!("document.querySelector('[name=piece][value={piece}]')")).await;
        phone.tap(square).await;
    }
    phone.press("Analyse").await;
    phone
        .sees_position(&Position::from_fen(Variant::Chaughts, "7k/7p/8/8/3Q4/8/8/K7 w").unwrap())
        .await;
    phone.eval("document.querySelector('#positions').scrollIntoView()").await;
    phone.screenshot("other-positions").await;
    phone.assert_accessible().await;
    phone.tap_on("document.querySelector('.positions a')").await;
    lists(&phone, "1. e2-e3 a7-a6 2. c2-c3").await;
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn conditional_lines_are_saved_and_removed_and_one_that_is_being_entered_outlasts_a_move() {
    let (club, _site) = Site::open().await;
    let game = club.game(json!({})).await;
    club.play(club.alice, game, "e2-e3").await;
    let phone = Browser::of(&club, club.alice, game.place).await;
    phone.choose("Analyse").await;
    let start = club.position(game).await;
    for line in ["a7-a6 a2-a3", "e7-e6 g2-g3", "c7-c6 c2-c3"] {
        tap_line(&phone, start, line).await;
        phone.press("Save as conditional").await;
        phone.sees("Saved").await;
        phone.keys(&LEFT.repeat(2)).await;
    }
    phone.press("2. g2-g3").await;
    phone.resize(1280, 760).await;
    phone.screenshot("conditions").await;
    phone.resize(360, 640).await;
    phone.keys(&LEFT.repeat(2)).await;
    phone.tap_on("document.querySelector('.conditions form:last-child button')").await;
    phone.until("document.querySelectorAll('.conditions form').length === 2").await;
    // What is open in the browser catches nothing that is typed in the chat.
    assert_eq!(club.database.count("players WHERE desk IS NOT NULL").await, 0);

    let entered = tap_line(&phone, start, "e7-e6 g2-g3 a7-a6").await;
    phone.tap("a2").await;
    club.type_move(club.bob, game, "e7-e6").await;
    phone.until("document.querySelectorAll('.moves .played').length === 3").await;
    phone.sees_position(&entered).await;
    assert_eq!(phone.squares("chosen").await, ["a2"]);
    phone.tap("a3").await;
    phone.press("Save as conditional").await;
    phone.sees("Saved").await;
    club.type_move(club.bob, game, "a7-a6").await;
    assert_eq!(
        club.database.moves(game.number).await,
        ["e2-e3", "e7-e6", "g2-g3", "a7-a6", "a2-a3"]
    );
    phone.close().await;
    club.close().await;
}

#[tokio::test]
async fn each_game_has_a_tree_of_its_own_with_the_lines_from_the_chat_and_nobody_elses() {
    let (club, site) = Site::open().await;
    let game = club.game(json!({})).await;
    club.game(json!({})).await;
    club.ask(club.alice, game.place, "analyse", json!({"moves": "a2-a3 a7-a6"})).await;
    club.ask(club.bob, game.place, "if", json!({"moves": "e2-e3 e7-e6"})).await;
    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/game/2/analysis").await;
    tap_line(&phone, Position::start(Variant::Chaughts), "c2-c3").await;
    phone.keys(&[HOME, RIGHT, RIGHT].concat()).await;
    lists(&phone, "1. c2-c3").await;
    assert_eq!(phone.eval("location.pathname").await, "/game/2/analysis");
    phone.open("/game/1/analysis").await;
    lists(&phone, "1. a2-a3 a7-a6").await;
    for (user, moves) in [(club.bob, 2), (club.carol, 0)] {
        let tab = site.tab(&club, user, club.channel).await;
        assert_eq!(moves_in(&tab.open("/game/1/analysis").await), moves);
    }
    phone.close().await;
    club.close().await;
}

/// A line of quiet moves that does not end the game.
fn quiet_line(plies: usize, rng: &mut fastrand::Rng) -> Vec<String> {
    let mut positions = vec![Position::start(Variant::Chaughts)];
    let mut line = Vec::new();
    while line.len() < plies && positions[line.len()].outcome(&positions[..line.len()]).is_none() {
        let position = positions[line.len()];
        let played = rng.choice(position.legal_moves()).unwrap();
        line.push(position.route(played).to_string());
        positions.push(position.after(played));
    }
    line
}

#[tokio::test]
async fn a_tree_keeps_every_line_up_to_its_limit_and_its_page_grows_no_faster() {
    let (club, site) = Site::open().await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut before = 0;
    let full = loop {
        let text = quiet_line(100, &mut rng).join(" ");
        let page = tab.act("/analysis/setup", &[("game", "chaughts"), ("text", &text)]).await;
        if page.address.starts_with("/analysis/setup") {
            page.says("up to 3");
            break tab.open("/analysis").await;
        }
        assert!(moves_in(&page) > before);
        before = moves_in(&page);
        assert!(page.html.len() < 30_000 + 600 * before, "{} for {before}", page.html.len());
    };
    println!("a tree of {before} half-moves makes a page of {} bytes", full.html.len());
    assert!(moves_in(&full) == before && before > 2900);

    let phone = Browser::of(&club, club.alice, club.channel).await;
    phone.open("/analysis").await;
    assert_eq!(phone.eval("document.querySelectorAll('.moves a').length").await, before);
    phone.choose("Delete all").await;
    phone.press("Delete all").await;
    phone.sees("Move the pieces of both sides").await;
    phone.close().await;

    let pgn = "[Variant \"vs-checkers-fair\"]\r\n\r\n1. b4-a5 *\r\n".replace(
        "b4-a5",
        &Layout::FAIR.start().route(Layout::FAIR.start().legal_moves()[0]).to_string(),
    );
    let paste = async |text: &str| {
        tab.act("/analysis/setup", &[("game", "chaughts"), ("text", text)]).await
    };
    assert!(paste(&pgn).await.address.starts_with("/analysis?game=vs-checkers-fair"));
    paste(&pgn.repeat(2)).await.says("more than one game");
    paste("1. e2-e5").await.says("against the rules");
    club.close().await;
}

#[tokio::test]
async fn lines_from_one_position_too_many_are_refused_until_another_is_cleared() {
    let (club, site) = Site::open().await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let paste = async |text: &str| {
        tab.act("/analysis/setup", &[("game", "chaughts"), ("text", text)]).await
    };
    paste("hello").await.says("I see no position or moves");
    paste("1. e2-e3").await;
    let copies = "INSERT INTO analysis_trees (player_id, variant, start_fen, parents, moves)
                  SELECT player_id, variant, replace(start_fen, ' 0 1', ' 0 ' || number), parents, moves
                  FROM analysis_trees, generate_series(2, 100) number";
    club.database.execute(copies).await;
    let ending = "[Variant \"chaughts\"] [FEN \"7k/7p/8/8/3Q4/8/8/K7 w\"] 1. Qd4-d5";
    paste(ending).await.says("up to 100 positions");
    let first = paste("1. a2-a3").await;
    assert_eq!(moves_in(&first), 2);
    let query = first.address.split_once('?').unwrap().1;
    tab.act(&format!("/analysis/do/clear?{query}"), &[]).await;
    assert_eq!(moves_in(&paste(ending).await), 1);
    assert_eq!(club.database.count("analysis_trees").await, 100);
    club.close().await;
}

#[tokio::test]
async fn a_review_explains_a_mistake_and_its_better_move_can_be_played() {
    let (club, _site) = Site::open().await;
    let game = lost_by_bob(&club).await;
    let phone = Browser::of(&club, club.bob, game.place).await;
    phone.press("Review").await;
    phone.sees("This lost the game").await;
    phone.assert_in_view(&[".board", ".explanation:not([hidden]) .main"]).await;
    let fen = async || phone.eval("document.querySelector('.board').dataset.fen").await;
    let after_the_mistake = fen().await;
    phone.press("Better: ").await;
    phone.sees("Back to the game's moves").await;
    phone.screenshot("review-better").await;
    let better = Position::from_fen(Variant::VsCheckers24, fen().await.as_str().unwrap()).unwrap();
    assert_ne!(fen().await, after_the_mistake);
    tap_line(&phone, better, &better.route(better.legal_moves()[0]).to_string()).await;
    phone.press("Back to the game's moves").await;
    phone.keys(RIGHT).await;
    phone
        .until(&format!("document.querySelector('.board').dataset.fen === {after_the_mistake}"))
        .await;

    phone.keys(HOME).await;
    phone.tap_on("document.querySelector('.graph')").await;
    phone
        .until("['#2', '#3'].includes(document.querySelector('.moves [aria-current]')?.hash)")
        .await;
    phone.open("/game/1/analysis#1").await;
    phone.press("Best line").await;
    phone.sees("The computer would play 1…").await;
    phone.close().await;
    club.close().await;
}
