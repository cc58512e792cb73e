use chaughts_rules::{MAX_MOVE_CHARS, Position, SyntaxError, Unplayed, Variant};

use crate::{CROWDED, position};

fn assert_plays(position: Position, written: &str, spellings: &[&str]) {
    for typed in spellings {
        assert_eq!(
            position.read_move(typed).map(|route| route.to_string()).as_deref(),
            Ok(written),
            "{typed}"
        );
    }
}

fn asked(position: Position, typed: &str) -> Vec<String> {
    let Err(Unplayed::Ambiguous { candidates, .. }) = position.read_move(typed) else {
        panic!("{typed}: {:?}", position.read_move(typed));
    };
    let mut texts: Vec<String> = candidates.iter().map(ToString::to_string).collect();
    texts.sort();
    texts
}

#[test]
fn case_separators_and_phone_punctuation_do_not_matter() {
    let start = Position::start(Variant::Chaughts);
    let pawn = [
        "E2 - E4.",
        "e2—e4",
        "e2→e4",
        "e2->e4",
        "e2,e4",
        "“e2-e4”",
        "**e2_e4**",
        "ｅ２－ｅ４",
        "е2-е4",
    ];
    assert_plays(start, "e2-e4", &pawn);
    assert_plays(
        start,
        "e2-e4",
        &["12.e2e4!!", "1… e2e4+", "1) e2/e4", "Pe2-e4", "♟️e2e4", "From e2 to e4\r\n", "(e2e4)"],
    );
    assert_plays(
        start,
        "Nb1-c3",
        &["b1c3", "NB1-C3", "Nbc3", "N1c3", "N-c3", "♞c3", "Knight to c3"],
    );
    assert_plays(start, "d3-e4", &["de4", "d-e4", "pawn on d3 to e4", "move d 3 e 4"]);
}

#[test]
fn chains_are_read_with_or_without_their_start() {
    let knight = position("chaughts", "7k/3n4/8/3b4/8/4N3/8/K7 w - -");
    assert_plays(
        knight,
        "Ne3xd6(d5)xd8",
        &["Nxd6xd8", "Nxd8", "e3×d6×d8", "e3:d8", "Nd6[d5]xd8", "E3XD6(D5)XD8"],
    );
    assert_plays(knight, "Ne3xc5(d5)", &["knight takes c5", "Nc5", "Nc5 (d5)"]);
}

#[test]
fn castling_and_promotion_have_many_spellings() {
    let castle = position("chaughts", "7k/8/8/8/8/p6p/P6P/R3K2R w KQ - 3 9");
    assert_plays(
        castle,
        "O-O",
        &["OO", "0–0", "9. 0-0+", "o o", "Kg1", "e1h1", "castle kingside", "Short castle"],
    );
    assert_plays(
        castle,
        "O-O-O",
        &["000", "Ke1-c1", "e1a1", "castles queen side", "long castling"],
    );
    assert_eq!(asked(castle, "castle"), ["O-O", "O-O-O"]);
    let pawn = position("chaughts", "7k/1P6/8/8/8/8/8/K7 w - -");
    assert_plays(pawn, "b7-b8=B", &["b8b", "B8=B", "b7b8(B)", "b8/♗", "b7-b8 bishop"]);
}

#[test]
fn a_capture_mark_never_plays_a_step() {
    let start = Position::start(Variant::Chaughts);
    for typed in ["e2xe4", "e2:e4", "Nxc3", "dxe4"] {
        assert!(matches!(start.read_move(typed), Err(Unplayed::Refused { .. })), "{typed}");
    }
}

#[test]
fn start_and_end_alone_ask_when_a_slide_and_a_chain_both_fit() {
    let crowned = position("vs-orthogonal", "7k/5p2/3p4/6p1/3C4/8/8/8 w - -");
    assert_eq!(asked(crowned, "d4g4"), ["d4-g4", "d4xd7xg7xg4"]);
    assert_plays(crowned, "d4-g4", &["D4–G4"]);
}

#[test]
fn the_start_of_a_chain_that_must_go_on_never_plays_another_that_ends_there() {
    let rooks = position("chaughts", "7k/8/8/8/1Rp5/3p4/4pR2/K7 w - -");
    assert_eq!(asked(rooks, "Rxd4"), ["Rb4xd4xd2", "Rf2xd2xd4"]);
    assert_plays(rooks, "Rf2xd2xd4", &["f2xd4"]);
}

