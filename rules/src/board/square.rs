use std::fmt;

/// One of the 64 squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, both counted from 0, if it is on the board.
    pub const fn at(file: i8, rank: i8) -> Option<Square> {
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            Some(Square((rank * 8 + file) as u8))
        } else {
            None
        }
    }

    /// The square with a name such as `e4`.
    pub fn named(name: &str) -> Option<Square> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                Some(Square((rank - b'1') * 8 + file - b'a'))
            }
            _ => None,
        }
    }

    pub(crate) const fn from_index(index: usize) -> Square {
        Square((index & 63) as u8)
    }

    /// 0 for a1, 1 for b1, and so on to 63 for h8.
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on tables.
        (self.0 & 63) as usize
    }

    /// 0 for the a-file to 7 for the h-file.
    pub const fn file(self) -> i8 {
        (self.0 & 7) as i8
    }

    /// 0 for rank 1 to 7 for rank 8.
    pub const fn rank(self) -> i8 {
        (self.0 >> 3) as i8
    }

    /// Whether the square has the colour of a1.
    pub const fn is_dark(self) -> bool {
        (self.file() + self.rank()) % 2 == 0
    }

    pub(crate) const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::at(self.file() + files, self.rank() + ranks)
    }

    pub(crate) const fn with_file(self, file: i8) -> Square {
        Square(self.0 & 56 | file as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + (self.0 & 7)), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
