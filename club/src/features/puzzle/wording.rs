//! A problem's board at each stage, and the lists of courses and games.

use chaughts_language::Argument;
use chaughts_rules::{Layout, Letters, Plan, Route, Unplayed, Variant};

use super::daily::DailySolver;
use super::problem::Answer;
use super::view::Progress;
use super::{Origin, Problem, set, unaided};
use crate::button::{Attempt, Button, Course, Exercise, ReplayPoint, Source, View};
use crate::message::text::{code, lines, sentences, text};
use crate::message::words::{game_name, side, written_line};
use crate::message::{Choice, Marks, Message, Picture, PlayedMove, Span, Text};
use crate::play::wording::{picker, refusal};
use crate::rating;
use crate::rating::puzzles::Score;

const SOLVERS_NAMED: usize = 10;

/// With no more advantage than these, the solver has lost by force, or is the worse off.
const LOST: f32 = -0.999;
const WORSE: f32 = -0.15;

pub fn course_name(course: Course) -> Text {
    match course {
        Course::Diagonal => say!("course-diagonal"),
        Course::Chess => say!("course-chess"),
        Course::Orthogonal => say!("course-orthogonal"),
        Course::Chaughts => game_name(Variant::Chaughts),
    }
}

fn layout(problem: &Problem) -> Layout {
    problem.puzzle().map_or(problem.positions[0].variant().into(), |puzzle| puzzle.layout)
}

fn title(problem: &Problem) -> Text {
    let variant = layout(problem);
    match (&problem.origin, problem.exercise) {
        (Origin::Lesson(lesson), _) => {
            let course = lesson.course;
            say!(
                "puzzle-title-lesson",
                title = Text::from(lesson.title),
                course = course_name(course),
                number = lesson.number(),
                lessons = course.lessons().count()
            )
        }
        (_, Exercise::Mistake(number, _)) => say!("puzzle-title-mistake", number),
        (_, Exercise::Puzzle(number)) => say!("puzzle-title", number, variant),
        _ => say!("puzzle-title-daily", variant),
    }
}

pub fn goal(problem: &Problem) -> Text {
    let start = &problem.positions[0];
    let moves = problem.length();
    let aim = match &problem.origin {
        Origin::Lesson(lesson) => return lesson.goal.into(),
        Origin::Puzzle(_) => {
            let takes =
                problem.solution.iter().step_by(2).any(|route| route.to_move().is_capture());
            match (problem.wins_outright(), takes) {
                (true, _) => say!("puzzle-aim-win", moves),
                (false, true) => say!("puzzle-aim-material", moves),
                (false, false) if start.army().is_draughts() => say!("puzzle-aim-crown", moves),
                (false, false) => say!("puzzle-aim-promote", moves),
            }
        }
        Origin::Mistake(_, played) => say!("puzzle-aim-better", played = code(played)),
    };
    sentences![say!("puzzle-side", side = side(start.variant(), problem.solver())), aim]
}

fn titled(problem: &Problem, message: Message) -> Message {
    let mut board = message.board.clone().map(|board| board.seen_from(problem.solver()));
    if problem.puzzle().is_some() {
        board = board.map(Picture::unaided);
    }
    Message { text: text![title(problem), "\n", message.text], board, ..message }
}

fn attempt(label: impl Into<Text>, problem: &Problem, step: usize, attempt: Attempt) -> Choice {
    Choice::new(label, Button::Solve(problem.exercise, step, attempt))
}

/// Where to go from a problem.
fn onward(problem: &Problem) -> Choice {
    match (&problem.origin, problem.exercise) {
        (Origin::Lesson(lesson), _) => match lesson.next_in_course() {
            Some(next) => Choice::new(
                say!("button-next-exercise"),
                Button::Solve(Exercise::Lesson(next.id), 0, Attempt::first()),
            ),
            None => Choice::new(say!("button-all-courses"), Button::Learn(None)),
        },
        (_, Exercise::Mistake(number, ply)) => {
            let point =
                ReplayPoint { source: Source::Game(number), ply: ply + 1, is_flipped: false };
            Choice::new(say!("button-back-to-the-game"), Button::Browse(point, View::Board))
        }
        _ => Choice::new(say!("button-next-exercise"), Button::Puzzle(Some(layout(problem)))),
    }
}

