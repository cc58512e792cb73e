use std::fmt;

use crate::Color;

/// A kind of piece. The [`Army`](crate::Army) says how it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    /// An uncrowned draughtsman.
    Man,
    /// A crowned draughtsman.
    Crowned,
}

impl Role {
    /// Every role, in the order of declaration.
    pub const ALL: [Role; 8] = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
        Role::Man,
        Role::Crowned,
    ];

    /// What a pawn may become.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The upper-case FEN letter.
    pub const fn letter(self) -> char {
        b"PNBRQKDC"[self as usize] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Role> {
        let letter = letter.to_ascii_uppercase();
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// Whether this is a draughtsman, crowned or not.
    pub const fn is_draughtsman(self) -> bool {
        matches!(self, Role::Man | Role::Crowned)
    }

    /// Whether a written move starts with the letter.
    pub(crate) const fn is_lettered(self) -> bool {
        !matches!(self, Role::Pawn | Role::Man | Role::Crowned)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Role::Pawn => "pawn",
            Role::Knight => "knight",
            Role::Bishop => "bishop",
            Role::Rook => "rook",
            Role::Queen => "queen",
            Role::King => "king",
            Role::Man => "man",
            Role::Crowned => "crowned piece",
        })
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The FEN letter: upper case for White.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }
}
