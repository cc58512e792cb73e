//! Positions to solve: the lessons, the puzzles, and a review's mistakes.

mod chat;
pub mod commands;
pub(crate) mod daily;
pub mod lessons;
mod problem;
mod progress;
pub mod set;
mod sql;
#[cfg(test)]
mod tests;
pub mod training;
pub mod unaided;
pub mod view;
pub mod wording;

use chaughts_rules::{Plan, Route, Unplayed};

use crate::button::{Action, Attempt, Exercise, Which};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, GameId, PlayerId, caller};
use crate::play::find;
use crate::rating::puzzles::Score;
use crate::study;

#[cfg(test)]
pub(crate) use self::lessons::with_id as lesson;
pub use self::problem::{Judgement, Origin, Problem};
use self::progress::Event;

/// What came of a try.
pub struct Tried {
    pub problem: Problem,
    /// The number of right moves that lead to the position in which the solver now is.
    pub step: usize,
    pub verdict: Verdict,
}

/// A score is the solver's new puzzle rating, if the try has changed it.
pub enum Verdict {
    /// No whole move has been chosen yet.
    Choosing(Option<Box<Plan>>),
    /// The try was for another step than the one that the solver has reached.
    OtherStep,
    Hinted,
    Shown(Option<Score>),
    Unplayed {
        typed: String,
        why: Unplayed,
    },
    Right,
    Solved {
        played: Route,
        score: Option<Score>,
    },
    Wrong {
        played: Route,
        answer: Option<problem::Answer>,
        score: Option<Score>,
    },
}

/// Makes it the player's last puzzle, at its start, so that it is not drawn for them again.
pub(crate) async fn mark_seen(tx: &mut Tx, player: PlayerId, puzzle: i32) -> store::Result<()> {
    sql::mark_seen(tx, player, puzzle).await?;
    training::forgive_slip(tx, player, puzzle).await?;
    sql::set_step(tx, player, puzzle, 0).await
}

/// `step` is the number of right moves that the request takes to have been made.
pub(crate) async fn attempt(
    tx: &mut Tx,
    caller: &Caller,
    exercise: Exercise,
    step: usize,
    attempt: &Attempt,
) -> Answer<Tried> {
    let problem = load(tx, caller, exercise).await?;
    let problem = problem.filter(|problem| step < problem.length()).ok_or_else(wording::gone)?;
    if let Some(puzzle) = problem.puzzle() {
        let reached = sql::mark_seen(tx, caller.player.id, puzzle.number).await?;
        if reached != step {
            return Ok(Tried { problem, step: reached, verdict: Verdict::OtherStep });
        }
    }
    let verdict = match attempt {
        Attempt::Hint => {
            progress::record(tx, caller, &problem, Event::Hinted).await?;
            Verdict::Hinted
        }
        Attempt::Show => {
            Verdict::Shown(progress::record(tx, caller, &problem, Event::Shown).await?)
        }
        Attempt::Pick(typed, _) if typed.is_empty() => Verdict::Choosing(None),
        Attempt::Pick(typed, _) => match caller.read_move(problem.position(step), typed) {
            Err(Unplayed::Unfinished(plan)) => Verdict::Choosing(Some(plan)),
            Err(why) => Verdict::Unplayed { typed: typed.clone(), why },
            Ok(played) => judge(tx, caller, &problem, step, played).await?,
        },
    };
    let step = step + usize::from(matches!(verdict, Verdict::Right));
    Ok(Tried { problem, step, verdict })
}

async fn judge(
    tx: &mut Tx,
    caller: &Caller,
    problem: &Problem,
    step: usize,
    played: Route,
) -> Answer<Verdict> {
    if let Exercise::Mistake(..) = problem.exercise {
        let after = problem.position(step).after(played.to_move());
        study::review::check_not_live(tx, caller, &after).await?;
    }
    let judged = problem.clone();
    let tried = played.clone();
    let judging = tokio::task::spawn_blocking(move || judged.judge(step, &tried));
    Ok(match judging.await.map_err(|_| caller::failed())? {
        Judgement::Right => {
            if let Some(puzzle) = problem.puzzle() {
                sql::set_step(tx, caller.player.id, puzzle.number, step + 1).await?;
            }
            Verdict::Right
        }
        Judgement::Solved => {
            let score = progress::record(tx, caller, problem, Event::Solved).await?;
            Verdict::Solved { played, score }
        }
        Judgement::Wrong(answer) => {
            let score = progress::record(tx, caller, problem, Event::Missed).await?;
            Verdict::Wrong { played, answer, score }
        }
    })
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
    let scoresheet = study::replay::scoresheet(tx, caller.player.id, game).await?;
    let review = study::review::stored(tx, caller, &scoresheet).await?;
    let found =
        review.and_then(|review| review.mistakes.into_iter().find(|mistake| mistake.ply == ply));
    let (Some(found), Some((positions, routes))) = (found, scoresheet.replay()) else {
        return Ok(None);
    };
    let better = found.better.clone();
    let origin = Origin::Mistake(found, routes[ply].clone());
    Ok(Problem::new(Exercise::Mistake(number, ply), origin, positions[ply], &better))
}
