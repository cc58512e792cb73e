//! Moves typed in each language's own letters.

use chaughts_language::Language;
use chaughts_rules::{Bitboard, Letters, Position, Refusal, Role, Route, Unplayed, Variant};

const ROOK_AND_KING: &str = "7k/8/8/8/8/8/8/R3K3 w Q";
const PROMOTING: &str = "7k/4P3/8/8/8/8/8/K7 w";
/// Black's c-pawn and knight can both take on d4.
const TWO_TAKERS: &str = "7k/8/4n3/2p5/3D4/8/8/6D1 b";

fn letters(tag: &str) -> &'static Letters {
    Language::of_locale(tag).unwrap().letters()
}

fn chaughts(fen: &str) -> Position {
    Position::from_fen(Variant::Chaughts, fen).unwrap()
}

fn checkers(fen: &str) -> Position {
    Position::from_fen(Variant::VsCheckers, fen).unwrap()
}

/// The move, the candidates with question marks, or the refusal.
fn answer(position: Position, tag: &str, typed: &str) -> String {
    match position.read_move_in(typed, letters(tag)) {
        Ok(route) => route.to_string(),
        Err(Unplayed::Ambiguous { candidates, .. }) => {
            let mut texts: Vec<_> = candidates.iter().map(|route| format!("{route}?")).collect();
            texts.sort();
            texts.join(" ")
        }
        Err(why) => why.to_string(),
    }
}