#[test]
fn naming_a_victim_never_plays_a_chain_that_ends_on_its_square() {
    let crowned = position("vs-orthogonal", "7k/4p3/5p2/3pp3/3C4/8/8/8 w - -");
    assert!(asked(crowned, "d4xd5").contains(&"d4xd7xf7xf5xd5".to_owned()));
}

#[test]
fn a_slip_in_the_start_square_does_not_move_a_bishop() {
    let one = position("chaughts", "7k/8/8/8/8/8/8/K3B3 w - -");
    assert!(matches!(one.read_move("b1c3"), Err(Unplayed::Refused { .. })));
    let two = position("chaughts", "7k/8/8/4B3/8/8/8/K3B3 w - -");
    assert_plays(two, "Be1-c3", &["B1c3"]);
}

#[test]
fn nonsense_is_a_syntax_error() {
    let start = Position::start(Variant::Chaughts);
    let error = |typed: &str| match start.read_move(typed) {
        Err(Unplayed::Syntax(error)) => error,
        other => panic!("{typed}: {other:?}"),
    };
    assert_eq!(error("i2-i4"), SyntaxError::NotASquare("i2".into()));
    assert_eq!(error("e2-e44"), SyntaxError::NotASquare("e44".into()));
    assert_eq!(error(&" ".repeat(MAX_MOVE_CHARS + 1)), SyntaxError::TooLong);
    for typed in ["", "hello", "11-15", "e2 or e4", "象", "maybe e2-e4"] {
        assert_eq!(error(typed), SyntaxError::Unreadable);
    }
}

#[test]
fn suggestions_go_from_pieces_to_squares_to_jumps() {
    let start = Position::start(Variant::Chaughts);
    assert!(start.suggest("", 25).contains(&"Nb1-…".to_owned()));
    assert_eq!(start.suggest("n", 25), ["Nb1-a3", "Nb1-c3", "Nb1-d2"]);
    assert_eq!(start.suggest("E2", 25), ["e2-e3", "e2-e4"]);
    assert_eq!(start.suggest("Bc1-g", 25), ["Bc1-g5"]);
    let men = position("vs-checkers", "7k/8/3p1p2/8/3p4/2D5/8/8 w - -");
    assert_eq!(men.suggest("", 25), ["c3-b4", "c3xe5", "c3xe5x…"]);
    assert_eq!(men.suggest("c3xe5x…", 25), ["c3xe5", "c3xe5xc7", "c3xe5xg7"]);
    let knight = position("chaughts", "7k/3n4/8/3b4/8/4N3/8/K7 w - -");
    assert_eq!(knight.suggest("Ne3xd6(d5)x", 25), ["Ne3xd6(d5)xd8"]);
}

#[test]
fn suggestions_lead_through_a_position_with_thousands_of_moves() {
    let crowded = position("vs-orthogonal", CROWDED);
    let mut typed = String::new();
    while let Some(next) = crowded.suggest(&typed, 25).into_iter().find(|text| text.ends_with("x…"))
    {
        assert!(next.len() > typed.len());
        typed = next;
    }
    let last = crowded.suggest(&typed, 25).pop().unwrap();
    assert!(crowded.read_move(&last).unwrap().hops().len() > 5, "{last}");
}

#[test]
fn a_line_is_split_at_commas_or_spaces() {
    let start = Position::start(Variant::Chaughts);
    for typed in [
        "e2-e3 e7-e6 Nc3",
        "e2 e3 e7 e6 b1 c3",
        "1. e2e3 e7e6 2. Nc3",
        "e2 e3, e7 e6; b1 c3,",
        "If e3 then e6\r\nnc3",
    ] {
        let line: Vec<String> =
            start.read_line(typed).unwrap().iter().map(ToString::to_string).collect();
        assert_eq!(line, ["e2-e3", "e7-e6", "Nb1-c3"], "{typed}");
    }
    let error = start.read_line("e3 e6 Nd4").unwrap_err();
    assert_eq!((error.index, error.text.as_str()), (2, "Nd4"));
}

