use crate::support::{assert_has, chaughts, run};

#[test]
fn a_game_is_played_over_two_sittings_with_no_set_up() {
    let data = tempfile::tempdir().unwrap();
    let play = |script| {
        let ran = run(chaughts().arg("play").env("CHAUGHTS_DATA", data.path()), script);
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        ran.out
    };
    let first = play(
        "\u{feff}Alice: challenge bob vs-checkers white 8/8/4k3/8/8/2D5/8/8 w - -\r\nbob: 1\r\n\r\nalice: move c3-c4\r\nc3 d4\r\n",
    );
    assert_has(&first, "(to alice) Game 1 · Chess vs checkers\nThe man on c3 cannot go to c4");
    assert_has(&first, "alice played 1. c3-d4.");
    assert!(std::fs::read(data.path().join("boards/game-1.png")).unwrap().starts_with(b"\x89PNG"));

    // The numbers confirm the risky move, then choose the jump and play it.
    let second = play("bob: Ke5\n1\nalice: 2\n1\nhistory\ndance");
    assert_has(&second, "1–0 · alice (White) wins against bob by taking the king.");
    assert_has(&second, "1. c3-d4 Ke6-e5\n2. d4xf6");
    assert_has(&second, "dance is not a command");
}

#[test]
fn the_computer_and_the_club_work_in_the_terminal() {
    let data = tempfile::tempdir().unwrap();
    let script = format!(
        "ann: challenge bot black\nresign\n1\nreview\n\
         tournament create rated swiss title: Winter cup\njoin\nben: tournament join\nann: start\n\
         move 2 e2-e3\nben: move 2 e7-e6\nann: resign 2\n1\nben: adjudicate 3 draw\nleaderboard\nexport 1\nimport {}\n",
        data.path().join("boards/chaughts-game-1.pgn").display()
    );
    let out = run(chaughts().arg("play").env("CHAUGHTS_DATA", data.path()), &script).out;
    for said in [
        "Computer (level 1) played 1.",
        "Review of",
        "Tournament 1: Winter cup · Final standings: ben wins!",
        "1. ben 1662",
        "Imported ·",
    ] {
        assert_has(&out, said);
    }
}
