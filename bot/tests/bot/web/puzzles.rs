//! Puzzles by plain HTTP, where a request can name any step.

use serde_json::Value;

use super::site::{Page, Site, Tab};
use crate::puzzles::puzzles;

async fn try_move(tab: &Tab, number: usize, step: usize, text: impl ToString) -> Page {
    tab.act(&format!("/puzzles/{number}/move?step={step}"), &[("move", &text.to_string())]).await
}

#[tokio::test]
async fn no_step_of_a_puzzle_can_be_skipped_seen_early_or_scored_twice() {
    let (club, site) = Site::open().await;
    let (number, puzzle) = (1..).zip(puzzles()).find(|(_, it)| it.solution.len() > 2).unwrap();
    let moves: Vec<_> = puzzle.solution.iter().step_by(2).collect();
    let last = moves.len() - 1;
    let scored = async || club.database.count("solvers WHERE solved = 1").await;

    let alice = site.tab(&club, club.alice, club.channel).await;
    for page in [
        alice.open(&format!("/puzzles/{number}?step={last}")).await,
        try_move(&alice, number, last, moves[last]).await,
    ] {
        assert_eq!(page.setup()["frames"].as_array().unwrap().len(), 1);
        assert_eq!(page.frame()["fen"], puzzle.start.to_string());
    }
    assert_eq!(scored().await, 0);

    // A step that is sent again is not judged again, so it cannot cost anything either.
    for (step, route) in moves[..last].iter().enumerate() {
        try_move(&alice, number, step, route).await.says("right.");
        try_move(&alice, number, step, route).await.says("another step");
    }
    let solved = try_move(&alice, number, last, moves[last]).await;
    solved.says("Your puzzle rating");
    for (step, route) in moves.iter().enumerate() {
        try_move(&alice, number, step, route).await;
    }
    assert_eq!(scored().await, 1);

    // What shows one puzzle's solution shows no other's, and shows nobody else this one's.
    let elsewhere = solved.address.replace(&format!("/{number}?"), &format!("/{}?", number + 1));
    let bob = site.tab(&club, club.bob, club.channel).await;
    for page in [alice.open(&elsewhere).await, bob.open(&solved.address).await] {
        assert_eq!(page.setup()["frames"].as_array().unwrap().len(), 1);
    }
    club.close().await;
}

#[tokio::test]
async fn no_puzzle_opens_with_a_mark_on_its_board() {
    let (club, site) = Site::open().await;
    let alice = site.tab(&club, club.alice, club.channel).await;
    for (number, puzzle) in (1..).zip(puzzles()).step_by(5) {
        let setup = alice.open(&format!("/puzzles/{number}")).await.setup();
        let frame = &setup["frames"][0];
        assert_eq!(frame["fen"], puzzle.start.to_string());
        assert!(frame["signs"].is_null() && frame["ways"].is_null() && setup["chosen"].is_null());
        assert!(setup["steps"].as_object().unwrap().values().all(|step| step["why"].is_null()));
    }
    club.close().await;
}

#[tokio::test]
async fn a_stray_tap_in_a_puzzle_gets_the_rule_and_no_move() {
    let (club, site) = Site::open().await;
    let stranger = site.stranger();
    for puzzle in puzzles().into_iter().filter(|puzzle| puzzle.start.must_capture()).step_by(5) {
        let start = puzzle.start;
        let from = puzzle.solution[0].from();
        for to in ["a1", "d4", "e5"] {
            let path = format!(
                "/position/why?language=en&variant={}&fen={start}&step={from}&to={to}",
                start.variant().id()
            );
            let answer: Value = serde_json::from_str(&stranger.open(&path).await.html).unwrap();
            assert!(!answer["why"].as_str().unwrap().contains("You could play"), "{answer}");
            let ways = answer["frame"]["ways"].as_array().cloned().unwrap_or_default();
            assert!(ways.iter().all(|way| way["stroke"] != "choice"), "{answer}");
        }
    }
    club.close().await;
}
