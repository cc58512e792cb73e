//! The yardstick: a search of three half-moves that counts material and nothing else.

use std::ops::ControlFlow;

use chaughts_rules::{Bitboard, Move, Position, Role};
use fastrand::Rng;

const PLIES: i32 = 3;
const WIN: i32 = 1_000_000;

/// The customary values. Losing the king is losing the game, so it needs none.
pub(crate) const fn value(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Pawn => 100,
        Role::Man => 200,
        Role::Knight | Role::Bishop => 300,
        Role::Rook | Role::Crowned => 500,
        Role::Queen => 900,
    }
}

/// One of the best moves, at random.
pub(crate) fn choose(position: &Position, rng: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    let mut best = None;
    let mut alpha = -i32::MAX;
    for played in moves {
        let score = -negamax(&position.after(played), PLIES - 1, -i32::MAX, -alpha);
        if score > alpha {
            (best, alpha) = (Some(played), score);
        }
    }
    best
}

fn negamax(position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
    if depth == 0 {
        return if position.has_move(Bitboard::ALL) { balance(position) } else { -WIN };
    }
    let mut best = -WIN - depth;
    let _ = position.for_each_move(Bitboard::ALL, |played| {
        best = best.max(-negamax(&position.after(played), depth - 1, -beta, -alpha.max(best)));
        if best >= beta { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    best
}

fn balance(position: &Position) -> i32 {
    let count = |color, role| position.board().pieces(color, role).len() as i32;
    let lead = |role| count(position.turn(), role) - count(!position.turn(), role);
    Role::ALL.into_iter().map(|role| value(role) * lead(role)).sum()
}

#[cfg(test)]
mod tests {
    use chaughts_rules::{Position, Variant};
    use fastrand::Rng;

    #[test]
    fn it_sees_three_half_moves_ahead() {
        // Only a step to g6 makes the king capture, and so stand where the other man jumps it.
        let fen = "8/7k/8/5D1D/4D3/8/8/8 w - -";
        let position = Position::from_fen(Variant::VsCheckers16, fen).unwrap();
        let step = super::choose(&position, &mut Rng::with_seed(1)).unwrap();
        assert_eq!(step.to().to_string(), "g6");
    }
}
