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
        chaughts().args(["moves", "--variant", "chaughts", "--fen", "7k/8/8/8/8/8/8/K7 w - e9"]),
        "",
    );
    assert_eq!(ran.code, Some(1));
    assert_has(&ran.err, "en passant");
    assert_has(&run(chaughts().args(["moves", "--variant", "chess"]), "").err, "vs-checkers-24");
}

#[test]
fn best_prints_a_move_and_the_position_after_it() {
    let best = |fen| {
        run(chaughts().args(["best", "--variant", "vs-checkers", "--fen", fen, "--ms", "200"]), "")
    };
    assert_eq!(best("8/8/8/8/3k4/2D5/8/8 w - -").out, "c3xe5\t8/8/8/4D3/8/8/8/8 b - - 0 1\n");
    assert_eq!(best("8/8/8/4D3/8/8/8/8 b - -").code, Some(1));
}

#[test]
fn import_checks_a_file_and_animates_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("a.pgn");
    let gif = folder.path().join("a.gif");
    let import = |moves: &str| {
        std::fs::write(&pgn, format!("[Variant \"vs-checkers\"]\n[White \"Ann\"]\n\n{moves} *\n"))
            .unwrap();
        run(chaughts().arg("import").arg(&pgn).arg("--gif").arg(&gif), "")
    };
    let fen = "rn1qkbnr/pppppppp/8/8/3D4/D3D1D1/1D1D1D1D/D1D1D1D1 b kq - 0 1";
    assert_eq!(
        import("1. c3-d4").out,
        format!("Ann vs ? · Chess vs checkers · no result\t1\t{fen}\n")
    );
    assert!(std::fs::read(&gif).unwrap().starts_with(b"GIF89a"));
    assert_has(&import("1. c3-c4").err, "The man on c3 cannot go to c4");
}
