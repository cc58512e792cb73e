//! The puzzles that `chaughts-lab puzzles` has mined. Each is known by its line, from 1.

use std::sync::LazyLock;

use chaughts_rules::Layout;

use crate::button::Focus;

/// As it is in the file. The tests replay each one.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub number: i32,
    /// One of the six games, or the fair army.
    pub layout: Layout,
    pub fen: &'static str,
    /// The moves of both sides, with spaces between.
    pub solution: &'static str,
    /// With spaces between. The first says how it ends.
    pub themes: &'static str,
    /// Its rating before anyone has tried it.
    pub difficulty: f64,
}

pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let rows = include_str!("../../../puzzles.tsv").lines().zip(1..);
        rows.map(|(row, number)| read(row, number).expect("the set is whole")).collect()
    });
    &ALL
}

pub fn numbered(number: i32) -> Option<&'static Puzzle> {
    all().get(usize::try_from(number).ok()?.checked_sub(1)?)
}

fn read(row: &'static str, number: i32) -> Option<Puzzle> {
    let [layout, fen, solution, themes, difficulty] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let layout = Layout::named(layout)?;
    let difficulty = difficulty.parse().ok()?;
    Some(Puzzle { number, layout, fen, solution, themes, difficulty })
}

/// A handicap has its game's puzzles.
pub fn serving(layout: Layout) -> Layout {
    if layout.odds_given_by().is_some() { layout.variant().into() } else { layout }
}

impl Puzzle {
    /// Whether it is one for this theme. No puzzle is a failure in itself.
    pub fn fits(&self, focus: Focus) -> bool {
        let has = |theme| self.themes.split(' ').any(|own| own == theme);
        match focus {
            Focus::All => true,
            Focus::Mate => has("checkmate") || has("king-taken"),
            _ => has(focus.id()),
        }
    }

    /// In the solver's moves.
    pub fn length(&self) -> usize {
        self.solution.split(' ').count().div_ceil(2)
    }
}
