//! The shortest chain that would take a king.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::chain::Chain;
use crate::chain::horizon::Aim;
use crate::chain::visited::Visited;
use crate::moves::route::{Hops, MAX_HOPS};
use crate::{Army, Color, Position, Route};

/// How many chains of draughtsmen are looked at. A real danger is nearly always among the first
/// few, but to prove that a crowd holds none can take a hundred thousand.
const PATIENCE: usize = 1_000;

impl Position {
    /// A shortest chain with which the other side, if it were to move, would take this side's king.
    ///
    /// In Chaughts that is check. Against draughtsmen it is only a danger, and one that hides among
    /// thousands of chains may be missed.
    pub fn king_threat(&self, color: Color) -> Option<Route> {
        let mut frontier = Frontier::new(Aim::Over(self.board.king(color)?.into()));
        for from in self.board.side(!color) {
            let role = self.board.role_at(from)?;
            frontier.add(Chain::new(self, !color, role, from), Hops::new(), from.index() as u128);
        }
        while let Some((chain, hops, order)) = frontier.take() {
            if chain.army != Army::Chaughts && frontier.looked_at > PATIENCE {
                break;
            }
            for (index, jump) in (0..).zip(chain.jumps()) {
                let next = chain.after(jump);
                let mut hops = hops.clone();
                hops.push(jump.into());
                if next.took_king() {
                    return Some(Route { played: next.so_far, hops });
                }
                frontier.add(next, hops, order << 4 | index);
            }
        }
        None
    }
}

/// The chains that may yet take the king, those that promise the shortest whole first.
struct Frontier {
    king: Aim,
    visited: Visited,
    looked_at: usize,
    chains: Vec<(Chain, Hops, u128)>,
    queue: BinaryHeap<Reverse<(usize, u128, usize)>>,
}

impl Frontier {
    fn new(king: Aim) -> Frontier {
        Frontier {
            king,
            visited: Visited::default(),
            looked_at: 0,
            chains: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// `order` breaks ties: it is the piece's square, then four bits for the index of each jump.
    fn add(&mut self, chain: Chain, hops: Hops, order: u128) {
        self.looked_at += 1;
        if (hops.is_empty() || self.visited.insert(&chain))
            && let Some(rest) = chain.fewest_jumps(self.king)
        {
            let aligned = order << (4 * (MAX_HOPS - hops.len()));
            self.queue.push(Reverse((hops.len() + rest, aligned, self.chains.len())));
            self.chains.push((chain, hops, order));
        }
    }

    fn take(&mut self) -> Option<(Chain, Hops, u128)> {
        let Reverse((.., index)) = self.queue.pop()?;
        Some(self.chains[index].clone())
    }
}
