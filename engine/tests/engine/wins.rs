//! Short forced wins, found in random games by a solver that tries every line.

use chaughts_engine::{Limits, search};
use chaughts_rules::{Bitboard, Color, Position, Variant};

use crate::random_game;

fn wins_within(position: &Position, plies: u32) -> bool {
    position
        .legal_moves()
        .into_iter()
        .any(|played| loses_within(&position.after(played), plies - 1))
}

fn loses_within(position: &Position, plies: u32) -> bool {
    if plies == 0 {
        return !position.has_move(Bitboard::ALL);
    }
    position.legal_moves().into_iter().all(|played| wins_within(&position.after(played), plies - 1))
}

/// Positions near the end of random games that `side` wins in exactly this many half-moves.
fn puzzles(variant: Variant, side: Color, plies: u32) -> impl Iterator<Item = Position> {
    (0..3_000).filter_map(move |seed| {
        let mut last = random_game(variant, seed).0.into_iter().rev().take(6);
        last.find(|position| {
            position.turn() == side
                && position.halfmoves() < 50
                && position.count_moves() > 3
                && (plies == 1 || !wins_within(position, plies - 2))
                && wins_within(position, plies)
        })
    })
}

#[test]
fn both_sides_of_each_game_find_short_wins() {
    for variant in Variant::ALL {
        for side in Color::ALL {
            for (plies, count) in [(1, 3), (3, 3), (5, 1)] {
                let puzzles: Vec<_> = puzzles(variant, side, plies).take(count).collect();
                assert_eq!(puzzles.len(), count, "{variant} {side} {plies}");
                for puzzle in puzzles {
                    let found = search(&puzzle, &[], Limits::nodes(300_000)).unwrap();
                    assert_eq!(found.score.wins_in(), Some(plies), "{variant} {puzzle}");
                    assert!(loses_within(&puzzle.after(found.best), plies - 1), "{puzzle}");
                }
            }
        }
    }
}
