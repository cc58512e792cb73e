use chaughts_engine::forced_wins;
use chaughts_render::{Sign, Stroke};
use chaughts_rules::{
    Army, Bitboard, Color, Layout, Letters, Outcome, Role, Square, Unplayed, Variant,
};

use super::{Judgement, Problem, set, unaided, wording};
use crate::button::{Attempt, Button, Course, Exercise, Focus};
use crate::core::Language;
use crate::message::{Emphasis, Message, Text};

fn puzzles() -> impl Iterator<Item = (&'static set::Puzzle, Problem)> {
    let problem =
        |puzzle: &'static set::Puzzle| Problem::of_puzzle(Exercise::Puzzle(puzzle.number), puzzle);
    set::all().iter().map(move |puzzle| (puzzle, problem(puzzle).expect(puzzle.fen)))
}

fn lessons() -> impl Iterator<Item = Problem> {
    let lessons = Course::ALL.into_iter().flat_map(Course::lessons);
    lessons.map(|lesson| Problem::of_lesson(lesson).expect(lesson.fen))
}

#[test]
fn each_game_has_a_hundred_puzzles_for_both_sides_of_one_move_to_four() {
    for variant in Variant::ALL {
        let own: Vec<_> = puzzles().filter(|(puzzle, _)| puzzle.layout == variant.into()).collect();
        assert!(own.len() >= 100, "{variant}: {}", own.len());
        for side in Color::ALL {
            assert!(
                own.iter().filter(|(_, problem)| problem.solver() == side).count() >= 25,
                "{variant} {side}"
            );
        }
        for length in 1..=4 {
            assert!(own.iter().any(|(puzzle, _)| puzzle.length() == length), "{variant} {length}");
        }
    }
}

#[test]
fn every_solution_is_accepted_and_fits_on_buttons() {
    for problem in puzzles().map(|(_, problem)| problem).chain(lessons()) {
        let start = problem.positions[0];
        assert!(problem.solution.len() % 2 == 1 && start.legal_moves().len() > 1, "{start}");
        for (step, route) in problem.solution.iter().step_by(2).enumerate() {
            let judged = problem.judge(step, route);
            let is_last = step + 1 == problem.length();
            assert!(
                matches!((judged, is_last), (Judgement::Solved, true) | (Judgement::Right, false)),
                "{start}"
            );
            let button =
                Button::Solve(Exercise::Daily(999_999), step, Attempt::Pick(route.to_string(), 0));
            assert!(button.id().is_some(), "{start}");
        }
    }
}

#[test]
fn every_outright_win_is_forced_and_has_one_way_to_its_last_move() {
    assert!(
        puzzles()
            .all(|(puzzle, problem)| puzzle.themes.starts_with("material")
                != problem.wins_outright())
    );
    for problem in
        puzzles().map(|(_, problem)| problem).chain(lessons()).filter(Problem::wins_outright)
    {
        for step in 0..problem.length() {
            let position = problem.position(step);
            let left = (problem.length() - step) as u32;
            let wins = forced_wins(position, left).unwrap();
            assert!(wins.contains(&problem.solution[2 * step].to_move()), "{position}");
            assert!(left == 1 || wins.len() == 1, "{position}");
            assert_eq!(forced_wins(position, left - 1).unwrap(), [], "{position}");
        }
    }
}

#[test]
fn a_lesson_takes_any_win_on_the_spot_and_answers_every_other_wrong_try() {
    for problem in lessons() {
        for step in 0..problem.length() {
            let position = problem.position(step);
            for played in position.legal_moves() {
                let next = position.after(played);
                let judged = problem.judge(step, &position.route(played));
                let is_right =
                    played == problem.solution[2 * step].to_move() || !next.has_move(Bitboard::ALL);
                match judged {
                    Judgement::Wrong(answer) => {
                        assert!(!is_right && answer.is_some() != next.is_dead(), "{next}")
                    }
                    _ => assert!(is_right, "{next}"),
                }
            }
        }
    }
}

#[test]
fn no_lesson_leaves_a_piece_to_be_taken() {
    for problem in lessons() {
        let end = problem.positions[problem.solution.len()];
        assert_eq!(end.find_moves(Bitboard::ALL, 1, |played| played.is_capture()), [], "{end}");
    }
}

/// It names no move, and marks nothing but the move that was last played.
fn assert_gives_nothing_away(problem: &Problem, step: usize, message: &Message) {
    let answer = problem.solution[2 * step].to_string();
    let mut said = message.text.words(Language::ENGLISH);
    for choice in message.choices.iter().flatten() {
        said += &format!(" {:?}", choice.button);
    }
    assert!(!said.contains(&answer), "{answer}: {said}");
    let Some(diagram) = message.board.as_ref().map(|board| board.marked().unwrap()) else { return };
    let scene = diagram.scene();
    assert!(scene.ways.iter().all(|(stroke, ..)| *stroke == Stroke::Played), "{scene:?}");
    assert!(
        scene.signs.iter().all(|(_, sign)| matches!(sign, Sign::Tint | Sign::Cross)),
        "{scene:?}"
    );
}

