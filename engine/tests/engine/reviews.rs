use chaughts_engine::{Level, choose, critique, forced_wins};
use chaughts_rules::{Color, Outcome, Position, Variant};

use crate::{position, random_game, read};

#[test]
fn a_blunder_is_a_turning_point() {
    // Black, far ahead, walks its king into a jump.
    let start = position(Variant::VsCheckers, "rn1q4/pp6/8/4k3/8/2D5/8/8 b - -");
    let blunder = read(&start, "Ke5-d4");
    let kept = position(Variant::VsCheckers, "rn1q4/pp6/8/8/3k4/2D5/8/8 w - -");
    let review = critique(&start, &[blunder, read(&kept, "c3xe5")], None);

    assert_eq!(review.advantage[1..], [1.0, 1.0]);
    let [mistake] = &review.mistakes[..] else { panic!("{review:?}") };
    let point = mistake.point;
    assert!(point.ply == 0 && point.better != blunder && point.before < 0.0, "{point:?}");
}

#[test]
fn a_game_without_moves_has_no_mistakes() {
    let review = critique(&Position::start(Variant::Chaughts), &[], None);
    assert!(review.advantage.len() == 1 && review.mistakes.is_empty());
}

#[test]
fn random_play_has_real_mistakes_in_order() {
    let (positions, moves) = random_game(Variant::Chaughts, 1);
    let review = critique(&positions[0], &moves, None);
    assert_eq!(review.advantage.len(), positions.len());
    assert!(review.advantage.iter().all(|lead| lead.abs() <= 1.0));
    assert!((2..=3).contains(&review.mistakes.len()));
    assert!(review.mistakes.is_sorted_by(|a, b| a.point.ply < b.point.ply));
    for point in review.mistakes.iter().map(|mistake| mistake.point) {
        let before = positions[point.ply];
        assert!(point.better != moves[point.ply] && before.legal_moves().contains(&point.better));
        assert_eq!([point.before, point.after], review.advantage[point.ply..][..2]);
        assert_eq!(point.after < point.before, before.turn() == Color::White);
    }
}

#[test]
fn a_side_that_was_far_behind_is_still_shown_the_move_that_lost() {
    let start = position(Variant::VsCheckers24, "8/8/8/4k3/8/2D4D/DDDDDDDD/DDDDDDDD b - -");
    let moves: Vec<_> =
        start.read_line("Kd4 c3xe5").unwrap().iter().map(|it| it.to_move()).collect();
    let [mistake] = &critique(&start, &moves, Some(Color::Black)).mistakes[..] else { panic!() };
    assert!(mistake.point.before - mistake.point.after > -0.15, "{mistake:?}");
    assert!(mistake.lost_the_game && mistake.punishment == moves[1..], "{mistake:?}");
    assert_eq!(critique(&start, &moves, Some(Color::White)).mistakes, []);
}

#[test]
fn each_loser_is_shown_their_own_moves_and_the_one_that_lost() {
    for (seed, variant) in
        (0..).zip([Variant::VsCheckers24, Variant::VsCheckers16, Variant::VsOrthogonal])
    {
        let mut positions = vec![Position::start(variant)];
        let mut moves = Vec::new();
        let loser = loop {
            let (now, earlier) = positions.split_last().unwrap();
            if let Some(Outcome::Won(winner, _)) = now.outcome(earlier) {
                break !winner;
            }
            moves.push(choose(now, earlier, Level::ALL[1], seed).unwrap());
            positions.push(now.after(moves[moves.len() - 1]));
        };
        let mistakes = critique(&positions[0], &moves, Some(loser)).mistakes;
        assert!(mistakes.iter().all(|mistake| positions[mistake.point.ply].turn() == loser));
        assert_eq!(mistakes.iter().filter(|mistake| mistake.lost_the_game).count(), 1, "{variant}");
    }
}

#[test]
fn a_forced_win_is_proved_at_its_length_and_no_sooner() {
    let start = position(Variant::VsCheckers, "8/8/8/4k3/8/2D1D3/8/8 w - -");
    let wins = |moves| forced_wins(&start, moves).unwrap();
    assert_eq!(wins(1), []);
    assert!(wins(2).contains(&read(&start, "e3-d4")) && !wins(2).contains(&read(&start, "e3-f4")));
}
