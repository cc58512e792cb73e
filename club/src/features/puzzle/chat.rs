//! Lessons and puzzles in a chat, where the open one takes the moves that its solver types.

use chaughts_rules::Layout;

use super::{Origin, Problem, Tried, Verdict, training, view, wording};
use crate::button::{Attempt, Course, Exercise, Focus, Opened};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller};
use crate::message::text::lines;
use crate::message::{Audience, Message, Text};

/// The course's first lesson that they have not done. With no course, the list of them.
pub async fn learn(tx: &mut Tx, caller: &Caller, course: Option<Course>) -> Answer {
    let progress = view::progress(tx, caller).await?;
    let Some(course) = course else {
        return Ok(wording::courses(&progress).reply(Audience::Secret));
    };
    let lesson = course.lessons().min_by_key(|lesson| progress.has_done(lesson));
    let exercise = Exercise::Lesson(lesson.ok_or(store::MISSING)?.id);
    attempt(tx, caller, exercise, 0, &Attempt::first()).await
}

pub async fn next_puzzle(tx: &mut Tx, caller: &Caller, layout: Option<Layout>) -> Answer {
    let next = view::next_puzzle(tx, caller, layout).await?;
    let number = next.puzzle.number;
    let problem =
        Problem::of_puzzle(Exercise::Puzzle(number), next.puzzle).ok_or(store::MISSING)?;
    super::mark_seen(tx, caller.player.id, number).await?;
    let lead = lines![
        training::finish(tx, caller.player.id).await?,
        (next.focus != Focus::All)
            .then(|| say!("training-now", focus = training::name(next.focus))),
        next.is_repeat.then(wording::all_seen)
    ];
    present(tx, caller, &problem, 0, wording::board(&problem, 0, lead, None, 0)).await
}

pub async fn attempt(
    tx: &mut Tx,
    caller: &Caller,
    exercise: Exercise,
    step: usize,
    attempt: &Attempt,
) -> Answer {
    let Tried { problem, step, verdict } =
        super::attempt(tx, caller, exercise, step, attempt).await?;
    let page = if let Attempt::Pick(_, page) = attempt { *page } else { 0 };
    let message = match verdict {
        Verdict::Choosing(plan) => {
            wording::board(&problem, step, Text::default(), plan.as_deref(), page)
        }
        Verdict::OtherStep => wording::resumed(&problem, step, attempt),
        Verdict::Hinted => wording::hint(&problem, step),
        Verdict::Shown(score) => wording::shown(&problem, step, score),
        Verdict::Unplayed { typed, why } => {
            wording::unplayed(&problem, step, &typed, caller.letters(), why)
        }
        Verdict::Right => {
            wording::board(&problem, step, wording::right(&problem, step - 1), None, 0)
        }
        Verdict::Wrong { played, answer, score } => {
            wording::wrong(&problem, step, &played, answer.as_ref(), score)
        }
        Verdict::Solved { played, score } => {
            tx.set_desk_aside(caller).await?;
            return Ok(wording::solved(&problem, step, &played, score).reply(audience(&problem)));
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
    let board = Opened::Exercise(problem.exercise, step);
    tx.open_desk(caller, board, problem.position(step), audience(problem)).await?;
    Ok(message.reply(audience(problem)))
}

/// A mistake is tried where its review is, which for a spectator is not a direct chat.
fn audience(problem: &Problem) -> Audience {
    if matches!(problem.origin, Origin::Mistake(..)) { Audience::Asker } else { Audience::Secret }
}
