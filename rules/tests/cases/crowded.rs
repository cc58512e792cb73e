//! Reads `crowded.tsv`, for the tests and benchmarks of several crates.

use chaughts_rules::{Position, Variant};

/// Each position with its number of moves.
pub fn cases() -> impl Iterator<Item = (Position, u64)> {
    include_str!("crowded.tsv").lines().map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let variant = Variant::named(fields[0]).expect("a game's id");
        let position = Position::from_fen(variant, fields[2]).expect("a valid position");
        (position, fields[1].parse().expect("a count"))
    })
}
