//! The geometry of the board: directions, neighbours and lines.

use crate::{Bitboard, Color, Square};

/// A step to an adjacent square. North is towards rank 8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

pub(crate) const ORTHOGONAL: [Direction; 4] = [North, East, South, West];
pub(crate) const DIAGONAL: [Direction; 4] = [NorthEast, SouthEast, SouthWest, NorthWest];
pub(crate) const EVERY_WAY: [Direction; 8] =
    [North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest];

impl Direction {
    pub(crate) const fn files(self) -> i8 {
        [0, 1, 0, -1, 1, 1, -1, -1][self as usize]
    }

    pub(crate) const fn ranks(self) -> i8 {
        [1, 0, -1, 0, 1, -1, -1, 1][self as usize]
    }

    pub(crate) const fn index_step(self) -> i8 {
        self.ranks() * 8 + self.files()
    }

    pub(crate) const fn reversed(self) -> Direction {
        EVERY_WAY[self as usize ^ 2]
    }

    pub(crate) const fn forward(color: Color) -> Direction {
        match color {
            Color::White => North,
            Color::Black => South,
        }
    }

    pub(crate) const fn forward_diagonals(color: Color) -> [Direction; 2] {
        match color {
            Color::White => [NorthWest, NorthEast],
            Color::Black => [SouthWest, SouthEast],
        }
    }
}

/// For each square, the squares up to `distance` times each offset away.
const fn reach(offsets: &[(i8, i8)], distance: i8) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut entry = 0;
    while entry < 64 * offsets.len() {
        let (index, (files, ranks)) = (entry % 64, offsets[entry / 64]);
        let mut times = 1;
        while times <= distance {
            if let Some(square) = Square::from_index(index).offset(files * times, ranks * times) {
                table[index].0 |= 1 << square.index();
            }
            times += 1;
        }
        entry += 1;
    }
    table
}

static KNIGHT: [Bitboard; 64] =
    reach(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1);
static KING: [Bitboard; 64] =
    reach(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1);
static RAYS: [[Bitboard; 64]; 8] = {
    let mut rays = [[Bitboard::EMPTY; 64]; 8];
    let mut way = 0;
    while way < 8 {
        rays[way] = reach(&[(EVERY_WAY[way].files(), EVERY_WAY[way].ranks())], 7);
        way += 1;
    }
    rays
};

static OPPOSITE_NEIGHBOURS: [[Bitboard; 4]; 64] = {
    let mut table = [[Bitboard::EMPTY; 4]; 64];
    let mut entry = 0;
    while entry < 4 * 64 {
        let square = Bitboard(1 << (entry / 4));
        let line = [North, East, NorthEast, SouthEast][entry % 4];
        let both = Bitboard(square.shifted(line).0 | square.shifted(line.reversed()).0);
        if both.len() == 2 {
            table[entry / 4][entry % 4] = both;
        }
        entry += 1;
    }
    table
};

/// For each line along which a square can be jumped, the two squares on either side of it.
pub(crate) fn opposite_neighbours(square: Square) -> [Bitboard; 4] {
    OPPOSITE_NEIGHBOURS[square.index()]
}

/// These squares, and those next to them.
pub(crate) fn neighbours(squares: Bitboard) -> Bitboard {
    let wide = squares | squares.shifted(East) | squares.shifted(West);
    wide | wide.shifted(North) | wide.shifted(South)
}

pub(crate) fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

pub(crate) fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

/// The squares along one line, up to and including the first occupied one.
#[inline(always)]
pub(crate) fn ray(from: Square, direction: Direction, occupied: Bitboard) -> Bitboard {
    let rays = &RAYS[direction as usize];
    let whole = rays[from.index()];
    let blockers = (whole & occupied).0;
    // With no blocker the far corner stands in, and its ray is empty.
    let nearest = if direction.index_step() > 0 {
        (blockers | 1 << 63).trailing_zeros()
    } else {
        (blockers | 1).ilog2()
    };
    whole - rays[nearest as usize]
}

#[inline(always)]
pub(crate) fn slides(from: Square, directions: [Direction; 4], occupied: Bitboard) -> Bitboard {
    let [a, b, c, d] = directions;
    ray(from, a, occupied)
        | ray(from, b, occupied)
        | ray(from, c, occupied)
        | ray(from, d, occupied)
}

/// The squares, and those that they reach along one line through `open` ones.
#[inline(always)]
pub(crate) fn flood(squares: Bitboard, direction: Direction, open: Bitboard) -> Bitboard {
    let mut reached = squares.0;
    let mut passable = (open & Bitboard::ALL.shifted(direction)).0;
    // The distance doubles each time. What wraps around the board is not passable.
    for distance in [1, 2, 4] {
        let turn = (direction.index_step() * distance).rem_euclid(64) as u32;
        reached |= passable & reached.rotate_left(turn);
        passable &= passable.rotate_left(turn);
    }
    Bitboard(reached)
}

/// The squares from which one of `directions` leads over `prey` onto `empty`.
#[inline(always)]
pub(crate) fn launches<const N: usize>(
    directions: [Direction; N],
    prey: Bitboard,
    empty: Bitboard,
) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    for direction in directions {
        let back = direction.reversed();
        found |= (empty.shifted(back) & prey).shifted(back);
    }
    found
}
