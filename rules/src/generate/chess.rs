//! The chess army, whose steps the Chaughts army shares.

use super::sink::{Flow, Sink};
use crate::board::attacks::{self, DIAGONAL, Direction, ORTHOGONAL};
use crate::position::castling::Castling;
use crate::{Bitboard, Move, Position, Role, Square, Wing};

/// Visits each piece on `origins`, pawns aside, with the squares that it reaches or is stopped by.
#[inline(always)]
fn for_each_piece(
    position: &Position,
    origins: Bitboard,
    mut visit: impl FnMut(Role, Square, Bitboard) -> Flow,
) -> Flow {
    let occupied = position.board.occupied();
    let pieces = |role| position.board.pieces(position.turn, role) & origins;
    let diagonals = |from| attacks::slides(from, DIAGONAL, occupied);
    let orthogonals = |from| attacks::slides(from, ORTHOGONAL, occupied);
    for from in pieces(Role::Knight) {
        visit(Role::Knight, from, attacks::knight(from))?;
    }
    for from in pieces(Role::Bishop) {
        visit(Role::Bishop, from, diagonals(from))?;
    }
    for from in pieces(Role::Rook) {
        visit(Role::Rook, from, orthogonals(from))?;
    }
    for from in pieces(Role::Queen) {
        visit(Role::Queen, from, diagonals(from) | orthogonals(from))?;
    }
    for from in pieces(Role::King) {
        visit(Role::King, from, attacks::king(from))?;
    }
    Flow::Continue(())
}

pub(super) fn captures(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow<bool> {
    let mut found = false;
    let mut take = |role, from, reach: Bitboard| {
        (reach & position.theirs()).into_iter().try_for_each(|to| {
            found = true;
            sink.push_promoting(Move { victims: to.into(), ..Move::step(role, from, to) })
        })
    };
    let pawns = position.board.pieces(position.turn, Role::Pawn) & origins;
    for direction in Direction::forward_diagonals(position.turn) {
        for from in pawns & position.theirs().shifted(direction.reversed()) {
            take(Role::Pawn, from, Bitboard::from(from).shifted(direction))?;
        }
    }
    for_each_piece(position, origins, take)?;
    Flow::Continue(found)
}

pub(super) fn steps(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow {
    plain_steps(position, origins, sink)?;
    castlings(position, origins, sink, |_| true)
}

/// Every move that neither captures nor castles.
#[inline(always)]
pub(super) fn plain_steps(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow {
    let empty = !position.board.occupied();
    let forward = Direction::forward(position.turn);
    let pawns = position.board.pieces(position.turn, Role::Pawn) & origins;
    let single = pawns.shifted(forward) & empty;
    let double = (single & Bitboard::rank(position.turn.rank(2))).shifted(forward) & empty;
    sink.advances(Role::Pawn, forward.index_step(), single)?;
    sink.advances(Role::Pawn, 2 * forward.index_step(), double)?;
    for_each_piece(position, origins, |role, from, reach| sink.steps(role, from, reach & empty))
}

#[inline(always)]
pub(super) fn castlings(
    position: &Position,
    origins: Bitboard,
    sink: &mut impl Sink,
    is_safe: impl Fn(Castling) -> bool,
) -> Flow {
    for wing in Wing::ALL {
        let castling = Castling::new(position.turn, wing);
        if position.has_castling_right(position.turn, wing)
            && origins.contains(castling.king_from)
            && (castling.between & position.board.occupied()).is_empty()
            && is_safe(castling)
        {
            sink.push(Move::step(Role::King, castling.king_from, castling.king_to))?;
        }
    }
    Flow::Continue(())
}
