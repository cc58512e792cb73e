use serde_json::Value;

use crate::support::{CROWDED, assert_has, chaughts, run};

#[test]
fn moves_and_perft_print_their_fixed_forms() {
    let knight = ["--variant", "chaughts", "--fen", "7k/3n4/8/3b4/8/4N3/8/K7 w - - 0 1"];
    let listed = run(chaughts().arg("moves").args(knight), "").out;
    let mut lines: Vec<&str> = listed.lines().collect();
    lines.sort();
    assert_eq!(
        lines,
        [
            "Ne3xc5(d5)\t7k/3n4/8/2N5/8/8/8/K7 b - - 0 1",
            "Ne3xd6(d5)xd8\t3N3k/8/8/8/8/8/8/K7 b - - 0 1"
        ]
    );
    assert_eq!(run(chaughts().args(["perft", "--variant", "VS_Checkers", "3"]), "").out, "1174\n");
    assert_eq!(
        run(chaughts().args(["perft", "--variant", "vs-orthogonal", "--fen", CROWDED, "1"]), "")
            .out,
        "64341\n"
    );
}

#[test]
fn apply_plays_asks_or_refuses_each_typed_case() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../rules/tests/cases/typed.json")).unwrap();
    for case in cases {
        let field = |name: &str| case[name].as_str().unwrap();
        let ran = run(
            chaughts().args([
                "apply",
                "--variant",
                field("variant"),
                "--fen",
                field("fen"),
                field("typed"),
            ]),
            "",
        );
        if let Some(after) = case["after"].as_str() {
            assert_eq!((ran.code, ran.out.trim_end()), (Some(0), after), "{case}");
        } else {
            assert_eq!((ran.code, ran.out.as_str()), (Some(1), ""), "{case}");
            for name in case["asks"].as_array().or(case["names"].as_array()).unwrap() {
                assert_has(&ran.err, name.as_str().unwrap());
            }
        }
    }
}

#[test]
fn render_writes_the_board_after_the_moves() {
    let folder = tempfile::tempdir().unwrap();
    let render = |moves: &[&str]| {
        let file = folder.path().join("board.png");
        let ran = run(
            chaughts()
                .args(["render", "--variant", "chaughts"])
                .args(moves)
                .arg("--out")
                .arg(&file),
            "",
        );
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        std::fs::read(file).unwrap()
    };
    assert!(render(&[]).starts_with(b"\x89PNG"));
    assert_ne!(render(&[]), render(&["e2e4", "a6"]));
}

#[test]
fn a_bad_position_or_variant_is_named() {
    let ran = run(
        chaughts().args(["moves", "--variant", "chaughts", "--fen", "7k/8/8/8/8/8/8/K7 w - e3"]),
        "",
    );
    assert_eq!(ran.code, Some(1));
    assert_has(&ran.err, "en passant");
    assert_has(&run(chaughts().args(["moves", "--variant", "chess"]), "").err, "vs-checkers-24");
}
