use std::collections::HashSet;

use chaughts_engine::{Level, choose};
use chaughts_rules::{Position, Variant};

#[test]
fn levels_run_from_one_to_five() {
    let levels: Vec<_> = (0..=u8::MAX).filter_map(Level::new).collect();
    assert_eq!(levels, Level::ALL);
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5]);
}

#[test]
fn every_level_plays_legal_moves() {
    for start in Variant::ALL.map(Position::start) {
        for level in Level::ALL {
            assert!(start.legal_moves().contains(&choose(&start, &[], level, 1).unwrap()));
        }
    }
}

#[test]
fn the_seed_varies_the_move() {
    let start = Position::start(Variant::Chaughts);
    for &level in &Level::ALL[..4] {
        let moves: HashSet<_> = (0..20).map(|seed| choose(&start, &[], level, seed)).collect();
        assert!(moves.len() > 1, "{level:?}");
    }
}
