//! Finding the mistakes in a game, and the move that lost it.

use std::time::Duration;

use chaughts_rules::{Color, Move, Outcome, Position};

use crate::{Limits, best_line, search};

/// The first pass shares this work and time among all positions.
const SURVEY_NODES: u64 = 2_000_000;
const SURVEY_TIME: Duration = Duration::from_secs(2);
const MOST_NODES_EACH: u64 = 40_000;
/// This many apparent mistakes get a closer look, before and after the move.
const SUSPECTS: usize = 6;
const CLOSE_LOOK: Limits = Limits::nodes(100_000).and_time(Duration::from_millis(100));
/// The least advantage that a move must throw away to be a mistake.
pub(crate) const MISTAKE: f32 = 0.15;
const TURNING_POINTS: usize = 3;
/// With no more advantage than these, a side is losing, or loses by force.
const LOSING: f32 = -0.5;
const DOOMED: f32 = -0.999;
/// How many moves are looked at closely in the hunt for the one that lost.
const STEPS_BACK: usize = 8;
const PUNISHMENT_PLIES: usize = 3;

/// A mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The index of the move.
    pub ply: usize,
    /// What the engine would have played.
    pub better: Move,
    /// White's advantage before the move.
    pub before: f32,
    /// White's advantage after it.
    pub after: f32,
}

/// The course of a game, and its biggest mistakes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Critique {
    /// From -1 (Black wins) to 1 (White wins): the start, then the position after each move.
    pub advantage: Vec<f32>,
    /// Three at most, in the order of the game. The move that lost is always one.
    pub mistakes: Vec<Mistake>,
}

/// A turning point with its consequences.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it was, and what was better.
    pub point: TurningPoint,
    /// Whether its side was losing from then to the end, and had not been before.
    pub lost_the_game: bool,
    /// The other side's best answer, and how play might go on.
    pub punishment: Vec<Move>,
}

/// Analyses a game of legal moves, in about five seconds at most. It looks for one side's mistakes or,
/// with `None`, for both sides'.
pub fn critique(start: &Position, moves: &[Move], side: Option<Color>) -> Critique {
    let mut course = Course::survey(start, moves);
    let is_asked_about = |color: Color| side.is_none_or(|side| side == color);
    let mut plies: Vec<_> =
        (0..moves.len()).filter(|&ply| is_asked_about(course.positions[ply].turn())).collect();
    plies = course.costliest(plies, SUSPECTS);
    plies.iter().for_each(|&ply| course.look_closely(ply));

    let loser = if course.advantage()[moves.len()] < 0.0 { Color::White } else { Color::Black };
    let mut decisive = Vec::new();
    if is_asked_about(loser) {
        let fatal = course.last_chance(loser, DOOMED);
        let losing = course.last_chance(loser, LOSING);
        // A slide over the line is no one move's fault.
        decisive = course.costliest(losing.into_iter().collect(), 1);
        decisive.extend(fatal.filter(|ply| !decisive.contains(ply)));
    }
    plies.retain(|ply| !decisive.contains(ply));
    plies = course.costliest(plies, TURNING_POINTS - decisive.len());
    plies.extend(&decisive);
    plies.sort_unstable();

    let advantage = course.advantage();
    let mistake = |ply: usize| {
        let better = course.verdicts[ply].best.filter(|&best| best != moves[ply])?;
        let (after, earlier) = course.position(ply + 1);
        Some(Mistake {
            point: TurningPoint { ply, better, before: advantage[ply], after: advantage[ply + 1] },
            lost_the_game: decisive.first() == Some(&ply),
            punishment: best_line(after, earlier, CLOSE_LOOK, PUNISHMENT_PLIES).0,
        })
    };
    Critique { mistakes: plies.into_iter().filter_map(mistake).collect(), advantage }
}

#[derive(Clone, Copy)]
struct Verdict {
    advantage: f32,
    best: Option<Move>,
    is_close: bool,
}

/// A game, and what the engine has made of each position so far.
struct Course<'a> {
    moves: &'a [Move],
    positions: Vec<Position>,
    verdicts: Vec<Verdict>,
}

impl<'a> Course<'a> {
    fn survey(start: &Position, moves: &'a [Move]) -> Course<'a> {
        let mut course = Course { moves, positions: vec![*start], verdicts: Vec::new() };
        for (ply, &played) in moves.iter().enumerate() {
            course.positions.push(course.positions[ply].after(played));
        }
        let count = course.positions.len();
        let glance = Limits::nodes((SURVEY_NODES / count as u64).min(MOST_NODES_EACH))
            .and_time(SURVEY_TIME.div_f64(count as f64));
        course.verdicts = (0..count).map(|ply| course.judge(ply, glance)).collect();
        course
    }

    /// With the earlier positions that could stand again.
    fn position(&self, ply: usize) -> (&Position, &[Position]) {
        let position = &self.positions[ply];
        (position, &self.positions[ply.saturating_sub(position.halfmoves() as usize)..ply])
    }

    fn judge(&self, ply: usize, limits: Limits) -> Verdict {
        let (position, earlier) = self.position(ply);
        let (advantage, best) = match position.outcome(earlier) {
            Some(Outcome::Won(winner, _)) => (sign(winner), None),
            Some(Outcome::Drawn(_)) => (0.0, None),
            None => search(position, earlier, limits).map_or((0.0, None), |found| {
                (found.score.advantage() * sign(position.turn()), Some(found.best))
            }),
        };
        Verdict { advantage, best, is_close: false }
    }

    /// Before and after a move.
    fn look_closely(&mut self, ply: usize) {
        for ply in [ply, ply + 1] {
            if !self.verdicts[ply].is_close {
                self.verdicts[ply] = Verdict { is_close: true, ..self.judge(ply, CLOSE_LOOK) };
            }
        }
    }

    /// Where the engine's own move was played, the next position's verdict is the better informed.
    fn advantage(&self) -> Vec<f32> {
        let mut advantage: Vec<_> = self.verdicts.iter().map(|verdict| verdict.advantage).collect();
        for (ply, &played) in self.moves.iter().enumerate().rev() {
            if self.verdicts[ply].best == Some(played) {
                advantage[ply] = advantage[ply + 1];
            }
        }
        advantage
    }

    /// The `most` costly mistakes among `plies`.
    fn costliest(&self, mut plies: Vec<usize>, most: usize) -> Vec<usize> {
        let advantage = self.advantage();
        let cost =
            |ply: usize| (advantage[ply] - advantage[ply + 1]) * sign(self.positions[ply].turn());
        plies.retain(|&ply| cost(ply) >= MISTAKE);
        plies.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        plies.truncate(most);
        plies
    }

    /// The side's move after which its advantage never again rose above `line`.
    fn last_chance(&mut self, side: Color, line: f32) -> Option<usize> {
        for _ in 0..STEPS_BACK {
            let hope = self.advantage().iter().rposition(|lead| lead * sign(side) > line);
            let hope = hope.filter(|&ply| ply < self.moves.len())?;
            if self.positions[hope].turn() == side {
                self.look_closely(hope);
                let lead = |ply: usize| self.advantage()[ply] * sign(side);
                if lead(hope) > line && lead(hope + 1) <= line {
                    return Some(hope);
                }
            } else {
                // The other side has found more than the engine did.
                self.verdicts[hope].best = Some(self.moves[hope]);
                self.verdicts[hope].is_close = true;
            }
        }
        None
    }
}

fn sign(color: Color) -> f32 {
    if color == Color::White { 1.0 } else { -1.0 }
}
