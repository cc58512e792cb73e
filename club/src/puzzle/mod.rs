//! Positions to solve: the lessons, the puzzles, and a review's mistakes.

pub(crate) mod commands;
pub(crate) mod daily;
mod lessons;
mod problem;
mod progress;
pub mod set;
mod sql;
#[cfg(test)]
mod tests;
pub mod unaided;
pub(crate) mod wording;

use chaughts_rules::{Layout, Unplayed, Variant};

use crate::core::command::{Action, Attempt, Course, Exercise, Which};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Audience, Caller, GameId, Message, Opened, Text, Workbench, caller};
use crate::play::find;
use crate::{membership, rating, study};

#[cfg(test)]
pub(crate) use self::lessons::with_id as lesson;
pub(crate) use self::problem::{Judgement, Origin, Problem};
use self::progress::Event;

/// A puzzle is drawn from this many that are nearest to the player's rating.
const NEAREST: usize = 8;

/// The course's first lesson that they have not done. With no course, the list of them.
pub(crate) async fn learn(tx: &mut Tx, caller: &Caller, course: Option<Course>) -> Answer {
    let done = sql::lessons_done(tx, caller.player.id).await?;
    let Some(course) = course else { return Ok(wording::courses(&done).reply(Audience::Secret)) };
    let lesson =
        course.lessons().min_by_key(|lesson| done.contains(&lesson.id)).ok_or(store::MISSING)?;
    attempt(tx, caller, Exercise::Lesson(lesson.id), 0, &Attempt::first()).await
}

/// With no game named, the one of their last puzzle.
pub(crate) async fn next_puzzle(tx: &mut Tx, caller: &Caller, layout: Option<Layout>) -> Answer {
    let seen = sql::seen(tx, caller.player.id).await?;
    let variant = match (layout, seen.last().and_then(|&last| set::numbered(last))) {
        (Some(layout), _) => layout.variant(),
        (None, Some(last)) => last.variant,
        (None, None) => membership::settings(tx, caller).await?.layout.variant(),
    };
    let level =
        rating::puzzles::solver(tx, caller.player.id).await?.unwrap_or_default().rating.rating;
    let rated = rating::puzzles::all_ratings(tx).await?;
    let unseen = |variant: Option<Variant>| -> Vec<_> {
        let fits = |puzzle: &&set::Puzzle| variant.is_none_or(|variant| variant == puzzle.variant);
        set::all().iter().filter(fits).filter(|puzzle| !seen.contains(&puzzle.number)).collect()
    };
    let mut fresh = unseen(Some(variant));
    if fresh.is_empty() && layout.is_none() {
        fresh = unseen(None);
    }
    fastrand::shuffle(&mut fresh);
    fresh.sort_by_key(|puzzle| {
        (rated.get(&puzzle.number).unwrap_or(&puzzle.difficulty) - level).abs() as u32
    });
    fresh.truncate(NEAREST);
    let longest_ago = || {
        seen.iter()
            .filter_map(|&number| set::numbered(number))
            .find(|puzzle| puzzle.variant == variant)
    };
    let (puzzle, lead) = match fastrand::choice(fresh) {
        Some(puzzle) => (puzzle, Text::default()),
        None => (longest_ago().ok_or(store::MISSING)?, wording::all_seen()),
    };
    let problem =
        Problem::of_puzzle(Exercise::Puzzle(puzzle.number), puzzle).ok_or(store::MISSING)?;
    sql::mark_seen(tx, caller.player.id, puzzle.number).await?;
    sql::set_step(tx, caller.player.id, puzzle.number, 0).await?;
    present(tx, caller, &problem, 0, wording::board(&problem, 0, lead, None, 0)).await
}

