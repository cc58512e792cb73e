//! Listing a node's moves with their promise, in bounded time and memory.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use chaughts_rules::{Bitboard, Move, Position, Role};

use super::table::tag;
use crate::limits::Budget;

/// A crowded list is cut to this many moves, whenever it grows to twice that.
const KEPT_MOVES: usize = 256;
/// Listing costs one node for this many moves, so that the limits also bind inside a long list.
const MOVES_PER_NODE: usize = 64;

const HINTED: i32 = 1 << 30;
const GAINING: i32 = 1 << 20;
const KILLER: i32 = GAINING - 1;
const MAX_HISTORY: i32 = 1 << 14;

/// Which moves to list.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Root,
    /// With the tag of the move to try first, or 0.
    Inner(u16),
    Captures,
}

impl Scope {
    /// How many moves of one crowned piece are looked at. The rules remember each chain while they
    /// list a piece's moves, so this bounds their memory too.
    const fn most_per_piece(self) -> usize {
        if matches!(self, Scope::Root) { 200_000 } else { 2_000 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    promise: i32,
}

impl Candidate {
    /// Whether nothing but its history speaks for the move.
    pub fn is_plain(self) -> bool {
        self.promise < KILLER
    }
}

pub(super) struct Order {
    /// How often a step has refuted a move, by side, piece and target.
    history: [[[i16; 64]; 8]; 2],
    /// The last step that refuted a move, by ply.
    killers: [Option<Move>; super::MAX_PLY as usize + 1],
    spare_lists: Vec<Vec<Candidate>>,
}

impl Order {
    pub fn new() -> Order {
        Order { history: [[[0; _]; _]; _], killers: [None; _], spare_lists: Vec::new() }
    }

    /// Holds a move if the scope has one, even when the budget is spent.
    pub fn list(
        &mut self,
        position: &Position,
        scope: Scope,
        ply: i32,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        let mut is_cut = false;
        let crowned = position.board().pieces(position.turn(), Role::Crowned);
        for origins in crowned.into_iter().map(Bitboard::from).chain([!crowned]) {
            let mut seen = 0;
            let visit = |played| {
                if list.len() == 2 * KEPT_MOVES {
                    list.select_nth_unstable_by_key(KEPT_MOVES, rank);
                    list.truncate(KEPT_MOVES);
                    is_cut = true;
                }
                list.push(Candidate {
                    played,
                    promise: self.promise(position, played, scope, ply),
                });
                seen += 1;
                let is_broke = seen % MOVES_PER_NODE == 0 && !budget.spend();
                if is_broke || seen == scope.most_per_piece() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let _ = match scope {
                Scope::Captures => position.for_each_capture(origins, visit),
                _ => position.for_each_move(origins, visit),
            };
        }
        if is_cut {
            list.sort_unstable_by_key(rank);
        }
        list
    }

    /// Takes a list back, so that nodes need not allocate.
    pub fn recycle(&mut self, mut list: Vec<Candidate>) {
        list.clear();
        self.spare_lists.push(list);
    }

    /// Learns from the last of `tried` having refuted a move, after the others failed to.
    pub fn reward(&mut self, position: &Position, tried: &[Candidate], depth: i32, ply: i32) {
        let Some((best, others)) = tried.split_last() else { return };
        if best.played.is_capture() {
            return;
        }
        self.killers[ply as usize] = Some(best.played);
        let bonus = (16 * depth * depth).min(MAX_HISTORY / 8);
        let changes = others.iter().map(|other| (other.played, -bonus));
        for (played, change) in changes.chain([(best.played, bonus)]) {
            let by_piece = &mut self.history[position.turn() as usize];
            let entry = &mut by_piece[played.role() as usize][played.to().index()];
            *entry += (change - i32::from(*entry) * bonus / MAX_HISTORY) as i16;
        }
    }

    #[inline]
    fn promise(&self, position: &Position, played: Move, scope: Scope, ply: i32) -> i32 {
        if matches!(scope, Scope::Inner(hint) if hint == tag(played)) {
            HINTED
        } else if played.is_capture() || played.becomes() != played.role() {
            GAINING + 16 * gain(position, played) - worth(played.role()).min(15)
        } else if self.killers[ply as usize] == Some(played) {
            KILLER
        } else {
            let by_piece = &self.history[position.turn() as usize];
            by_piece[played.role() as usize][played.to().index()].into()
        }
    }
}

/// Brings the most promising of the moves from `index` on to that place. Most nodes need only a few.
#[inline]
pub(super) fn pick(list: &mut [Candidate], index: usize) -> Candidate {
    let mut best = index;
    let mut most = list[index].promise;
    for (other, candidate) in list.iter().enumerate().skip(index + 1) {
        if candidate.promise > most {
            (best, most) = (other, candidate.promise);
        }
    }
    list.swap(index, best);
    list[index]
}

/// A total order, so that a search does not depend on how the standard library breaks ties.
fn rank(&Candidate { played, promise }: &Candidate) -> (Reverse<i32>, usize, u64) {
    (Reverse(promise), super::table::path(played), played.victims().0)
}

fn gain(position: &Position, played: Move) -> i32 {
    let victims = played.victims().into_iter().filter_map(|at| position.board().piece_at(at));
    let taken: i32 = victims.map(|victim| worth(victim.role)).sum();
    taken + worth(played.becomes()) - worth(played.role())
}

/// Rough values, good enough for ordering.
const fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Man => 2,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 4,
        Role::Crowned => 5,
        Role::Queen => 7,
        Role::King => 200,
    }
}
