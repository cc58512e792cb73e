use chaughts_engine::endings::{Solver, Verdict};
use chaughts_engine::{Level, Limits, choose, search};
use chaughts_rules::{Color, Move, Outcome, Position, Variant};

use crate::{position, read};

const LONGEST_KRN: &str = "8/8/8/8/1R6/2k5/2N5/K7 w - -";

/// The winner and the number of half-moves, with the full engine defending.
fn play_out(
    mut now: Position,
    attack: impl Fn(&Position, &[Position]) -> Option<Move>,
) -> (Option<Color>, usize) {
    let attacker = now.turn();
    let mut earlier = Vec::new();
    loop {
        let played = match now.outcome(&earlier) {
            Some(Outcome::Won(winner, _)) => return (Some(winner), earlier.len()),
            Some(Outcome::Drawn(_)) => return (None, earlier.len()),
            None if now.turn() == attacker => attack(&now, &earlier).unwrap(),
            None => search(&now, &earlier, Limits::nodes(5_000)).unwrap().best,
        };
        earlier.push(now);
        now = now.after(played);
    }
}

#[test]
fn level_five_and_the_shortest_search_win_the_longest_ending_with_either_colour() {
    let level_five = |now: &Position, earlier: &[Position]| choose(now, earlier, Level::ALL[4], 1);
    let hasty = |now: &Position, _: &[Position]| Some(search(now, &[], Limits::nodes(0))?.best);
    let white = position(Variant::Chaughts, LONGEST_KRN);
    assert_eq!(search(&white, &[], Limits::nodes(0)).unwrap().score.wins_in(), Some(57));
    assert_eq!(play_out(white, level_five), (Some(Color::White), 57));
    let black = position(Variant::Chaughts, "7k/5n2/5K2/6r1/8/8/8/8 b - -");
    assert_eq!(play_out(black, hasty), (Some(Color::Black), 57));
}

#[test]
fn a_win_that_the_count_cuts_short_is_scored_as_a_draw() {
    let score = |count: u32| {
        let now = position(Variant::Chaughts, &format!("{LONGEST_KRN} {count} 90"));
        search(&now, &[], Limits::nodes(100)).unwrap().score
    };
    assert_eq!((score(43).wins_in(), score(44).points()), (Some(57), 0));
}

#[test]
fn spare_pieces_and_castling_rights_do_not_spoil_a_win() {
    let engine = |now: &Position, earlier: &[Position]| {
        Some(search(now, earlier, Limits::nodes(5_000))?.best)
    };
    for fen in [
        "8/8/8/4k3/8/8/8/RN2KB2 w Q -",
        "8/8/8/4k3/8/8/8/RN2K3 w Q -",
        "8/8/8/4k3/8/8/P7/RN2K1N1 w - -",
    ] {
        assert_eq!(
            play_out(position(Variant::Chaughts, fen), engine).0,
            Some(Color::White),
            "{fen}"
        );
    }
}

#[test]
fn a_lead_that_cannot_win_is_scored_as_level() {
    let points = |fen| {
        search(&position(Variant::Chaughts, fen), &[], Limits::nodes(0)).unwrap().score.points()
    };
    assert!(points("4k3/p7/8/8/8/8/8/2Q1K3 w - -").abs() < 60);
    assert!(points("4k3/8/8/8/8/8/P7/2R1K3 w - -") >= 1_000);
}

#[test]
fn a_capture_leads_into_the_smaller_table() {
    let now = position(Variant::Chaughts, "7R/8/8/8/8/2k5/2N5/K7 b - -");
    let next = now.after(read(&now, "Kc3xc1"));
    let mut solver = Solver::default();
    assert_eq!([now, next].map(|each| solver.verdict(&each)), [Some(Verdict::Drawn); 2]);
    assert_eq!(solver.verdict(&Position::start(Variant::Chaughts)), None);
}
