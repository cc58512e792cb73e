//! Diagonal and orthogonal draughtsmen, who may stop a chain after any jump.

use super::sink::{Flow, Sink};
use crate::board::attacks::{self, DIAGONAL, Direction, ORTHOGONAL};
use crate::chain::Chain;
use crate::chain::visited::Visited;
use crate::{Army, Bitboard, Position, Role};

pub(super) fn captures(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow<bool> {
    let prey = position.theirs();
    let empty = !position.board.occupied();
    let launches = match position.army() {
        Army::Orthogonal => attacks::launches(ORTHOGONAL, prey, empty),
        _ => attacks::launches(DIAGONAL, prey, empty),
    };
    let crowned = position.board.role(Role::Crowned);
    let mut found = false;
    for from in (launches | crowned) & position.ours() & origins {
        let role = if crowned.contains(from) { Role::Crowned } else { Role::Man };
        let start = Chain::new(position, position.turn, role, from);
        let mut visited = Visited::default();
        for jump in start.jumps() {
            found = true;
            chains(&start.after(jump), &mut visited, sink)?;
        }
    }
    Flow::Continue(found)
}

/// Pushes `chain` and every move that goes on from it.
pub(super) fn chains(chain: &Chain, visited: &mut Visited, sink: &mut impl Sink) -> Flow {
    if !visited.insert(chain) {
        return Flow::Continue(());
    }
    sink.push(chain.so_far)?;
    if !sink.wants_more_of(chain) {
        return Flow::Continue(());
    }
    chain.jumps().into_iter().try_for_each(|jump| chains(&chain.after(jump), visited, sink))
}

pub(super) fn steps(position: &Position, origins: Bitboard, sink: &mut impl Sink) -> Flow {
    let occupied = position.board.occupied();
    let pieces = |role| position.board.pieces(position.turn, role) & origins;
    let mut advance = |direction: Direction| {
        sink.advances(
            Role::Man,
            direction.index_step(),
            pieces(Role::Man).shifted(direction) - occupied,
        )
    };
    if position.army() == Army::Orthogonal {
        advance(Direction::forward(position.turn))?;
        advance(Direction::West)?;
        advance(Direction::East)?;
    } else {
        Direction::forward_diagonals(position.turn).into_iter().try_for_each(advance)?;
    }
    pieces(Role::Crowned).into_iter().try_for_each(|from| {
        let reach = attacks::slides(from, position.army().lines(), occupied);
        sink.steps(Role::Crowned, from, reach - occupied)
    })
}
