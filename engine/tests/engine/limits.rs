use std::time::Duration;

use chaughts_engine::{Limits, search};
use chaughts_rules::{Position, Variant};

use crate::{position, random_game};

const MEGABYTE: u64 = 1 << 20;

/// The position with 64,341 moves, and one with many crowded children.
fn crowded() -> [Position; 2] {
    [
        "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - -",
        "7k/2b3r1/1p2p3/n1pq1b1p/4r1p1/2p2n2/1p2p3/7C b - -",
    ]
    .map(|fen| position(Variant::VsOrthogonal, fen))
}

#[test]
fn a_node_limit_is_kept_and_repeatable() {
    for variant in Variant::ALL {
        let positions = random_game(variant, 3).0;
        let earlier = &positions[..10];
        let now = &positions[10];
        let found = search(now, earlier, Limits::nodes(20_000)).unwrap();
        assert!(found.nodes <= 20_000 && found.depth >= 2, "{variant} {found:?}");
        assert_eq!(search(now, earlier, Limits::nodes(20_000)), Some(found));
    }
}

#[test]
fn no_allowance_at_all_still_gives_a_legal_move() {
    for now in Variant::ALL.map(Position::start).into_iter().chain(crowded()) {
        for limits in [Limits::nodes(0), Limits::time(Duration::ZERO)] {
            let found = search(&now, &[], limits).unwrap();
            assert!(found.nodes == 0 && now.legal_moves().contains(&found.best));
        }
    }
}

#[test]
fn only_a_lost_position_has_no_move() {
    let kingless = position(Variant::VsCheckers, "8/p7/8/8/8/8/8/D7 b - -");
    assert_eq!(search(&kingless, &[], Limits::time(Duration::MAX)), None);
}

#[test]
fn crowded_positions_keep_to_nodes_and_memory() {
    assert_eq!(crowded()[0].count_moves(), 64_341);
    let [_, parent] = crowded();
    let children = parent.legal_moves().into_iter().map(|played| parent.after(played));
    assert!(children.filter(|child| child.count_moves() > 10_000).nth(9).is_some());
    for now in crowded() {
        let used = allocation_counter::measure(|| {
            let found = search(&now, &[], Limits::nodes(50_000)).unwrap();
            assert!(found.nodes <= 50_000 && found.depth >= 1, "{found:?}");
        });
        assert!(used.bytes_max < 8 * MEGABYTE, "{used:?}");
    }
}

#[test]
fn the_longest_chain_is_found_in_the_crowd() {
    let [now, _] = crowded();
    let most = now.legal_moves().into_iter().map(|each| each.victims().len()).max().unwrap();
    let found = search(&now, &[], Limits::nodes(5_000)).unwrap();
    assert!(found.best.victims().len() + 1 >= most);
}

#[test]
fn the_table_is_sized_to_the_search() {
    let won = position(Variant::VsCheckers, "8/8/8/8/3k4/2D5/8/8 w - -");
    let peak = |limits| allocation_counter::measure(|| _ = search(&won, &[], limits)).bytes_max;
    // The first search of a process reads the weights.
    peak(Limits::nodes(1));
    assert!(peak(Limits::nodes(1_000)) < 16_000);
    assert!(peak(Limits::time(Duration::from_millis(1))) < 32_000);
    assert!(peak(Limits::nodes(u64::MAX)) < 17 * MEGABYTE);
}
