//! Looking for the moves that take or end on one square, without listing a whole crowd.

use std::collections::HashSet;

use super::sink::{Flow, Sink};
use crate::chain::Chain;
use crate::chain::horizon::Aim;
use crate::{Bitboard, Move, Position};

/// How many chains a search looks at before it settles for the moves that it has.
const PATIENCE: usize = 1_000;
/// A search that settled looks again for chains of up to this many jumps.
const SHORT: usize = 3;

/// Legal moves, each once.
pub(crate) struct Sought {
    pub moves: Vec<Move>,
    pub is_complete: bool,
}

struct Seeker<F> {
    aim: Aim,
    wanted: F,
    needed: usize,
    most_jumps: usize,
    looked_at: usize,
    moves: Vec<Move>,
}

impl Position {
    /// The moves from `origins` that meet an aim and that `wanted` accepts.
    ///
    /// In a crowd of chains the search ends early, but not before it has `needed` moves.
    pub(crate) fn seek(
        &self,
        origins: Bitboard,
        aim: Aim,
        needed: usize,
        wanted: impl Fn(Move) -> bool,
    ) -> Sought {
        let search = |needed, most_jumps| {
            let wanted = &wanted;
            let moves = Vec::new();
            let mut seeker = Seeker { aim, wanted, needed, most_jumps, looked_at: 0, moves };
            let is_complete = self.generate(origins, &mut seeker).is_continue();
            Sought { moves: seeker.moves, is_complete }
        };
        let mut sought = search(needed, usize::MAX);
        // It went deep first, but a player who may stop after any jump most likely means a short chain.
        if !sought.is_complete && self.army().is_draughts() {
            let mut known: HashSet<Move> = sought.moves.iter().copied().collect();
            let short = (1..=SHORT).flat_map(|most_jumps| search(0, most_jumps).moves);
            sought
                .moves
                .extend(short.filter(|&played| played.is_capture() && known.insert(played)));
        }
        sought
    }
}

impl<F: Fn(Move) -> bool> Sink for Seeker<F> {
    fn push(&mut self, played: Move) -> Flow {
        if self.aim.is_met(played.victims, played.to.into()) && (self.wanted)(played) {
            self.moves.push(played);
        }
        self.looked_at += usize::from(played.is_capture());
        let settles = self.looked_at >= PATIENCE && self.moves.len() >= self.needed;
        if settles { Flow::Break(()) } else { Flow::Continue(()) }
    }

    fn wants_more_of(&self, chain: &Chain) -> bool {
        let left = self.most_jumps - chain.so_far.victims.len();
        left > 0
            && (self.aim.is_met(chain.so_far.victims, Bitboard::EMPTY)
                || chain.fewest_jumps(self.aim).is_some_and(|fewest| fewest <= left))
    }
}
