//! The positions that `examples/crowded` found to be hardest.

#[path = "../cases/crowded.rs"]
mod crowded_cases;

use chaughts_rules::{Bitboard, Color, Move, Position, Unplayed};

use self::crowded_cases::cases;

#[test]
fn each_is_valid_and_has_its_moves_the_most_first() {
    assert!(cases().is_sorted_by(|(_, one), (_, next)| one >= next));
    for (position, count) in cases() {
        assert_eq!(position.count_moves(), count, "{position}");
    }
}

#[test]
fn a_threat_is_a_shortest_capture_of_the_king() {
    let mut threats = 0;
    for (position, _) in cases().chain(crate::properties::positions().into_iter().map(|it| (it, 0)))
    {
        let fen = position.to_string().replace(" b ", " w ");
        let (Ok(white), Some(king)) =
            (Position::from_fen(position.variant(), &fen), position.board().king(Color::Black))
        else {
            continue;
        };
        if white.army().is_draughts() {
            let takes =
                white.find_moves(Bitboard::ALL, usize::MAX, |it| it.victims().contains(king));
            let threat = position.king_threat(Color::Black).map(|route| route.to_move());
            let length = |played: &Move| played.victims().len();
            assert_eq!(threat.as_ref().map(length), takes.iter().map(length).min(), "{position}");
            assert!(threat.is_none_or(|played| takes.contains(&played)), "{position}");
            threats += usize::from(threat.is_some());
        }
    }
    assert!(threats > 50, "{threats}");
}

#[test]
fn two_squares_are_never_guessed_at_and_never_refused_if_a_move_fits() {
    for (position, _) in cases() {
        let moves = position.legal_moves();
        for from in position.movable().into_iter().take(3) {
            let own: Vec<Move> = moves.iter().copied().filter(|it| it.from() == from).collect();
            for to in Bitboard::ALL {
                let fits: Vec<Move> = own.iter().copied().filter(|it| it.to() == to).collect();
                match position.read_move(&format!("{from}{to}")) {
                    Ok(route) => assert_eq!(fits, [route.to_move()], "{position}"),
                    Err(Unplayed::Ambiguous { candidates, more }) => {
                        assert!(candidates.iter().all(|route| own.contains(&route.to_move())));
                        let gave_up = more && moves.len() > 1_000 && !fits.is_empty();
                        assert!(candidates.len() > 1 || gave_up, "{from}{to} in {position}");
                        let jumps = |played: Move| played.victims().len();
                        let fewest = fits.iter().copied().map(jumps).min();
                        if position.army().is_draughts() && fewest.is_some_and(|it| it <= 3) {
                            let offered = candidates.iter().map(|route| jumps(route.to_move()));
                            assert!(offered.min() <= fewest, "{from}{to} in {position}");
                        }
                    }
                    Err(why) => assert!(fits.is_empty(), "{from}{to} in {position}: {why:?}"),
                }
            }
        }
    }
}
