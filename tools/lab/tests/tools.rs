//! The tools, run as commands.

use std::fs;
use std::path::Path;
use std::process::Command;

use chaughts_engine::{draw_percent, favourite_in, usual_moves};
use chaughts_rules::Layout;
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
    let header = "seed,variant,nodes,number,result,plies,cause\n";
    for (text, complaint) in [
        ("my own notes".to_owned(), "not from a balance study"),
        (format!("{header}nonsense\n"), "line 2"),
        (format!("{header}1,chaughts,30,0,white,1,checkmate\n"), "another version"),
        ("seed,variant,nodes,number,result,plies\n".to_owned(), "another version"),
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
    let study = "balance --out . --games 200 --nodes 2000,20000 --every-layout";
    let table = lab(folder.path(), study).unwrap();
    for name in ["games.csv", "table.md", "chart.svg"] {
        assert!(
            read(&folder.path().join(name)) == read(&docs.join("balance").join(name)),
            "{name}"
        );
    }
    assert!(read(&docs.join("balance.md")).contains(&table));

    for layout in Layout::all() {
        let name = format!("| {} |", layout.name());
        let deeper = table.lines().rfind(|row| row.starts_with(&name)).unwrap();
        let cell = |column| -> f32 {
            let text = deeper.split('|').nth(column).unwrap().trim();
            text.split([' ', '%']).next().unwrap().parse().unwrap()
        };
        assert!((f32::from(favourite_in(layout).white_percent) - cell(6)).abs() <= 0.5, "{layout}");
        assert!((f32::from(usual_moves(layout)) - cell(7)).abs() <= 0.55, "{layout}");
        assert!((f32::from(draw_percent(layout)) - cell(4) / 2.0).abs() <= 0.5, "{layout}");
    }
}

#[test]
fn a_study_tries_an_army_with_men_left_off_on_any_number_of_threads() {
    let study = |options: &str| {
        let line = format!("balance --out . --games 4 --nodes 30 {options}");
        lab(tempdir().unwrap().path(), &line)
    };
    let table = study("--variant vs-checkers-24:a1:h1").unwrap();
    assert!(table.contains("| Chess vs checkers 24 less a1 h1 | 30 |"), "{table}");
    assert_eq!(study("--variant vs-checkers-24:h1:a1 --threads 3").unwrap(), table);
    assert!(study("--variant vs-checkers-24:a9").unwrap_err().contains("a9 is not a square"));
}

#[test]
fn the_solved_endings_agree_with_a_forward_search_and_the_page() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/endings.md");
    let page = fs::read_to_string(page).unwrap();
    for endings in
        ["--only kr-k,KQ-K,KN-K,KRN-K,KQ-KR", "--variant vs-checkers --only C-K,CC-K,C-KR"]
    {
        let table = lab(Path::new("."), &format!("endings --checks 100 {endings}")).unwrap();
        assert_eq!(table.lines().count(), 3 + endings.matches(',').count());
        for row in table.lines().skip(2) {
            let figures = row.rsplitn(3, '|').last().unwrap();
            assert!(page.contains(figures), "{figures}");
        }
    }
}

#[test]
fn training_goes_on_from_the_files_that_it_finds() {
    let folder = tempdir().unwrap();
    let line = "train vs-checkers --out . --work . --games 5 --nodes 30 --passes 50";
    let train = || lab(folder.path(), line);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    train().unwrap();
    let network = read("diagonal-chess.bin");
    let positions = read("diagonal-chess.positions");
    train().unwrap();
    assert!(read("diagonal-chess.bin") != network);
    let more = read("diagonal-chess.positions");
    assert!(more.len() > positions.len() && more.starts_with(&positions));

    fs::write(folder.path().join("diagonal-chess.bin"), "damaged").unwrap();
    assert!(train().unwrap_err().contains("damaged"));
}

#[test]
fn a_sequential_test_accepts_a_stronger_player_and_rejects_an_equal_one() {
    for (players, verdict) in [("nodes:300 random", "Accepted"), ("nodes:30 nodes:30", "Rejected")]
    {
        let line = format!("match {players} --variant vs-checkers-24 --sprt 50 --openings 999");
        let table = lab(Path::new("."), &line).unwrap();
        assert!(table.contains(&format!("{verdict} after 30 pairs")), "{table}");
    }
}

#[test]
fn a_rival_that_does_not_run_or_answer_stops_the_match() {
    for (program, complaint) in [("./missing", "cannot run"), ("cat", "no legal move")] {
        let refusal = lab(Path::new("."), &format!("match random nodes:1@{program}")).unwrap_err();
        assert!(refusal.contains(complaint), "{refusal}");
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

#[test]
fn mining_adds_to_the_set_and_adds_nothing_twice() {
    let folder = tempdir().unwrap();
    let mine = |games| {
        let line =
            format!("puzzles --out set.tsv --variant vs-checkers-24 --nodes 200 --games {games}");
        lab(folder.path(), &line)
            .map(|_| fs::read_to_string(folder.path().join("set.tsv")).unwrap())
    };
    let few = mine(4).unwrap();
    let more = mine(8).unwrap();
    assert!(!few.is_empty() && more.len() > few.len() && more.starts_with(&few), "{more}");
    assert_eq!(mine(8).unwrap(), more);

    fs::write(folder.path().join("set.tsv"), more + "chaughts").unwrap();
    assert!(mine(8).unwrap_err().contains("is damaged"));
}

#[test]
fn the_book_is_the_same_each_time_and_its_games_add_up() {
    let folder = tempdir().unwrap();
    let work_out = || {
        lab(folder.path(), "openings --out book.tsv --variant vs-checkers --nodes 32 --games 1")
            .unwrap();
        fs::read_to_string(folder.path().join("book.tsv")).unwrap()
    };
    let book = work_out();
    assert_eq!(work_out(), book);
    let games = |column: &str| {
        column.split(' ').skip(2).map(|count| count.parse::<u32>().unwrap()).sum::<u32>()
    };
    let [start, after_the_best] =
        [0, 1].map(|row| book.lines().nth(row).unwrap().split('\t').skip(2));
    assert_eq!(start.map(games).next(), Some(after_the_best.map(games).sum()));
}

#[test]
fn the_manual_has_the_books_main_lines() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/openings.md");
    let page = std::fs::read_to_string(page).unwrap();
    for layout in chaughts_rules::Layout::all().filter(|layout| layout.odds_given_by().is_none()) {
        let mut position = layout.start();
        let [white, drawn, black] = chaughts_engine::book::moves(&position)[0].results;
        let mut row = format!("| {} |", layout.name());
        while let Some(best) = chaughts_engine::book::moves(&position).first() {
            if position.turn() == chaughts_rules::Color::White {
                row += &format!(" {}.", position.move_number());
            }
            row += &format!(" {}", position.write_move(&position.route(best.played)));
            position = position.after(best.played);
        }
        row += &format!(" | {white} / {drawn} / {black} |");
        assert!(page.contains(&row), "{row}");
    }
}
