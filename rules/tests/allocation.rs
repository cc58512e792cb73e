//! Searching must not allocate for each move. This has a binary of its own, for its allocator.

use chaughts_rules::{Position, Variant};

#[test]
fn perft_from_each_start_never_allocates() {
    for variant in Variant::ALL {
        let start = Position::start(variant);
        let measured = allocation_counter::measure(|| assert!(start.perft(4) > 10_000));
        assert_eq!(measured.count_total, 0, "{variant}");
    }
}

#[test]
fn a_crowded_position_only_grows_one_table() {
    let fen = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - -";
    let crowded = Position::from_fen(Variant::VsOrthogonal, fen).unwrap();
    let listing = allocation_counter::measure(|| assert_eq!(crowded.count_moves(), 64_341));
    assert!(listing.count_total < 20, "{listing:?}");

    let reading = allocation_counter::measure(|| assert!(crowded.read_move("c4xc6xf6").is_ok()));
    assert!(reading.bytes_total * 100 < listing.bytes_total, "{reading:?}");
}
