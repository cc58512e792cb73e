//! What all of a side's pieces of one kind reach, worked out for the whole set at once.

use chaughts_rules::{Army, Color, Role};

const NOT_A_FILE: u64 = !0x0101_0101_0101_0101;
const NOT_H_FILE: u64 = !0x8080_8080_8080_8080;
const DARK: u64 = 0xaa55_aa55_aa55_aa55;

// A direction is the change in a square's index.
const DIAGONAL: [i32; 4] = [7, 9, -7, -9];
const ORTHOGONAL: [i32; 4] = [1, 8, -1, -8];

#[inline(always)]
fn step(set: u64, direction: i32) -> u64 {
    let kept = match direction {
        1 | 9 | -7 => set & NOT_H_FILE,
        -1 | -9 | 7 => set & NOT_A_FILE,
        _ => set,
    };
    if direction > 0 { kept << direction } else { kept >> -direction }
}

/// The squares along a direction, up to and including the first that is not empty.
#[inline(always)]
fn slide(mut set: u64, direction: i32, empty: u64) -> u64 {
    let mut open = empty & step(u64::MAX, direction);
    for distance in [1, 2, 4] {
        let turn = (direction * distance).rem_euclid(64) as u32;
        set |= open & set.rotate_left(turn);
        open &= open.rotate_left(turn);
    }
    step(set, direction)
}

/// The set and every square next to it.
pub(super) fn around(set: u64) -> u64 {
    let row = set | step(set, 1) | step(set, -1);
    row | step(row, 8) | step(row, -8)
}

fn knight_moves(set: u64) -> u64 {
    let one = step(set, 1) | step(set, -1);
    let two = step(step(set, 1), 1) | step(step(set, -1), -1);
    one << 16 | one >> 16 | two << 8 | two >> 8
}

/// The squares that pieces look at, and those of them on which they could take an enemy.
#[derive(Default)]
pub(super) struct Reach {
    pub sees: u64,
    pub threatens: u64,
}

impl Reach {
    #[inline(always)]
    pub fn of(army: Army, color: Color, role: Role, pieces: u64, empty: u64) -> Reach {
        let mut reach = Reach::default();
        let slides = matches!(role, Role::Bishop | Role::Rook | Role::Queen | Role::Crowned);
        let (diagonal, orthogonal) = match role {
            Role::Knight => {
                let sees = knight_moves(pieces);
                return Reach { sees, threatens: sees };
            }
            Role::Pawn => {
                let forward = if color == Color::White { [7, 9] } else { [-7, -9] };
                reach.add(army, forward, pieces, empty, false);
                return reach;
            }
            Role::Man | Role::Crowned => (army == Army::Diagonal, army == Army::Orthogonal),
            _ => (role != Role::Rook, role != Role::Bishop),
        };
        if diagonal {
            reach.add(army, DIAGONAL, pieces, empty, slides);
        }
        if orthogonal {
            reach.add(army, ORTHOGONAL, pieces, empty, slides);
        }
        reach
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, army: Army, ways: [i32; N], set: u64, empty: u64, far: bool) {
        for direction in ways {
            let next = step(set, direction);
            let seen = if far { slide(set, direction, empty) } else { next };
            let has_landing = step(empty, -direction);
            self.sees |= seen;
            self.threatens |= match army {
                Army::Chess => seen,
                Army::Chaughts => next & has_landing,
                Army::Diagonal | Army::Orthogonal => seen & has_landing,
            };
        }
    }
}

/// The squares where no friend and no edge closes some line that the enemy jumps along.
pub(super) fn exposed(ours: u64, enemy: Army) -> u64 {
    let open = |direction| step(!ours, direction) & step(!ours, -direction);
    match enemy {
        Army::Chess => 0,
        Army::Diagonal => open(7) | open(9),
        Army::Orthogonal => open(1) | open(8),
        Army::Chaughts => open(7) | open(9) | open(1) | open(8),
    }
}

/// The squares of each colour that the set stands on. Diagonal draughtsmen never touch the other.
pub(super) fn colours_held(set: u64) -> u64 {
    [DARK, !DARK].into_iter().filter(|colour| set & colour != 0).sum()
}

#[cfg(test)]
mod tests {
    use chaughts_rules::{Army, Color, Role};

    use super::Reach;

    #[test]
    fn pieces_stop_at_edges_and_blockers() {
        let sees = |role, from: u32, blockers: u64| {
            let piece = 1 << from;
            Reach::of(Army::Chess, Color::White, role, piece, !(piece | blockers)).sees.count_ones()
        };
        assert_eq!([0, 7, 27, 63].map(|from| sees(Role::Queen, from, 0)), [21, 21, 27, 21]);
        assert_eq!([0, 7, 27, 62].map(|from| sees(Role::Knight, from, 0)), [2, 2, 8, 3]);
        assert_eq!(sees(Role::Rook, 0, 1 << 2 | 1 << 8), 3);
    }
}