#[test]
fn a_piece_named_alone_begins_a_move() {
    for typed in ["b1", "Nb1"] {
        let read = Position::start(Variant::Chaughts).read_move(typed);
        assert!(matches!(read, Err(Unplayed::Unfinished(plan)) if plan.to_string() == "Nb1-…"));
    }
}

#[test]
fn a_capital_plays_only_if_all_its_readings_give_one_move() {
    let start = Position::start(Variant::Chaughts);
    for typed in ["Cc3", "1. CC3", "move Cc3", "Pc3", "Сc3"] {
        assert!(asked(start, typed).contains(&"Nb1-c3".to_owned()), "{typed}");
    }
    assert_eq!(asked(start, "Ff4"), ["Bc1-f4", "f3-f4"]);
    assert_plays(start, "c2-c3", &["cc3", "C2C3", "C2-c3", "Pc2-c3"]);
    assert_plays(start, "Nb1-a3", &["Ca3", "Cb1-a3", "Cba3"]);
    assert_plays(start, "Bc1-g5", &["Ag5", "Fc1-g5"]);
    assert_plays(start, "d3-e4", &["De4", "DE4"]);
    let men = position("vs-checkers", "4k3/p7/8/8/8/2D5/8/6C1 w");
    assert_eq!(asked(men, "Cd4"), ["c3-d4", "g1-d4"]);
    assert_plays(men, "c3-b4", &["Db4", "Dc3-b4", "Cb4"]);
    let knights = position("chaughts", "7k/8/8/8/8/1N6/8/KNB5 w");
    assert_eq!(asked(knights, "C1d2"), ["Bc1-d2", "Nb1-d2"]);
    assert_plays(knights, "Bc1-d2", &["c1d2", "C1-d2"]);
}

#[test]
fn a_letter_that_is_only_foreign_gets_its_moves_offered() {
    let start = Position::start(Variant::Chaughts);
    for typed in ["Sc3", "sc3", "Sb1-c3", "Jc3", "S1c3"] {
        assert_eq!(asked(start, typed), ["Nb1-c3"], "{typed}");
    }
    let rooks = position("chaughts", "7k/1P6/8/8/8/8/K7/R4R2 w");
    assert_eq!(asked(rooks, "Td1"), ["Ra1-d1", "Rf1-d1"]);
    assert_eq!(asked(rooks, "Tad1"), ["Ra1-d1"]);
    assert!(asked(rooks, "b8=D").contains(&"b7-b8=Q".to_owned()));
}

#[test]
fn annotations_are_ignored_but_n_still_promotes() {
    let start = Position::start(Variant::Chaughts);
    let pawn = position("chaughts", "7k/1P6/8/8/8/8/8/R3K3 w Q");
    for sign in [
        "±", "⩲", "∞", "+-", "-+", "+/-", "+−", "=", "+=", "(=)", "(!)", "‼", "$14", "N", "N!",
        "!N", "+-N",
    ] {
        for gap in ["", " "] {
            assert_plays(start, "e2-e4", &[&format!("e2-e4{gap}{sign}")]);
            assert_plays(pawn, "O-O-O", &[&format!("O-O-O{gap}{sign}")]);
            assert_plays(pawn, "Ra1-a8", &[&format!("Ra8{gap}{sign}")]);
            assert_plays(pawn, "b7-b8=Q", &[&format!("b8=Q{gap}{sign}")]);
            let line = start.read_line(&format!("e2-e4{gap}{sign} e7-e6 Nc3"));
            assert_eq!(line.map(|line| line.len()), Ok(3), "{sign}");
        }
    }
    assert_plays(pawn, "b7-b8=N", &["b8N", "b8 N", "b7b8n", "b8(N)", "b8=N N", "b8N+-"]);
    assert!(matches!(start.read_move("e2-e4=N"), Err(Unplayed::Refused { .. })));
    assert!(matches!(start.read_move("e2-…"), Err(Unplayed::Unfinished(_))));
    assert!(matches!(start.read_line("e3 N c6").unwrap_err().why, Unplayed::Ambiguous { .. }));
    assert_eq!(start.read_line("e3 N e6").map(|line| line.len()), Ok(2));
}
