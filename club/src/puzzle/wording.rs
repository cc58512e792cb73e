//! A problem's board at each stage, and the lists of courses and games.

use chaughts_rules::{Layout, Plan, Route, Variant};

use super::problem::Answer;
use super::{Origin, Problem};
use crate::core::command::{Attempt, Command, Course, Exercise, Source, Spot, View};
use crate::core::message::text::{bold, code, command, text};
use crate::core::message::words::{count, side, written_line};
use crate::core::{Choice, Marks, Message, Picture, PlayedMove, Text};
use crate::play::wording::picker;
use crate::rating;
use crate::rating::puzzles::Score;

/// With no more advantage than these, the solver has lost by force, or is the worse off.
const LOST: f32 = -0.999;
const WORSE: f32 = -0.15;

fn course_name(course: Course) -> &'static str {
    match course {
        Course::Diagonal => "Diagonal men",
        Course::Chess => "Chess against men",
        Course::Orthogonal => "Orthogonal men",
        Course::Chaughts => "Chaughts",
    }
}

fn title(problem: &Problem) -> Text {
    let game = problem.positions[0].variant().name();
    match (&problem.origin, problem.exercise) {
        (Origin::Lesson(lesson), _) => {
            let course = lesson.course;
            let number = 1 + course.lessons().take_while(|other| other.id != lesson.id).count();
            let place = format!(
                " · {}, lesson {number} of {}",
                course_name(course),
                course.lessons().count()
            );
            text![bold(lesson.title), place]
        }
        (_, Exercise::Mistake(number, _)) => {
            text![bold("Try again"), format!(" · from game {number}")]
        }
        (_, Exercise::Puzzle(number)) => {
            text![bold(format!("Puzzle {number}")), format!(" · {game}")]
        }
        _ => text![bold("Daily puzzle"), format!(" · {game}")],
    }
}

fn goal(problem: &Problem) -> Text {
    let solver = side(problem.positions[0].variant(), problem.solver());
    match &problem.origin {
        Origin::Lesson(lesson) => lesson.goal.into(),
        Origin::Puzzle(_) => {
            let takes =
                problem.solution.iter().step_by(2).any(|route| route.to_move().is_capture());
            let aim = match (problem.wins_outright(), takes) {
                (true, _) => "Win the game",
                (false, true) => "Win material",
                (false, false) if problem.positions[0].army().is_draughts() => "Crown a man",
                (false, false) => "Promote a pawn",
            };
            format!("You are {solver}. {aim} in {}.", count(problem.length(), "move")).into()
        }
        Origin::Mistake(_, played) => {
            text![format!("You are {solver}. Find a better move than "), code(played), "."]
        }
    }
}

pub fn titled(problem: &Problem, message: Message) -> Message {
    let board = message.board.clone().map(|board| board.seen_from(problem.solver()));
    Message { text: text![title(problem), "\n", message.text], board, ..message }
}

fn attempt(label: impl ToString, problem: &Problem, step: usize, attempt: Attempt) -> Choice {
    Choice::new(label, Command::Solve(problem.exercise, step, attempt))
}

/// Where to go from a problem.
fn onward(problem: &Problem) -> Choice {
    match (&problem.origin, problem.exercise) {
        (Origin::Lesson(lesson), _) => {
            match lesson.course.lessons().skip_while(|other| other.id != lesson.id).nth(1) {
                Some(next) => Choice::new(
                    "Next",
                    Command::Solve(Exercise::Lesson(next.id), 0, Attempt::first()),
                ),
                None => Choice::new("All courses", Command::Learn(None)),
            }
        }
        (_, Exercise::Mistake(number, ply)) => {
            let spot = Spot { source: Source::Game(number), ply: ply + 1, is_flipped: false };
            Choice::new("Back to the game", Command::Browse(spot, View::Board))
        }
        _ => Choice::new("Next", Command::Puzzle(Some(problem.positions[0].variant().into()))),
    }
}

fn helps(problem: &Problem, step: usize) -> [Choice; 3] {
    [
        attempt("Hint", problem, step, Attempt::Hint),
        attempt("Show", problem, step, Attempt::Show),
        onward(problem),
    ]
}

fn written(problem: &Problem, ply: usize) -> String {
    problem.positions[ply].write_move(&problem.solution[ply])
}

