//! How far a search runs over its time in the rules' crowded positions.

use std::time::{Duration, Instant};

use chaughts_engine::{Limits, search};
use chaughts_rules::{Position, Variant};

fn main() {
    let cases = include_str!("../../rules/tests/cases/crowded.tsv").lines().map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let variant = Variant::named(fields[0]).expect("a game's id");
        Position::from_fen(variant, fields[2]).expect("a valid position")
    });
    for limit in [10, 100, 500].map(Duration::from_millis) {
        let (mut longest, mut most_bytes) = (Duration::ZERO, 0);
        for position in cases.clone() {
            let start = Instant::now();
            let used = allocation_counter::measure(|| {
                assert!(search(&position, &[], Limits::time(limit)).is_some());
            });
            longest = longest.max(start.elapsed());
            most_bytes = most_bytes.max(used.bytes_max);
        }
        let megabytes = most_bytes as f64 / 1e6;
        println!("limit {limit:?}: at most {longest:.1?} and {megabytes:.1} MB");
    }
}