#[test]
fn nothing_drawn_or_offered_at_any_step_of_a_puzzle_gives_its_answer_away() {
    for (_, problem) in puzzles() {
        assert_gives_nothing_away(&problem, 0, &wording::daily(&problem, None, &[]));
        for step in 0..problem.length() {
            let position = problem.position(step);
            assert!(unaided::is_to_be_solved(position));
            let mut typed = vec!["pardon".to_owned(), "a1-a1".to_owned()];
            let mut offered = Vec::new();
            for page in 0..2 {
                let board = wording::board(&problem, step, Text::default(), None, page);
                assert_gives_nothing_away(&problem, step, &board);
                for choice in &board.choices[0] {
                    let Button::Solve(_, _, Attempt::Pick(text, _)) = &choice.button else {
                        panic!()
                    };
                    assert_eq!(choice.emphasis, Emphasis::Plain);
                    offered.push(text.clone());
                }
            }
            offered.sort();
            offered.dedup();
            assert_eq!(offered.len(), position.board().side(position.turn()).into_iter().count());
            typed.extend(offered);
            for text in typed {
                match position.read_move(&text).unwrap_err() {
                    Unplayed::Unfinished(plan) => {
                        let board = wording::board(&problem, step, Text::default(), Some(&plan), 0);
                        let scene = board.board.unwrap().marked().unwrap().scene();
                        assert!(scene.ways.iter().all(|(stroke, ..)| *stroke == Stroke::Played));
                        assert!(board.choices[0].iter().all(|it| it.emphasis == Emphasis::Plain));
                    }
                    why => {
                        let refusal =
                            wording::unplayed(&problem, step, &text, &Letters::default(), why);
                        assert_gives_nothing_away(&problem, step, &refusal);
                    }
                }
            }
        }
    }
}

#[test]
fn each_lesson_says_what_its_solution_does() {
    for lesson in Course::ALL.into_iter().flat_map(Course::lessons) {
        let problem = Problem::of_lesson(lesson).unwrap();
        let [title, goal, hint] = [lesson.title, lesson.goal, lesson.hint]
            .map(|key| Language::ENGLISH.words(key, &[]).to_lowercase());
        let said = format!("{title}. {goal} {hint}");
        let says =
            |phrase: &str| said.split(|c: char| !c.is_alphanumeric()).any(|word| word == phrase);
        let start = problem.positions[0];
        let end = *problem.positions.last().unwrap();
        let check = |claim: bool, truth: bool| assert!(!claim || truth, "{}: {said}", lesson.id);

        let outcome = end.outcome(&[]);
        let has_won = matches!(outcome, Some(Outcome::Won(color, _)) if color == problem.solver());
        check(["win now", "win in", "win the king"].iter().any(|win| goal.contains(win)), has_won);
        check(says("mate") || says("checkmate"), has_won && end.is_check());
        check(goal.contains("you are in check"), start.is_check());
        check(goal.contains("in two moves"), problem.length() == 2);

        let mut taken = Vec::new();
        for (before, route) in problem.positions.iter().zip(&problem.solution).step_by(2) {
            let victims = route.to_move().victims().into_iter();
            taken.extend(
                victims.filter_map(|square| before.board().piece_at(square)).map(|it| it.role),
            );
        }
        let task =
            goal.split(". ").find(|sentence| sentence.starts_with("take ")).unwrap_or_default();
        let prey = task.split([',', '.']).next().unwrap().split(" with ").next().unwrap();
        for role in Role::ALL {
            let is_named = |text: &str| {
                text.contains(&format!("the {role}")) || text.contains(&format!("a {role}"))
            };
            let prey = prey.split(" that ").next().unwrap();
            check(is_named(prey), taken.contains(&role));
            check(
                is_named(&hint),
                problem.positions.iter().any(|it| !it.board().role(role).is_empty()),
            );
        }
        check(task.contains("three pieces"), taken.len() == 3);

        let route = &problem.solution[0];
        let squares: Vec<Square> =
            [route.from()].into_iter().chain(route.hops().iter().map(|hop| hop.landing)).collect();
        let way = |pair: &[Square]| {
            ((pair[1].file() - pair[0].file()).signum(), (pair[1].rank() - pair[0].rank()).signum())
        };
        let ways: Vec<(i8, i8)> = squares.windows(2).map(way).collect();
        let turns = ways.windows(2).any(|pair| pair[0] != pair[1]);
        check(says("turn"), turns);
        check(hint.contains("straight on"), !turns);
        check(hint.contains("forward, then right"), ways.starts_with(&[(0, 1), (1, 0)]));
        check(title.contains("backwards"), ways[0].1 < 0);
        check(hint.contains("sideways"), ways[0].1 == 0);
        for word in hint.split("jump to ").skip(1) {
            check(true, Square::named(&word[..2]) == Some(squares[1]));
        }
    }
}

#[test]
fn the_set_has_enough_for_the_fair_army_for_the_chess_side_and_for_each_theme() {
    let all = set::all();
    assert!(all.len() >= 2_000);
    assert!(all.iter().filter(|puzzle| puzzle.layout == Layout::FAIR).count() >= 200);
    let is_long_for_chess = |(puzzle, problem): &(&set::Puzzle, Problem)| {
        puzzle.length() >= 3 && problem.positions[0].army() == Army::Chess
    };
    assert!(puzzles().filter(is_long_for_chess).count() >= 150);
    for theme in Focus::THEMES {
        assert!(all.iter().filter(|puzzle| puzzle.fits(theme)).count() >= 30, "{theme:?}");
    }
}
