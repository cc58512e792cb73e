//! The tools, run as commands.

use std::fs;
use std::path::Path;
use std::process::Command;

use chaughts_engine::favourite;
use chaughts_rules::Variant;
use tempfile::tempdir;

/// Standard output, or standard error if the tool failed.
fn lab(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chaughts-lab"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

const STUDY: &str = "balance --out . --games 3 --nodes 30,60";

#[test]
fn a_study_cut_off_anywhere_resumes_to_the_same_result() {
    let folder = tempdir().unwrap();
    let journal = folder.path().join("games.csv");
    let table = lab(folder.path(), STUDY).unwrap();
    let whole = fs::read_to_string(&journal).unwrap();
    assert_eq!(whole.lines().count(), 1 + 6 * 2 * 3);
    for kept in [0, 10, whole.len() / 2, whole.len() - 2, whole.len()] {
        fs::write(&journal, &whole[..kept]).unwrap();
        assert_eq!(lab(folder.path(), STUDY).unwrap(), table);
        assert_eq!(fs::read_to_string(&journal).unwrap(), whole);
    }
}

#[test]
fn a_study_leaves_a_file_that_it_cannot_continue_alone() {
    let folder = tempdir().unwrap();
    let journal = folder.path().join("games.csv");
    let header = "seed,variant,nodes,number,result,plies\n";
    for (text, complaint) in [
        ("my own notes".to_owned(), "not from a balance study"),
        (format!("{header}nonsense\n"), "line 2"),
        (format!("{header}1,chaughts,30,0,white,1\n"), "another version"),
    ] {
        fs::write(&journal, &text).unwrap();
        assert!(lab(folder.path(), STUDY).unwrap_err().contains(complaint));
        assert_eq!(fs::read_to_string(&journal).unwrap(), text);
    }
}

#[test]
fn the_published_study_agrees_with_its_games_and_the_engine() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let folder = tempdir().unwrap();
    fs::copy(docs.join("balance/games.csv"), folder.path().join("games.csv")).unwrap();
    let table = lab(folder.path(), "balance --out .").unwrap();
    for name in ["games.csv", "table.md", "chart.svg"] {
        assert!(
            read(&folder.path().join(name)) == read(&docs.join("balance").join(name)),
            "{name}"
        );
    }
    assert!(read(&docs.join("balance.md")).contains(&table));

    for variant in Variant::ALL {
        let name = format!("| {variant} |", variant = variant.name());
        let deeper = table.lines().rfind(|row| row.starts_with(&name)).unwrap();
        let score = deeper.split('|').nth(6).unwrap().split('%').next().unwrap();
        let score: f32 = score.trim().parse().unwrap();
        assert!((f32::from(favourite(variant).white_percent) - score).abs() <= 0.5, "{variant}");
    }
}

fn overall_score(players: &str) -> f32 {
    let table = lab(Path::new("."), &format!("match {players} --openings 2")).unwrap();
    assert_eq!(table.lines().count(), 2 + 6 + 1);
    table.rsplit_once('%').unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_match_plays_each_opening_from_both_sides() {
    assert_eq!(overall_score("nodes:50 nodes:50"), 50.0);
}

#[test]
fn the_engine_beats_the_material_search_which_beats_level_one() {
    assert!(overall_score("nodes:3000 material") >= 80.0);
    assert!(overall_score("material level:1") >= 70.0);
}

#[test]
fn an_unknown_player_is_refused_with_the_choices() {
    assert!(lab(Path::new("."), "match level:6").unwrap_err().contains("level:1 to level:5"));
}

#[test]
fn tuning_writes_the_same_weights_for_the_same_seed() {
    let folder = tempdir().unwrap();
    let weights = |seed: u8| {
        let line = format!("tune --out . --rounds 1 --games 3 --nodes 30 --seed {seed}");
        assert_eq!(lab(folder.path(), &line).unwrap().lines().count(), 4);
        fs::read_to_string(folder.path().join("chaughts.txt")).unwrap()
    };
    let first = weights(1);
    assert!(first.contains("mobility"), "{first}");
    assert_eq!(weights(1), first);
    assert_ne!(weights(2), first);
}
