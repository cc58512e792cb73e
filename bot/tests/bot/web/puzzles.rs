//! Puzzles by plain HTTP, where a request can name any step.

use serde_json::{Value, json};

use super::site::{Site, Tab};
use crate::puzzles::{daily_puzzle, puzzles};
use crate::support::{assert_has, eventually};

async fn pick(tab: &Tab, exercise: &Value, step: usize, text: impl ToString) -> Value {
    let command = json!({"solve": [exercise, step, {"pick": [text.to_string(), 0]}]});
    tab.give_as(fastrand::u32(..), &command).await
}

#[tokio::test]
async fn no_step_of_a_puzzle_can_be_skipped_seen_early_or_scored_twice() {
    let (club, site) = Site::open().await;
    club.discord.make_moderator(club.carol);
    club.ask(club.carol, club.channel, "mod daily", json!({})).await;
    eventually("it is queued", async || club.database.count("daily_puzzles").await == 1).await;
    let puzzle = daily_puzzle(&club).await;
    let number = 1 + puzzles().iter().position(|other| other.start == puzzle.start).unwrap();
    let moves: Vec<_> = puzzle.solution.iter().step_by(2).collect();
    let last = moves.len() - 1;
    let scored = async || {
        (
            club.database.count("solvers WHERE solved = 1").await,
            club.database.count("daily_solvers").await,
        )
    };

    let alice = site.tab(&club, club.alice, club.channel).await;
    let (daily, plain) = (json!({"daily": 1}), json!({"puzzle": number}));
    for exercise in [&plain, &daily] {
        for text in [String::new(), moves[last].to_string()] {
            let view = pick(&alice, exercise, last, text).await;
            assert_eq!(view["board"]["shown"]["fen"], puzzle.start.to_string());
        }
    }
    assert_eq!(scored().await, (0, 0));

    // A step that is sent again is not judged again, so it cannot cost anything either.
    for (step, route) in moves[..last].iter().enumerate() {
        assert_has(&pick(&alice, &plain, step, route).await["panel"].to_string(), "right.");
        assert_has(&pick(&alice, &plain, step, route).await["panel"].to_string(), "another step");
    }
    assert_has(
        &pick(&alice, &plain, last, moves[last]).await["panel"].to_string(),
        "Your puzzle rating",
    );
    assert_has(&pick(&alice, &daily, last, moves[last]).await["panel"].to_string(), "another step");
    assert_eq!(scored().await, (1, 0));
    for _ in 0..2 {
        for (step, route) in moves.iter().enumerate() {
            pick(&alice, &daily, step, route).await;
        }
        assert_eq!(scored().await, (1, 1));
    }
    club.close().await;
}

#[tokio::test]
async fn no_puzzle_opens_with_a_mark_on_its_board() {
    let (club, site) = Site::open().await;
    let alice = site.tab(&club, club.alice, club.channel).await;
    for (number, puzzle) in (1..).zip(puzzles()) {
        let exercise = json!({"puzzle": number});
        // A refusal has no picture of its own.
        for text in ["", "pardon"] {
            let board = &pick(&alice, &exercise, 0, text).await["board"];
            assert_eq!(board["shown"]["fen"], puzzle.start.to_string());
            assert_eq!(
                (&board["shown"]["signs"], &board["shown"]["ways"]),
                (&json!([]), &json!([]))
            );
            assert!(board["play"]["chosen"].is_null() && board["play"]["scene"].is_null());
            let steps = board["play"]["steps"].as_object().unwrap();
            assert!(steps.values().all(|step| step["why"].is_null()));
        }
    }
    club.close().await;
}

#[tokio::test]
async fn a_stray_tap_in_a_puzzle_gets_the_rule_and_no_move() {
    let (club, site) = Site::open().await;
    let alice = site.tab(&club, club.alice, club.channel).await;
    for puzzle in puzzles().into_iter().filter(|puzzle| puzzle.start.must_capture()) {
        let (start, from) = (puzzle.start, puzzle.solution[0].from().to_string());
        for to in ["a1", "d4", "e5"] {
            let tap = json!({"variant": start.variant(), "fen": start.to_string(), "from": from, "to": to});
            let view: Value =
                serde_json::from_str(&alice.post("/why", tap).await.text().await.unwrap()).unwrap();
            assert!(!view["notice"].as_str().unwrap().contains("You could play"), "{view}");
            let ways = view["overlay"]["ways"].as_array().cloned().unwrap_or_default();
            assert!(ways.iter().all(|way| way["stroke"] != "choice"), "{view}");
        }
    }
    club.close().await;
}
