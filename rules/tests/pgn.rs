//! Writing records, and reading them as people save them.

use chaughts_rules::pgn::{self, MAX_BYTES, MAX_PLIES, Record, Score};
use chaughts_rules::{Position, Unplayed, Variant};
use fastrand::Rng;

const HEAD: &str = "[Variant \"chaughts\"]\n[FEN \"7k/p2n4/8/3b4/8/4N3/P7/K7 w - - 0 1\"]\n\n";
const MOVES: &str = "1. Ne3xd6(d5)xd8 a7-a6 2. a2-a3 Kh8-g8 1/2-1/2\n\n";

fn random_record(variant: Variant, rng: &mut Rng) -> Record {
    let mut positions = vec![Position::start(variant)];
    let mut moves = Vec::new();
    let mut result = rng.choice([Score::WhiteWins, Score::Draw, Score::Unknown]).unwrap();
    for _ in 0..rng.usize(0..300) {
        let position = positions[moves.len()];
        let played = rng.choice(position.legal_moves()).unwrap();
        moves.push(position.route(played));
        if let Some(outcome) = position.after(played).outcome(&positions) {
            result = outcome.into();
            break;
        }
        positions.push(position.after(played));
    }
    let skipped = rng.usize(0..positions.len().min(4));
    let awkward: Vec<char> = "\"\\][{};%“”' é漢a".chars().collect();
    let mut value = || (0..rng.usize(0..12)).map(|_| rng.choice(&awkward).unwrap()).collect();
    let tags = ["White", "Black", "White"].map(|name| (name.to_owned(), value())).into();
    Record { tags, start: positions[skipped], moves: moves.split_off(skipped), result }
}

fn error(text: &str) -> String {
    pgn::read(text).unwrap_err().to_string()
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::with_seed(6);
    for variant in Variant::ALL {
        let records: Vec<Record> = (0..100).map(|_| random_record(variant, &mut rng)).collect();
        let text: String = records.iter().map(ToString::to_string).collect();
        assert!(text.lines().all(|line| line.starts_with('[') || line.len() <= 80));
        assert!(text.ends_with("\n\n"));
        assert!(pgn::read(&text).unwrap() == records, "{variant}");
    }
}

