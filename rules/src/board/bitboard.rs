use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

use crate::Square;
use crate::board::attacks::Direction;

/// A set of squares.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// Every square.
    pub const ALL: Bitboard = Bitboard(u64::MAX);

    /// The squares of a file, counted from 0.
    pub const fn file(file: i8) -> Bitboard {
        Bitboard(0x0101_0101_0101_0101 << (file & 7))
    }

    /// The squares of a rank, counted from 0.
    pub const fn rank(rank: i8) -> Bitboard {
        Bitboard(0xff << (8 * (rank & 7)))
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The square with the lowest index.
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() {
            None
        } else {
            Some(Square::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// Every square moved one step; those that leave the board are dropped.
    #[inline(always)]
    pub(crate) const fn shifted(self, direction: Direction) -> Bitboard {
        let kept = match direction.files() {
            1 => self.0 & !Bitboard::file(7).0,
            -1 => self.0 & !Bitboard::file(0).0,
            _ => self.0,
        };
        let step = direction.index_step();
        Bitboard(if step > 0 { kept << step } else { kept >> -step })
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Bitboard {
        Bitboard(1 << square.index())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, BitOr::bitor)
    }
}

impl<T: Into<Bitboard>> BitAnd<T> for Bitboard {
    type Output = Bitboard;
    fn bitand(self, other: T) -> Bitboard {
        Bitboard(self.0 & other.into().0)
    }
}

impl<T: Into<Bitboard>> BitOr<T> for Bitboard {
    type Output = Bitboard;
    fn bitor(self, other: T) -> Bitboard {
        Bitboard(self.0 | other.into().0)
    }
}

impl<T: Into<Bitboard>> Sub<T> for Bitboard {
    type Output = Bitboard;
    fn sub(self, other: T) -> Bitboard {
        Bitboard(self.0 & !other.into().0)
    }
}

impl<T: Into<Bitboard>> BitOrAssign<T> for Bitboard {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Bitboard>> SubAssign<T> for Bitboard {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl Not for Bitboard {
    type Output = Bitboard;
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

/// The squares of a [`Bitboard`], lowest index first.
#[derive(Clone)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