/// With the picker, at its first choice or part of the way through a move.
pub fn board(
    problem: &Problem,
    step: usize,
    lead: Text,
    plan: Option<&Plan>,
    page: usize,
) -> Message {
    let pick = |text, page| Command::Solve(problem.exercise, step, Attempt::Pick(text, page));
    let mut picker = match plan {
        Some(plan) => picker::squares(plan, page, &pick),
        None => picker::first(problem.position(step), page, &pick),
    };
    let answer = (2 * step).checked_sub(1).map(|ply| PlayedMove {
        before: problem.positions[ply],
        text: written(problem, ply),
        is_automatic: false,
    });
    picker.picture = picker.picture.with_last_move(answer.as_ref());
    picker.controls.extend(helps(problem, step));
    let task = if step == 0 {
        goal(problem)
    } else {
        format!("{} to go.", count(problem.length() - step, "move")).into()
    };
    titled(problem, picker.message(Text::join([lead, task], "\n")))
}

pub fn right(problem: &Problem, step: usize) -> Text {
    let answers = format!(" {} answers ", !problem.solver());
    text![
        code(written(problem, 2 * step)),
        " is ",
        bold("right."),
        answers,
        code(written(problem, 2 * step + 1)),
        "."
    ]
}

pub fn all_seen() -> Text {
    "You have seen every puzzle of this game, so here is the one from longest ago.".into()
}

/// Picks the piece for them.
pub fn hint(problem: &Problem, step: usize) -> Message {
    let route = &problem.solution[2 * step];
    let piece = format!("Move the {} on {}.", route.to_move().role(), route.from());
    let advice = match &problem.origin {
        Origin::Lesson(lesson) if step == 0 => lesson.hint.to_owned(),
        Origin::Puzzle(_) => format!("{piece} With a hint, a puzzle is not rated."),
        _ => piece,
    };
    let plan = problem.position(step).plan(route.from()).ok();
    board(problem, step, text![bold("Hint:"), " ", advice], plan.as_ref(), 0)
}

pub fn shown(problem: &Problem, step: usize, score: Option<Score>) -> Message {
    let rest: Vec<_> =
        (2 * step..problem.solution.len()).map(|ply| written(problem, ply)).collect();
    let (position, first) = (problem.position(step), problem.solution[2 * step].to_string());
    let message = Message::new(text![
        "The solution is ",
        written_line(position, &rest),
        ".",
        score.map(scored)
    ])
    .with_board(Picture::new(position, Marks::Suggested(vec![first.clone()])))
    .with_choices([
        attempt("Play it", problem, step, Attempt::Pick(first, 0)).main(),
        onward(problem),
    ]);
    titled(problem, message)
}

pub fn wrong(
    problem: &Problem,
    step: usize,
    tried: &Route,
    answer: Option<&Answer>,
    score: Option<Score>,
) -> Message {
    let (position, other) = (problem.position(step), !problem.solver());
    let is_lesson = matches!(problem.origin, Origin::Lesson(_));
    let (why, marks) = match answer {
        // An idle answer would not be why the try is wrong.
        Some(answer)
            if is_lesson && !answer.route.to_move().is_capture() && !problem.wins_outright() =>
        {
            (
                " It is legal, as drawn, but misses the goal.".into(),
                Marks::Played(tried.to_string()),
            )
        }
        Some(answer) => {
            let upshot = match (&problem.origin, answer.advantage) {
                (Origin::Lesson(_), _) => "",
                (_, ..=LOST) => ", and wins",
                (_, ..=WORSE) => ", and stands better",
                _ => ", and you can do better",
            };
            let why = text![
                format!(" {other} answers "),
                code(&answer.route),
                format!(", drawn in red{upshot}.")
            ];
            (why, Marks::Punished(tried.to_string(), answer.route.to_string()))
        }
        None => (" It leaves a draw.".into(), Marks::Played(tried.to_string())),
    };
    let reminder = is_lesson.then(|| text!["\n", goal(problem)]);
    let again = attempt("Try again", problem, step, Attempt::first()).main();
    let message =
        Message::new(text![code(tried), " is ", bold("not it."), why, reminder, score.map(scored)])
            .with_board(Picture::new(position, marks))
            .with_choices([again].into_iter().chain(helps(problem, step)));
    titled(problem, message)
}

