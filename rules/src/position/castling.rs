use crate::{Bitboard, Color, Square};

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    King,
    /// Towards the a-file: `O-O-O`.
    Queen,
}

impl Wing {
    pub(crate) const ALL: [Wing; 2] = [Wing::King, Wing::Queen];
}

/// The squares that one castling move involves.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    /// Also the square that the king crosses.
    pub rook_to: Square,
    pub between: Bitboard,
}

impl Castling {
    pub(crate) const fn new(color: Color, wing: Wing) -> Castling {
        let corner = Square::from_index(8 * color.rank(0) as usize);
        let (king_to, rook_from, rook_to, between) = match wing {
            Wing::King => (6, 7, 5, 0b0110_0000),
            Wing::Queen => (2, 0, 3, 0b0000_1110),
        };
        Castling {
            king_from: corner.with_file(4),
            king_to: corner.with_file(king_to),
            rook_from: corner.with_file(rook_from),
            rook_to: corner.with_file(rook_to),
            between: Bitboard(between << corner.index()),
        }
    }
}

/// Each right with its FEN letter, in FEN order.
pub(crate) const RIGHTS: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::King),
    ('Q', Color::White, Wing::Queen),
    ('k', Color::Black, Wing::King),
    ('q', Color::Black, Wing::Queen),
];
