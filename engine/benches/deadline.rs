//! How far a search runs over its time in the rules' crowded positions.

#[path = "../../rules/tests/cases/crowded.rs"]
mod crowded;

use std::time::{Duration, Instant};

use chaughts_engine::{Limits, search};

fn main() {
    for limit in [10, 100, 500].map(Duration::from_millis) {
        let mut longest = Duration::ZERO;
        let mut most_bytes = 0;
        for (position, _) in crowded::cases() {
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
