//! Lessons, puzzles and the daily puzzle.

use chaughts_rules::{Layout, Position, Route, Variant};
use loopback_discord::{Fault, Message, Route as Request};
use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says, chaughts, eventually, labels, run};

pub struct Puzzle {
    pub start: Position,
    pub solution: Vec<Route>,
    pub themes: String,
}

/// The set, as `chaughts puzzles` prints it.
pub fn puzzles() -> Vec<Puzzle> {
    let read = |row: &str| {
        let [variant, fen, moves, themes] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let start = Position::from_fen(Layout::named(variant).unwrap().variant(), fen).unwrap();
        assert!(!themes.is_empty());
        Puzzle { start, solution: start.read_line(moves).unwrap(), themes: themes.to_owned() }
    };
    run(chaughts().arg("puzzles"), "").succeeded().lines().map(read).collect()
}

pub fn number_in(text: &str) -> usize {
    let digits = text.split_once("Puzzle ").unwrap().1;
    digits.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

pub async fn type_in(
    club: &Club<impl Host>,
    user: u64,
    place: u64,
    text: impl ToString,
) -> Message {
    club.ask(user, place, "move", json!({"move": text.to_string()})).await
}

pub async fn type_solution(club: &Club<impl Host>, user: u64, puzzle: &Puzzle) -> Message {
    let mut replies = Vec::new();
    for route in puzzle.solution.iter().step_by(2) {
        replies.push(type_in(club, user, club.channel, route).await);
    }
    replies.pop().unwrap()
}

pub async fn daily_puzzle(club: &Club) -> Puzzle {
    let newest = sqlx::query_scalar("SELECT puzzle FROM daily_puzzles ORDER BY id DESC");
    let number: i32 = newest.fetch_one(&club.database.pool).await.unwrap();
    puzzles().remove(number as usize - 1)
}

fn wrong_move(puzzle: &Puzzle) -> Route {
    let start = &puzzle.start;
    let is_wrong = |played: &_| {
        *played != puzzle.solution[0].to_move() && start.after(*played).outcome(&[]).is_none()
    };
    start.route(start.legal_moves().into_iter().find(is_wrong).unwrap())
}

#[tokio::test]
async fn the_first_lesson_is_one_tap_from_the_help_and_progress_outlasts_a_restart() {
    let mut club = Club::open().await;
    let help = club.ask(club.alice, club.channel, "help", json!({})).await;
    let lesson = club.press(club.alice, &help, "First lesson").await;
    assert_says(&lesson, "lesson 1 of 6");
    let wrong = club.press(club.alice, &lesson, "c3xa5").await;
    assert_says(&wrong, "misses the goal");
    assert!(wrong.files[0].description.contains("from c3 to a5"), "{wrong:?}");
    let hint = club.press(club.alice, &wrong, "Hint").await;
    assert_says(&hint, "just behind the bishop");
    let done = club.press(club.alice, &hint, "e5 over d4").await;
    assert_says(&club.press(club.alice, &done, "Next").await, "Jump backwards");

    club.bot.kill();
    club.start_bot().await;
    assert_says(&type_in(&club, club.alice, club.channel, "d4-e3").await, "Jump backwards");
    assert_says(&type_in(&club, club.alice, club.channel, "D4 x F2").await, "**right.**");
    let courses = club.ask(club.alice, club.channel, "learn", json!({})).await;
    assert_says(&courses, "2 of 6 done");
    assert_says(&club.press(club.alice, &courses, "Diagonal men").await, "lesson 3 of 6");
    club.close().await;
}

#[tokio::test]
async fn every_course_can_be_played_to_its_end() {
    let club = Club::in_process().await;
    for army in ["diagonal", "chess", "orthogonal", "chaughts"] {
        let mut shown = club.ask(club.alice, club.channel, "learn", json!({"army": army})).await;
        while !shown.content.contains("last lesson") {
            assert!(shown.ephemeral && shown.files.len() == 1, "{shown:?}");
            let label = ["Play it", "Show the answer", "Next"]
                .into_iter()
                .find(|label| labels(&shown).contains(label));
            shown = club.press(club.alice, &shown, label.unwrap()).await;
        }
    }
    assert_eq!(club.database.count("lessons_done").await, 23);
    club.close().await;
}

#[tokio::test]
async fn puzzles_are_new_each_time_are_solved_by_taps_and_get_harder() {
    let club = Club::in_process().await;
    let set = puzzles();
    let mut seen = Vec::new();
    let mut shown =
        club.ask(club.alice, club.channel, "puzzle", json!({"variant": "vs-orthogonal"})).await;
    for _ in 0..12 {
        let number = number_in(&shown.content);
        let puzzle = &set[number - 1];
        let mut position = set[number - 1].start;
        assert!(!seen.contains(&number) && position.variant() == Variant::VsOrthogonal);
        seen.push(number);
        for route in &puzzle.solution {
            if position.turn() == puzzle.start.turn() {
                shown = club.tap_until("**right.**", club.alice, &shown, &position, route).await.0;
            }
            position = position.after(route.to_move());
        }
        assert_says(&shown, "Your puzzle rating");
        shown = club.press(club.alice, &shown, "Next").await;
    }
    assert_says(
        &club.ask(club.bob, club.channel, "profile", json!({"player": club.alice})).await,
        "12 solved, streak 12",
    );
    let rating = |number| format!("(SELECT rating FROM puzzle_ratings WHERE puzzle = {number})");
    let has_risen =
        format!("solvers WHERE rating > 1000 AND {} > {} + 150", rating(seen[11]), rating(seen[0]));
    assert_eq!(club.database.count(&has_risen).await, 1);
    club.close().await;
}

#[tokio::test]
async fn only_the_first_try_without_a_hint_is_rated() {
    let club = Club::open().await;
    let set = puzzles();
    let next = async || {
        let shown = club.ask(club.alice, club.channel, "puzzle", json!({})).await;
        (&set[number_in(&shown.content) - 1], shown)
    };
    let (puzzle, _) = next().await;
    assert_says(&type_solution(&club, club.alice, puzzle).await, "(+");

    let (puzzle, _) = next().await;
    assert_says(&club.ask(club.alice, club.channel, "game hint", json!({})).await, "not rated");
    assert!(!type_solution(&club, club.alice, puzzle).await.content.contains("rating"));
    assert_eq!(club.database.count("solvers WHERE streak = 1").await, 1);

    let (puzzle, _) = next().await;
    assert_says(&type_in(&club, club.alice, club.channel, "z9").await, "**Puzzle");
    let typed = json!({"move": wrong_move(puzzle).to_string()});
    let racers =
        [(); 2].map(|()| club.discord.slash(club.alice, club.channel, "move", typed.clone()));
    let answers = club.race("puzzle_tries", racers).await;
    assert_eq!(answers.iter().filter(|answer| answer.content.contains("(-")).count(), 1);
    assert!(answers[0].files[0].description.contains("Threat: "));
    assert!(!type_solution(&club, club.alice, puzzle).await.content.contains("rating"));

    let (_, shown) = next().await;
    assert_says(&club.press(club.alice, &shown, "Show the answer").await, "(-");
    let outcome = "solvers WHERE (solved, streak, best_streak) = (1, 0, 1)";
    assert_eq!(
        (club.database.count(outcome).await, club.database.count("puzzle_ratings").await),
        (1, 3)
    );

    club.database
        .execute("INSERT INTO puzzle_tries (player_id, puzzle) SELECT player_id, generate_series(1, 5000) FROM solvers ON CONFLICT DO NOTHING")
        .await;
    let again = club.ask(club.alice, club.channel, "puzzle", json!({"variant": "chaughts"})).await;
    assert_says(&again, "seen every puzzle");
    club.close().await;
}

#[tokio::test]
async fn a_typed_move_that_could_be_for_a_game_is_never_guessed() {
    let club = Club::in_process().await;
    let game = club.game(json!({"variant": "vs-checkers-24"})).await;
    let learn =
        async |place| club.ask(club.alice, place, "learn", json!({"army": "diagonal"})).await;
    learn(game.place).await;
    // It is legal only in the game, but may be a slip in the lesson.
    let question = type_in(&club, club.alice, game.place, "c3-d4").await;
    assert_eq!(labels(&question), ["For the lesson", "Play it in game 1"]);
    assert_says(&type_in(&club, club.alice, game.place, "c3xe5").await, "**right.**");
    assert!(club.database.moves(game.number).await.is_empty());

    learn(game.place).await;
    let question = type_in(&club, club.alice, game.place, "c3-d4").await;
    assert_says(&club.press(club.alice, &question, "Play it in game 1").await, "You played");
    club.play(club.bob, game, "a6").await;
    assert_says(&type_in(&club, club.alice, game.place, "a3-b4").await, "You played");

    club.play(club.bob, game, "h6").await;
    learn(club.channel).await;
    assert_says(&type_in(&club, club.alice, game.place, "h3-g4").await, "You played");
    club.close().await;
}

#[tokio::test]
async fn a_board_that_is_solved_or_left_still_keeps_its_moves_out_of_a_game() {
    let club = Club::in_process().await;
    let game = club.game(json!({"variant": "vs-checkers-24", "side": "black"})).await;
    let alice = club.alice;
    let here = club.channel;
    club.play(club.bob, game, "a3-b4").await;
    let mut lesson = club.ask(alice, here, "learn", json!({"army": "chess"})).await;
    for _ in 0..2 {
        lesson = club.press(alice, &lesson, "Next").await;
    }
    club.ask(alice, here, "move", json!({"move": "a7-a6", "game": game.number})).await;
    assert_says(&type_in(&club, alice, here, "b7-b6").await, "**Game 1**");
    club.play(club.bob, game, "h3-g4").await;
    let question = type_in(&club, alice, here, "f7-f6").await;
    assert_says(&club.press(alice, &question, "For the lesson").await, "**right.**");
    assert_says(&type_in(&club, alice, here, "f7-f6").await, "Nothing was played");
    assert_says(&type_in(&club, alice, here, "h7-h6").await, "You played");
    assert_eq!(club.database.moves(game.number).await, ["a3-b4", "a7-a6", "h3-g4", "h7-h6"]);
    club.close().await;
}

#[tokio::test]
async fn a_daily_puzzle_comes_once_a_day_and_counts_its_solvers() {
    let mut club = Club::open().await;
    club.discord.make_moderator(club.carol);
    club.discord.show_to_all("mod");
    assert_says(
        &club.ask(club.alice, club.channel, "mod daily", json!({})).await,
        "Only a moderator",
    );
    let switch =
        async |club: &Club, options| club.ask(club.carol, club.channel, "mod daily", options).await;
    let dailies = async |club: &Club, count| {
        eventually("it is queued", async || club.database.count("daily_puzzles").await >= count)
            .await;
        club.tick().await;
        let mut posts = club.discord.messages(club.channel);
        posts.retain(|post| post.content.contains("**Daily puzzle**"));
        assert_eq!(posts.len() as i64, count);
        posts.pop().unwrap()
    };
    switch(&club, json!({"variant": "vs-checkers-16"})).await;
    let post = dailies(&club, 1).await;
    let puzzle = daily_puzzle(&club).await;
    assert!(puzzle.start.variant() == Variant::VsCheckers16 && post.content.contains("Nobody"));
    for user in [club.alice, club.alice, club.bob, club.carol] {
        let board = club.press(user, &post, "Solve it").await;
        assert!(board.ephemeral);
        if user == club.carol {
            club.press(user, &board, "Show the answer").await;
        }
        assert_says(&type_solution(&club, user, &puzzle).await, "Themes");
    }
    let counted = dailies(&club, 1).await;
    assert_says(&counted, "Solved by 2 players.");
    assert_eq!((counted.id, counted.files.len(), labels(&counted)), (post.id, 1, vec!["Solve it"]));

    for state in ["off", "on"] {
        switch(&club, json!({"puzzle": state})).await;
    }
    club.bot.kill();
    club.start_bot().await;
    club.pass(DAY / 2).await;
    dailies(&club, 1).await;
    club.pass(DAY / 2).await;
    dailies(&club, 2).await;
    club.pass(5 * DAY).await;
    let post = dailies(&club, 3).await;

    // A count that cannot be shown holds nothing up.
    club.discord.fail(Request::EditPost, Fault::Status(404), 1);
    club.press(club.bob, &post, "Solve it").await;
    type_solution(&club, club.bob, &daily_puzzle(&club).await).await;
    switch(&club, json!({"puzzle": "off"})).await;
    club.pass(2 * DAY).await;
    dailies(&club, 3).await;
    assert_says(&club.last_post(club.channel).await, "turned off");
    assert_eq!(club.database.count("(SELECT DISTINCT puzzle FROM daily_puzzles) each").await, 3);
    club.close().await;
}

#[tokio::test]
async fn a_theme_is_trained_and_a_failure_comes_back_until_it_is_solved_with_no_slip() {
    let club = Club::in_process().await;
    let set = puzzles();
    let shown = |board: &Message| &set[number_in(&board.content) - 1];
    let ask = async |options| club.ask(club.alice, club.channel, "puzzle", options).await;
    let mut board = ask(json!({"theme": "fork"})).await;
    let mut failed = Vec::new();
    for _ in 0..3 {
        assert_says(&board, "You are training: **Forks**");
        assert!(shown(&board).themes.contains("fork"));
        failed.push(number_in(&board.content));
        let answer = club.press(club.alice, &board, "Show the answer").await;
        board = club.press(club.alice, &answer, "Next").await;
    }
    let solved = type_solution(&club, club.alice, shown(&board)).await;
    let themes = club.press(club.alice, &solved, "Themes").await;
    assert_says(&themes, "Forks · 1 of 4 solved");
    assert_says(&themes, "Your weakest theme is");

    board = club.press(club.alice, &themes, "My failures").await;
    let answer = club.press(club.alice, &board, "Show the answer").await;
    board = club.press(club.alice, &answer, "Next").await;
    type_in(&club, club.alice, club.channel, wrong_move(shown(&board))).await;
    for number in [failed[1], failed[2], failed[0], failed[1]] {
        assert_eq!(number_in(&board.content), number);
        let solved = type_solution(&club, club.alice, shown(&board)).await;
        board = club.press(club.alice, &solved, "Next").await;
    }
    assert_says(&board, "no failed puzzle left");
    assert_says(&ask(json!({"variant": "vs-checkers-fair"})).await, "Chess vs fair checkers");
    club.close().await;
}
