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
pub(crate) use table::key;

use crate::endings::Solver;
use crate::endings::guide::Guide;
use crate::evaluate::{Evaluator, Network, Pairing, Weights};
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
/// The time that it takes to solve one of the [`endings`](crate::endings) is not counted.
pub fn search(position: &Position, earlier: &[Position], limits: Limits) -> Option<Found> {
    search_ending(position, earlier, limits).or_else(|| glance(position, earlier, limits))
}

/// Like [`search`], with no solved endings, so that it never takes longer than its limits.
pub fn glance(position: &Position, earlier: &[Position], limits: Limits) -> Option<Found> {
    let network = Network::trained(Pairing::of(position.variant()));
    search_with_network(network, position, earlier, limits)
}

/// The best play for up to `plies` half-moves, each searched within the limits, and its score.
pub fn best_line(
    position: &Position,
    earlier: &[Position],
    limits: Limits,
    plies: usize,
) -> (Vec<Move>, Option<Score>) {
    let mut now = *position;
    let mut earlier = earlier.to_vec();
    let mut line = Vec::new();
    let mut score = None;
    while line.len() < plies
        && now.outcome(&earlier).is_none()
        && let Some(found) = search(&now, &earlier, limits)
    {
        score.get_or_insert(found.score);
        line.push(found.best);
        earlier.push(now);
        now = now.after(found.best);
    }
    (line, score)
}

/// Like [`search`], by a weighted sum and with no solved endings.
pub fn search_with(
    weights: &Weights,
    position: &Position,
    earlier: &[Position],
    limits: Limits,
) -> Option<Found> {
    search_biased(weights, position, earlier, limits, || 0)
}

/// Like [`search`], by another network than the built-in one and with no solved endings.
pub fn search_with_network(
    network: &Network,
    position: &Position,
    earlier: &[Position],
    limits: Limits,
) -> Option<Found> {
    search_biased(network, position, earlier, limits, || 0)
}

/// Each move seems better than it is by some points drawn from `bias`.
pub(crate) fn search_biased(
    evaluator: &impl Evaluator,
    position: &Position,
    earlier: &[Position],
    limits: Limits,
    mut bias: impl FnMut() -> i32,
) -> Option<Found> {
    let mut searcher = Searcher::new(evaluator, position, earlier, limits);
    let mut listed = searcher.order.list(position, Scope::Root, 0, &mut searcher.budget);
    let moves = (0..listed.len())
        .map(|index| RootMove { played: order::pick(&mut listed, index).played, bias: bias() });
    searcher.deepen(position, moves.collect())
}

/// The best move, if a table covers the position or shows the way in it.
pub(crate) fn search_ending(
    position: &Position,
    earlier: &[Position],
    limits: Limits,
) -> Option<Found> {
    let Some((points, best)) = Solver::default().best_moves(position, earlier) else {
        return search_biased(&Guide::of(position)?, position, earlier, limits, || 0);
    };
    let score = Score(points);
    if is_decisive(points) {
        return Some(Found { best: best[0], score, depth: WIN.abs_diff(points.abs()), nodes: 0 });
    }
    // Of the moves that draw, the search picks one that gives the other side a chance to go wrong.
    let network = Network::trained(Pairing::of(position.variant()));
    let moves = best.into_iter().map(|played| RootMove { played, bias: 0 }).collect();
    let found = Searcher::new(network, position, earlier, limits).deepen(position, moves)?;
    Some(Found { score, ..found })
}

struct RootMove {
    played: Move,
    bias: i32,
}

struct Node<E: Evaluator> {
    position: Position,
    memory: E::Memory,
}

/// Once the budget is spent, the scores that its methods return mean nothing.
struct Searcher<'a, E> {
    evaluator: &'a E,
    budget: Budget,
    line: Line,
    order: Order,
    table: Table,
}

impl<'a, E: Evaluator> Searcher<'a, E> {
    fn new(evaluator: &'a E, root: &Position, earlier: &[Position], limits: Limits) -> Self {
        Searcher {
            evaluator,
            budget: Budget::start(limits),
            line: Line::new(root, earlier),
            order: Order::new(),
            table: Table::for_nodes(limits.expected_nodes()),
        }
    }

    #[inline]
    fn after(&self, node: &Node<E>, played: Move) -> Node<E> {
        let memory = self.evaluator.follow(&node.memory, &node.position, played);
        Node { position: node.position.after(played), memory }
    }

    fn evaluate(&self, node: &Node<E>) -> i32 {
        self.evaluator.evaluate(&node.memory, &node.position)
    }

    fn deepen(mut self, position: &Position, mut moves: Vec<RootMove>) -> Option<Found> {
        let root = Node { position: *position, memory: self.evaluator.look_at(position) };
        let score = Score(self.evaluate(&root));
        let mut found = Found { best: moves.first()?.played, score, depth: 0, nodes: 0 };
        for depth in 1..=MAX_DEPTH {
            if let Some(score) = self.bring_best_to_front(&root, &mut moves, depth) {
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
        root: &Node<E>,
        moves: &mut [RootMove],
        depth: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let next = self.after(root, moves[index].played);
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
