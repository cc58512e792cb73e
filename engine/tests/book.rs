//! The opening book, as it is compiled in.

use chaughts_engine::book;
use chaughts_rules::{Layout, Position};

fn starts() -> impl Iterator<Item = Position> {
    Layout::all().filter(|layout| layout.odds_given_by().is_none()).map(Layout::start)
}

#[test]
fn every_first_move_has_a_line_of_ten_half_moves() {
    for start in starts() {
        assert!(!book::moves(&start).is_empty(), "{start}");
        for first in book::moves(&start) {
            let mut position = start.after(first.played);
            for _ in 1..10 {
                let best = book::moves(&position).first().unwrap_or_else(|| panic!("{position}"));
                position = position.after(best.played);
            }
        }
    }
}

#[test]
fn every_move_is_legal_in_its_order_and_has_games() {
    let mut waiting: Vec<Position> = starts().collect();
    let mut seen: Vec<Position> = Vec::new();
    while let Some(position) = waiting.pop() {
        let entries = book::moves(&position);
        if entries.is_empty()
            || seen
                .iter()
                .any(|known| known.variant() == position.variant() && known.repeats(&position))
        {
            continue;
        }
        seen.push(position);
        assert!(entries.is_sorted_by_key(|entry| -entry.score.points()), "{position}");
        for entry in entries {
            assert!(position.legal_moves().contains(&entry.played), "{position}");
            assert!(entry.results.iter().sum::<u32>() > 0, "{position}");
            waiting.push(position.after(entry.played));
        }
    }
    assert_eq!(seen.len(), include_str!("../book.tsv").lines().count());
}
