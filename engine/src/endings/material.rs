//! What the solved endings say of Chaughts material, wherever it stands.

use chaughts_rules::{Army, Color, Position, Role};

/// Added for material that beats a bare king.
const WON: i32 = 1_000;
/// A lead that cannot win is divided by this.
const HOLLOW: i32 = 16;

/// The pairs that beat a bare king from nearly every position, the quickest first.
pub(crate) const WINNING_PAIRS: [[Role; 2]; 8] = [
    [Role::Queen, Role::Queen],
    [Role::Queen, Role::Rook],
    [Role::Queen, Role::Knight],
    [Role::Queen, Role::Bishop],
    [Role::Knight, Role::Knight],
    [Role::Rook, Role::Knight],
    [Role::Rook, Role::Rook],
    [Role::Bishop, Role::Knight],
];

/// Corrects White's points for trades that lead to a known result.
#[inline]
pub(crate) fn correct(position: &Position, for_white: i32) -> i32 {
    if position.army() != Army::Chaughts {
        return for_white;
    }
    for (side, sign) in [(Color::White, 1), (Color::Black, -1)] {
        if is_bare(position, !side) && could_win(position, side) {
            return sign * (WON + (sign * for_white).max(0));
        }
    }
    let leader = if for_white > 0 { Color::White } else { Color::Black };
    if could_win(position, leader) { for_white } else { for_white / HOLLOW }
}

pub(crate) fn is_bare(position: &Position, side: Color) -> bool {
    (position.board().side(side) - position.board().role(Role::King)).is_empty()
}

/// A rook with two bishops is not solved, and gets the benefit of the doubt.
fn could_win(position: &Position, side: Color) -> bool {
    position.board().side(side).len() > 3 || has_known_win(position, side)
}

/// False for a Chaughts side with no winning pair, and not pawns enough to make one.
pub(crate) fn has_known_win(position: &Position, side: Color) -> bool {
    let board = position.board();
    let may_promote = board.side(side).len() > 2 && !board.pieces(side, Role::Pawn).is_empty();
    position.army() != Army::Chaughts || may_promote || winning_pair(position, side).is_some()
}

pub(crate) fn winning_pair(position: &Position, side: Color) -> Option<[Role; 2]> {
    let count = |role| position.board().pieces(side, role).len();
    WINNING_PAIRS.into_iter().find(|&[a, b]| count(a) > 0 && count(b) > usize::from(a == b))
}
