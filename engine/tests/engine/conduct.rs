use chaughts_engine::{Gesture, accepts_draw, gesture};
use chaughts_rules::{Color, Variant};

use crate::position;

const LEVEL: &str = "rn2k3/8/8/8/8/8/8/RN2K3 w - -";
const LOST: &str = "qqr1k3/8/8/8/8/8/8/K7 w - -";

#[test]
fn a_level_game_is_given_up_only_when_it_makes_no_progress() {
    let after = |count| position(Variant::Chaughts, &format!("{LEVEL} {count} 50"));
    let offers: Vec<_> = (0..50).filter(|&count| gesture(&after(count), &[]).is_some()).collect();
    assert_eq!(offers, [20, 21, 40, 41]);
    assert_eq!(gesture(&after(40), &[]), Some(Gesture::OfferDraw));
    assert_eq!([4, 33].map(|count| accepts_draw(&after(count), &[], Color::Black)), [false, true]);
}

#[test]
fn a_solved_draw_is_offered_at_once() {
    let lone_queen = position(Variant::Chaughts, "4k3/8/8/8/8/8/8/3QK3 w - -");
    assert_eq!(gesture(&lone_queen, &[]), Some(Gesture::OfferDraw));
    assert!(accepts_draw(&lone_queen, &[], Color::White));
}

#[test]
fn the_loser_resigns_a_long_loss_and_the_winner_takes_no_draw() {
    let after = |count| position(Variant::Chaughts, &format!("{LOST} {count} 50"));
    let far = position(Variant::Chaughts, "rr2k3/8/8/8/4K3/8/8/8 w - - 20 50");
    assert_eq!((gesture(&after(0), &[]), gesture(&far, &[])), (None, Some(Gesture::Resign)));
    assert_eq!(Color::ALL.map(|side| accepts_draw(&after(30), &[], side)), [true, false]);
}

#[test]
fn a_lead_with_no_known_win_is_drawn_once_it_stalls() {
    for turn in ["w", "b"] {
        let stalled =
            position(Variant::Chaughts, &format!("8/8/8/4k3/8/8/8/RBB1K3 {turn} - - 20 60"));
        assert_eq!(gesture(&stalled, &[]), Some(Gesture::OfferDraw));
        assert!(accepts_draw(&stalled, &[], Color::White));
    }
}

#[test]
fn answering_an_offer_solves_no_ending() {
    let won = position(Variant::Chaughts, "8/8/8/4k3/8/8/8/QB2K3 w - -");
    let mut answers = [false; 2];
    let used = allocation_counter::measure(|| {
        answers = Color::ALL.map(|side| accepts_draw(&won, &[], side));
    });
    assert_eq!(answers, [false, true]);
    assert!(used.bytes_max < 2_000_000, "{}", used.bytes_max);
}
