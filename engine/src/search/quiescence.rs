//! Playing out captures past the horizon.

use chaughts_rules::{Bitboard, Position};

use super::Searcher;
use super::order::Scope;
use crate::score::{MAX_EVALUATION, WIN};

/// How far past the horizon a Chaughts check is still answered.
const CHECK_PLIES: i32 = 4;

/// How many moves are tried this far past the horizon. Forced exchanges would otherwise explode.
const fn width(plies_past: i32) -> usize {
    match plies_past {
        0..=1 => 6,
        2..=3 => 3,
        4..=5 => 2,
        _ => 1,
    }
}

impl Searcher<'_> {
    /// A side may rest on the evaluation only if it is free not to capture. `depth` is 0 or less.
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        ply: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let mut score = ply - WIN;
        let mut scope = Scope::Captures;
        if !position.must_capture() {
            if !position.has_move(Bitboard::ALL) {
                return score;
            }
            if -depth < CHECK_PLIES && position.is_check() {
                scope = Scope::Inner(0);
            } else {
                score = self.weights.evaluate(position);
                if score >= beta || !position.army().is_draughts() {
                    return score;
                }
            }
        }
        let moves = self.order.list(position, scope, ply, &mut self.budget);
        for (index, candidate) in moves.iter().enumerate() {
            // A loss is only believed once every way out has been tried.
            let has_tried_enough = index >= width(-depth) && score >= -MAX_EVALUATION;
            if has_tried_enough || score >= beta || self.budget.is_spent {
                break;
            }
            let next = position.after(candidate.played);
            score = score.max(-self.node(&next, depth - 1, -beta, -alpha.max(score)));
        }
        self.order.recycle(moves);
        score
    }
}