/// `step` is the number of right moves that the request takes to have been made.
pub(crate) async fn attempt(
    tx: &mut Tx,
    caller: &Caller,
    exercise: Exercise,
    step: usize,
    attempt: &Attempt,
) -> Answer {
    let problem = load(tx, caller, exercise).await?;
    let problem = problem.filter(|problem| step < problem.length()).ok_or_else(wording::gone)?;
    if let Some(puzzle) = problem.puzzle() {
        let reached = sql::mark_seen(tx, caller.player.id, puzzle.number).await?;
        if reached != step {
            let board = wording::resumed(&problem, reached, attempt);
            return present(tx, caller, &problem, reached, board).await;
        }
    }
    let position = problem.position(step);
    let (text, page) = match attempt {
        Attempt::Pick(text, page) => (text, *page),
        Attempt::Hint => {
            progress::record(tx, caller, &problem, Event::Hinted).await?;
            return present(tx, caller, &problem, step, wording::hint(&problem, step)).await;
        }
        Attempt::Show => {
            let score = progress::record(tx, caller, &problem, Event::Shown).await?;
            return present(tx, caller, &problem, step, wording::shown(&problem, step, score))
                .await;
        }
    };
    let message = match caller.read_move(position, text) {
        _ if text.is_empty() => wording::board(&problem, step, Text::default(), None, page),
        Err(Unplayed::Unfinished(plan)) => {
            wording::board(&problem, step, Text::default(), Some(&plan), page)
        }
        Err(why) => wording::unplayed(&problem, step, text, caller.letters(), why),
        Ok(route) => {
            if let Exercise::Mistake(..) = exercise {
                study::review::check_not_live(tx, caller, &position.after(route.to_move())).await?;
            }
            let (judged, tried) = (problem.clone(), route.clone());
            let judging = tokio::task::spawn_blocking(move || judged.judge(step, &tried));
            match judging.await.map_err(|_| caller::failed())? {
                Judgement::Right => {
                    if let Some(puzzle) = problem.puzzle() {
                        sql::set_step(tx, caller.player.id, puzzle.number, step + 1).await?;
                    }
                    let board =
                        wording::board(&problem, step + 1, wording::right(&problem, step), None, 0);
                    return present(tx, caller, &problem, step + 1, board).await;
                }
                Judgement::Solved => {
                    let score = progress::record(tx, caller, &problem, Event::Solved).await?;
                    tx.set_desk_aside(caller).await?;
                    return Ok(
                        wording::solved(&problem, step, &route, score).reply(audience(&problem))
                    );
                }
                Judgement::Wrong(answer) => {
                    let score = progress::record(tx, caller, &problem, Event::Missed).await?;
                    wording::wrong(&problem, step, &route, answer.as_ref(), score)
                }
            }
        }
    };
    present(tx, caller, &problem, step, message).await
}

async fn present(
    tx: &mut Tx,
    caller: &Caller,
    problem: &Problem,
    step: usize,
    message: Message,
) -> Answer {
    let (board, audience) = (Opened::Exercise(problem.exercise, step), audience(problem));
    tx.open_desk(caller, board, problem.position(step), audience).await?;
    let workbench =
        caller.is_browser.then(|| Workbench::new(problem.position(step), Some(board.playing(""))));
    Ok(Message { workbench, ..message }.reply(audience))
}

/// A mistake is tried where its review is, which for a spectator is not a direct chat.
fn audience(problem: &Problem) -> Audience {
    if matches!(problem.origin, Origin::Mistake(..)) { Audience::Asker } else { Audience::Secret }
}

async fn load(tx: &mut Tx, caller: &Caller, exercise: Exercise) -> Answer<Option<Problem>> {
    let number = match exercise {
        Exercise::Lesson(id) => return Ok(lessons::with_id(id).and_then(Problem::of_lesson)),
        Exercise::Mistake(game, ply) => return mistake(tx, caller, game, ply).await,
        Exercise::Puzzle(number) => Some(number),
        Exercise::Daily(id) => sql::daily_puzzle(tx, id).await?,
    };
    Ok(number.and_then(set::numbered).and_then(|puzzle| Problem::of_puzzle(exercise, puzzle)))
}

async fn mistake(
    tx: &mut Tx,
    caller: &Caller,
    number: GameId,
    ply: usize,
) -> Answer<Option<Problem>> {
    let which = Which { number: Some(number), revision: None };
    let (game, _) = find::open(tx, caller, which, &Action::Review).await?;
    let script = study::replay::script(tx, caller.player.id, game).await?;
    let review = study::review::stored(tx, caller, &script).await?;
    let found =
        review.and_then(|review| review.mistakes.into_iter().find(|mistake| mistake.ply == ply));
    let (Some(found), Some((positions, routes))) = (found, script.replay()) else {
        return Ok(None);
    };
    let (better, origin) = (found.better.clone(), Origin::Mistake(found, routes[ply].clone()));
    Ok(Problem::new(Exercise::Mistake(number, ply), origin, positions[ply], &better))
}
