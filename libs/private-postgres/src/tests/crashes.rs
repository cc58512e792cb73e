//! `kill -9` of a user and of the server.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use sqlx::{Connection, PgConnection};

use super::holder::Holder;
use super::{
    ask, assert_note_kept, assert_stopped_cleanly, cluster, connect, eventually, installed,
    is_running, join, refusal, save_note, scratch, server_pid,
};
use crate::binaries::Sources;
use crate::folder::Folder;

#[tokio::test]
async fn the_server_of_a_killed_user_is_adopted() {
    let data = scratch();
    let holder = Holder::start(data.path());
    let pid = server_pid(data.path());
    holder.kill();
    let postgres = join(data.path()).await;
    assert_eq!(server_pid(data.path()), pid);
    postgres.leave().await.unwrap();
    assert_stopped_cleanly(data.path());
}

#[tokio::test]
async fn a_handle_revives_a_killed_server_despite_a_busy_orphan() {
    let data = scratch();
    let postgres = join(data.path()).await;
    save_note(&postgres).await;
    let mut connection = connect(&postgres).await;
    let spin = "SET statement_timeout = '200s'; DO $$ BEGIN LOOP END LOOP; END $$";
    let orphan = tokio::spawn(async move { sqlx::raw_sql(spin).execute(&mut connection).await });
    let spinning = "SELECT count(*)::text FROM pg_stat_activity WHERE query LIKE 'SET%'";
    eventually(async || ask(&postgres, spinning).await == "1").await;

    let pid = server_pid(data.path());
    kill(pid, Signal::SIGKILL).unwrap();
    eventually(async || orphan.is_finished()).await;
    eventually(async || PgConnection::connect(&postgres.url()).await.is_ok()).await;
    assert_ne!(server_pid(data.path()), pid);
    assert_note_kept(&postgres).await;
    postgres.leave().await.unwrap();
    assert_stopped_cleanly(data.path());
}

#[tokio::test]
async fn a_killed_server_recovers_though_its_pid_is_in_use_again() {
    let data = scratch();
    let holder = Holder::start(data.path());
    save_note(&join(data.path()).await).await;
    holder.kill();
    let pid = server_pid(data.path());
    kill(pid, Signal::SIGKILL).unwrap();
    eventually(async || !is_running(data.path())).await;

    let account = Folder::open(data.path()).unwrap().account;
    let mut cat = account.command(Path::new("cat"));
    let mut bystander = cat.stdin(Stdio::piped()).spawn().unwrap();
    let file = cluster(data.path()).join("postmaster.pid");
    let record = fs::read_to_string(&file).unwrap();
    let reused = record.replacen(&pid.to_string(), &bystander.id().to_string(), 1);
    fs::write(&file, reused).unwrap();

    assert_note_kept(&join(data.path()).await).await;
    assert_stopped_cleanly(data.path());
    assert!(bystander.wait().unwrap().success(), "it got a signal");
}

#[tokio::test]
async fn the_remains_of_an_interrupted_initdb_are_swept_away() {
    let data = scratch();
    let remains = Folder::open(data.path()).unwrap().workspace().unwrap();
    fs::write(remains.path().join("PG_VERSION"), "15\n").unwrap();
    let postgres = join(data.path()).await;
    assert_eq!(ask(&postgres, "SELECT 'whole'").await, "whole");
    assert!(!remains.path().exists());
}

#[tokio::test]
async fn a_server_started_by_hand_is_left_alone() {
    let data = scratch();
    join(data.path()).await.leave().await.unwrap();
    let account = Folder::open(data.path()).unwrap().account;
    let cluster = cluster(data.path());
    let mut command = account.command(&installed().postgres);
    command.args(["--listen_addresses=", "-D"]).arg(&cluster);
    command.arg("-k").arg(&cluster).stderr(Stdio::null());
    let mut by_hand = command.spawn().unwrap();
    let record = || fs::read_to_string(cluster.join("postmaster.pid")).unwrap_or_default();
    eventually(async || record().contains("\nready")).await;

    let message = refusal(data.path(), Sources::from_env().unwrap()).await;
    kill(server_pid(data.path()), Signal::SIGINT).unwrap();
    assert!(by_hand.wait().unwrap().success());
    assert!(message.contains("started by hand"), "{message}");
}

#[tokio::test]
async fn a_failed_start_quotes_the_log() {
    let data = scratch();
    join(data.path()).await.leave().await.unwrap();
    let settings = cluster(data.path()).join("postgresql.auto.conf");
    fs::write(settings, "no_such_setting = 1\n").unwrap();
    let message = refusal(data.path(), Sources::from_env().unwrap()).await;
    assert!(message.contains("no_such_setting"), "{message}");
}