fn helps(problem: &Problem, step: usize) -> [Choice; 3] {
    [
        attempt(say!("button-hint"), problem, step, Attempt::Hint),
        attempt(say!("button-show"), problem, step, Attempt::Show),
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
    let pick = |text, page| Button::Solve(problem.exercise, step, Attempt::Pick(text, page));
    let task = if step == 0 {
        goal(problem)
    } else {
        say!("puzzle-moves-left", moves = problem.length() - step)
    };
    let lead = Text::join([lead, task], "\n");
    let position = problem.position(step);
    let helps = helps(problem, step);
    let mut message = if problem.puzzle().is_some() {
        match plan {
            Some(plan) => unaided::squares(plan, lead, page, &pick, helps),
            None => unaided::pieces(position, lead, page, &pick, helps),
        }
    } else {
        let mut picker = match plan {
            Some(plan) => picker::squares(plan, page, &pick),
            None => picker::first(position, page, &pick),
        };
        picker.controls.extend(helps);
        picker.message(lead)
    };
    let answer = (2 * step).checked_sub(1).map(|ply| PlayedMove {
        before: problem.positions[ply],
        text: written(problem, ply),
        is_automatic: false,
    });
    message.board = message.board.map(|picture| picture.with_last_move(answer.as_ref()));
    titled(problem, message)
}

/// For a button or an address that is behind the solver, or ahead of them.
pub fn resumed(problem: &Problem, step: usize, attempt: &Attempt) -> Message {
    let lead = (*attempt != Attempt::first()).then(|| say!("puzzle-other-step"));
    let goal = (step > 0).then(|| goal(problem));
    board(problem, step, lines![lead, goal], None, 0)
}

pub fn unplayed(
    problem: &Problem,
    step: usize,
    typed: &str,
    letters: &Letters,
    why: Unplayed,
) -> Message {
    let position = problem.position(step);
    let again = |text| Button::Solve(problem.exercise, step, Attempt::Pick(text, 0));
    let message = if problem.puzzle().is_some() {
        unaided::refusal(position, typed, letters, why, Some(&again))
    } else {
        refusal::unplayed(position, typed, letters, &why, Some(&again))
    };
    titled(problem, message)
}

pub fn right(problem: &Problem, step: usize) -> Text {
    sentences![
        say!("puzzle-right", played = code(written(problem, 2 * step))),
        say!(
            "puzzle-answer",
            color = !problem.solver(),
            answer = code(written(problem, 2 * step + 1))
        ),
    ]
}

pub fn all_seen() -> Text {
    say!("puzzle-all-seen")
}

pub fn advice(problem: &Problem, step: usize) -> Text {
    let route = &problem.solution[2 * step];
    let piece = say!("puzzle-hint-piece", role = route.to_move().role(), square = route.from());
    let advice = match &problem.origin {
        Origin::Lesson(lesson) if step == 0 => lesson.hint.into(),
        Origin::Puzzle(_) => sentences![piece, say!("puzzle-hint-not-rated")],
        _ => piece,
    };
    say!("puzzle-hint", advice)
}

/// Picks the piece for them.
pub fn hint(problem: &Problem, step: usize) -> Message {
    let plan = problem.position(step).plan(problem.solution[2 * step].from()).ok();
    board(problem, step, advice(problem, step), plan.as_ref(), 0)
}

fn rest_of_solution(problem: &Problem, step: usize) -> Text {
    let rest: Vec<_> =
        (2 * step..problem.solution.len()).map(|ply| written(problem, ply)).collect();
    written_line(problem.position(step), &rest)
}

pub fn solution(problem: &Problem, step: usize, score: Option<Score>) -> Text {
    text![say!("puzzle-solution", moves = rest_of_solution(problem, step)), score.map(scored)]
}

pub fn shown(problem: &Problem, step: usize, score: Option<Score>) -> Message {
    let position = problem.position(step);
    let first = problem.solution[2 * step].to_string();
    let message = Message::new(solution(problem, step, score))
        .with_board(Picture::new(position, Marks::Suggested(vec![first.clone()])))
        .with_choices(
            [
                attempt(say!("button-play-it"), problem, step, Attempt::Pick(first, 0)).main(),
                onward(problem),
            ]
            .into_iter()
            .chain(problem.puzzle().map(|_| themes())),
        );
    titled(problem, message)
}

fn themes() -> Choice {
    Choice::new(say!("button-themes"), Button::TrainingMenu)
}

/// With the marks that show it.
pub fn why_wrong(problem: &Problem, tried: &Route, answer: Option<&Answer>) -> (Text, Marks) {
    let other = !problem.solver();
    let is_lesson = matches!(problem.origin, Origin::Lesson(_));
    let (why, marks) = match answer {
        // An idle answer would not be why the try is wrong.
        Some(answer)
            if is_lesson && !answer.route.to_move().is_capture() && !problem.wins_outright() =>
        {
            (say!("puzzle-misses-the-goal"), Marks::Played(tried.to_string()))
        }
        Some(answer) => {
            let upshot = Argument::Id(match (&problem.origin, answer.advantage) {
                (Origin::Lesson(_), _) => "unsaid",
                (_, ..=LOST) => "wins",
                (_, ..=WORSE) => "better",
                _ => "level",
            });
            let why = say!("puzzle-refuted", upshot, color = other, answer = code(&answer.route));
            (why, Marks::Punished(tried.to_string(), answer.route.to_string()))
        }
        None => (say!("puzzle-leaves-a-draw"), Marks::Played(tried.to_string())),
    };
    (sentences![say!("puzzle-wrong", played = code(tried)), why], marks)
}

pub fn wrong(
    problem: &Problem,
    step: usize,
    tried: &Route,
    answer: Option<&Answer>,
    score: Option<Score>,
) -> Message {
    let position = problem.position(step);
    let (why, marks) = why_wrong(problem, tried, answer);
    let reminder = matches!(problem.origin, Origin::Lesson(_)).then(|| text!["\n", goal(problem)]);
    let again = attempt(say!("button-try-again"), problem, step, Attempt::first()).main();
    let message = Message::new(text![why, reminder, score.map(scored)])
        .with_board(Picture::new(position, marks))
        .with_choices([again].into_iter().chain(helps(problem, step)));
    titled(problem, message)
}

pub fn praise(problem: &Problem, step: usize, played: &Route, score: Option<Score>) -> Text {
    let remark: Text = match &problem.origin {
        Origin::Lesson(lesson) => {
            lines![lesson.moral, lesson.next_in_course().is_none().then(|| say!("course-finished"))]
        }
        Origin::Puzzle(puzzle) => {
            say!("puzzle-themes", themes = Text::join(puzzle.themes.split(' ').map(theme), ", "))
        }
        Origin::Mistake(..) if played.to_move() == problem.solution[0].to_move() => {
            say!("puzzle-computers-choice")
        }
        Origin::Mistake(mistake, _) => {
            say!("puzzle-as-good", better = code(&mistake.better))
        }
    };
    let verdict = say!("puzzle-right", played = code(problem.position(step).write_move(played)));
    text![sentences![verdict, remark], score.map(scored)]
}

pub fn solved(problem: &Problem, step: usize, played: &Route, score: Option<Score>) -> Message {
    let mut choices = vec![onward(problem).main()];
    match &problem.origin {
        Origin::Lesson(lesson) if lesson.next_in_course().is_none() => {
            choices.extend(after_a_course(lesson.course));
        }
        Origin::Puzzle(_) => {
            choices.push(Choice::new(say!("button-other-games"), Button::PuzzleMenu));
            choices.push(themes());
        }
        _ => {}
    }
    let message = Message::new(praise(problem, step, played, score))
        .with_board(Picture::new(problem.position(step), Marks::Played(played.to_string())));
    titled(problem, message.with_choices(choices))
}

fn after_a_course(course: Course) -> [Choice; 2] {
    let layout = if course.variant() == Variant::VsCheckers24 {
        Layout::FAIR
    } else {
        course.variant().into()
    };
    [
        Choice::new(say!("button-solve-a-puzzle"), Button::Puzzle(Some(layout))),
        Choice::new(say!("button-play-the-computer"), Button::PracticeMenu(Some(layout))),
    ]
}

fn theme(id: &'static str) -> Text {
    say!("puzzle-theme", theme = Argument::Id(id))
}

pub fn scored(score: Score) -> Text {
    text!["\n", rating::wording::puzzle_score(&score)]
}

pub fn courses(progress: &Progress) -> Message {
    let lines = Course::ALL.map(|course| {
        let done = progress.count_in(course);
        let all = course.lessons().count();
        text!["\n", say!("course-progress", course = course_name(course), done, all)]
    });
    let next = progress.next().map(|lesson| lesson.course);
    let choices = Course::ALL.map(|course| {
        let choice = Choice::new(course_name(course), Button::Learn(Some(course)));
        if next == Some(course) { choice.main() } else { choice }
    });
    Message::new(text![say!("courses"), Text::join(lines, "")])
        .with_choices(choices)
        .with_choices([Choice::new(say!("button-solve-a-puzzle"), Button::Puzzle(None))])
}

pub fn games() -> Message {
    let choice = |layout| Choice::new(game_name(layout), Button::Puzzle(Some(layout)));
    let layouts = Layout::all().filter(|&layout| set::serving(layout) == layout);
    Message::new(say!("puzzle-games")).with_choices(layouts.map(choice))
}

/// The channel's post, which is edited as its solvers are counted.
pub fn daily(problem: &Problem, yesterday: Option<&Problem>, solvers: &[DailySolver]) -> Message {
    let solver = |(rank, solver): (usize, &DailySolver)| {
        say!("puzzle-solver", rank, player = Span::Name(solver.player), streak = solver.streak)
    };
    let named =
        (1..).zip(solvers).filter(|(_, solver)| solver.is_named).take(SOLVERS_NAMED).map(solver);
    let text = lines![
        sentences![goal(problem), say!("puzzle-tries-are-private")],
        say!("puzzle-solvers", solvers = solvers.len()),
        Text::join(named, "\n"),
        yesterday.map(|problem| say!("puzzle-yesterday", moves = rest_of_solution(problem, 0))),
    ];
    let message = Message::new(text)
        .with_board(Picture::new(problem.position(0), Marks::None))
        .with_choices([attempt(say!("button-solve-it"), problem, 0, Attempt::first()).main()]);
    titled(problem, message).editable()
}

pub fn gone() -> Message {
    Message::new(say!("puzzle-gone"))
}
