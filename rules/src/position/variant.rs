use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Army, Color};

/// One of the six games: two armies and a start position. It serialises as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Hedden's game: chess pieces that capture like draughtsmen.
    Chaughts,
    /// 12 diagonal men against a chess army with one bishop.
    VsCheckers,
    /// 24 diagonal men against a chess army.
    #[serde(rename = "vs-checkers-24")]
    VsCheckers24,
    /// 16 diagonal men against a chess army.
    #[serde(rename = "vs-checkers-16")]
    VsCheckers16,
    /// 16 orthogonal men against a chess army.
    VsOrthogonal,
    /// 16 diagonal men against 16 orthogonal men.
    DiagonalVsOrthogonal,
}

impl Variant {
    /// All six.
    pub const ALL: [Variant; 6] = [
        Variant::Chaughts,
        Variant::VsCheckers,
        Variant::VsCheckers24,
        Variant::VsCheckers16,
        Variant::VsOrthogonal,
        Variant::DiagonalVsOrthogonal,
    ];

    /// The name used in commands and records.
    pub const fn id(self) -> &'static str {
        match self {
            Variant::Chaughts => "chaughts",
            Variant::VsCheckers => "vs-checkers",
            Variant::VsCheckers24 => "vs-checkers-24",
            Variant::VsCheckers16 => "vs-checkers-16",
            Variant::VsOrthogonal => "vs-orthogonal",
            Variant::DiagonalVsOrthogonal => "diagonal-vs-orthogonal",
        }
    }

    /// The name shown to players.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Chaughts => "Chaughts",
            Variant::VsCheckers => "Chess vs checkers",
            Variant::VsCheckers24 => "Chess vs checkers 24",
            Variant::VsCheckers16 => "Chess vs checkers 16",
            Variant::VsOrthogonal => "Chess vs orthogonal",
            Variant::DiagonalVsOrthogonal => "Diagonal vs orthogonal",
        }
    }

    /// The game with this id or name, in any letter case and with any separators.
    pub fn named(text: &str) -> Option<Variant> {
        let is_text = |name| is_same_name(name, text);
        Variant::ALL.into_iter().find(|variant| is_text(variant.id()) || is_text(variant.name()))
    }

    /// The army that a side commands.
    pub const fn army(self, color: Color) -> Army {
        match (self, color) {
            (Variant::Chaughts, _) => Army::Chaughts,
            (Variant::VsOrthogonal, Color::White)
            | (Variant::DiagonalVsOrthogonal, Color::Black) => Army::Orthogonal,
            (_, Color::White) => Army::Diagonal,
            (_, Color::Black) => Army::Chess,
        }
    }

    /// How many pieces a side starts with.
    pub const fn army_size(self, color: Color) -> usize {
        match (self, color) {
            (Variant::VsCheckers, Color::White) => 12,
            (Variant::VsCheckers, Color::Black) => 15,
            (Variant::VsCheckers24, Color::White) => 24,
            _ => 16,
        }
    }

    pub(crate) const fn start_fen(self) -> &'static str {
        match self {
            Variant::Chaughts => {
                "rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNBQKBNR w KQkq - 0 1"
            }
            Variant::VsCheckers => "rn1qkbnr/pppppppp/8/8/8/D1D1D1D1/1D1D1D1D/D1D1D1D1 w kq - 0 1",
            Variant::VsCheckers24 => {
                "rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/DDDDDDDD w kq - 0 1"
            }
            Variant::VsCheckers16 | Variant::VsOrthogonal => {
                "rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1"
            }
            Variant::DiagonalVsOrthogonal => {
                "8/dddddddd/dddddddd/8/8/DDDDDDDD/DDDDDDDD/8 w - - 0 1"
            }
        }
    }
}

pub(crate) fn is_same_name(name: &str, typed: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    letters(name).eq(letters(typed))
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
