use std::process::Command;

use super::{root, story};
use crate::backup::backup;
use crate::matrix::rig::{Hall, Synapse, UNLIMITED};

/// Lines that only psql or a newer server would understand, and those that say nothing.
const LEFT_OUT: [&str; 3] = ["\\", "--", "SET transaction_timeout"];

#[tokio::test]
#[ignore = "writes files; scripts/make-dump runs it"]
async fn write_a_new_dump() {
    let newest = sqlx::migrate!("../migrations").iter().last().unwrap().version;
    let folder = root().join(format!("{newest:04}"));
    assert!(!folder.exists(), "{} exists, and a dump is never replaced", folder.display());

    let mut hall = Hall::on(Synapse::own(UNLIMITED).await).await;
    let database = &hall.club.database;
    let clock = sqlx::query_scalar("SELECT pg_get_functiondef('app_now'::regproc)");
    let true_clock: String = clock.fetch_one(&database.pool).await.unwrap();
    let notes = story::play(&mut hall).await;
    let database = &hall.club.database;
    database.execute(&format!("{true_clock}; DROP TABLE test_clock")).await;

    let dumped = Command::new("pg_dump")
        .args(["--no-owner", "--no-privileges", "--rows-per-insert=1000", &database.url])
        .output()
        .unwrap();
    assert!(dumped.status.success(), "{}", String::from_utf8_lossy(&dumped.stderr));
    let sql = String::from_utf8(dumped.stdout).unwrap();
    let is_kept =
        |line: &&str| *line != "\n" && !LEFT_OUT.iter().any(|start| line.starts_with(start));
    let sql: String = sql.split_inclusive('\n').filter(is_kept).collect();

    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("database.sql"), sql).unwrap();
    let notes = serde_json::to_string_pretty(&notes).unwrap();
    std::fs::write(folder.join("notes.json"), notes + "\n").unwrap();
    // With another data folder, so that no keys are committed.
    let no_keys = tempfile::tempdir().unwrap();
    let settings = vec![
        ("DATABASE_URL", database.url.clone()),
        ("CHAUGHTS_DATA", no_keys.path().display().to_string()),
    ];
    backup(&settings, &folder.join("club.backup")).await.succeeded();
    hall.club.database.remove().await;
}
