//! Tests on real Postgres. They are unit tests so that the download site is switched off in all.

mod accounts;
mod crashes;
mod download;
mod holder;
mod paths;
mod sharing;
mod versions;

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use crate::binaries::{Binaries, Sources};
use crate::folder::{Folder, set_mode};
use crate::lock::Lock;
use crate::{PrivatePostgres, leftovers};

/// A private folder in `/tmp`, since the server's user may be unable to reach `TMPDIR`.
fn scratch() -> TempDir {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    set_mode(folder.path(), 0o700).unwrap();
    folder
}

fn open_scratch() -> TempDir {
    let folder = scratch();
    set_mode(folder.path(), 0o755).unwrap();
    folder
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

fn cluster(data: &Path) -> PathBuf {
    data.join("postgres/cluster")
}

fn server_pid(data: &Path) -> Pid {
    leftovers::recorded_pid(&cluster(data)).unwrap()
}

fn is_running(data: &Path) -> bool {
    let lock = Lock::open(data.join("postgres/server.lock")).unwrap();
    !lock.is_free().unwrap()
}

/// Postgres removes its pid file only when it shuts down in good order.
fn assert_stopped_cleanly(data: &Path) {
    assert!(!is_running(data));
    assert!(!cluster(data).join("postmaster.pid").exists());
}

fn installed() -> Binaries {
    let data = scratch();
    let folder = Folder::open(data.path()).unwrap();
    let chosen = Sources::from_env().unwrap().choose(&folder);
    chosen.expect("these tests need an installed Postgres")
}

async fn join(data: &Path) -> PrivatePostgres {
    PrivatePostgres::join(data).await.unwrap()
}

async fn refusal(data: &Path, sources: Sources) -> String {
    let joined = PrivatePostgres::join_with(data, sources).await;
    joined.unwrap_err().to_string()
}

async fn connect(postgres: &PrivatePostgres) -> PgConnection {
    PgConnection::connect(&postgres.url()).await.unwrap()
}

async fn ask(postgres: &PrivatePostgres, query: &'static str) -> String {
    let mut connection = connect(postgres).await;
    let answer = sqlx::query_scalar(query).fetch_one(&mut connection).await;
    answer.unwrap()
}

async fn save_note(postgres: &PrivatePostgres) {
    let mut connection = connect(postgres).await;
    let save = sqlx::query("CREATE TABLE notes AS SELECT '♞ é' AS note");
    save.execute(&mut connection).await.unwrap();
}

async fn assert_note_kept(postgres: &PrivatePostgres) {
    assert_eq!(ask(postgres, "SELECT note FROM notes").await, "♞ é");
}

async fn eventually(mut happened: impl AsyncFnMut() -> bool) {
    for _ in 0..2400 {
        if happened().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("it never happened");
}
