use chaughts_engine::review;
use chaughts_rules::{Color, Position, Variant};

use crate::{position, random_game, read};

#[test]
fn a_blunder_is_a_turning_point() {
    // Black, far ahead, walks its king into a jump.
    let start = position(Variant::VsCheckers, "rn1q4/pp6/8/4k3/8/2D5/8/8 b - -");
    let blunder = read(&start, "Ke5-d4");
    let kept = position(Variant::VsCheckers, "rn1q4/pp6/8/8/3k4/2D5/8/8 w - -");
    let review = review(&start, &[blunder, read(&kept, "c3xe5")]);

    assert_eq!(review.advantage[1..], [1.0, 1.0]);
    let [point] = review.turning_points[..] else { panic!("{review:?}") };
    assert!(point.ply == 0 && point.better != blunder && point.before < 0.0, "{point:?}");
}

#[test]
fn a_game_without_moves_has_no_mistakes() {
    let review = review(&Position::start(Variant::Chaughts), &[]);
    assert!(review.advantage.len() == 1 && review.turning_points.is_empty());
}

#[test]
fn random_play_has_real_mistakes_in_order() {
    let (positions, moves) = random_game(Variant::Chaughts, 1);
    let review = review(&positions[0], &moves);
    assert_eq!(review.advantage.len(), positions.len());
    assert!(review.advantage.iter().all(|lead| lead.abs() <= 1.0));
    assert!((2..=3).contains(&review.turning_points.len()));
    assert!(review.turning_points.is_sorted_by(|a, b| a.ply < b.ply));
    for point in review.turning_points {
        let before = positions[point.ply];
        assert!(point.better != moves[point.ply] && before.legal_moves().contains(&point.better));
        assert_eq!([point.before, point.after], review.advantage[point.ply..][..2]);
        assert_eq!(point.after < point.before, before.turn() == Color::White);
    }
}
