//! The courses, a problem as its solver has it, and which puzzle comes next.

use std::collections::HashSet;

use chaughts_rules::Layout;

use super::lessons::Lesson;
use super::set::{self, Puzzle};
use super::{Problem, sql, training, wording};
use crate::button::{Course, Exercise, Focus};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller};
use crate::membership;
use crate::rating::puzzles::{self, Solver};

/// A puzzle is drawn from this many that are nearest to the player's rating.
const NEAREST: usize = 8;

/// The lessons that a player has done.
pub struct Progress(pub Vec<i32>);

pub struct ProblemView {
    pub problem: Problem,
    /// The number of right moves so far.
    pub step: usize,
    pub solver: Solver,
    pub focus: Focus,
}

pub struct NextPuzzle {
    pub puzzle: &'static Puzzle,
    /// Set if they have seen every one of its game.
    pub is_repeat: bool,
    /// What it was chosen for.
    pub focus: Focus,
}

impl Progress {
    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.0.contains(&lesson.id)
    }

    pub fn count_in(&self, course: Course) -> usize {
        course.lessons().filter(|lesson| self.has_done(lesson)).count()
    }

    /// The first that is left, in any course.
    pub fn next(&self) -> Option<&'static Lesson> {
        Course::ALL.into_iter().flat_map(Course::lessons).find(|lesson| !self.has_done(lesson))
    }
}

pub async fn progress(tx: &mut Tx, caller: &Caller) -> Answer<Progress> {
    Ok(Progress(sql::lessons_done(tx, caller.player.id).await?))
}

/// A lesson can be opened at any step, and a puzzle only at the one that the solver has reached.
pub async fn problem(
    tx: &mut Tx,
    caller: &Caller,
    exercise: Exercise,
    step: usize,
) -> Answer<ProblemView> {
    let problem = super::load(tx, caller, exercise).await?.ok_or_else(wording::gone)?;
    let step = match problem.puzzle() {
        Some(puzzle) => sql::step(tx, caller.player.id, puzzle.number).await?,
        None => step.min(problem.length() - 1),
    };
    let solver = puzzles::solver(tx, caller.player.id).await?.unwrap_or_default();
    Ok(ProblemView { problem, step, solver, focus: training::focus(tx, caller.player.id).await? })
}

/// With no game named, the one of their last puzzle. It stays the same until they have tried it.
pub async fn next_puzzle(
    tx: &mut Tx,
    caller: &Caller,
    layout: Option<Layout>,
) -> Answer<NextPuzzle> {
    let player = caller.player.id;
    let seen = sql::seen(tx, player).await?;
    let mut focus = training::focus(tx, player).await?;
    if focus == Focus::Failures {
        let mut failed =
            training::failures(tx, player).await?.into_iter().filter_map(set::numbered);
        if let Some(puzzle) =
            failed.find(|puzzle| layout.is_none_or(|it| set::serving(it) == puzzle.layout))
        {
            return Ok(NextPuzzle { puzzle, is_repeat: false, focus });
        }
        focus = Focus::All;
    }
    let wanted = match (layout, seen.last().and_then(|&last| set::numbered(last))) {
        (Some(layout), _) => set::serving(layout),
        (None, Some(last)) => last.layout,
        (None, None) => set::serving(membership::settings(tx, caller).await?.layout),
    };
    let level = puzzles::solver(tx, player).await?.unwrap_or_default().rating.rating;
    let rated = puzzles::all_ratings(tx).await?;
    let known: HashSet<i32> = seen.iter().copied().collect();
    let mut fresh: Vec<_> = set::all()
        .iter()
        .filter(|puzzle| puzzle.fits(focus) && !known.contains(&puzzle.number))
        .collect();
    // Not every game has puzzles of every theme.
    let keeps_to_it = layout.is_some() && focus == Focus::All
        || fresh.iter().any(|puzzle| puzzle.layout == wanted);
    fresh.retain(|puzzle| !keeps_to_it || puzzle.layout == wanted);
    let mut rng = fastrand::Rng::with_seed((player.0 as u64) << 16 | seen.len() as u64);
    rng.shuffle(&mut fresh);
    fresh.sort_by_key(|puzzle| {
        (rated.get(&puzzle.number).unwrap_or(&puzzle.difficulty) - level).abs() as u32
    });
    fresh.truncate(NEAREST);
    if let Some(puzzle) = rng.choice(fresh) {
        return Ok(NextPuzzle { puzzle, is_repeat: false, focus });
    }
    let mut oldest_first = seen.iter().filter_map(|&number| set::numbered(number));
    let is_wanted = |puzzle: &&Puzzle| {
        if focus == Focus::All { puzzle.layout == wanted } else { puzzle.fits(focus) }
    };
    Ok(NextPuzzle {
        puzzle: oldest_first.find(is_wanted).ok_or(store::MISSING)?,
        is_repeat: true,
        focus,
    })
}
