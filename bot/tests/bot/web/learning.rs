//! `chaughts play --web`, as a newcomer finds it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use chaughts_rules::{Position, Variant};
use tempfile::TempDir;

use super::browser::{Browser, ENTER, HOME};
use super::site::link_in;
use crate::puzzles::puzzles;
use crate::support::{Database, chaughts, run, signal};

struct Local {
    child: Child,
    url: String,
    database: Database,
    data: TempDir,
}

impl Local {
    async fn start() -> Local {
        let database = Database::create().await;
        let data = TempDir::new().unwrap();
        let mut command = chaughts();
        command
            .args(["play", "--web"])
            .env("CHAUGHTS_DATA", data.path())
            .env("DATABASE_URL", &database.url);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Local { child, url: link_in(&line), database, data }
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[tokio::test]
async fn a_newcomer_takes_a_lesson_solves_a_puzzle_and_plays_the_computer_and_a_friend() {
    let mut local = Local::start().await;
    let phone = Browser::phone().await;
    assert!(local.url.starts_with("http://127.0.0.1:"));
    phone.go(&local.url).await;
    phone.sees("First lesson").await;
    phone.press("First lesson").await;
    phone.sees("Lesson 1 of").await;
    phone.assert_in_view(&[".board", ".task", "#doing"]).await;
    phone.drag("c3", "d4").await;
    phone.sees("Tap each square that the piece lands on").await;
    assert_eq!(local.database.count("lessons_done").await, 0);
    // A tap on the piece that a hint has picked leaves it picked.
    phone.reload().await;
    phone.press("Hint").await;
    phone.sees("Hint:").await;
    phone.screenshot("lesson-hint").await;
    phone.tap("c3").await;
    assert_eq!(phone.squares("chosen").await, ["c3"]);
    phone.tap("e5").await;
    phone.sees("right").await;
    phone.assert_in_view(&[".board", "#doing"]).await;
    phone.screenshot("lesson-done").await;
    phone.reload().await;
    phone.sees("Next lesson").await;
    phone.press("Learn").await;
    phone.until("document.querySelectorAll('.tick.done').length === 1").await;

    phone.press("Puzzles").await;
    phone.sees("You are").await;
    let number: usize = phone.address().await.strip_prefix("/puzzles/").unwrap().parse().unwrap();
    let puzzle = puzzles().remove(number - 1);
    phone.reload().await;
    let mut position = puzzle.start;
    for (ply, route) in puzzle.solution.iter().enumerate() {
        if ply % 2 == 0 {
            phone.tap_move(&position, route).await;
        }
        position = position.after(route.to_move());
    }
    phone.until("document.querySelector('[data-tone=good]')?.innerText.includes('rating')").await;
    phone.assert_accessible().await;
    phone.screenshot("puzzle-solved").await;
    phone.keys(HOME).await;
    phone.sees_position(&puzzle.start).await;
    // The second tap is where the next puzzle's Solution button comes to be.
    phone.tap_quickly("Next puzzle", 2).await;
    phone.sees("You are").await;
    assert_eq!(local.database.count("puzzle_tries WHERE outcome = 'solved'").await, 1);
    assert_eq!(local.database.count("puzzle_tries").await, 1);
    let skipped = phone.address().await;
    phone.press("Skip").await;
    phone.until(&format!("location.pathname !== '{skipped}'")).await;
    phone.press("Solution").await;
    phone
        .until("document.querySelector('[data-tone=bad]') && document.querySelector('.moves')")
        .await;

    phone.press("Play").await;
    phone.pick_chaughts_against("Computer").await;
    phone.tap_quickly("Start", 2).await;
    let start = Position::start(Variant::Chaughts);
    let first = start.read_move("e2-e3").unwrap();
    phone.tap_move(&start, &first).await;
    phone.sees("Computer (level 1) played").await;
    phone.press("Hint").await;
    phone.sees("Hint: ").await;

    phone.press("Play").await;
    phone.pick_chaughts_against("A friend").await;
    phone.press("Start").await;
    phone.tap_move(&start, &first).await;
    phone.sees("Play e2-e3").await;
    phone.keys(ENTER).await;
    phone.sees("friend to move").await;
    phone.type_move("e6").await;
    phone.sees("player to move").await;
    phone.choose("Take back").await;
    phone.sees_position(&start.after(first.to_move())).await;
    phone.choose("Offer a draw").await;
    phone.press("Accept draw").await;
    phone.sees("by agreement").await;
    phone.press("Rematch").await;
    phone.sees("Game 3").await;
    phone.sees("friend to move").await;

    // The page hears of a move that another process makes.
    let mut terminal = chaughts();
    terminal
        .arg("play")
        .env("CHAUGHTS_DATA", local.data.path())
        .env("DATABASE_URL", &local.database.url);
    run(&mut terminal, "friend: move 3 a2-a3\n").succeeded();
    phone.sees("friend played 1. a2-a3").await;

    phone.open("/settings").await;
    phone.sees("Confirm tapped moves").await;
    assert!(!phone.offers("Sign out").await && !phone.text().await.contains("Vacation"));

    phone.close().await;
    signal(local.child.id(), "INT");
    assert!(local.child.wait().unwrap().success());
}
