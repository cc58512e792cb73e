//! Input as people type and save it.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Club, Ran, assert_has, assert_says, chaughts, run};

fn doctor(folder: &Path, env_file: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.join(".env"), env_file).unwrap();
    let ran =
        run(chaughts().arg("doctor").current_dir(folder).env("HOME", folder.join("home")), "");
    ran.out + &ran.err
}

fn encoded(text: &str, encoding: Option<&str>) -> Vec<u8> {
    match encoding {
        Some("latin-1") => text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        Some("utf-16") => {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        _ => text.into(),
    }
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn each_reported_case_shows_one_right_answer_and_no_wrong_one() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("input.json")).unwrap();
    for case in cases {
        let folder = tempfile::tempdir().unwrap();
        let both = |ran: Ran| ran.out + &ran.err;
        let said = if let Some(env_file) = case["env"].as_str() {
            doctor(folder.path(), env_file)
        } else if let Some(pgn) = case["pgn"].as_str() {
            let file = folder.path().join("game.pgn");
            std::fs::write(&file, encoded(pgn, case["encoding"].as_str())).unwrap();
            both(run(chaughts().arg("import").arg(file), ""))
        } else if case["lines"].is_array() {
            let lines = strings(&case["lines"]).join("\n");
            both(run(chaughts().arg("play").env("CHAUGHTS_DATA", folder.path()), &lines))
        } else {
            both(run(chaughts().args(strings(&case["args"])), ""))
        };
        assert!(strings(&case["shows"]).iter().any(|part| said.contains(part)), "{case}: {said}");
        assert!(!strings(&case["never"]).iter().any(|part| said.contains(part)), "{case}: {said}");
    }
}

/// The answer to the last of these lines.
fn played(lines: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run(chaughts().arg("play").env("CHAUGHTS_DATA", folder.path()).env("TZ", "UTC"), lines)
        .succeeded()
}

#[test]
fn a_date_ends_only_where_another_option_begins_and_a_title_takes_any_quotes() {
    let said = played(
        "ann: tournament create start: saturday 6pm 2 days swiss\n\
         ann: tournament create start: saturday evening-ish rated\n\
         ann: tournament create start: saturday 6\n\
         ann: tournament create ‘Ann’s Cup’ start: 31 feb\n\
         ann: tournament create 'Players' Cup', swiss\n\
         ann: settings language en-XA",
    );
    for part in [
        "a Swiss of Chaughts: casual, 2 days a move",
        "at 18:00",
        "I do not understand evening-ish",
        "saturday 6 could mean more than one",
        "does not fit the calendar",
        "Players' Cup ·",
        "Language: English",
    ] {
        assert_has(&said, part);
    }
}

#[test]
fn a_line_cannot_go_on_past_a_repetition_and_its_words_are_read_in_each_language() {
    let said = played(
        "ann: challenge bob white\nbob: accept\nann: Nc3\nbob: Nc6\nann: Nb1\nbob: Nb8\nann: Nc3\nbob: Nc6\n\
         bob: if Nb1, Nb8, Nc3, Nc6\nbob: settings language ru\nbob: if если e2-e3, то e7-e6\n\
         bob: settings language fr\nbob: if si a2-a3 alors a7-a6",
    );
    for part in
        ["The game is over before 5. Nb1-c3", "если e2-e3, то e7-e6", "si a2-a3 alors a7-a6"]
    {
        assert_has(&said, part);
    }
}

#[test]
fn a_doubtful_move_is_asked_about_with_its_true_cause() {
    let said =
        |variant, typed| run(chaughts().args(["apply", "--variant", variant, typed]), "").err;
    assert_has(&said("chaughts", "Sc3"), "the letter S, and my piece letters are K, Q, R, B and N");
    assert_has(&said("chaughts", "Nca3"), "a file or rank where no such piece of yours stands");
    assert_has(&said("vs-checkers", "dd4"), "The man on d2 cannot go to d4");
}

#[test]
fn a_setting_appended_to_the_example_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let example = include_str!("../../../.env.example").replace("#CHAUGHTS_DATA", "CHAUGHTS_DATA");
    let appended = format!("{example}chaughts_data='./my \"$\" club' ");
    for encoding in [None, Some("utf-16")] {
        for line_end in ["\n", "\r\n", "\r"] {
            let said = doctor(folder.path(), encoded(&appended.replace('\n', line_end), encoding));
            assert_has(&said, "/my \"$\" club will be created");
        }
    }
    let said =
        doctor(folder.path(), "chaughts_data=./low\nCHAUGHTS_DATA=./one\nCHAUGHTS_DATA=./other\n");
    assert_has(&said, "CHAUGHTS_DATA is set twice");
    assert_has(&said, "/one will be created");
}

#[test]
fn a_bad_line_is_named_and_its_secret_is_not() {
    let folder = tempfile::tempdir().unwrap();
    for (text, place) in [
        ("# hunter two\nA='x\ny'\n\nMATRIX_PASSWORD=hunter two\n", "line 5 (MATRIX_PASSWORD) of"),
        ("A=1\nMATRIX_PASSWORD=hunter's\nB=2\n", "line 2 (MATRIX_PASSWORD) of"),
        ("A=\"one\nhunter two\"\nB=hunter two\n", "line 3 of"),
        ("DISCORD_TOKEN=\nhunter-2\n", "line 2 of"),
    ] {
        let said = doctor(folder.path(), text);
        assert!(said.contains(place) && !said.contains("hunter"), "{said}");
    }
    assert_has(&doctor(folder.path(), encoded("A=é", Some("latin-1"))), "Save it as UTF-8");
}

#[test]
fn a_database_in_a_folder_named_tilde_goes_on_being_used() {
    let folder = tempfile::tempdir().unwrap();
    let play = |data: &str, line| {
        let mut command = chaughts();
        command.arg("play").current_dir(&folder).env("CHAUGHTS_DATA", data);
        run(command.env("HOME", folder.path().join("home")), line)
    };
    std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    play("./~/club", "ann: challenge bob").succeeded();
    let later = play("~/club", "bob: accept");
    assert_has(&later.err, "the data lies in ./~/club");
    assert_has(&later.out, "Game 1");
    assert!(!folder.path().join("home").exists());
}

#[tokio::test]
async fn an_upload_is_decoded_or_its_sender_is_told_to_save_it_as_utf_8() {
    let club = Club::open().await;
    let pgn = "[White \"Müller\"][Variant \"chaughts\"] 1. e3 *";
    for (encoding, said) in [("utf-16", "Müller"), ("latin-1", "Save it as UTF-8")] {
        let file = club.discord.upload(encoded(pgn, Some(encoding)));
        assert_says(
            &club.ask(club.alice, club.channel, "import", json!({"file": file})).await,
            said,
        );
    }
    let set = club.ask(club.alice, club.channel, "settings", json!({"timezone": "utc +2"})).await;
    assert_says(&set, "Time zone: UTC+2");
    club.close().await;
}
