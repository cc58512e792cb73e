//! `chaughts play --web`, as a newcomer finds it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use chaughts_rules::{Position, Variant};
use tempfile::TempDir;

use super::chromium::Chromium;
use super::site::link_in;
use crate::puzzles::{number_in, puzzles};
use crate::support::{Database, chaughts, run, signal};

struct Local {
    child: Child,
    url: String,
    database: Database,
    data: TempDir,
}

impl Local {
    async fn start() -> Local {
        let (database, data) = (Database::create().await, TempDir::new().unwrap());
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
    let (mut local, phone) = (Local::start().await, Chromium::phone().await);
    assert!(local.url.starts_with("http://127.0.0.1:"));
    phone.go(&local.url).await;
    phone.sees("First lesson").await;
    phone.screenshot("welcome").await;
    phone.press("First lesson").await;
    phone.sees("lesson 1 of").await;
    phone.assert_accessible().await;
    phone.screenshot("lesson").await;
    phone.sees("Tap a piece").await;
    phone.drag("c3", "d4").await;
    phone.sees("Tap each square that the piece lands on").await;
    assert_eq!(local.database.count("lessons_done").await, 0);
    phone.sees("Take the bishop").await;
    phone.drag("c3", "e5").await;
    phone.sees("right").await;

    phone.press("Puzzles").await;
    phone.press("Chaughts").await;
    phone.sees("You are").await;
    let puzzle = puzzles().remove(number_in(&phone.text().await) - 1);
    phone.go(phone.eval("location.href").await.as_str().unwrap()).await;
    let mut position = puzzle.start;
    for (ply, route) in puzzle.solution.iter().enumerate() {
        if ply % 2 == 0 {
            phone.tap_move(&position, route).await;
        }
        position = position.after(route.to_move());
    }
    phone.sees("Your puzzle rating").await;
    phone.screenshot("puzzle").await;
    assert_eq!(local.database.count("puzzle_tries WHERE outcome = 'solved'").await, 1);

    phone.press("Play").await;
    phone.press("Chaughts").await;
    phone.sees("capture by jumping").await;
    phone.screenshot("new-game").await;
    phone.press("White 1").await;
    let start = Position::start(Variant::Chaughts);
    let first = start.read_move("e2-e3").unwrap();
    phone.tap_move(&start, &first).await;
    phone.press("Play e2").await;
    phone.sees("Computer (level 1) played").await;
    phone.press("Hint").await;
    phone.sees("Hint: ").await;

    phone.press("Play").await;
    phone.press("Chaughts").await;
    phone.press("Play a friend").await;
    phone.tap_move(&start, &first).await;
    phone.press("Play e2").await;
    phone.sees("friend to move").await;
    phone.eval("document.querySelector('#typing input').focus()").await;
    phone.keys("e6\u{e007}").await;
    phone.press("Play e7").await;
    phone.sees("player to move").await;
    phone.press("Take back").await;
    phone.sees_position(&start.after(first.to_move())).await;
    phone.press("Offer a draw").await;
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

    phone.close().await;
    signal(local.child.id(), "INT");
    assert!(local.child.wait().unwrap().success());
}
