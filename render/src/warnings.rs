//! Finding what a beginner must not overlook in a position.

use chaughts_rules::{Attempt, Bitboard, Hop, Plan, Position, Refusal, Route, Square};

/// With more forced captures than this, only their first jumps are drawn.
const WHOLE_CAPTURES: usize = 3;
const NO_PROGRESS_PLIES: u32 = 100;
const COUNTED_MOVES: u32 = 15;

/// Hops that a piece could make from a square.
pub(crate) type Capture = (Square, Vec<Hop>);

pub(crate) fn forced_captures(position: &Position) -> Vec<Capture> {
    if !position.must_capture() {
        return Vec::new();
    }
    let moves = position.find_moves(Bitboard::ALL, WHOLE_CAPTURES + 1, |_| true);
    if moves.len() <= WHOLE_CAPTURES {
        let routes = moves.into_iter().map(|played| position.route(played));
        return routes.map(|route| (route.from(), route.hops().to_vec())).collect();
    }
    let plans = position.movable().into_iter().filter_map(|from| position.plan(from).ok());
    plans.flat_map(|plan| next_captures(&plan)).collect()
}

pub(crate) fn next_captures(plan: &Plan) -> Vec<Capture> {
    let at = plan.hops().last().map_or(plan.from(), |hop| hop.landing);
    let hops = plan.options().into_iter().filter_map(|next| next.hops().last().copied());
    hops.filter(|hop| hop.victim.is_some()).map(|hop| (at, vec![hop])).collect()
}

/// Each square that the king could reach but for the chain that would take it there.
pub(crate) fn guarded_squares(position: &Position) -> Vec<(Square, Route)> {
    let Some(from) = position.board().king(position.turn()) else { return Vec::new() };
    let guard = |to: Square| {
        let attempt = Attempt { from, landings: &[to], first_victim: None, promotion: None };
        match position.check(attempt) {
            Err(Refusal::KingExposed(threat)) => Some((to, threat.route)),
            _ => None,
        }
    };
    Bitboard::ALL.into_iter().filter_map(guard).collect()
}

/// How many more moves each side has before a draw for want of progress, once that is near.
pub fn moves_to_draw(position: &Position) -> Option<u32> {
    let moves = NO_PROGRESS_PLIES.saturating_sub(position.halfmoves()).div_ceil(2);
    (1..=COUNTED_MOVES).contains(&moves).then_some(moves)
}
