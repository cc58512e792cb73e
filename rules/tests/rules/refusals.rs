use chaughts_rules::{Bitboard, Move, Position, Refusal, Role, Unplayed, Wing};
use fastrand::Rng;

use crate::{position, square as sq};

fn refusal(variant: &str, fen: &str, typed: &str) -> (Refusal, Vec<String>) {
    match position(variant, &format!("{fen} -")).read_move(typed) {
        Err(Unplayed::Refused { refusal, instead }) => {
            (refusal, instead.iter().map(ToString::to_string).collect())
        }
        other => panic!("{typed}: {other:?}"),
    }
}

#[test]
fn a_refusal_carries_its_rule_and_squares() {
    use Refusal::*;
    let role = Role::Rook;
    let from = sq("a1");
    let rook = "7k/8/8/8/P7/8/8/RN2K3 w Q";
    let chain = "7k/8/8/4p3/8/2p5/1P6/K7 w -";
    let pawn = "7k/1P6/8/8/8/8/8/K7 w -";
    for (fen, typed, expected) in [
        (rook, "c3-c4", NoPiece { square: sq("c3") }),
        (rook, "h8-h7", OpponentsPiece { square: sq("h8") }),
        (rook, "Qa1-a2", WrongPiece { square: from, named: Role::Queen, found: role }),
        (rook, "Qd4", NoSuchMove { role: Role::Queen, to: sq("d4") }),
        (rook, "a1-b2", CannotReach { role, from, to: sq("b2") }),
        (rook, "Ra6", Blocked { role, from, to: sq("a6"), blocker: sq("a4") }),
        (rook, "Ra4", Occupied { role, from, to: sq("a4") }),
        (rook, "Ra1xa3", NothingToCapture { from, to: sq("a3") }),
        (rook, "a1 a2 a3", NotAJump { role, from, to: sq("a2") }),
        (rook, "O-O", NoCastlingRight { wing: Wing::King }),
        (rook, "O-O-O", CastlingBlocked { blocker: sq("b1") }),
        (rook, "a5=Q", NoPromotion { square: sq("a5") }),
        (pawn, "b8=K", PromotionMissing { square: sq("b8") }),
        (chain, "Kb1", MustCapture),
        (chain, "a1", MustCapture),
        ("7k/8/8/8/8/8/PP6/RK6 w -", "a1", Immobile { role, square: from }),
        (chain, "bxd4", MustContinue { at: sq("d4") }),
        (chain, "b2xc3", LandsOnVictim { role: Role::Pawn, from: sq("b2"), victim: sq("c3") }),
        ("7k/2p1p3/1P6/8/8/8/8/K7 w -", "b6xd8xf6", EndsEarlier { role: Role::Pawn, at: sq("d8") }),
        (
            "7k/8/8/3b4/8/4N3/8/K7 w -",
            "Ne3xc5(c4)",
            WrongVictim { named: sq("c4"), landing: sq("c5") },
        ),
        ("7k/8/8/8/8/8/PP6/RK6 w -", "Ra1-", Immobile { role, square: from }),
        ("4K1kQ/8/8/8/8/8/8/8 b -", "Kg7", GameOver),
    ] {
        let (refusal, instead) = refusal("chaughts", fen, typed);
        assert_eq!(instead.is_empty(), refusal == GameOver, "{typed}");
        assert_eq!(refusal, expected, "{typed}");
    }
}

#[test]
fn an_exposed_king_comes_with_the_chain_that_would_take_it() {
    let (refusal, _) = refusal("chaughts", "7k/8/5b2/4R3/8/2K5/7P/8 w -", "h3");
    let Refusal::KingExposed(threat) = refusal else { panic!("{refusal:?}") };
    assert_eq!(threat.route.to_string(), "Bf6xd4xb2");
}

