//! Choosing the server's programs.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use super::{cluster, installed, open_scratch, refusal, scratch};
use crate::binaries::Sources;
use crate::folder::{Folder, set_mode};

fn offline(folders: &[&Path]) -> Sources {
    let folders = folders.iter().map(|folder| folder.into()).collect();
    Sources::Search { folders, site: None }
}

fn plant_cluster(data: &Path, major: &str) {
    fs::create_dir_all(cluster(data)).unwrap();
    fs::write(cluster(data).join("PG_VERSION"), format!("{major}\n")).unwrap();
}

#[tokio::test]
async fn a_cluster_of_another_major_version_is_untouched() {
    let data = scratch();
    plant_cluster(data.path(), "9.6");
    let cluster = cluster(data.path());
    fs::write(cluster.join("postmaster.pid"), "stale").unwrap();
    let modified = || fs::metadata(&cluster).unwrap().modified().unwrap();
    let before = modified();

    let message = refusal(data.path(), Sources::from_env().unwrap()).await;
    for part in ["Postgres 9.6", &installed().major.to_string(), "chaughts backup"] {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(modified(), before);
    assert_eq!(fs::read(cluster.join("PG_VERSION")).unwrap(), b"9.6\n");
    assert_eq!(fs::read(cluster.join("postmaster.pid")).unwrap(), b"stale");
}

#[test]
fn a_new_cluster_gets_the_newest_version_and_an_old_one_its_own() {
    let installations = ["12.9", "14.2 (Debian 14.2-1)", "18beta1"].map(|version| {
        let bin = open_scratch();
        let postgres = bin.path().join("postgres");
        let script = format!("#!/bin/sh\necho 'postgres (PostgreSQL) {version}'\n");
        // Written by a child: a file that we had open during another thread's fork might not run.
        let mut write = std::process::Command::new("sh");
        write.args(["-c", r#"printf %s "$0" >"$1""#, &script]);
        assert!(write.arg(&postgres).status().unwrap().success());
        set_mode(&postgres, 0o755).unwrap();
        symlink(&postgres, bin.path().join("initdb")).unwrap();
        bin
    });
    let sources = offline(&installations.each_ref().map(|bin| bin.path()));
    let data = scratch();
    let folder = Folder::open(data.path()).unwrap();
    assert_eq!(sources.choose(&folder).unwrap().major, 18);
    plant_cluster(data.path(), "14");
    assert_eq!(sources.choose(&folder).unwrap().major, 14);
    plant_cluster(data.path(), "12");
    assert!(sources.choose(&folder).is_err());
}

#[tokio::test]
async fn missing_programs_are_reported() {
    let data = scratch();
    let message = refusal(data.path(), offline(&[])).await;
    assert!(message.contains("forbids fetching"), "{message}");
    let message = refusal(data.path(), Sources::Named(data.path().into())).await;
    assert!(message.contains("CHAUGHTS_POSTGRES_BIN names"), "{message}");
}
