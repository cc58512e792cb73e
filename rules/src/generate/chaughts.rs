//! The Chaughts army: chess steps, obligatory chains, and check.

use super::chess;
use super::sink::{Flow, Sink};
use crate::board::attacks::Direction;
use crate::chain::Chain;
use crate::chain::visited::Visited;
use crate::position::castling::Castling;
use crate::{Bitboard, Move, Position, Role, Square};

/// The chains that have been searched, and those of them that begin no legal move.
#[derive(Default)]
pub(super) struct Searched {
    all: Visited,
    dead_ends: Visited,
    /// What made the last illegal chain so is likely to do the same for the next.
    last_attacker: Bitboard,
}

impl Searched {
    fn is_legal(&mut self, position: &Position, played: Move) -> bool {
        let known = self.last_attacker;
        if !known.is_empty() && position.attacker_after(played, known).is_some() {
            return false;
        }
        let other = position.attacker_after(played, !known);
        self.last_attacker = other.map_or(known, Bitboard::from);
        other.is_none()
    }
}

pub(super) fn captures(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow<bool> {
    let mut found = false;
    for from in
        position.chaughts_jumpers(position.turn, position.ours(), position.theirs()) & origins
    {
        let Some(role) = position.board.role_at(from) else { continue };
        let start = Chain::new(position, position.turn, role, from);
        let mut searched = Searched::default();
        for jump in start.jumps() {
            found |= chains(position, &start.after(jump), &mut searched, sink)?;
        }
    }
    Flow::Continue(found)
}

/// Pushes the legal moves that begin with `chain`, and continues with whether there is one.
pub(super) fn chains(
    position: &Position,
    chain: &Chain,
    searched: &mut Searched,
    sink: &mut impl Sink,
) -> Flow<bool> {
    if !searched.all.insert(chain) {
        return Flow::Continue(!searched.dead_ends.contains(chain));
    }
    let mut found = false;
    for jump in chain.jumps() {
        found |= chains(position, &chain.after(jump), searched, sink)?;
    }
    if !found && searched.is_legal(position, chain.so_far) {
        found = true;
        sink.push_promoting(chain.so_far)?;
    }
    if !found {
        searched.dead_ends.insert(chain);
    }
    Flow::Continue(found)
}

pub(super) fn steps(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow {
    let guards = position.king_guards();
    unchecked_steps(position, origins - guards, sink)?;
    let risky = position.risky_landings();
    unchecked_steps(position, origins & guards, &mut SafeSteps { position, risky, sink })?;
    chess::castlings(position, origins, sink, |castling| castles_safely(position, castling))
}

/// Passes on the steps that leave the king out of check. Only those onto `risky` need a look.
struct SafeSteps<'a, S> {
    position: &'a Position,
    risky: Bitboard,
    sink: &'a mut S,
}

impl<S: Sink> SafeSteps<'_, S> {
    /// `step` gives the move to each target.
    #[inline(always)]
    fn safe(&self, targets: Bitboard, step: impl Fn(Square) -> Move) -> Bitboard {
        let mut safe = targets;
        for to in targets & self.risky {
            if !self.position.is_safe_after(step(to)) {
                safe -= to;
            }
        }
        safe
    }
}

impl<S: Sink> Sink for SafeSteps<'_, S> {
    fn push(&mut self, step: Move) -> Flow {
        if self.position.is_safe_after(step) { self.sink.push(step) } else { Flow::Continue(()) }
    }

    #[inline(always)]
    fn steps(&mut self, role: Role, from: Square, targets: Bitboard) -> Flow {
        self.sink.steps(role, from, self.safe(targets, |to| Move::step(role, from, to)))
    }

    #[inline(always)]
    fn advances(&mut self, role: Role, index_step: i8, targets: Bitboard) -> Flow {
        if targets.is_empty() {
            return Flow::Continue(());
        }
        let from = |to: Square| Square::from_index(to.index().wrapping_sub(index_step as usize));
        let safe = self.safe(targets, |to| Move::step(role, from(to), to));
        self.sink.advances(role, index_step, safe)
    }
}

#[inline(always)]
fn unchecked_steps(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow {
    let pawns = position.board.pieces(position.turn, Role::Pawn) & origins;
    for direction in Direction::forward_diagonals(position.turn) {
        let targets = pawns.shifted(direction) - position.board.occupied();
        sink.advances(Role::Pawn, direction.index_step(), targets)?;
    }
    chess::plain_steps(position, origins, sink)
}

fn castles_safely(position: &Position, castling: Castling) -> bool {
    let Castling { king_from, king_to, rook_from, rook_to, .. } = castling;
    let others = position.ours() - king_from - rook_from;
    [(king_from, rook_from), (rook_to, rook_from), (king_to, rook_to)]
        .into_iter()
        .all(|(king, rook)| position.is_safe(king.into(), others | king | rook, position.theirs()))
}
