//! A position with a goal, whether it is a lesson, a puzzle or a mistake to mend.

use std::time::Duration;

use chaughts_engine::Limits;
use chaughts_rules::{Bitboard, Color, Position, Route};

use super::lessons::Lesson;
use super::set::Puzzle;
use crate::button::Exercise;
use crate::study::Mistake;

/// A few milliseconds, about what drawing the board takes.
const REFUTING: Limits = Limits::nodes(20_000);
/// Judging a try at a mistake, where any good move will do.
const JUDGING: Limits = Limits::nodes(100_000).and_time(Duration::from_millis(100));
/// A move that keeps all but this much advantage mends a mistake.
const AS_GOOD: f32 = 0.1;

#[derive(Clone)]
pub enum Origin {
    Lesson(&'static Lesson),
    Puzzle(&'static Puzzle),
    /// With the move that was played.
    Mistake(Mistake, Route),
}

#[derive(Clone)]
pub struct Problem {
    pub exercise: Exercise,
    pub origin: Origin,
    /// The start, and the position after each move of the solution.
    pub positions: Vec<Position>,
    /// The moves of both sides, the solver's first and last.
    pub solution: Vec<Route>,
}

pub enum Judgement {
    /// There is more to find.
    Right,
    Solved,
    /// With the other side's best answer, if it has one.
    Wrong(Option<Answer>),
}

pub struct Answer {
    pub route: Route,
    /// For the solver.
    pub advantage: f32,
}

impl Problem {
    pub fn new(exercise: Exercise, origin: Origin, start: Position, line: &str) -> Option<Problem> {
        let solution = start.read_line(line).ok()?;
        let mut positions = vec![start];
        for (ply, route) in solution.iter().enumerate() {
            positions.push(positions[ply].after(route.to_move()));
        }
        Some(Problem { exercise, origin, positions, solution })
    }

    pub fn of_lesson(lesson: &'static Lesson) -> Option<Problem> {
        let start = Position::from_fen(lesson.course.variant(), lesson.fen).ok()?;
        Problem::new(Exercise::Lesson(lesson.id), Origin::Lesson(lesson), start, lesson.solution)
    }

    pub fn of_puzzle(exercise: Exercise, puzzle: &'static Puzzle) -> Option<Problem> {
        let start = Position::from_fen(puzzle.layout.variant(), puzzle.fen).ok()?;
        Problem::new(exercise, Origin::Puzzle(puzzle), start, puzzle.solution)
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self.origin {
            Origin::Puzzle(puzzle) => Some(puzzle),
            Origin::Lesson(_) | Origin::Mistake(..) => None,
        }
    }

    pub fn solver(&self) -> Color {
        self.positions[0].turn()
    }

    pub fn wins_outright(&self) -> bool {
        !self.positions[self.solution.len()].has_move(Bitboard::ALL)
    }

    /// In the solver's moves.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The position after this many right moves and their answers.
    pub fn position(&self, step: usize) -> &Position {
        &self.positions[2 * step]
    }

    /// It may search, so it is not for the async threads.
    pub fn judge(&self, step: usize, tried: &Route) -> Judgement {
        let next = self.position(step).after(tried.to_move());
        if !next.has_move(Bitboard::ALL) {
            return Judgement::Solved;
        }
        // Two routes to one position are one move.
        if next.repeats(&self.positions[2 * step + 1]) {
            return if step + 1 < self.length() { Judgement::Right } else { Judgement::Solved };
        }
        let limits = if matches!(self.origin, Origin::Mistake(..)) { JUDGING } else { REFUTING };
        let found = chaughts_engine::glance(&next, &[], limits).filter(|_| !next.is_dead());
        let answer = found.map(|found| Answer {
            route: next.route(found.best),
            advantage: -found.score.advantage(),
        });
        if let Origin::Mistake(Mistake { advantage: [before, after], .. }, played) = &self.origin {
            let enough = (before - AS_GOOD).max(before.midpoint(*after));
            let kept = answer.as_ref().map_or(0.0, |answer| answer.advantage);
            if kept >= enough && tried.to_move() != played.to_move() {
                return Judgement::Solved;
            }
        }
        Judgement::Wrong(answer)
    }
}
