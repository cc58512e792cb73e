//! Root and ordinary users.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use nix::unistd::{User, geteuid};

use super::{cluster, join, mode, open_scratch, scratch};
use crate::account::is_root;
use crate::folder::set_mode;
use crate::{PrivatePostgres, default_data_folder};

#[tokio::test]
async fn a_private_data_folder_opens_no_further_than_needed() {
    let data = scratch();
    let _postgres = join(data.path()).await;
    let owner = fs::metadata(cluster(data.path())).unwrap().uid();
    assert_ne!(owner, 0);
    assert_eq!(owner == geteuid().as_raw(), !is_root());
    assert_eq!(mode(data.path()), if is_root() { 0o701 } else { 0o700 });
}

#[tokio::test]
async fn a_private_parent_is_never_loosened() {
    let parent = scratch();
    let joined = PrivatePostgres::join(&parent.path().join("data")).await;
    assert_eq!(mode(parent.path()), 0o700);
    if is_root() {
        let message = joined.unwrap_err().to_string();
        assert!(message.contains("cannot reach"), "{message}");
    } else {
        joined.unwrap().leave().await.unwrap();
    }
}

/// Run by root, it also runs every test again as `nobody`.
#[test]
fn an_ordinary_user_has_a_folder_of_their_own_and_passes_every_test() {
    let folder = default_data_folder().unwrap();
    assert!(folder.is_absolute() && folder.ends_with("chaughts"));
    assert_eq!(folder == Path::new("/var/lib/chaughts"), is_root());
    if is_root() {
        run_all_as(&User::from_name("nobody").unwrap().unwrap());
    }
}

fn run_all_as(user: &User) {
    let home = open_scratch();
    let program = home.path().join("tests");
    // Copied by a child: a file that we had open during another thread's fork might not run.
    let mut copy = Command::new("cp");
    copy.arg(env::current_exe().unwrap()).arg(&program);
    assert!(copy.status().unwrap().success());
    set_mode(&program, 0o755).unwrap();
    let mut tests = Command::new(program);
    tests.current_dir(home.path()).env("HOME", home.path());
    tests.uid(user.uid.as_raw()).gid(user.gid.as_raw());
    let output = tests.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}");
    assert!(report.contains("last_user_stops_the_server ... ok"));
}
