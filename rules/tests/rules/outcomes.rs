use chaughts_rules::Color::{Black, White};
use chaughts_rules::Outcome::{Drawn, Won};
use chaughts_rules::{Draw, Win};

use crate::position;

#[test]
fn every_way_to_end_is_told_apart() {
    for (variant, fen, outcome) in [
        ("chaughts", "4K1kQ/8/8/8/8/8/8/8 b - - 1 1", Some(Won(White, Win::Checkmate))),
        ("chaughts", "5K1k/8/5N2/8/8/8/8/8 b - - 1 1", Some(Won(White, Win::Stalemate))),
        ("chaughts", "5K1k/8/5N2/8/8/8/8/8 b - - 100 80", Some(Won(White, Win::Stalemate))),
        ("chaughts", "7k/8/8/8/8/8/8/K7 w - -", Some(Drawn(Draw::BareKings))),
        ("chaughts", "7k/8/8/8/8/8/8/KR6 w - -", Some(Drawn(Draw::BareKings))),
        ("chaughts", "6bk/8/8/8/8/8/8/K7 w - -", Some(Drawn(Draw::BareKings))),
        ("chaughts", "7k/8/8/8/8/8/8/KN6 w - -", None),
        ("chaughts", "7k/8/8/8/8/8/P7/K7 w - -", None),
        ("chaughts", "6bk/8/8/8/8/8/8/KR6 w - -", None),
        ("chaughts", "7k/8/8/8/8/8/8/KN6 w - - 100 80", Some(Drawn(Draw::NoProgress))),
        ("chaughts", "7k/8/8/8/8/8/8/KN6 w - - 99 80", None),
        ("vs-checkers", "8/8/5p2/4D3/8/8/8/8 b - -", Some(Won(White, Win::KingTaken))),
        ("vs-checkers", "7k/8/8/8/8/8/8/q7 w - -", Some(Won(Black, Win::AllTaken))),
        ("vs-checkers", "7k/8/8/8/8/2p5/1p6/D7 w - -", Some(Won(Black, Win::Stalemate))),
        ("diagonal-vs-orthogonal", "8/8/8/4D3/8/8/8/8 b - -", Some(Won(White, Win::AllTaken))),
    ] {
        assert_eq!(position(variant, fen).outcome(&[]), outcome, "{fen}");
    }
}

#[test]
fn the_third_repetition_draws_and_castling_rights_count() {
    for (rights, plies_to_draw) in [("-", 8), ("K", 9)] {
        let mut now = position("chaughts", &format!("k7/p7/8/8/8/8/8/4K2R w {rights} -"));
        let mut earlier = Vec::new();
        for text in ["Rh2", "Kb8", "Rh1", "Ka8"].iter().cycle().take(plies_to_draw) {
            assert_eq!(now.outcome(&earlier), None);
            earlier.push(now);
            now = now.after(now.read_move(text).unwrap().to_move());
        }
        assert_eq!(now.outcome(&earlier), Some(Drawn(Draw::Repetition)));
    }
}

#[test]
fn only_a_bare_chaughts_king_cannot_win_on_time() {
    let can_win =
        |variant, fen| [White, Black].map(|side| position(variant, fen).can_win_on_time(side));
    assert_eq!(can_win("chaughts", "7k/8/8/8/8/8/P7/K7 w - -"), [true, false]);
    assert_eq!(can_win("vs-checkers", "7k/8/8/8/8/8/8/D7 w - -"), [true, true]);
}
