//! Perft from each start, beside cozy-chess from the chess start.
//!
//! Both run on one thread with no hash table, copy the position for each move, and count the moves
//! of the last ply in bulk without playing them. The two take turns, and the best round counts.

use std::hint::black_box;
use std::time::Instant;

use chaughts_rules::{Position, Variant};
use cozy_chess::Board;

const ROUNDS: usize = 5;
const CHESS_DEPTH: u32 = 6;
const CHESS_NODES: u64 = 119_060_324;
/// Each game goes to the first depth with this many nodes.
const FEWEST_NODES: u64 = 20_000_000;

fn chess_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for played in moves {
                let mut next = board.clone();
                next.play_unchecked(played);
                nodes += chess_perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}

/// The nodes, and how many millions of them were counted in a second.
fn timed(perft: impl Fn() -> u64) -> (u64, f64) {
    let start = Instant::now();
    let nodes = black_box(perft());
    (nodes, nodes as f64 / start.elapsed().as_secs_f64() / 1e6)
}

fn main() {
    println!(
        "{:<24}{:>6}{:>12}{:>8}{:>12}{:>7}",
        "game", "depth", "nodes", "M/s", "cozy-chess", "ratio"
    );
    for variant in Variant::ALL {
        let start = Position::start(variant);
        let mut depths = (1..).map(|depth| (depth, start.perft(depth)));
        let (depth, nodes) = depths.find(|&(_, nodes)| nodes >= FEWEST_NODES).unwrap();
        let (mut ours, mut theirs) = (0.0_f64, 0.0_f64);
        for _ in 0..ROUNDS {
            ours = ours.max(timed(|| black_box(start).perft(depth)).1);
            let (counted, rate) = timed(|| chess_perft(&black_box(Board::default()), CHESS_DEPTH));
            assert_eq!(counted, CHESS_NODES);
            theirs = theirs.max(rate);
        }
        let game = variant.id();
        let ratio = ours / theirs;
        println!("{game:<24}{depth:>6}{nodes:>12}{ours:>8.0}{theirs:>12.0}{ratio:>7.2}");
    }
}
