//! Alpha-beta below the root.

use super::order::{self, Scope};
use super::table::{self, Bound, Entry};
use super::{MAX_PLY, Node, Searcher};
use crate::evaluate::Evaluator;
use crate::score::{QUIET_LIMIT, WIN, is_decisive};

/// From this half-move count on, the count is part of a position's identity in the table.
const NEAR_QUIET_LIMIT: u32 = QUIET_LIMIT - 20;
/// How many moves of a node are never reduced.
const FULL_DEPTH_MOVES: usize = 3;

impl<E: Evaluator> Searcher<'_, E> {
    /// The score of a position for its side to move, or a bound on it if it is outside the window.
    pub(super) fn node(&mut self, node: &Node<E>, depth: i32, alpha: i32, beta: i32) -> i32 {
        if !self.budget.spend() {
            return 0;
        }
        let position = &node.position;
        let key = table::key(position);
        let ply = self.line.ply();
        if self.line.is_drawn(position, key) {
            return 0;
        }
        if ply >= MAX_PLY {
            return self.evaluate(node);
        }
        if alpha >= WIN - ply {
            return alpha;
        }
        self.line.push(key);
        let score = if depth > 0 {
            let count = position.halfmoves().saturating_sub(NEAR_QUIET_LIMIT);
            self.expand(node, table::mix(key, count.into()), ply, depth, (alpha, beta))
        } else {
            self.quiesce(node, ply, depth, (alpha, beta))
        };
        self.line.pop();
        score
    }

    /// Scores a later move for its player, by first trying to show cheaply that it is no better.
    pub(super) fn challenge(
        &mut self,
        next: &Node<E>,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut score = -self.node(next, depth - reduction, -alpha - 1, -alpha);
        if score > alpha && reduction > 0 {
            score = -self.node(next, depth, -alpha - 1, -alpha);
        }
        if alpha < score && score < beta {
            score = -self.node(next, depth, -beta, -alpha);
        }
        score
    }

    fn expand(
        &mut self,
        node: &Node<E>,
        key: u64,
        ply: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let known = self.table.get(key, ply);
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return entry.score;
        }
        let position = &node.position;
        let mut hint = known.map_or(0, |entry| entry.best);
        let mut moves = self.order.list(position, Scope::Inner(hint), ply, &mut self.budget);
        // An only move costs no depth, which lets the search follow a run of forced captures.
        let left = if moves.len() == 1 { depth } else { depth - 1 };
        let mut score = ply - WIN;
        for index in 0..moves.len() {
            let candidate = order::pick(&mut moves, index);
            let next = self.after(node, candidate.played);
            let to_beat = alpha.max(score);
            let reached = if index == 0 {
                -self.node(&next, left, -beta, -to_beat)
            } else {
                let may_skimp = candidate.is_plain() && !is_decisive(score);
                let less = if may_skimp { reduction(index, left) } else { 0 };
                self.challenge(&next, left, less, to_beat, beta)
            };
            if reached > to_beat {
                hint = table::tag(candidate.played);
            }
            score = score.max(reached);
            if score >= beta || self.budget.is_spent {
                self.order.reward(position, &moves[..=index], depth, ply);
                break;
            }
        }
        self.order.recycle(moves);
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(Entry { key, score, best: hint, depth: depth as i8, bound }, ply);
        score
    }
}

/// How much less depth a late plain step gets.
fn reduction(index: usize, depth: i32) -> i32 {
    if depth < 2 || index < FULL_DEPTH_MOVES {
        return 0;
    }
    (1 + (depth.ilog2() * index.ilog2() / 4) as i32).min(depth - 1)
}
