//! Squares, pieces, and the sets and lines of them.

pub(crate) mod attacks;
pub(crate) mod bitboard;
pub(crate) mod color;
pub(crate) mod piece;
pub(crate) mod square;

use crate::{Bitboard, ByColor, Color, Piece, Role, Square};

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    colors: ByColor<Bitboard>,
    roles: [Bitboard; 8],
}

impl Board {
    /// The squares that hold a piece.
    pub fn occupied(&self) -> Bitboard {
        self.colors[Color::White] | self.colors[Color::Black]
    }

    /// The squares of one side's pieces.
    pub fn side(&self, color: Color) -> Bitboard {
        self.colors[color]
    }

    /// The squares of both sides' pieces of one kind.
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    /// The squares of one side's pieces of one kind.
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// Where a side's king stands, if it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.side(color).contains(square))?;
        Some(Piece { color, role: self.role_at(square)? })
    }

    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.role(role).contains(square))
    }

    #[inline]
    pub(crate) fn clear(&mut self, squares: Bitboard) {
        for set in self.colors.0.iter_mut().chain(&mut self.roles) {
            *set -= squares;
        }
    }

    #[inline]
    pub(crate) fn put(&mut self, square: Square, color: Color, role: Role) {
        self.colors[color] |= square;
        self.roles[role as usize] |= square;
    }
}
