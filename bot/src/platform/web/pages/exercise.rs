//! A lesson or a puzzle: finding the moves, and afterwards stepping through them.

use crate::platform::web::acts::AtStep;
use crate::platform::web::board::{Frame, Moving, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::{Path, Query};
use axum::response::Redirect;
use chaughts_club::browser::{Tone, address};
use chaughts_club::button::Exercise;
use chaughts_club::message::PlayedMove;
use chaughts_club::message::words::game_name;
use chaughts_club::puzzle::lessons::Lesson;
use chaughts_club::puzzle::view::ProblemView;
use chaughts_club::puzzle::wording::{course_name, goal};
use chaughts_club::puzzle::{Origin, Problem, set, training};
use chaughts_club::rating::wording::rating;
use chaughts_club::say;
use chaughts_render::Diagram;
use chaughts_rules::Layout;
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::{act, notice};
use super::play::Wanted;
use super::stage;

pub async fn lesson(reader: Reader, Path(id): Path<i32>, Query(at): Query<AtStep>) -> Drawn {
    let view = reader.visit().problem(Exercise::Lesson(id), at.step.into()).await?;
    reader.draw(Vec::new(), move |context| draw(context, &view)).await
}

pub async fn puzzle(reader: Reader, Path(number): Path<i32>) -> Drawn {
    let view = reader.visit().problem(Exercise::Puzzle(number), 0).await?;
    reader.draw(Vec::new(), move |context| draw(context, &view)).await
}

pub async fn next_puzzle(
    reader: Reader,
    Query(wanted): Query<Wanted>,
) -> Result<Redirect, Refusal> {
    let number = reader.visit().next_puzzle(wanted.game).await?;
    Ok(Redirect::to(&address::exercise(Exercise::Puzzle(number), 0)))
}

fn draw(context: &Context, view: &ProblemView) -> Page {
    let ProblemView { problem, step, .. } = view;
    let outcome = context.outcome.as_ref();
    let is_over = outcome.is_some_and(|outcome| outcome.shows_solution);
    let was_wrong =
        !is_over && outcome.is_some_and(|it| it.tone == Tone::Bad && it.picture.is_some());
    let own_page = address::exercise(problem.exercise, 0);
    let path = |act: &str| format!("{own_page}/{act}?step={step}");
    let lesson = if let Origin::Lesson(lesson) = problem.origin { Some(lesson) } else { None };
    let title = match (lesson, problem.puzzle()) {
        (Some(lesson), _) => context.words(lesson.title),
        (None, puzzle) => t!(context, "web-puzzle", number = puzzle.map_or(0, |it| it.number)),
    };
    let moves = moves_shown(problem, if is_over { problem.solution.len() } else { 2 * step });
    let side = html! {
        (notice(context))
        div #task .task {
            h1 { (title) }
            @if lesson.is_none() {
                p .hint { (context.rich(say!("web-rating-and-streak", rating = rating(&view.solver.rating), streak = view.solver.streak))) }
            }
            @if !is_over {
                p {
                    (context.rich(goal(problem)))
                    @if *step > 0 { " " b { (t!(context, "puzzle-moves-left", moves = problem.length() - step)) } }
                }
            }
        }
        div #doing .buttons .pinned {
            @if is_over {
                (onward(context, lesson, outcome.is_some_and(|it| it.tone == Tone::Good), &own_page))
            } @else {
                @if was_wrong {
                    button .button .main data-step="retry" data-when="overlay" { (t!(context, "button-try-again")) }
                }
                (act(&path("hint"), "", &t!(context, "button-hint")))
                (act(&path("show"), "", &t!(context, "web-solution")))
                @if lesson.is_none() && !was_wrong { (act(&path("skip"), "", &t!(context, "web-skip"))) }
            }
        }
        @if is_over {
            (stage::steps(context, None))
            (stage::move_list(context, &moves, |_| ""))
        } @else {
            (stage::move_box(context, &path("move")))
        }
        @match lesson {
            Some(lesson) => (about_lesson(context, lesson)),
            None => (other_games(context, view)),
        }
    };
    let id = format!("exercise{}", own_page.replace('/', "-"));
    let board = stage::study(&id, &setup(context, view, &moves, is_over), html! {}, side);
    // A reload should show the solution again.
    let body = html! { div .exercise data-keeps-outcome[is_over] { (board) } };
    Page::new(title, if lesson.is_some() { Section::Learn } else { Section::Puzzles }, body)
}

fn moves_shown(problem: &Problem, count: usize) -> Vec<PlayedMove> {
    let moves = problem.positions.iter().zip(&problem.solution).take(count);
    moves
        .map(|(&before, route)| PlayedMove {
            before,
            text: before.write_move(route),
            is_automatic: false,
        })
        .collect()
}

fn setup(context: &Context, view: &ProblemView, moves: &[PlayedMove], is_over: bool) -> Setup {
    let problem = &view.problem;
    let start = &problem.positions[0];
    // A puzzle's marks would give its answer away.
    let finish = |_, diagram: Diagram| match problem.puzzle() {
        Some(_) if !is_over => diagram.without_king_marks(),
        _ => diagram.warnings(),
    };
    let frames = Frame::line(start, moves, None, finish);
    let mut setup = Setup::new(context, start.variant(), problem.solver(), frames);
    setup.jumps = true;
    if !is_over {
        return setup.moving(Moving::AtPresent, problem.position(view.step), context.language());
    }
    setup.is_over = true;
    // Someone who gave up sees the first move that they did not find.
    if setup.overlay.is_none() {
        setup.at = 2 * view.step + 1;
    }
    setup
}

fn onward(context: &Context, lesson: Option<&Lesson>, is_solved: bool, own_page: &str) -> Markup {
    html! {
        @match lesson.map(Lesson::next_in_course) {
            None => a .button .main href=(address::PUZZLES) { (t!(context, "web-next-puzzle")) },
            Some(_) if !is_solved => a .button .main href=(own_page) { (t!(context, "button-try-again")) },
            Some(Some(next)) => a .button .main href={ "/learn/" (next.id) } { (t!(context, "web-next-lesson")) },
            Some(None) => {
                a .button .main href=(address::PLAY) { (t!(context, "button-new-game")) }
                a .button href="/learn" { (t!(context, "button-all-courses")) }
            },
        }
    }
}

fn about_lesson(context: &Context, lesson: &Lesson) -> Markup {
    let lessons = lesson.course.lessons().count();
    html! {
        ul .facts {
            li { a href="/learn" { (context.words(course_name(lesson.course))) } }
            li { span { (context.words(say!("web-lesson-of", number = lesson.number(), lessons))) } }
        }
    }
}

fn other_games(context: &Context, view: &ProblemView) -> Markup {
    let shown = view.problem.puzzle().map(|puzzle| puzzle.layout);
    html! {
        form .row method="get" action=(address::PUZZLES) data-sends-itself {
            label for="game" { (t!(context, "web-which-game")) }
            select #game name="game" {
                @for layout in Layout::all().filter(|&layout| set::serving(layout) == layout) {
                    option value=(layout.id()) selected[Some(layout) == shown] { (context.words(game_name(layout))) }
                }
            }
        }
        p .row {
            (t!(context, "button-themes"))
            a .button href="/themes" { (context.words(training::name(view.focus))) }
        }
    }
}
