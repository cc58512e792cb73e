use std::path::Path;

use tempfile::TempDir;

use super::login::identity;
use super::rig::{Hall, Kind, in_thread};
use crate::backup::{backup, restore};
use crate::doctor::doctor;
use crate::support::{Database, Settings, assert_has, subcommand};

fn settings(hall: &Hall) -> Settings {
    [hall.settings.clone(), vec![("DATABASE_URL", hall.club.database.url.clone())]].concat()
}

/// Stops the bot, and gives it an empty database and an empty data folder.
async fn lose_everything(hall: &mut Hall) {
    hall.club.bot.kill();
    std::mem::replace(&mut hall.club.database, Database::create().await).remove().await;
    hall.data = TempDir::new().unwrap();
    hall.settings.push(("CHAUGHTS_DATA", hall.data.path().display().to_string()));
}

async fn restore_with(hall: &Hall, file: &Path, flag: &str) -> String {
    subcommand(&settings(hall), &["restore", file.to_str().unwrap(), flag]).await.succeeded()
}

#[tokio::test]
async fn a_stopped_bot_moves_as_the_same_device_unless_told_otherwise() {
    let mut hall = Hall::open().await;
    let safe = TempDir::new().unwrap();
    let room = &hall.room(Kind::Encrypted).await;
    let file = &safe.path().join("file");
    let table = hall.game(room, "").await;
    hall.say_at(&hall.ann, &table, "e2-e4").await;
    let before = identity(&hall).await;
    // A kill leaves the newest keys in the write-ahead log.
    hall.club.bot.kill();
    assert_has(&backup(&settings(&hall), file).await.succeeded(), "keep it secret");
    lose_everything(&mut hall).await;
    let meanwhile = hall.ben.send(room, in_thread(&table.thread, "a7-a6")).await;

    assert_has(&restore(&settings(&hall), file).await.succeeded(), "the same device");
    hall.restart(&[]).await;
    hall.answers_to(&hall.ann, &meanwhile).await[0].says("a7-a6").assert_notifies(&hall.ann);
    assert_eq!(identity(&hall).await, before);

    lose_everything(&mut hall).await;
    assert_has(&restore_with(&hall, file, "--outdated").await, "a new device");
    hall.restart(&[]).await;
    hall.say_at(&hall.ann, &table, "a2-a3").await.says("a2-a3").assert_notifies(&hall.ben);
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6", "a2-a3"]);
    hall.close().await;
}

#[tokio::test]
async fn keys_from_a_running_bot_pass_to_a_new_device_with_the_same_identity() {
    let mut hall = Hall::open().await;
    let safe = TempDir::new().unwrap();
    let room = &hall.room(Kind::Encrypted).await;
    let file = &safe.path().join("file");
    let table = hall.game(room, "").await;
    hall.say_at(&hall.ann, &table, "e2-e4").await;
    let (master, _) = identity(&hall).await;
    backup(&settings(&hall), file).await.succeeded();
    hall.say_at(&hall.ben, &table, "a7-a6").await;
    assert_has(&restore(&settings(&hall), file).await.failed(), "a running bot is using");

    lose_everything(&mut hall).await;
    assert_has(&restore(&settings(&hall), file).await.succeeded(), "a new device");
    let mut stranger = hall.serve(&[("MATRIX_USER", hall.ann.id.clone())]);
    assert!(!stranger.exit().await.success());
    assert_has(&stranger.log(), "not for MATRIX_USER");
    hall.restart(&[]).await;
    // The move from after the backup is read again, with a key that the old device received.
    hall.say_at(&hall.ann, &table, "a2-a3").await.says("a2-a3").assert_notifies(&hall.ben);
    hall.say_at(&hall.ben, &table, "b6-a5").await.says("b6-a5");
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6", "a2-a3", "b6-a5"]);
    let (same_master, devices) = identity(&hall).await;
    assert_eq!(same_master, master);
    assert!(matches!(devices[..], [(_, true), (_, true)]), "{devices:?}");

    // Where only the database is lost, the live keys stay.
    hall.club.bot.kill();
    std::mem::replace(&mut hall.club.database, Database::create().await).remove().await;
    restore_with(&hall, file, "--database-only").await;
    hall.restart(&[]).await;
    hall.say_at(&hall.ann, &table, "h3-g4").await.says("h3-g4");
    assert_eq!(identity(&hall).await, (master, devices));
    hall.close().await;
}

#[tokio::test]
async fn the_doctor_checks_the_login_and_makes_no_device() {
    let hall = Hall::open().await;
    let fresh = TempDir::new().unwrap();
    let room = &hall.room(Kind::Encrypted).await;
    let settings = settings(&hall);
    let before = identity(&hall).await;
    let saved = std::fs::read_to_string(hall.data.path().join("matrix/session.json")).unwrap();
    let token = saved.split('"').find(|part| part.starts_with("syt_")).unwrap();
    let report = doctor(&settings, &[]).await.succeeded();
    assert_has(&report, &format!("ok    Matrix login: {}, device {}", hall.bot, before.1[0].0));
    assert!(!report.contains(token));
    let report = doctor(&settings, &[("MATRIX_USER", &hall.ann.id)]).await.failed();
    assert_has(&report, "FAIL  Matrix login: the saved Matrix login is not for MATRIX_USER");

    let elsewhere = [("CHAUGHTS_DATA", fresh.path().to_str().unwrap())];
    assert_has(&doctor(&settings, &elsewhere).await.succeeded(), "none is saved");
    assert_eq!(std::fs::read_dir(fresh.path()).unwrap().count(), 0);
    let copy = fresh.path().join("matrix/session.json");
    std::fs::create_dir(copy.parent().unwrap()).unwrap();
    std::fs::write(&copy, &saved).unwrap();
    assert_has(&doctor(&settings, &elsewhere).await.failed(), "are missing");
    std::fs::write(&copy, saved.replace(token, "spent")).unwrap();
    assert_has(&doctor(&settings, &elsewhere).await.succeeded(), "was logged out");

    assert_eq!(identity(&hall).await, before);
    hall.say(&hall.ann, room, "!games").await.says("no games");
    hall.close().await;
}
