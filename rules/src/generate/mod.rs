//! Listing and counting legal moves, one file for each kind of army.

mod chaughts;
mod chess;
mod draughts;
mod seek;
mod sink;

use std::cell::Cell;
use std::ops::ControlFlow;

pub(crate) use seek::Sought;
use sink::{Counter, Flow, Sink};

use crate::chain::Chain;
use crate::{Army, Bitboard, Move, Position};

thread_local! {
    /// Each step that is checked or offered asks whether a capture is obligatory. In Chaughts the
    /// answer can take trying thousands of chains that all leave the king in check.
    static LAST_ANSWER: Cell<Option<(Position, bool)>> = const { Cell::new(None) };
}

impl Position {
    /// Visits each legal move from `origins`, captures first, until the visitor breaks.
    pub fn for_each_move(
        &self,
        origins: Bitboard,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.generate(origins, &mut visit)
    }

    /// Visits each legal capture from `origins`, until the visitor breaks.
    pub fn for_each_capture(
        &self,
        origins: Bitboard,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.is_defeated(self.turn) {
            self.captures(origins, &mut visit)?;
        }
        Flow::Continue(())
    }

    /// Up to `most` legal moves from `origins` that `wanted` accepts.
    pub fn find_moves(
        &self,
        origins: Bitboard,
        most: usize,
        wanted: impl Fn(Move) -> bool,
    ) -> Vec<Move> {
        let mut found = Vec::new();
        let _ = self.generate(origins, &mut collect(&mut found, most, wanted));
        found
    }

    /// Every legal move. There can be tens of thousands.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.find_moves(Bitboard::ALL, usize::MAX, |_| true)
    }

    /// How many legal moves there are.
    pub fn count_moves(&self) -> u64 {
        let mut counter = Counter(0);
        let _ = self.generate(Bitboard::ALL, &mut counter);
        counter.0
    }

    /// Whether a piece on one of `origins` has a legal move.
    pub fn has_move(&self, origins: Bitboard) -> bool {
        self.for_each_move(origins, |_| Flow::Break(())).is_break()
    }

    /// Whether the side to move has a capture and must play one.
    pub fn must_capture(&self) -> bool {
        let has_capture = || self.for_each_capture(Bitboard::ALL, |_| Flow::Break(())).is_break();
        match self.army() {
            Army::Diagonal | Army::Orthogonal => false,
            Army::Chess => has_capture(),
            Army::Chaughts => match LAST_ANSWER.get() {
                Some((position, answer)) if position == *self => answer,
                _ => {
                    let answer = has_capture();
                    LAST_ANSWER.set(Some((*self, answer)));
                    answer
                }
            },
        }
    }

    /// How many sequences of `depth` moves there are, ignoring the draw rules.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(),
            _ => {
                let mut nodes = 0;
                let _ = self.for_each_move(Bitboard::ALL, |played| {
                    nodes += self.after(played).perft(depth - 1);
                    Flow::Continue(())
                });
                nodes
            }
        }
    }

    /// The legal moves from `origins` that are not chains: steps, castling and chess captures.
    pub(crate) fn direct_moves(&self, origins: Bitboard) -> Vec<Move> {
        match self.army() {
            Army::Chaughts if self.must_capture() => Vec::new(),
            Army::Chaughts | Army::Chess => self.find_moves(origins, usize::MAX, |_| true),
            Army::Diagonal | Army::Orthogonal => {
                let mut found = Vec::new();
                let _ =
                    draughts::steps(self, origins, &mut collect(&mut found, usize::MAX, |_| true));
                found
            }
        }
    }

    /// Up to `most` legal moves that begin with a chain of one jump or more, or stop with it.
    pub(crate) fn chain_endings(&self, chain: &Chain, most: usize) -> Vec<Move> {
        let mut found = Vec::new();
        let mut sink = collect(&mut found, most, |_| true);
        if chain.army == Army::Chaughts {
            let _ = chaughts::chains(self, chain, &mut Default::default(), &mut sink);
        } else {
            let _ = draughts::chains(chain, &mut Default::default(), &mut sink);
        }
        drop(sink);
        found
    }

    fn generate(&self, origins: Bitboard, sink: &mut impl Sink) -> Flow {
        if self.is_defeated(self.turn) {
            return Flow::Continue(());
        }
        let can_capture = self.captures(origins, sink)?;
        let others_must = || !(self.ours() - origins).is_empty() && self.must_capture();
        match self.army() {
            Army::Diagonal | Army::Orthogonal => draughts::steps(self, origins, sink),
            _ if can_capture || others_must() => Flow::Continue(()),
            Army::Chaughts => chaughts::steps(self, origins, sink),
            Army::Chess => chess::steps(self, origins, sink),
        }
    }

    /// Continues with whether there was any.
    fn captures(&self, origins: Bitboard, sink: &mut impl Sink) -> Flow<bool> {
        match self.army() {
            Army::Diagonal | Army::Orthogonal => draughts::captures(self, origins, sink),
            Army::Chaughts => chaughts::captures(self, origins, sink),
            Army::Chess => chess::captures(self, origins, sink),
        }
    }
}

fn collect(
    found: &mut Vec<Move>,
    most: usize,
    wanted: impl Fn(Move) -> bool,
) -> impl FnMut(Move) -> Flow {
    move |played| {
        if found.len() < most && wanted(played) {
            found.push(played);
        }
        if found.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
    }
}
