use chaughts_rules::{Refusal, Role, Unplayed, Wing};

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
    let (role, from) = (Role::Rook, sq("a1"));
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
