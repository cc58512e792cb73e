use serde_json::{Value, json};

use super::rig::{Hall, Kind, in_thread, text};
use crate::support::{Database, assert_has, eventually};

/// What another user learns of the bot: its master key, and whether each device is cross-signed.
pub async fn identity(hall: &Hall) -> (Value, Vec<(String, bool)>) {
    let bot = hall.bot.as_str();
    let keys = hall.ann.request("POST", "keys/query", json!({"device_keys": {bot: []}})).await;
    let signer = keys["self_signing_keys"][bot]["keys"].as_object().unwrap().keys().next().unwrap();
    let devices = keys["device_keys"][bot].as_object().unwrap().iter();
    let devices =
        devices.map(|(id, keys)| (id.clone(), keys["signatures"][bot][signer].is_string()));
    (keys["master_keys"][bot]["keys"].clone(), devices.collect())
}

#[tokio::test]
async fn the_device_is_cross_signed_kept_and_replaced_on_a_new_disk() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let first = identity(&hall).await;
    assert!(matches!(first.1[..], [(_, true)]), "{first:?}");
    let reset = [("MATRIX_RESET_IDENTITY", "yes".to_owned())];
    hall.restart(&reset).await;
    assert_eq!(identity(&hall).await, first);

    hall.club.bot.kill();
    std::fs::remove_dir_all(hall.data.path().join("matrix")).unwrap();
    hall.restart(&[]).await;
    assert_has(&hall.club.bot.log(), "MATRIX_RESET_IDENTITY=yes");
    assert_eq!(identity(&hall).await.0, first.0);

    hall.restart(&reset).await;
    let (master, devices) = identity(&hall).await;
    assert_ne!(master, first.0);
    assert_eq!(devices.len(), 2);
    assert!(
        devices.iter().all(|(id, is_signed)| *is_signed == (*id != first.1[0].0)),
        "{devices:?}"
    );
    // The new device cannot read the post that began the thread.
    hall.say_at(&hall.ann, &table, "e2-e4").await.assert_notifies(&hall.ben);
    hall.close().await;
}

#[tokio::test]
async fn a_device_that_was_logged_out_passes_its_identity_on() {
    let mut hall = Hall::open().await;
    let table = hall.game(&hall.room(Kind::Encrypted).await, "").await;
    let (master, _) = identity(&hall).await;
    hall.club.bot.kill();
    let file = hall.data.path().join("matrix/session.json");
    let spent = std::fs::read_to_string(&file).unwrap().replace("syt_", "syt_spent");
    std::fs::write(file, spent).unwrap();
    hall.restart(&[]).await;
    hall.say_at(&hall.ann, &table, "e2-e4").await.assert_notifies(&hall.ben);
    let (same_master, devices) = identity(&hall).await;
    assert_eq!(same_master, master);
    assert!(matches!(devices[..], [(_, true), (_, true)]), "{devices:?}");
    hall.close().await;
}

#[tokio::test]
async fn a_new_database_does_not_replay_a_room() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let before = hall.posts(&hall.ann, room).await.len();
    hall.club.bot.kill();
    std::mem::replace(&mut hall.club.database, Database::create().await).remove().await;
    hall.restart(&[]).await;
    hall.ask(&hall.ann, room, in_thread(&table.thread, "!games")).await.says("no games");
    assert_eq!(hall.posts(&hall.ann, room).await.len(), before + 1);
    hall.close().await;
}

#[tokio::test]
async fn the_operator_limits_who_invites_and_hears_of_a_wrong_password() {
    let mut hall = Hall::open().await;
    let inviters = format!("example.org, {}", hall.ann.id.to_uppercase());
    hall.restart(&[("MATRIX_INVITERS", inviters)]).await;
    let unwanted = hall.ben.create_room(json!({"invite": [hall.bot]})).await;
    eventually("the bot declines", async || {
        hall.ben.membership(&unwanted, &hall.bot).await == "leave"
    })
    .await;
    assert!(hall.posts(&hall.ben, &unwanted).await.is_empty());
    let room = hall.room(Kind::Plain).await;
    hall.ask(&hall.ben, &room, text("!games")).await.says("no games");

    hall.club.bot.kill();
    std::fs::remove_dir_all(hall.data.path().join("matrix")).unwrap();
    let mut refused = hall.serve(&[("MATRIX_PASSWORD", "wrong".to_owned())]);
    assert!(!refused.exit().await.success());
    assert_has(&refused.log(), "refused MATRIX_USER and MATRIX_PASSWORD");
    hall.close().await;
}
