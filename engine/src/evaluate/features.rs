//! The things that the evaluation counts. Each side has a set of terms for each kind of piece.

use chaughts_rules::{Army, Color, Position, Role};

use super::reach::{self, Reach};

/// Ranks count from the side's own edge, and files from the nearer edge.
const NAMES: [&str; 22] = [
    "material",
    "mobility",
    "support",
    "king-pressure",
    "closeness",
    "exposed",
    "in-range",
    "threatened",
    "threatened-on-move",
    "on-move",
    "file-1",
    "file-2",
    "file-3",
    "file-4",
    "rank-1",
    "rank-2",
    "rank-3",
    "rank-4",
    "rank-5",
    "rank-6",
    "rank-7",
    "rank-8",
];
pub(super) const MATERIAL: usize = 0;
const MOBILITY: usize = 1;
const SUPPORT: usize = 2;
const KING_PRESSURE: usize = 3;
const CLOSENESS: usize = 4;
const EXPOSED: usize = 5;
const IN_RANGE: usize = 6;
const THREATENED: usize = 7;
const THREATENED_ON_MOVE: usize = 8;
const ON_MOVE: usize = 9;
const FILES: usize = 10;
const RANKS: usize = 14;

pub(super) const TERMS: usize = Color::ALL.len() * Role::ALL.len() * NAMES.len();

pub(super) const fn term(color: Color, role: Role, kind: usize) -> usize {
    (color as usize * Role::ALL.len() + role as usize) * NAMES.len() + kind
}

/// Every term's name, in order, such as `white.N.mobility`.
pub(super) fn names() -> impl Iterator<Item = String> {
    let pieces = ["white", "black"].into_iter().flat_map(|side| Role::ALL.map(|role| (side, role)));
    pieces.flat_map(|(side, role)| NAMES.map(|name| format!("{side}.{}.{name}", role.letter())))
}

/// Visits terms with their counts, which are negative for Black.
#[inline(always)]
pub(super) fn for_each(position: &Position, mut visit: impl FnMut(usize, i32)) {
    // Equal armies share White's terms.
    let is_mirrored = position.army() == Army::Chaughts;
    for color in Color::ALL {
        let sign = |side| if side == Color::White { 1 } else { -1 };
        let mut count = |side: Color, role, kind, set: u64| {
            if set != 0 {
                let owner = if is_mirrored { Color::White } else { side };
                visit(term(owner, role, kind), sign(side) * set.count_ones() as i32);
            }
        };
        let threats = count_side(position, color, |role, kind, set| count(color, role, kind, set));
        let kind = if position.turn() == color { THREATENED } else { THREATENED_ON_MOVE };
        if threats != 0 {
            for role in Role::ALL {
                count(!color, role, kind, threats & position.board().role(role).0);
            }
        }
    }
}

/// Counts a side's own terms, and returns the enemy pieces that it threatens.
#[inline(always)]
fn count_side(position: &Position, color: Color, mut count: impl FnMut(Role, usize, u64)) -> u64 {
    let board = position.board();
    let army = position.variant().army(color);
    let enemy = position.variant().army(!color);
    let (ours, theirs) = (board.side(color).0, board.side(!color).0);
    let empty = !(ours | theirs);
    let king_zone = reach::around(board.pieces(!color, Role::King).0);
    let near_enemy = reach::around(reach::around(theirs));
    let in_range = (enemy == Army::Diagonal).then(|| reach::colours_held(theirs));
    let exposed = reach::exposed(ours, enemy) & in_range.unwrap_or(u64::MAX);

    let mut threats = 0;
    for role in Role::ALL {
        let pieces = board.pieces(color, role);
        if pieces.is_empty() {
            continue;
        }
        let Reach { sees, threatens } = Reach::of(army, color, role, pieces.0, empty);
        threats |= threatens;
        count(role, MATERIAL, pieces.0);
        count(role, MOBILITY, sees & empty);
        count(role, SUPPORT, sees & ours);
        count(role, KING_PRESSURE, sees & king_zone);
        count(role, CLOSENESS, pieces.0 & near_enemy);
        count(role, EXPOSED, pieces.0 & exposed);
        count(role, IN_RANGE, pieces.0 & in_range.unwrap_or(0));
        for square in pieces {
            count(role, FILES + square.file().min(7 - square.file()) as usize, 1);
            count(role, RANKS + color.rank(square.rank()) as usize, 1);
        }
    }
    if position.turn() == color {
        count(if army.is_draughts() { Role::Man } else { Role::King }, ON_MOVE, 1);
    }
    threats & theirs
}
