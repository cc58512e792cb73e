use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;
use tempfile::TempDir;

use crate::support::{
    Club, Database, Ran, Settings, assert_has, assert_says, chaughts, eventually, run, subcommand,
};

/// A data folder, which also holds the test's backups.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn private(&self) -> Settings {
        vec![("CHAUGHTS_DATA", self.0.path().display().to_string())]
    }

    fn outside(&self, database: &Database) -> Settings {
        [self.private(), vec![("DATABASE_URL", database.url.clone())]].concat()
    }

    fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

pub async fn backup(settings: &Settings, file: &Path) -> Ran {
    subcommand(settings, &["backup", file.to_str().unwrap()]).await
}

pub async fn restore(settings: &Settings, file: &Path) -> Ran {
    subcommand(settings, &["restore", file.to_str().unwrap()]).await
}

fn play(settings: &Settings, script: &str) -> String {
    run(chaughts().arg("play").envs(settings.clone()), script).succeeded()
}

/// Every row and every sequence's position, as text.
async fn contents(database: &Database) -> Vec<String> {
    let mut queries = vec![
        "SELECT sequencename || ' ' || coalesce(last_value, 0) FROM pg_sequences".to_owned(),
        "SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'"
            .to_owned(),
    ];
    let tables = database.tables().await.into_iter();
    queries.extend(tables.map(|table| format!("SELECT '{table}' || t::text FROM {table} t")));
    let query = sqlx::query_scalar(AssertSqlSafe(queries.join(" UNION ALL ") + " ORDER BY 1"));
    query.fetch_all(&database.pool).await.unwrap()
}

