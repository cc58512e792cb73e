//! Playing out captures past the horizon.

use chaughts_rules::{Army, Bitboard, Position};

use super::order::{self, Scope};
use super::{Node, Searcher};
use crate::evaluate::Evaluator;
use crate::score::{MAX_EVALUATION, WIN};

/// How far past the horizon a Chaughts check is still answered.
const CHECK_PLIES: i32 = 4;
/// A side with more pieces than this is taken to have a move, unless it is in check.
const MAY_BE_STUCK: usize = 4;

/// How many moves are tried this far past the horizon. Forced exchanges would otherwise explode.
const fn width(plies_past: i32) -> usize {
    match plies_past {
        0..=1 => 6,
        2..=3 => 3,
        4..=5 => 2,
        _ => 1,
    }
}

impl<E: Evaluator> Searcher<'_, E> {
    /// A side may rest on the evaluation only if it is free not to capture. `depth` is 0 or less.
    pub(super) fn quiesce(
        &mut self,
        node: &Node<E>,
        ply: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let position = &node.position;
        let mut score = ply - WIN;
        if position.army().is_draughts() {
            if is_stuck(position) {
                return score;
            }
            score = self.evaluate(node);
            if score >= beta {
                return score;
            }
        }
        let mut moves = self.order.list(position, Scope::Captures, ply, &mut self.budget);
        if moves.is_empty() && !position.army().is_draughts() {
            if -depth < CHECK_PLIES && position.is_check() {
                self.order.recycle(moves);
                moves = self.order.list(position, Scope::Inner(0), ply, &mut self.budget);
            } else if !is_stuck(position) {
                score = self.evaluate(node);
            }
        }
        for index in 0..moves.len() {
            // A loss is only believed once every way out has been tried.
            let has_tried_enough = index >= width(-depth) && score >= -MAX_EVALUATION;
            if has_tried_enough || score >= beta || self.budget.is_spent {
                break;
            }
            let next = self.after(node, order::pick(&mut moves, index).played);
            score = score.max(-self.node(&next, depth - 1, -beta, -alpha.max(score)));
        }
        self.order.recycle(moves);
        score
    }
}

fn is_stuck(position: &Position) -> bool {
    let board = position.board();
    if position.army() == Army::Chess && board.king(position.turn()).is_none() {
        return true;
    }
    board.side(position.turn()).len() <= MAY_BE_STUCK && !position.has_move(Bitboard::ALL)
}
