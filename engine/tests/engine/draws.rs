use chaughts_engine::{Limits, search};
use chaughts_rules::{Position, Variant};

use crate::{position, read};

const LIMITS: Limits = Limits::nodes(20_000);

/// The position after Black, far behind, and White have shuffled to and fro, and those before it.
fn shuffled(rounds: usize) -> (Position, Vec<Position>) {
    let mut now = position(Variant::Chaughts, "7k/8/8/8/8/8/PPP5/KQRR4 w - -");
    let mut earlier = Vec::new();
    for text in ["Rd1-e1", "Kh8-g8", "Re1-d1", "Kg8-h8"].into_iter().cycle().take(4 * rounds - 1) {
        earlier.push(now);
        now = now.after(read(&now, text));
    }
    (now, earlier)
}

#[test]
fn the_loser_takes_a_third_repetition() {
    let (now, earlier) = shuffled(2);
    let found = search(&now, &earlier, LIMITS).unwrap();
    assert_eq!((found.best, found.score.points()), (read(&now, "Kg8-h8"), 0));
    assert!(search(&now, &[], LIMITS).unwrap().score.points() < -100);
}

#[test]
fn a_second_occurrence_is_no_draw() {
    let (now, earlier) = shuffled(1);
    assert!(search(&now, &earlier, LIMITS).unwrap().score.points() < -100);
}

#[test]
fn the_leader_avoids_a_third_repetition() {
    let quick = Limits::nodes(2_000);
    let leader = position(Variant::Chaughts, "7k/8/8/8/8/8/8/KQRR4 w - - 20 30");
    let usual = search(&leader, &[], quick).unwrap().best;
    let seen = leader.after(usual);
    let found = search(&leader, &[seen, seen], quick).unwrap();
    assert!(found.best != usual && found.score.points() > 0);
}

#[test]
fn the_leader_resets_the_count_in_time() {
    let now = position(Variant::Chaughts, "7k/8/8/8/8/8/P7/KQRR4 w - - 99 90");
    assert_eq!(now.after(search(&now, &[], LIMITS).unwrap().best).halfmoves(), 0);

    let pawnless = position(Variant::Chaughts, "7k/8/8/8/8/8/8/KQRR4 w - - 99 90");
    assert_eq!(search(&pawnless, &[], LIMITS).unwrap().score.points(), 0);
}

#[test]
fn a_win_on_the_hundredth_half_move_counts() {
    // The rook's step leaves the last man without a move.
    let blocked = position(Variant::VsCheckers, "k7/1r6/D7/8/8/8/8/2r5 b - - 99 90");
    let found = search(&blocked, &[], LIMITS).unwrap();
    assert_eq!((found.best, found.score.wins_in()), (read(&blocked, "Rc1-c8"), Some(1)));
}

#[test]
fn bare_kings_are_level() {
    let now = position(Variant::Chaughts, "7k/8/8/8/3q4/3K4/8/8 w - -");
    assert_eq!(search(&now, &[], LIMITS).unwrap().score.points(), 0);
}