/// Each row has languages, the texts typed in each with commas between, and the answer to all.
fn check(position: Position, rows: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(tags, texts, expected) in rows {
        for tag in tags.split(' ') {
            let answers = texts.split(", ").map(|typed| (tag, typed, answer(position, tag, typed)));
            wrong.extend(answers.filter(|(_, _, answer)| answer != expected));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn own_letters_and_names_play() {
    check(
        Position::start(Variant::Chaughts),
        &[
            ("es fr", "Cc3, cc3, CC3, C c3, 1. Cc3!, Cb1-c3, Cbc3, move Cc3, ♘c3", "Nb1-c3"),
            ("es", "caballo c3, Caballo a c3, caballo de b1 a c3", "Nb1-c3"),
            ("fr", "cavalier c3, Cavalier en c3", "Nb1-c3"),
            ("ru", "Кc3, кс3, КС3, К с3, Kc3, Кб1-с3, Кбс3, конь с3, Конь с б1 на с3", "Nb1-c3"),
            ("es fr ru", "Nc3, knight c3, b1c3", "Nb1-c3"),
            ("es", "Ag5, alfil g5", "Bc1-g5"),
            ("fr", "Fc1-g5, fou g5", "Bc1-g5"),
            ("ru", "Сg5, Cg5, сж5, Сг5, слон g5", "Bc1-g5"),
            ("es", "Aa3", "Bc1-a3"),
            ("es", "a a3, A a3", "Bc1-a3? a2-a3?"),
            ("es fr", "de d3 a d4", "d3-d4"),
            ("ru", "с е2 на е4", "e2-e4"),
            ("fr", "le cavalier en c3", "Nb1-c3"),
            ("fr", "d3 et d4", "that cannot be read as a move"),
            ("es fr ru", "c2c3, C2-C3, C 2 c 3, с2-с3", "c2-c3"),
            ("ru", "д3-д4, Д3Д4", "d3-d4"),
            ("ru", "ф3-ф4, Ф3 Ф4", "f3-f4"),
            ("ru", "в3-в4, ь3-ь4, Б3-Б4", "b3-b4"),
            ("ru", "н3-н4", "h3-h4"),
            ("es fr", "de4, De4", "d3-e4"),
            ("es fr", "Cc4", "no knight can go to c4"),
            ("es fr ru", "Sc3", "Nb1-c3?"),
        ],
    );
}

#[test]
fn a_letter_with_two_meanings_asks_unless_the_move_is_in_the_written_form() {
    check(
        chaughts(ROOK_AND_KING),
        &[
            ("es fr", "Rd1, rd1", "Ke1-d1? Ra1-d1?"),
            ("es fr", "Re2, Re1e2, Ke2", "Ke1-e2"),
            ("es fr", "Rc1", "O-O-O? Ra1-c1?"),
            ("es fr", "Rb1, Tb1, Ta1-b1, Ra1-b1, Ra1-b1+", "Ra1-b1"),
            ("es fr", "Re1-e2, Re1-e2#, Re1-…", "the piece on e1 is a king, not a rook"),
            ("ru", "Крe2, кре2, Kpe2, KPE2, Кp e2, Ke2, король е2", "Ke1-e2"),
            ("ru", "Кe2, ке2", "no knight can go to e2"),
            ("es", "enroque largo, Enroque, 9. Enroque  largo+, castle", "O-O-O"),
            ("fr", "grand roque, castles", "O-O-O"),
            ("ru", "Длинная рокировка, О-О-О", "O-O-O"),
        ],
    );
    check(chaughts("7k/8/8/8/8/8/1K6/1N6 w"), &[("ru", "Kc3", "Kb2-c3? Nb1-c3?")]);
    check(
        checkers(TWO_TAKERS),
        &[
            ("es fr", "Cxd4, cxd4, cd4", "Ne6xd4? c5xd4?"),
            ("es", "caballo por d4", "Ne6xd4"),
            ("fr", "cavalier prend d4", "Ne6xd4"),
            ("ru", "К:d4, Кхд4, конь бьёт д4", "Ne6xd4"),
            ("ru", "с:д4, С:d4, с5:д4, пешка бьет д4", "c5xd4"),
        ],
    );
    check(checkers("7k/8/4b3/1p6/2D5/8/8/6D1 b"), &[("ru", "б:с4, вхс4", "b5xc4")]);
}

#[test]
fn other_languages_add_no_guesses_to_an_own_letter() {
    let both = chaughts("7k/8/8/8/8/N7/8/K4B2 w");
    check(both, &[("es", "Ac4", "Bf1-c4"), ("ru", "Сc4, Cc4", "Bf1-c4")]);
    assert_eq!(letters("es").foreign_letter("Td1"), None);
    assert_eq!(letters("es").foreign_letter("Sd1"), Some('S'));
    // No pawn stands on the c-file, so the one on e3 is not offered.
    let no_pawn = chaughts("7k/8/8/8/8/4PN2/8/K7 w");
    check(no_pawn, &[("es fr", "Cd4, cd4", "Nf3-d4")]);
    let knights = chaughts("7k/8/8/8/8/1N6/8/KNB5 w");
    check(knights, &[("es fr", "C1d2", "Bc1-d2? Nb1-d2?"), ("ru", "С1d2, C1d2", "Bc1-d2")]);
}

#[test]
fn promotions_are_read_in_own_letters() {
    check(
        chaughts(PROMOTING),
        &[
            ("es fr", "e8=D, e8d, E8 D+, e7-e8=D, e8=Q", "e7-e8=Q"),
            ("es fr", "e8=T, e8=R, e7-e8=R", "e7-e8=R"),
            ("es", "e8=A, e8 a, e8 alfil, e8=A jaque", "e7-e8=B"),
            ("ru", "e8Ф, е8=ф, е8 ферзь", "e7-e8=Q"),
            ("ru", "е8=К, e8K, e8N", "e7-e8=N"),
            ("ru", "е8С, e8=C", "e7-e8=B"),
        ],
    );
}

#[test]
fn draughts_is_typed_as_ever() {
    check(
        checkers("4k3/p7/8/8/8/2D5/8/6C1 w"),
        &[
            ("en es fr ru", "c3-d4, C3-D4, c3d4, Dc3-d4", "c3-d4"),
            ("en es fr ru", "b4, Db4, Cb4", "c3-b4"),
            ("en es fr ru", "d4, Cd4", "c3-d4? g1-d4?"),
            ("es", "dama d4", "g1-d4"),
            ("ru", "дамка д4", "g1-d4"),
        ],
    );
    let jump = checkers("7k/8/8/8/3p4/2D5/8/8 w");
    check(jump, &[("es fr ru", "c3:e5, с3:е5, C3xE5, cxe5", "c3xe5")]);
}

#[test]
fn talk_does_not_look_like_a_move() {
    for talk in ["в 5", "с 5", "а 2", "к 8", "да", "конь", "ход5", "в 5 на 6", ""] {
        assert!(!letters("ru").looks_like_move(talk), "{talk}");
    }
    for (tag, typed) in [("ru", "Крe2"), ("ru", "д4"), ("es", "enroque"), ("fr", "fou c4")] {
        assert!(letters(tag).looks_like_move(typed), "{typed}");
    }
}

#[test]
fn lines_and_suggestions_take_own_letters() {
    let start = Position::start(Variant::Chaughts);
    for (tag, line) in
        [("es", "1. e3 e6 2. Cc3"), ("fr", "e3, e6, cavalier c3"), ("ru", "д3 д4 д6 д5, Кс3")]
    {
        let routes = start.read_line_in(line, letters(tag)).unwrap();
        assert_eq!((routes.len(), routes[2].to_string().as_str()), (3, "Nb1-c3"), "{line}");
    }
    assert_eq!(start.suggest_in("К", 25, letters("ru")), start.suggest("N", 25));
    assert_eq!(start.suggest_in("д3-д", 25, letters("ru")), ["d3-d4"]);
    let suggested = start.suggest_in("C", 25, letters("es"));
    assert!(["Nb1-c3", "c2-c3"].iter().all(|text| suggested.contains(&text.to_string())));
}

#[test]
fn a_reading_gives_the_same_exposed_king() {
    let pinned = chaughts("7k/8/3p4/3r4/3K4/3B4/7P/8 w");
    for (tag, typed) in [("es", "Ae2"), ("fr", "Fe2"), ("ru", "Се2")] {
        let read = pinned.read_move_in(typed, letters(tag));
        assert!(matches!(read, Err(Unplayed::Refused { refusal: Refusal::KingExposed(_), .. })));
        assert!(letters(tag).readings(typed).iter().any(|text| pinned.read_move(text) == read));
    }
}

/// The move as chess players shorten it: with nothing, its file or its rank to tell pieces apart.
fn short_forms(position: &Position, route: &Route, pieces: [&str; 5]) -> Vec<String> {
    let played = route.to_move();
    let roles = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let letter = |role| roles.iter().position(|&it| it == role).map_or("", |index| pieces[index]);
    let piece = letter(played.role());
    let promotion = if played.role() == Role::Pawn { letter(played.becomes()) } else { "" };
    let mark = if played.victims().is_empty() { "" } else { "x" };
    let from = route.from().to_string();
    let rivals =
        position.board().pieces(position.turn(), played.role()) - Bitboard::from(route.from());
    let has_rival = !position
        .find_moves(rivals, 1, |other| other.to() == played.to() && other.victims().len() < 2)
        .is_empty();
    let mut origins = vec!["", &from[..1]];
    if piece.is_empty() && from[..1] == played.to().to_string()[..1] && mark.is_empty() {
        origins.pop();
    } else if piece.is_empty() && mark.is_empty() && position.army().is_draughts() {
        origins = vec!["", &from];
    } else if !piece.is_empty() && has_rival && route.hops().len() == 1 {
        origins.push(&from[1..]);
    }
    origins
        .iter()
        .map(|origin| format!("{piece}{origin}{mark}{}{promotion}", played.to()))
        .collect()
}

#[test]
fn no_form_of_a_legal_move_plays_another() {
    let alphabets = [
        ("es", ["R", "D", "T", "A", "C"]),
        ("fr", ["R", "D", "T", "F", "C"]),
        ("ru", ["Кр", "Ф", "Л", "С", "К"]),
        ("ru", ["Kp", "Ф", "Л", "C", "K"]),
    ];
    let mut seed = 1_usize;
    for variant in Variant::ALL.into_iter().chain([Variant::Chaughts; 2]) {
        let mut position = Position::start(variant);
        for _ in 0..60 {
            let moves = position.find_moves(Bitboard::ALL, 60, |_| true);
            for route in moves.iter().map(|&played| position.route(played)) {
                for language in Language::all() {
                    let read =
                        position.read_move_in(&position.write_move(&route), language.letters());
                    assert_eq!(read.as_ref(), Ok(&route), "{language}: {position}");
                }
                for (tag, pieces) in alphabets {
                    for typed in short_forms(&position, &route, pieces) {
                        match position.read_move_in(&typed, letters(tag)) {
                            Ok(read) if read.to_move() == route.to_move() => {}
                            Err(Unplayed::Ambiguous { candidates, more })
                                if more || candidates.len() > 1 => {}
                            other => panic!("{tag}: {typed} for {route} in {position}: {other:?}"),
                        }
                    }
                }
            }
            seed = (seed * 75 + 74) % 65_537;
            let Some(&played) = moves.get(seed % moves.len().max(1)) else { break };
            position = position.after(played);
        }
    }
}

#[test]
fn english_adds_nothing() {
    assert_eq!(letters("en"), &Letters::default());
    assert_eq!(Language::PSEUDO.letters(), &Letters::default());
}
