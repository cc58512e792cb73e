//! Iterative deepening at the root.

mod line;
mod order;
mod quiescence;
mod table;
mod tree;

use chaughts_rules::{Move, Position};
use line::Line;
use order::{Order, Scope};
use table::Table;

use crate::evaluate::{Pairing, Weights};
use crate::limits::{Budget, Limits};
use crate::score::{Score, WIN, is_decisive};

const MAX_DEPTH: i32 = 60;
const MAX_PLY: i32 = 96;

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The move to play.
    pub best: Move,
    /// How good it leaves things for the side that plays it.
    pub score: Score,
    /// The last depth, in half-moves, to which every move was searched.
    pub depth: u32,
    /// How much work was done.
    pub nodes: u64,
}

/// The best move found within the limits, or `None` if there is no legal move.
///
/// `earlier` holds the game's positions before this one, oldest first, for the repetition rule.
pub fn search(position: &Position, earlier: &[Position], limits: Limits) -> Option<Found> {
    search_biased(position, earlier, limits, || 0)
}

/// Like [`search`], with other weights than the built-in ones.
pub fn search_with(
    weights: &Weights,
    position: &Position,
    earlier: &[Position],
    limits: Limits,
) -> Option<Found> {
    Searcher::new(weights, position, earlier, limits).deepen(position, || 0)
}

/// Like [`search`], but each move seems better than it is by some points drawn from `bias`.
pub(crate) fn search_biased(
    position: &Position,
    earlier: &[Position],
    limits: Limits,
    bias: impl FnMut() -> i32,
) -> Option<Found> {
    let weights = Weights::tuned(Pairing::of(position.variant()));
    Searcher::new(weights, position, earlier, limits).deepen(position, bias)
}

struct RootMove {
    played: Move,
    bias: i32,
}

/// Once the budget is spent, the scores that its methods return mean nothing.
struct Searcher<'a> {
    weights: &'a Weights,
    budget: Budget,
    line: Line,
    order: Order,
    table: Table,
}

impl<'a> Searcher<'a> {
    fn new(weights: &'a Weights, root: &Position, earlier: &[Position], limits: Limits) -> Self {
        Searcher {
            weights,
            budget: Budget::start(limits),
            line: Line::new(root, earlier),
            order: Order::new(),
            table: Table::for_nodes(limits.expected_nodes()),
        }
    }

    fn deepen(mut self, root: &Position, mut bias: impl FnMut() -> i32) -> Option<Found> {
        let listed = self.order.list(root, Scope::Root, 0, &mut self.budget);
        let mut moves: Vec<_> =
            listed.iter().map(|each| RootMove { played: each.played, bias: bias() }).collect();
        let score = Score(self.weights.evaluate(root));
        let mut found = Found { best: moves.first()?.played, score, depth: 0, nodes: 0 };
        for depth in 1..=MAX_DEPTH {
            if let Some(score) = self.bring_best_to_front(root, &mut moves, depth) {
                (found.best, found.score) = (moves[0].played, Score(score));
            }
            if self.budget.is_spent {
                break;
            }
            found.depth = depth as u32;
            if WIN - found.score.0.abs() <= depth {
                break;
            }
        }
        Some(Found { nodes: self.budget.nodes, ..found })
    }

    /// Returns the best score. The last depth's best move goes first, so an unfinished pass counts.
    fn bring_best_to_front(
        &mut self,
        root: &Position,
        moves: &mut [RootMove],
        depth: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let next = root.after(moves[index].played);
            let handicap = moves[0].bias - moves[index].bias;
            let to_beat = match best {
                None => -WIN,
                Some(score) if is_decisive(score) || is_decisive(score + handicap) => score,
                Some(score) => score + handicap,
            };
            let score = match best {
                None => -self.node(&next, depth - 1, -WIN, WIN),
                Some(_) => self.challenge(&next, depth - 1, 0, to_beat, WIN),
            };
            if self.budget.is_spent {
                break;
            }
            if score > to_beat {
                best = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        best
    }
}
