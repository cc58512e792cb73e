//! What is kept of a try: lessons done, puzzles seen, ratings, and a daily puzzle's solvers.

use super::{Origin, Problem, daily, sql, training};
use crate::button::Exercise;
use crate::core::Caller;
use crate::core::store::{Result, Tx};
use crate::rating;
use crate::rating::puzzles::Score;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Hinted,
    Shown,
    Missed,
    Solved,
}

/// Returns the player's new puzzle rating, if this has changed it.
pub async fn record(
    tx: &mut Tx,
    caller: &Caller,
    problem: &Problem,
    event: Event,
) -> Result<Option<Score>> {
    let player = caller.player.id;
    let puzzle = match problem.origin {
        Origin::Puzzle(puzzle) => puzzle,
        Origin::Lesson(lesson) if event == Event::Solved => {
            return sql::add_lesson_done(tx, player, lesson.id).await.map(|()| None);
        }
        _ => return Ok(None),
    };
    // The next day's post gives the solution away.
    let is_spoilt =
        matches!(problem.exercise, Exercise::Daily(id) if !sql::is_todays(tx, id).await?);
    let outcome = match event {
        _ if is_spoilt => "helped",
        Event::Hinted => "helped",
        Event::Shown | Event::Missed => "failed",
        Event::Solved => "solved",
    };
    if event == Event::Solved {
        sql::set_step(tx, player, puzzle.number, 0).await?;
    }
    let was_shown = sql::note_shown(tx, player, puzzle.number, event == Event::Shown).await?;
    let is_first = sql::set_first_outcome(tx, player, puzzle.number, outcome).await?;
    if let (Exercise::Daily(id), Event::Solved, false) =
        (problem.exercise, event, was_shown || is_spoilt)
    {
        daily::count_solver(tx, id, player).await?;
    }
    training::record(tx, player, puzzle.number, event).await?;
    if !is_first || is_spoilt || event == Event::Hinted {
        return Ok(None);
    }
    let is_solved = event == Event::Solved;
    rating::puzzles::rate(tx, player, puzzle.number, puzzle.difficulty, is_solved).await.map(Some)
}
