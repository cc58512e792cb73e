//! Choosing the book's positions and moves.

use chaughts_engine::{Limits, best_line, search};
use chaughts_rules::{Move, Outcome, Position};

/// The main lines' length in half-moves. Each step away from them takes one off.
const DEPTH: usize = 12;

/// A line may leave the best move this often. The third-best move counts twice.
const DETOURS: usize = 2;

/// The first move and the reply are covered in full. After them, a position has at most this many moves.
const WIDTH: usize = 3;

/// A move is sound if it is within this many points of the best.
const SOUND: i32 = 100;

/// After the first move and the reply, only this many moves get the whole search.
const CANDIDATES: usize = 5;

/// A move that looks sound to a search of so few nodes, and loses this many points, is a trap.
const GLANCE: u64 = 30;
const TRAP: i32 = 250;
const TRAP_PLIES: usize = 5;

/// Traps are looked for only this near the start, in half-moves.
const EARLY: usize = 6;

/// A position of the book.
pub(super) struct Node {
    pub position: Position,
    /// The moves by which it was first reached.
    pub path: Vec<Move>,
    /// The best first.
    pub moves: Vec<Branch>,
    /// A tempting move with its punishment, and the points that it loses.
    pub trap: Option<(Vec<Move>, i32)>,
}

pub(super) struct Branch {
    pub played: Move,
    pub points: i32,
    /// White's wins, the draws, and Black's wins.
    pub results: [u32; 3],
}

/// `nodes` is the search after each move.
pub(super) fn grow(start: Position, nodes: u64) -> Vec<Node> {
    let mut tree: Vec<Node> = Vec::new();
    // The lines with the fewest detours come first, so a position has the most allowance when it is first met.
    let mut waiting: [Vec<(Position, Vec<Move>)>; DETOURS + 1] = Default::default();
    waiting[0].push((start, Vec::new()));
    while let Some(detours) = waiting.iter().position(|lines| !lines.is_empty()) {
        let (position, path) = waiting[detours].remove(0);
        if position.outcome(&[]).is_some()
            || tree.iter().any(|known| known.position.repeats(&position))
        {
            continue;
        }
        let node = judge(position, path, nodes);
        for (rank, branch) in node.moves.iter().enumerate() {
            // Every sound first move gets a line of its own.
            let detours = detours + if node.path.is_empty() { rank.min(DETOURS) } else { rank };
            if detours <= DETOURS && node.path.len() + 1 < DEPTH - detours {
                let path = [&node.path[..], &[branch.played]].concat();
                waiting[detours].push((position.after(branch.played), path));
            }
        }
        tree.push(node);
    }
    tree
}

fn judge(position: Position, path: Vec<Move>, nodes: u64) -> Node {
    let is_covered_in_full = path.len() < 2;
    let ranked = |moves: Vec<Move>, nodes| {
        let branch =
            |played| Branch { played, points: worth(&position, played, nodes), results: [0; 3] };
        let mut branches: Vec<Branch> = moves.into_iter().map(branch).collect();
        branches.sort_by_key(|branch| -branch.points);
        branches
    };
    let mut candidates = position.legal_moves();
    if !is_covered_in_full {
        candidates =
            ranked(candidates, nodes / 16).iter().take(CANDIDATES).map(|it| it.played).collect();
    }
    let mut moves = ranked(candidates, if path.is_empty() { 10 * nodes } else { nodes });
    let best = moves[0].points;
    moves.retain(|branch| branch.points >= best - SOUND);
    if !is_covered_in_full {
        moves.truncate(WIDTH);
    }
    let trap = if path.len() < EARLY { trap(&position, best, nodes) } else { None };
    Node { position, path, moves, trap }
}

fn trap(position: &Position, best: i32, nodes: u64) -> Option<(Vec<Move>, i32)> {
    let mut moves = position.legal_moves();
    let seems_best = moves.iter().map(|&played| worth(position, played, GLANCE)).max()?;
    moves.retain(|&played| worth(position, played, GLANCE) >= seems_best - SOUND);
    let tempting = moves.into_iter().min_by_key(|&played| worth(position, played, nodes / 16))?;
    let loss = best - worth(position, tempting, nodes);
    if loss < TRAP {
        return None;
    }
    let (punishment, _) =
        best_line(&position.after(tempting), &[], Limits::nodes(nodes), TRAP_PLIES);
    Some(([&[tempting], &punishment[..]].concat(), loss))
}

fn worth(position: &Position, played: Move, nodes: u64) -> i32 {
    let next = position.after(played);
    match next.outcome(&[]) {
        // The same search scores a win on the spot.
        Some(Outcome::Won(..)) => {
            search(position, &[], Limits::nodes(nodes)).map_or(0, |found| found.score.points())
        }
        Some(Outcome::Drawn(_)) => 0,
        None => search(&next, &[], Limits::nodes(nodes)).map_or(0, |found| -found.score.points()),
    }
}
