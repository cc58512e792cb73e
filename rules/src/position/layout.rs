//! The named starts: each game's own, a fair army of draughtsmen, and handicaps.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::position::variant::is_same_name;
use crate::{Bitboard, Color, Position, Square, Variant};

/// A named start for a game's two armies. It displays and serialises as its id.
///
/// ```
/// use chaughts_rules::{Layout, Position, Variant};
///
/// let usual = Layout::from(Variant::VsOrthogonal);
/// assert_eq!((usual.id(), usual.start()), ("vs-orthogonal", Position::start(usual.variant())));
/// assert_eq!(Layout::of(&Layout::FAIR.start()), Some(Layout::FAIR));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layout(u8);

/// A game's start with some pieces left off. Stored games are known by their start, so none changes.
struct Thinned {
    id: &'static str,
    name: &'static str,
    variant: Variant,
    left_off: &'static str,
    given_by: Option<Color>,
}

const THINNED: [Thinned; 5] = [
    Thinned {
        id: "vs-checkers-fair",
        name: "Chess vs fair checkers",
        variant: Variant::VsCheckers24,
        left_off: "a1 d1 f1 h1",
        given_by: None,
    },
    Thinned {
        id: "chaughts-queen-odds",
        name: "Chaughts at queen odds",
        variant: Variant::Chaughts,
        left_off: "d1",
        given_by: Some(Color::White),
    },
    Thinned {
        id: "chaughts-knights-odds",
        name: "Chaughts at knights odds",
        variant: Variant::Chaughts,
        left_off: "b1 g1",
        given_by: Some(Color::White),
    },
    Thinned {
        id: "orthogonal-queen-odds",
        name: "Orthogonal at queen odds",
        variant: Variant::VsOrthogonal,
        left_off: "d8",
        given_by: Some(Color::Black),
    },
    Thinned {
        id: "orthogonal-men-odds",
        name: "Orthogonal at men odds",
        variant: Variant::VsOrthogonal,
        left_off: "a2 b2 g2 h2",
        given_by: Some(Color::White),
    },
];

const COUNT: usize = Variant::ALL.len() + THINNED.len();

impl Layout {
    /// The army of diagonal men that comes nearest to matching chess. It is ours, not Frolov's.
    pub const FAIR: Layout = Layout(Variant::ALL.len() as u8);

    /// The six games, the fair army, and then the handicaps.
    pub fn all() -> impl Iterator<Item = Layout> + Clone {
        (0..COUNT as u8).map(Layout)
    }

    /// The layout with this id or name, in any letter case and with any separators.
    pub fn named(text: &str) -> Option<Layout> {
        Layout::all().find(|each| is_same_name(each.id(), text) || is_same_name(each.name(), text))
    }

    /// The layout that starts with this position, if any does.
    pub fn of(start: &Position) -> Option<Layout> {
        Layout::all().find(|layout| layout.start() == *start)
    }

    /// Every id, for a message that lists them.
    pub fn ids() -> String {
        Layout::all().map(Layout::id).collect::<Vec<_>>().join(", ")
    }

    /// The name used in commands and records.
    pub fn id(self) -> &'static str {
        self.thinned().map_or(self.variant().id(), |thinned| thinned.id)
    }

    /// The name shown to players.
    pub fn name(self) -> &'static str {
        self.thinned().map_or(self.variant().name(), |thinned| thinned.name)
    }

    /// The game whose armies and rules it has.
    pub fn variant(self) -> Variant {
        self.thinned().map_or_else(|| Variant::ALL[usize::from(self.0)], |thinned| thinned.variant)
    }

    /// The position in which it begins.
    pub fn start(self) -> Position {
        static STARTS: LazyLock<Vec<Position>> =
            LazyLock::new(|| Layout::all().map(Layout::set_up).collect());
        STARTS[usize::from(self.0)]
    }

    /// Whether it is one of the six that the inventors published.
    pub fn is_original(self) -> bool {
        self.thinned().is_none()
    }

    /// In a handicap, the side that starts with less.
    pub fn odds_given_by(self) -> Option<Color> {
        self.thinned()?.given_by
    }

    fn thinned(self) -> Option<&'static Thinned> {
        THINNED.get(usize::from(self.0).checked_sub(Variant::ALL.len())?)
    }

    fn set_up(self) -> Position {
        let names = self.thinned().map_or("", |thinned| thinned.left_off).split(' ');
        let left_off: Bitboard = names.filter_map(Square::named).collect();
        Position::start(self.variant()).without(left_off).expect("every layout is valid")
    }
}

impl From<Variant> for Layout {
    fn from(variant: Variant) -> Layout {
        Layout(variant as u8)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Layout, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