/// A well-formed copy of a backup, with changes to its entries.
fn altered(file: &Path, change: impl Fn(&str, String) -> String) -> Vec<u8> {
    let mut source = tar::Archive::new(GzDecoder::new(std::fs::File::open(file).unwrap()));
    let mut copy = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for mut entry in source.entries().unwrap().map(Result::unwrap) {
        let mut header = entry.header().clone();
        let mut text = String::new();
        let name = entry.path().unwrap().display().to_string();
        entry.read_to_string(&mut text).unwrap();
        let text = change(&name, text);
        header.set_size(text.len() as u64);
        copy.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    copy.into_inner().unwrap().finish().unwrap()
}

fn with_manifest(file: &Path, pointer: &str, value: Value) -> Vec<u8> {
    altered(file, |name, text| {
        if name != "chaughts-backup.json" {
            return text;
        }
        let mut manifest: Value = serde_json::from_str(&text).unwrap();
        *manifest.pointer_mut(pointer).unwrap() = value.clone();
        manifest.to_string()
    })
}

#[tokio::test]
async fn a_club_moves_from_the_private_database_to_an_outside_one_and_back() {
    let first = Home::new();
    let database = Database::create().await;
    let last = Home::new();
    play(&first.private(), "ann: challenge ben white\nben: accept\nann: e2-e4\nchallenge\n");
    backup(&first.private(), &first.file("out")).await.succeeded();
    assert_eq!(first.file("out").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!first.file("postgres/cluster/postmaster.pid").exists());

    let outside = first.outside(&database);
    restore(&outside, &first.file("out")).await.succeeded();
    let played = play(&outside, "ben: a7-a6\ncat: challenge\n");
    assert_has(&played, "ben played 1");
    assert_has(&played, "Challenge 3");

    backup(&outside, &first.file("back")).await.succeeded();
    restore(&last.private(), &first.file("back")).await.succeeded();
    assert_has(&play(&last.private(), "ann: a2-a3\nhistory\n"), "1. e2-e4 a7-a6\n2. a2-a3");
    assert_has(&restore(&last.private(), &first.file("out")).await.failed(), "move the folder");
    database.remove().await;
}

#[tokio::test]
async fn every_row_key_and_sequence_arrives_and_other_tables_do_not() {
    let home = Home::new();
    let source = Database::create().await;
    let target = Database::create().await;
    play(
        &home.outside(&source),
        "ann: challenge ben white rated\nben: accept\nann: e2-e3\nben: e7-e6\nresign\n1\n",
    );
    // Awkward text, in enough rows for several pieces.
    source
        .execute(
            r"INSERT INTO players (name) SELECT E'\\.\n\t\\N\r''♞ ' || repeat('x', 999) || n
              FROM generate_series(1, 2500) n",
        )
        .await;
    let before = contents(&source).await;
    source.execute(r#"CREATE TABLE "my ""notes""/.." AS SELECT generate_series(1, 3) AS id"#).await;
    backup(&home.outside(&source), &home.file("file")).await.succeeded();
    let report = restore(&home.outside(&target), &home.file("file")).await.succeeded();
    assert_has(&report, r#"did not make them: my "notes"/.."#);
    assert!(contents(&target).await == before);
    source.remove().await;
    target.remove().await;
}

#[tokio::test]
async fn a_backup_beside_a_running_bot_shows_one_moment() {
    let home = Home::new();
    let mut club = Club::open().await;
    let game = club.game(json!({})).await;
    club.play(club.alice, game, "e2-e4").await;

    // A SQLite lock holds the backup after its snapshot, while a move is played.
    std::fs::create_dir_all(home.file("matrix/DEVICE")).unwrap();
    std::fs::write(home.file("matrix/session.json"), "{}").unwrap();
    let barrier = rusqlite::Connection::open(home.file("matrix/DEVICE/store.sqlite3")).unwrap();
    barrier.execute_batch("CREATE TABLE keys (key); BEGIN EXCLUSIVE").unwrap();
    let settings = home.outside(&club.database);
    let file = home.file("file");
    let (saved, ()) = tokio::join!(backup(&settings, &file), async {
        let waiting =
            "pg_stat_activity WHERE datname = current_database() AND query LIKE '%is_called'";
        eventually("the snapshot", async || club.database.count(waiting).await == 1).await;
        club.try_move(club.bob, game, "a7-a6").await;
        drop(barrier);
    });
    saved.succeeded();
    assert_eq!(club.database.moves(game.number).await, ["e2-e4", "a7-a6"]);
    assert_has(&restore(&settings, &file).await.failed(), "--database-only");
    let in_use =
        subcommand(&settings, &["restore", file.to_str().unwrap(), "--database-only"]).await;
    assert_has(&in_use.failed(), "is in use or holds data");

    let lost_board = club.last_post(game.place).await;
    let lost_game = club.game(json!({})).await;
    club.bot.kill();
    std::mem::replace(&mut club.database, Database::create().await).remove().await;
    restore(&Home::new().outside(&club.database), &file).await.succeeded();
    club.start_bot().await;
    club.play(club.bob, game, "b6-a5").await;
    assert_eq!(club.database.moves(game.number).await, ["e2-e4", "b6-a5"]);
    // Nothing that was posted after the backup fits what has happened instead.
    let pressed = club.press_stale(club.alice, &lost_board, "Pawn c2").await;
    assert_says(&pressed, "earlier position");
    assert!(club.game(json!({})).await.number > lost_game.number);
    club.close().await;
}

#[tokio::test]
async fn a_table_that_another_role_made_is_saved_too() {
    let home = Home::new();
    let source = Database::create().await;
    let target = Database::create().await;
    play(&home.outside(&source), "ann: challenge ben white\nben: accept\nann: e2-e4\n");
    source.execute("ALTER TABLE moves OWNER TO pg_monitor").await;
    backup(&home.outside(&source), &home.file("file")).await.succeeded();
    restore(&home.outside(&target), &home.file("file")).await.succeeded();
    assert_eq!(target.moves(1).await, ["e2-e4"]);
    source.remove().await;
    target.remove().await;
}

#[tokio::test]
async fn an_older_database_is_backed_up_as_it_is_and_migrated_by_the_restore() {
    let home = Home::new();
    let old = Database::create().await;
    let new = Database::create().await;
    let migrator = sqlx::migrate!("../migrations");
    migrator.run_to(1, &old.pool).await.unwrap();
    old.execute("INSERT INTO players (name) VALUES ('ann')").await;
    backup(&home.outside(&old), &home.file("file")).await.succeeded();
    assert_eq!(old.count("_sqlx_migrations").await, 1);

    restore(&home.outside(&new), &home.file("file")).await.succeeded();
    assert_eq!(new.count("_sqlx_migrations").await, migrator.iter().count() as i64);
    assert_eq!(new.count("players WHERE id = 1 AND name = 'ann' OR id = level + 1").await, 6);
    old.remove().await;
    new.remove().await;
}

#[tokio::test]
async fn a_backup_replaces_nothing_and_needs_something_to_save() {
    let home = Home::new();
    let database = Database::create().await;
    for settings in [home.private(), home.outside(&database)] {
        assert_has(&backup(&settings, &home.file("file")).await.failed(), "nothing to back up");
    }
    assert!(home.names().is_empty() && database.tables().await.is_empty());

    let settings = home.outside(&database);
    play(&settings, "");
    std::fs::write(home.file("notes"), "mine").unwrap();
    assert_has(&backup(&settings, &home.file("notes")).await.failed(), "exists already");
    assert_eq!(std::fs::read(home.file("notes")).unwrap(), b"mine");
    assert_has(&backup(&settings, &home.file("absent/file")).await.failed(), "cannot write");
    database.remove().await;
}

#[tokio::test]
async fn a_bad_backup_is_refused_and_leaves_nothing_behind() {
    let home = Home::new();
    let source = Database::create().await;
    let target = Database::create().await;
    play(&home.outside(&source), "ann: challenge ben white\nben: accept\nann: e2-e4\n");
    std::fs::create_dir(home.file("matrix")).unwrap();
    std::fs::write(home.file("matrix/session.json"), "{}").unwrap();
    let file = home.file("good");
    backup(&home.outside(&source), &file).await.succeeded();

    let good = std::fs::read(&file).unwrap();
    let cut = |by: usize| good[..good.len() - by].to_vec();
    let flipped = |from_end: usize| {
        let mut bytes = good.clone();
        bytes[good.len() - from_end..][..4].iter_mut().for_each(|byte| *byte = !*byte);
        bytes
    };
    let without_games =
        altered(&file, |name, text| if name.contains("/games/") { String::new() } else { text });
    let garbled =
        altered(&file, |name, text| if name.contains("/moves/") { "x\n".to_owned() } else { text });
    let fresh = Home::new();
    for (bytes, said) in [
        (Vec::new(), "is not a file that `chaughts backup` wrote"),
        (b"-- PostgreSQL database dump".to_vec(), "is not a file that `chaughts backup` wrote"),
        (cut(1), "damaged or cut short"),
        (cut(300), "damaged or cut short"),
        (flipped(8), "damaged or cut short"),
        (flipped(300), "damaged or cut short"),
        (with_manifest(&file, "/format", json!(2)), "from a newer release"),
        (with_manifest(&file, "/database/migration", json!(9999)), "from a newer release"),
        (without_games, "nothing was restored"),
        (garbled, "cannot load the table moves"),
    ] {
        std::fs::write(home.file("bad"), bytes).unwrap();
        assert_has(&restore(&fresh.outside(&target), &home.file("bad")).await.failed(), said);
        assert_eq!(
            (target.count("pg_tables WHERE schemaname = 'public'").await, fresh.names()),
            (0, vec![])
        );
    }

    // The keys cannot be put in place, so the database must not be either.
    std::os::unix::fs::symlink("nowhere", fresh.file("matrix")).unwrap();
    assert_has(&restore(&fresh.outside(&target), &file).await.failed(), "cannot write the Matrix");
    std::fs::remove_file(fresh.file("matrix")).unwrap();
    restore(&fresh.outside(&target), &file).await.succeeded();
    assert_eq!((target.moves(1).await.len(), fresh.names()), (1, vec!["matrix".to_owned()]));
    source.remove().await;
    target.remove().await;
}
