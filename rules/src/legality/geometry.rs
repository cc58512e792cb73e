//! Whether a piece gets from one square to another without jumping, and if not, why.
//!
//! This works on coordinates and shares no table with the generator, so each tests the other.

use crate::chain::Chain;
use crate::{Army, Color, Position, Refusal, Role, Square};

pub(super) fn check_path(
    position: &Position,
    role: Role,
    from: Square,
    to: Square,
) -> Result<(), Refusal> {
    let army = position.army();
    let occupied = position.board.occupied();
    let holds_enemy = position.theirs().contains(to);
    if army != Army::Chess && holds_enemy {
        let jumps = Chain::new(position, position.turn, role, from).jumps();
        if jumps.iter().any(|jump| jump.victim == to) {
            return Err(Refusal::LandsOnVictim { role, from, victim: to });
        }
    }
    let files = (to.file() - from.file()).abs();
    if !has_shape(position, role, from, to) {
        let midway = between(from, to).next();
        let is_short_jump = files.max((to.rank() - from.rank()).abs()) == 2
            && army != Army::Chess
            && midway.is_some_and(|victim| position.theirs().contains(victim));
        return Err(if is_short_jump && occupied.contains(to) {
            Refusal::Occupied { role, from, to }
        } else {
            Refusal::CannotReach { role, from, to }
        });
    }
    let blocker = between(from, to).find(|&square| occupied.contains(square));
    let displaces = army == Army::Chess && holds_enemy && (role != Role::Pawn || files == 1);
    match blocker {
        Some(blocker) => Err(Refusal::Blocked { role, from, to, blocker }),
        None if occupied.contains(to) && !displaces => Err(Refusal::Occupied { role, from, to }),
        None => Ok(()),
    }
}

fn has_shape(position: &Position, role: Role, from: Square, to: Square) -> bool {
    let files = (to.file() - from.file()).abs();
    let ahead = (to.rank() - from.rank()) * if position.turn == Color::White { 1 } else { -1 };
    let ranks = ahead.abs();
    let diagonal = files == ranks && files > 0;
    let orthogonal = (files == 0) != (ranks == 0);
    match (role, position.army()) {
        (Role::Pawn, army) => match (files, ahead) {
            (0, 1) => true,
            (0, 2) => from.rank() == position.turn.rank(1),
            (1, 1) => army == Army::Chaughts || position.theirs().contains(to),
            _ => false,
        },
        (Role::Knight, _) => files * ranks == 2,
        (Role::Bishop, _) | (Role::Crowned, Army::Diagonal) => diagonal,
        (Role::Rook | Role::Crowned, _) => orthogonal,
        (Role::Queen, _) => diagonal || orthogonal,
        (Role::King, _) => files.max(ranks) == 1,
        (Role::Man, Army::Diagonal) => (files, ahead) == (1, 1),
        (Role::Man, _) => matches!((files, ahead), (0, 1) | (1, 0)),
    }
}

/// The squares strictly between two squares on one line, nearest to `from` first.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let files = to.file() - from.file();
    let ranks = to.rank() - from.rank();
    let in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    let distance = if in_line { files.abs().max(ranks.abs()) } else { 0 };
    (1..distance).filter_map(move |step| from.offset(files.signum() * step, ranks.signum() * step))
}