#[test]
fn castling_names_the_square_on_which_the_king_is_in_check() {
    for (fen, expected) in [
        ("7k/8/8/8/8/3n3p/7P/4K2R w K", "e1"),
        ("7k/8/8/8/8/6n1/8/4K2R w K", "f1"),
        ("7k/8/8/8/8/5n1p/7P/3BK2R w K", "g1"),
    ] {
        let (refusal, _) = refusal("chaughts", fen, "O-O");
        assert!(
            matches!(refusal, Refusal::CastlingInCheck { square, .. } if square == sq(expected)),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_chess_piece_takes_one_piece_a_move() {
    let (refusal, instead) = refusal("vs-checkers", "r6k/8/8/D7/8/D7/8/8 b -", "Ra8xa5xa3");
    assert_eq!(refusal, Refusal::EndsEarlier { role: Role::Rook, at: sq("a5") });
    assert_eq!(instead, ["Ra8xa5"]);
}

#[test]
fn offers_are_near_the_attempt_short_and_each_made_once() {
    let offers = |fen, typed| refusal("chaughts", fen, typed).1;
    assert_eq!(offers("7k/8/8/8/8/5P2/P7/KN6 w -", "Nf3"), ["Nb1-d2", "Nb1-a3", "Nb1-c3"]);
    assert_eq!(
        offers("7k/1P6/8/8/8/8/8/K7 w -", "b8=K"),
        ["b7-b8=Q", "b7-b8=R", "b7-b8=B", "b7-b8=N"]
    );
    assert_eq!(offers("7k/8/4p3/8/3p4/3Q4/8/K7 w -", "Qxe6"), ["Qd3xd5xf7"]);
    let mut both_ways = offers("7k/8/2p5/3b4/2p5/4N3/8/K7 w -", "Ne3xc5");
    let offered = both_ways.len();
    both_ways.sort();
    both_ways.dedup();
    assert_eq!(both_ways.len(), offered);

    let crowded = position("vs-orthogonal", crate::CROWDED).read_move("c4xa6");
    assert!(
        matches!(crowded, Err(Unplayed::Ambiguous { candidates, more: true }) if candidates[0].to_string() == "c4xc6xa6")
    );
}

fn contradicts(position: &Position, refusal: &Refusal, offer: Move) -> bool {
    use Refusal::*;
    let is_plain = offer.victims().len() < 2;
    match *refusal {
        GameOver => true,
        NoPiece { square } | OpponentsPiece { square } | Immobile { square, .. } => {
            offer.from() == square
        }
        WrongPiece { square, named, .. } => offer.from() == square && offer.role() == named,
        NoSuchMove { role, to } => {
            let is_called_so =
                offer.role() == role || role == Role::Man && position.army().is_draughts();
            is_called_so && offer.to() == to
        }
        CannotReach { from, to, .. } | Blocked { from, to, .. } | Occupied { from, to, .. } => {
            (offer.from(), offer.to()) == (from, to)
        }
        NothingToCapture { from, to } => {
            (offer.from(), offer.to()) == (from, to) && offer.is_capture()
        }
        NotAJump { from, to, .. } => {
            (offer.from(), offer.to()) == (from, to) && offer.is_capture() && is_plain
        }
        MustCapture => !offer.is_capture(),
        NoCastlingRight { wing } => offer.castles() == Some(wing),
        _ => false,
    }
}

#[test]
fn no_refusal_contradicts_the_moves_that_it_offers() {
    let mut rng = Rng::with_seed(12);
    let mut refused = 0;
    let squares: Vec<_> = Bitboard::ALL.into_iter().collect();
    for position in crate::properties::positions() {
        let moves = position.legal_moves();
        for _ in 0..40 {
            let Some(played) = rng.choice(&moves) else { break };
            let any = rng.choice(&squares).unwrap();
            let other = rng.choice(&squares).unwrap();
            let letter = char::from(*rng.choice(b"abcdefghABCDFHKNPQRST").unwrap());
            let from = played.from();
            let to = played.to();
            let file = rng.char('a'..='h');
            let forms = [
                format!("{any}"),
                format!("{letter}{any}"),
                format!("{letter}{to}"),
                format!("{letter}x{to}"),
                format!("{letter}{file}{to}"),
                format!("{letter}{from}-{to}"),
                format!("{from}x{to}"),
                format!("{from}-{any}"),
                format!("{any}{other}"),
                format!("{from}x{any}x{to}"),
                format!("{from}x{to}x{any}"),
                format!("{to}=Q"),
                "O-O".to_owned(),
            ];
            let typed = rng.choice(&forms).unwrap();
            if let Err(Unplayed::Refused { refusal, instead }) = position.read_move(typed) {
                refused += 1;
                for offer in instead {
                    let is_contradicted = contradicts(&position, &refusal, offer.to_move());
                    assert!(!is_contradicted, "{typed} in {position}: {refusal:?}, yet {offer}");
                }
            }
        }
    }
    assert!(refused > 10_000, "{refused}");
}
