//! The puzzles that `chaughts-lab puzzles` has mined. Each is known by its line, from 1.

use std::sync::LazyLock;

use chaughts_rules::Variant;

/// As it is in the file. The tests replay each one.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub number: i32,
    pub variant: Variant,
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
    let [variant, fen, solution, themes, difficulty] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let variant = Variant::named(variant)?;
    let difficulty = difficulty.parse().ok()?;
    Some(Puzzle { number, variant, fen, solution, themes, difficulty })
}

impl Puzzle {
    /// In the solver's moves.
    pub fn length(&self) -> usize {
        self.solution.split(' ').count().div_ceil(2)
    }
}
