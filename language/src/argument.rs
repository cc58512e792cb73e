//! The values that a message is given.

use chaughts_rules::{Army, Color, Layout, Role, Square, Variant, Wing};

/// One value for a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument<T> {
    /// It can choose a plural.
    Number(i64),
    /// One of a few fixed ids. It can choose a variant, and `WORD` gives its term.
    Id(&'static str),
    /// Put in after Fluent and the markup have been read, so that users' text stays text.
    Inserted(T),
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl<T> From<$number> for Argument<T> {
            fn from(number: $number) -> Argument<T> {
                Argument::Number((number as i128).min(i64::MAX.into()) as i64)
            }
        }
    )*};
}

numbers!(i8, u8, i16, u16, i32, u32, i64, u64, usize);

impl<T> From<bool> for Argument<T> {
    fn from(holds: bool) -> Argument<T> {
        Argument::Id(if holds { "yes" } else { "no" })
    }
}

impl<T> From<Color> for Argument<T> {
    fn from(color: Color) -> Argument<T> {
        Argument::Id(if color == Color::White { "white" } else { "black" })
    }
}

impl<T> From<Wing> for Argument<T> {
    fn from(wing: Wing) -> Argument<T> {
        Argument::Id(if wing == Wing::King { "kingside" } else { "queenside" })
    }
}

impl<T> From<Role> for Argument<T> {
    fn from(role: Role) -> Argument<T> {
        Argument::Id(match role {
            Role::Pawn => "pawn",
            Role::Knight => "knight",
            Role::Bishop => "bishop",
            Role::Rook => "rook",
            Role::Queen => "queen",
            Role::King => "king",
            Role::Man => "man",
            Role::Crowned => "crowned",
        })
    }
}

impl<T> From<Army> for Argument<T> {
    fn from(army: Army) -> Argument<T> {
        Argument::Id(match army {
            Army::Chaughts => "chaughts",
            Army::Chess => "chess",
            Army::Diagonal => "diagonal",
            Army::Orthogonal => "orthogonal",
        })
    }
}

impl<T> From<Layout> for Argument<T> {
    fn from(layout: Layout) -> Argument<T> {
        Argument::Id(layout.id())
    }
}

impl<T> From<Variant> for Argument<T> {
    fn from(variant: Variant) -> Argument<T> {
        Argument::Id(variant.id())
    }
}

impl<T: From<String>> From<String> for Argument<T> {
    fn from(text: String) -> Argument<T> {
        Argument::Inserted(text.into())
    }
}

impl<T: From<String>> From<&str> for Argument<T> {
    fn from(text: &str) -> Argument<T> {
        text.to_owned().into()
    }
}

impl<T: From<String>> From<Square> for Argument<T> {
    fn from(square: Square) -> Argument<T> {
        square.to_string().into()
    }
}