#[test]
fn a_tag_cannot_break_out() {
    let mut record = pgn::read(&format!("{HEAD}{MOVES}")).unwrap().remove(0);
    let tags = [("Wh ite\"]", "a\"]\n[Result \"0-1\\"), ("result", "0-1"), ("]", "")];
    record.tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
    let read = pgn::read(&record.to_string()).unwrap().remove(0);
    assert_eq!((read.tags.len(), read.result), (1, Score::Draw));
    assert_eq!(read.tag("WHITE"), Some("a\"] [Result \"0-1\\"));
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let plain = format!("{HEAD}{MOVES}");
    let expected = pgn::read(&plain.repeat(2)).unwrap();
    assert_eq!((expected.len(), expected[1].moves.len()), (2, 4));
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n\n", "\n"),
        ("\n", " "),
        (" ", "\n"),
        (" ", "\u{a0}"),
        ("[Variant", "\u{feff}[ variant"),
        ("[Variant", "% a (line\r; another {\r{ and [a] comment }[VARIANT"),
        ("chaughts", " Chaughts "),
        ("\"chaughts\"", "“chaughts”"),
        ("1/2-1/2", "½–½"),
        ("-", "—"),
        (". ", "."),
        ("a7-a6", "1... a6!? $14 +-"),
        ("a7-a6", "1…a7a6$2{ a ) comment; (\n}; to the end }\n"),
        ("xd8", "xd8 (1. Ne3xd6(d5)xd8 {:)} (1. Ne3xd6(d5)) 1-0)"),
        ("a2-a3", "a3(a4)"),
        ("Ne3xd6(d5)xd8", "Nxd8"),
        ("Kh8-g8", "Kg8"),
        ("1/2-1/2", "1/2 - 1/2"),
        ("1/2-1/2", "1-1"),
        ("1/2-1/2", "1 –1"),
        ("1/2-1/2", "½-½. What do you think (of it)? 1-0 was near; :) {"),
        ("a7-a6", "- a7-a6+- N (=) ∓"),
        ("a2-a3", "a2-a3N {new} N"),
        ("\n", "\n\n"),
        ("[Variant", "Our 2 games :) from [Tuesday]; it's long: [Variant"),
    ];
    for (old, new) in changes {
        let text = plain.replace(old, new).repeat(2);
        assert_eq!(pgn::read(&text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn a_missing_result_comes_from_the_tag_or_the_rules() {
    let open = "[Variant \"Chess vs checkers\"]\n1. a3-b4\n";
    let ended = "[Variant \"chaughts\"][FEN \"7k/8/8/8/8/8/8/K7 w - -\"]";
    let records = pgn::read(&format!("{open}[Result \"0–1\"]{open}{ended}")).unwrap();
    let results: Vec<Score> = records.iter().map(|record| record.result).collect();
    assert_eq!(results, [Score::Unknown, Score::BlackWins, Score::Draw]);
    assert_eq!(records[0].start, Position::start(Variant::VsCheckers));
}

#[test]
fn a_bad_move_is_placed_and_explained() {
    let text = format!("{HEAD}{MOVES}{HEAD}{}", MOVES.replace("Kh8-g8", "Kh8-h5"));
    let error = pgn::read(&text).unwrap_err();
    assert_eq!(error.to_string(), "In game 2, Black's move 2, “Kh8-h5”, is against the rules.");
    let (position, text, why) = error.bad_move().unwrap();
    assert_eq!(position.read_move(text).as_ref(), Err(why));
    assert!(matches!(why, Unplayed::Refused { .. }));
}

#[test]
fn other_errors_name_the_game_and_the_cause() {
    let ended = "[Variant \"chaughts\"][FEN \"7k/8/8/8/8/8/8/K7 w - -\"]";
    let cases = [
        ("[White \"A\"] 1. d3-d4".to_owned(), "no Variant tag"),
        ("[Variant \"Atomic\"]".to_owned(), "“Atomic” is not one of chaughts, vs-checkers"),
        ("[White \"A]\n[Black \"B\"]".to_owned(), "“[White \"A]” cannot be read"),
        ("[Variant \"chaughts\"][FEN \"8 w - -\"]".to_owned(), "FEN tag is wrong"),
        (format!("{ended} 1. Kb1"), "White's move 1, “Kb1”, comes after the game has ended"),
        (format!("{ended} 1-0"), "given as 1-0, but by the rules the game ends 1/2-1/2"),
        (format!("[Result \"1-0\"]{HEAD}{MOVES}"), "tag says 1-0"),
        (format!("[Result \"won\"]{HEAD}"), "“won” is not one of"),
        (format!("{HEAD}{HEAD}"), "two Variant tags"),
        (format!("[White \"A\"]\n\n[white \"B\"]\n{HEAD}"), "two white tags"),
        (format!("[White \"A\"][Black \"B\"][White \"C\"][Black \"D\"]{HEAD}"), "two Black tags"),
        (format!("{HEAD}1. -- -- {MOVES}"), "“--” is a null move"),
        (format!("{HEAD}1. — {MOVES}"), "“—” is a null move"),
        (format!("{HEAD}1.Z0"), "“Z0” is a null move"),
        (format!("{HEAD}0000 0000"), "“0000” is a null move"),
        (format!("{HEAD}1. Nxd8 2 - 1"), "“2 - 1”, cannot be read"),
        (format!("{HEAD}1. Nxd8 ; good 1... a6 1-0"), "the ; in “; good"),
        ("1. d3-d4 d6-d5".to_owned(), "no Variant tag"),
        (format!("[Event \"x\"]\nmy game\n{HEAD}"), "“my” is neither a tag nor a move"),
        ("[Variant \"chaughts\"] 1. e3 N c6".to_owned(), "“c6”, could mean more than one move"),
        ("[Variant \"chaughts\"] 1. N c3".to_owned(), "“N”, cannot be read"),
        (format!("{HEAD}{{ {MOVES}"), "{ is never closed"),
        (format!("{HEAD}( {MOVES}{HEAD})"), "( is never closed"),
        (format!("{HEAD}) {MOVES}"), ") closes nothing"),
        (format!("{HEAD}{}", "a3 ".repeat(MAX_PLIES + 1)), "more than 2000 half-moves"),
    ];
    for (text, cause) in cases {
        let said = error(&format!("{HEAD}1. Nxd8\n[Variant \"chaughts\"] *\n{text}"));
        assert!(said.starts_with("In game 3, ") && said.contains(cause), "{said}");
    }
    for stray in ["Then came 2. a3 Kg8", "Nc3", "3. Kb1"] {
        assert!(
            error(&format!("{HEAD}{MOVES}{stray}"))
                .starts_with(&format!("“{stray}” stands outside any game"))
        );
    }
    assert!(error(" {nothing} ").contains("no game"));
    assert!(error(&" ".repeat(MAX_BYTES + 1)).contains("larger than 1 MB"));
}

#[test]
fn crowded_positions_are_read_until_the_work_runs_out() {
    let fen = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - - 0 1";
    let start = Position::from_fen(Variant::VsOrthogonal, fen).unwrap();
    let longest = start.legal_moves().into_iter().max_by_key(|played| played.victims().len());
    let moves = vec![start.route(longest.unwrap())];
    let record = Record { tags: Vec::new(), start, moves, result: Score::Unknown };
    assert!(error(&record.to_string().repeat(1000)).contains("Send fewer games"));
    assert_eq!(pgn::read(&record.to_string()), Ok(vec![record]));
}

#[test]
fn damaged_files_are_read_or_refused() {
    let mut rng = Rng::with_seed(7);
    let noise: Vec<char> = "[]{}()\"\\;%$*.\n\r x½…“\u{feff}1".chars().collect();
    for _ in 0..5000 {
        let mut chars: Vec<char> = format!("{HEAD}{MOVES}").chars().collect();
        for _ in 0..rng.usize(1..4) {
            let place = rng.usize(..chars.len());
            chars[place] = *rng.choice(&noise).unwrap();
        }
        match pgn::read(&chars.iter().collect::<String>()) {
            Ok(records) => assert_eq!(pgn::read(&records[0].to_string()).unwrap(), records[..1]),
            Err(error) => assert!(error.to_string().ends_with('.')),
        }
    }
}

#[test]
fn wrappers_are_skipped() {
    let plain = format!("{HEAD}1. Nxd8 a6");
    let expected = pgn::read(&format!("{plain}\n{plain}")).unwrap();
    for (before, after) in [
        ("```pgn\n", "\n```\n"),
        ("`", "`"),
        ("~~~\n", "\n~~~\n"),
        ("[pgn]", "[/pgn]"),
        ("[QUOTE=\"ann\"][code]\n", "[/code][/QUOTE]"),
        ("<pre>", "</pre>"),
        ("||", "||"),
    ] {
        let text = format!("Look:\n{}", format!("{before}{plain}{after}").repeat(2));
        assert_eq!(pgn::read(&text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn results_are_read_with_spaces_and_as_draughts_writes_them() {
    use Score::{BlackWins, WhiteWins};
    for (text, score) in
        [("1 - 0", WhiteWins), ("2-0", WhiteWins), ("0- 1", BlackWins), ("0 – 2", BlackWins)]
    {
        for game in [format!("{HEAD}1. Nxd8 {text}"), format!("[Result \"{text}\"]{HEAD}1. Nxd8")] {
            assert_eq!(pgn::read(&game).unwrap()[0].result, score, "{game}");
        }
    }
    let castling =
        "[Variant \"chaughts\"][FEN \"7k/1P6/8/8/8/8/8/R3K3 w Q\"] 1. 0 - 0 - 0 Kh7 2. b8 N";
    let moves = &pgn::read(castling).unwrap()[0].moves;
    assert_eq!([moves[0].to_string(), moves[2].to_string()], ["O-O-O", "b7-b8=N"]);
}

#[test]
fn a_semicolon_in_a_one_line_paste_takes_no_move_with_it() {
    let head = "[Variant \"chaughts\"] 1. e3";
    for rest in ["; good 1... e6", "; 1-0", "* ; next: [Variant \"chaughts\"]"] {
        assert!(error(&format!("```\n{head} {rest}\n```")).contains("the ; in"), "{rest}");
    }
    for rest in ["; good", "* ; e4 was good", "* (1. d4 d5) so {1. a3 a6}", "; or 1. d4\ne6 *"] {
        assert!(pgn::read(&format!("{head} {rest}")).is_ok(), "{rest}");
    }
}

#[test]
fn a_game_that_played_on_with_a_lone_rook_opens_with_its_own_result() {
    let game =
        "[Variant \"chaughts\"] [FEN \"7k/8/8/8/8/8/1n6/KR6 w - -\"] 1. Rb1xb3 Kh8-g8 2. Rb3-b8";
    for (end, result) in [(" 1-0", Score::WhiteWins), (" *", Score::Unknown), ("", Score::Draw)] {
        let records = pgn::read(&format!("{game}{end}")).unwrap();
        assert_eq!((records[0].moves.len(), records[0].result), (3, result));
    }
}

#[test]
fn a_semicolon_that_takes_moves_with_it_is_refused_and_a_real_comment_is_not() {
    let read =
        |moves: &str| chaughts_rules::pgn::read(&format!("[Variant \"chaughts\"]\n\n{moves}\n"));
    for dropped in [
        "1.e2-e4 e7-e5; 2.Nb1-c3 Nb8-c6;\n3.a2-a4 a7-a5 1-0",
        "1.e2-e4 e7-e5\n2.Nb1-c3 Nb8-c6; 3.a2-a4 a7-a5\n1-0",
        "1.e2-e4 e7-e5\n2.Nb1-c3 Nb8-c6; 3.a2-a4 $1 {nice}\n1-0",
        "1.e2-e4 e7-e5 ; 2.Nb1-c3 Nb8-c6 good game\n*",
        "1. e2-e4 ; sharp e7-e5 2. Nb1-c3\nNb8-c6 3. a2-a4 *",
    ] {
        assert!(read(dropped).unwrap_err().to_string().contains("makes the rest of its line"));
    }
    let kept =
        "1. e2-e4 e7-e5 ; 2. Nb1-c3 is usual\n2. a2-a4 ; or e4-d5\n2... a7-a5 ; beats Nb8-c6\n*";
    assert_eq!(read(kept).unwrap()[0].moves.len(), 4);
}

#[test]
fn one_tag_never_swallows_the_next() {
    let read =
        |tags: &str| chaughts_rules::pgn::read(&format!("[Variant \"chaughts\"] {tags} 1. e3 *"));
    let game = read(r#"[White "Ann\"] [Black "Ben"]"#).unwrap().remove(0);
    assert_eq!((game.tag("White"), game.tag("Black")), (Some("Ann\\"), Some("Ben")));
    assert!(read(r#"[White "Ann] [Black "Ben"]"#).is_err());
}
