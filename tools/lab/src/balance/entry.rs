//! What a row of the study plays: a layout, or a candidate for one.

use std::fmt;
use std::str::FromStr;

use chaughts_rules::{Bitboard, Layout, Position, Square};

use crate::game;

/// A layout, less the pieces on some squares. It is written as `vs-checkers-24:a1:h1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    layout: Layout,
    left_off: Bitboard,
    pub start: Position,
}

impl Entry {
    pub fn name(self) -> String {
        let lead = if self.left_off.is_empty() { "" } else { " less" };
        let squares: String = self.left_off.into_iter().map(|at| format!(" {at}")).collect();
        format!("{}{lead}{squares}", self.layout.name())
    }
}

impl From<Layout> for Entry {
    fn from(layout: Layout) -> Entry {
        Entry { layout, left_off: Bitboard::EMPTY, start: layout.start() }
    }
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Entry, String> {
        let mut parts = text.split(':');
        let layout = game::layout_named(parts.next().unwrap_or_default())?;
        let square =
            |name: &str| name.parse::<Square>().map_err(|_| format!("{name} is not a square"));
        let left_off: Bitboard = parts.map(square).collect::<Result<_, _>>()?;
        let start = layout.start().without(left_off).map_err(|error| error.to_string())?;
        Ok(Entry { layout, left_off, start })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.layout)?;
        self.left_off.into_iter().try_for_each(|square| write!(f, ":{square}"))
    }
}
