//! Databases and backups that earlier releases wrote, in `bot/tests/dumps`. None is ever edited.

mod every_key;
mod make;
mod story;
mod upgrades;
mod whole;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::backup::restore;
use crate::support::Database;

/// What a dump's test must know besides the database. A new field needs a default.
#[derive(Default, Serialize, Deserialize)]
struct Notes {
    guild: u64,
    channel: u64,
    /// Discord accounts by name.
    users: BTreeMap<String, u64>,
    /// Game numbers by what is to happen next in them.
    games: BTreeMap<String, i64>,
    /// The ids of buttons that players still had, by label.
    buttons: BTreeMap<String, String>,
    /// For some events, the names of the answer's files and buttons.
    replies: BTreeMap<u64, Vec<String>>,
    /// Reviews were once posted through the outbox.
    #[serde(default)]
    has_no_waiting_review: bool,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dumps")
}

/// Each is named after its last migration.
fn folders() -> Vec<PathBuf> {
    let mut folders: Vec<_> =
        std::fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path()).collect();
    folders.sort();
    assert!(!folders.is_empty());
    folders
}

fn notes(folder: &Path) -> Notes {
    serde_json::from_slice(&std::fs::read(folder.join("notes.json")).unwrap()).unwrap()
}

async fn load(folder: &Path) -> Database {
    let database = Database::create().await;
    let sql = std::fs::read_to_string(folder.join("database.sql")).unwrap();
    // The dump changes its session's settings, so it stays out of the pool.
    let mut connection = PgConnection::connect(&database.url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    database
}

#[tokio::test]
async fn every_dump_is_whole_after_all_migrations() {
    for folder in folders() {
        whole::check(load(&folder).await, &notes(&folder)).await;
    }
}

#[tokio::test]
async fn every_backup_is_whole_after_a_restore() {
    for folder in folders() {
        let database = Database::create().await;
        let data = tempfile::tempdir().unwrap();
        let settings = vec![
            ("DATABASE_URL", database.url.clone()),
            ("CHAUGHTS_DATA", data.path().display().to_string()),
        ];
        restore(&settings, &folder.join("club.backup")).await.succeeded();
        whole::check(database, &notes(&folder)).await;
    }
}

#[tokio::test]
async fn the_newest_dump_has_rows_in_every_table_and_every_kind_of_record() {
    let database = load(&folders().pop().unwrap()).await;
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();
    for table in database.tables().await {
        assert!(
            database.count(&table).await > 0,
            "{table} is empty. Give it rows in dumps/story.rs, and run scripts/make-dump"
        );
    }
    for (kinds, of, table) in [
        (14, "ending", "games"),
        (6, "variant", "games"),
        (5, "state", "challenges"),
        (4, "state", "tournaments"),
        (3, "system", "tournaments"),
        (3, "state", "outbox"),
        (3, "kind", "places"),
        (3, "platform", "accounts"),
        (2, "place_id IS NULL", "link_codes"),
        (2, "second_seed IS NULL", "fixtures"),
        (2, "withdrawn", "entrants"),
        (2, "closed", "places"),
        (2, "linked_id IS NULL", "places"),
        (2, "name = 'Anonymous'", "players"),
        (2, "language", "clubs"),
        (1, "settings ->> 'language'", "players"),
        (1, "settings ->> 'last_language'", "players"),
        (2, "message ->> 'language'", "outbox"),
    ] {
        let distinct =
            format!("(SELECT DISTINCT {of} FROM {table} WHERE ({of}) IS NOT NULL) kinds");
        assert_eq!(database.count(&distinct).await, kinds, "{of} in {table}");
    }
    database.remove().await;
}

#[tokio::test]
async fn the_promotions_of_older_games_are_found_in_their_moves() {
    let database = load(&root().join("0006")).await;
    let promote = |side, text| {
        format!(
            "UPDATE moves SET text = '{text}' WHERE split_part(fen, ' ', 2) <> '{side}' AND ply <= 2;"
        )
    };
    database.execute(&(promote("w", "b7-b8=N+") + &promote("b", "a2xb1=Q"))).await;
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();
    let from_white = "games WHERE ply >= 2 AND split_part(start_fen, ' ', 2) = 'w'";
    let all = database.count(from_white).await;
    assert!(all > 0 && database.count(&format!("{from_white} AND promotions = 'Nq'")).await == all);
    database.remove().await;
}