pub fn solved(problem: &Problem, step: usize, played: &Route, score: Option<Score>) -> Message {
    let mut choices = vec![onward(problem).main()];
    let remark: Text = match &problem.origin {
        Origin::Lesson(lesson) => {
            let is_last = lesson.course.lessons().last().is_some_and(|last| last.id == lesson.id);
            if is_last {
                choices.extend(after_a_course(lesson.course));
            }
            text![lesson.moral, is_last.then_some("\nThat was the last lesson of this course.")]
        }
        Origin::Puzzle(puzzle) => {
            choices.push(Choice::new("Other games", Command::PuzzleMenu));
            let themes: Vec<_> = puzzle.themes.split(' ').map(theme).collect();
            format!("Themes: {}.", themes.join(", ")).into()
        }
        Origin::Mistake(..) if played.to_move() == problem.solution[0].to_move() => {
            "It is the computer's choice too.".into()
        }
        Origin::Mistake(mistake, _) => {
            text!["It is about as good as the computer's ", code(&mistake.better), "."]
        }
    };
    let position = problem.position(step);
    let text = text![
        code(position.write_move(played)),
        " is ",
        bold("right."),
        " ",
        remark,
        score.map(scored)
    ];
    let picture = Picture::new(position, Marks::Played(played.to_string()));
    titled(problem, Message::new(text).with_board(picture).with_choices(choices))
}

fn after_a_course(course: Course) -> [Choice; 2] {
    let layout = if course.variant() == Variant::VsCheckers24 {
        Layout::FAIR
    } else {
        course.variant().into()
    };
    [
        Choice::new("Solve a puzzle", Command::Puzzle(Some(layout))),
        Choice::new("Play the computer", Command::PracticeMenu(Some(layout))),
    ]
}

fn theme(id: &str) -> String {
    match id {
        "material" => "winning material".to_owned(),
        "king-taken" => "taking the king".to_owned(),
        "all-taken" => "taking every piece".to_owned(),
        "turnabout" => "turning right round".to_owned(),
        "crowning-in-mid-chain" => "crowning in mid-chain".to_owned(),
        _ => id.replace('-', " "),
    }
}

fn scored(score: Score) -> Text {
    text!["\n", rating::wording::puzzle_score(&score)]
}

pub fn courses(done: &[i32]) -> Message {
    let progress = |course: Course| {
        (
            course.lessons().filter(|lesson| done.contains(&lesson.id)).count(),
            course.lessons().count(),
        )
    };
    let lines = Course::ALL.map(|course| {
        let (done, all) = progress(course);
        text!["\n", bold(course_name(course)), format!(" · {done} of {all} done")]
    });
    let next = Course::ALL.into_iter().find(|&course| progress(course).0 < progress(course).1);
    let choices = Course::ALL.map(|course| {
        let choice = Choice::new(course_name(course), Command::Learn(Some(course)));
        if next == Some(course) { choice.main() } else { choice }
    });
    Message::new(text![
        "Each army has a short course, in which you make the moves.",
        Text::join(lines, "")
    ])
    .with_choices(choices)
    .with_choices([Choice::new("Solve a puzzle", Command::Puzzle(None))])
}

pub fn games() -> Message {
    let choice =
        |variant: Variant| Choice::new(variant.name(), Command::Puzzle(Some(variant.into())));
    Message::new("Puzzles from which game?").with_choices(Variant::ALL.map(choice))
}

/// The channel's post, which is edited as its solvers are counted.
pub fn daily(id: i64, problem: &Problem, solvers: i64) -> Message {
    let tally = match solvers {
        0 => "Nobody has solved it yet.".to_owned(),
        _ => format!("Solved by {}.", count(solvers, "player")),
    };
    let message = Message::new(text![goal(problem), " Only you see your tries.\n", tally])
        .with_board(Picture::new(problem.position(0), Marks::None).with_warnings(true))
        .with_choices([attempt("Solve it", problem, 0, Attempt::first()).main()]);
    Message { is_editable: true, ..titled(problem, message).on_topic(format!("daily {id}")) }
}

pub fn gone() -> Message {
    Message::new(text![
        "That position is no longer open. ",
        command("puzzle"),
        " and ",
        command("review"),
        " give new ones."
    ])
}
