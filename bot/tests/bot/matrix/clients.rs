//! What clients that hide captions show, and homeservers that treat invitations or devices differently.

use serde_json::json;

use super::rig::{Event, Gate, Hall, Kind, Trouble, in_thread, text};
use crate::doctor::doctor;
use crate::support::assert_has;

#[tokio::test]
async fn only_a_games_board_has_a_caption_and_no_picture_is_a_reply() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    hall.wait_for_post(ann, room, 0, "just type your move").await;
    for asked in [text("!board"), in_thread(&table.thread, "!board")] {
        let [board]: [Event; 1] = hall.tell(ann, room, asked).await.try_into().unwrap();
        let relation = &board.says("ann to move").content["m.relates_to"];
        assert!(relation.is_null() || relation["is_falling_back"] == true, "{relation}");
        // A strip for each name, and one for whose move it is.
        assert_eq!(board.content["info"]["h"], json!(720 + 3 * 56));
    }
    let direct = &hall.direct_chat(ann).await;
    let [picture, words]: [Event; 2] =
        hall.tell(ann, direct, text("!learn chaughts")).await.try_into().unwrap();
    assert!(picture.is_image() && !words.says("Take the bishop").is_image());
    hall.close().await;
}

#[tokio::test]
async fn a_direct_chat_follows_its_players_room_until_they_choose() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let direct = &hall.direct_chat(ann).await;
    hall.say(ann, direct, "!captions").await.says("are on");
    hall.say(ann, room, "!captions off").await;
    hall.say(ann, direct, "!captions").await.says("are off");
    hall.say(ann, direct, "!captions on").await.says("are on");
    hall.close().await;
}

#[tokio::test]
async fn a_legal_move_after_other_talk_is_answered() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let cat = &hall.cat;
    let table = hall.game(room, "").await;
    hall.assert_ignored(cat, room, text("who is winning?")).await;
    hall.say(ann, room, "e2-e3").await.says("Play e2-e3?");
    hall.say(ann, room, "nobody yet so e2-e4? 🙂").await.says("Play e2-e4?");
    hall.say_at(ann, &table, "good luck 🙂 Nc3").await.says("Play Nb1-c3?");
    assert!(hall.moves(1).await.is_empty());

    hall.say(cat, room, "!analyse game:1 at:1").await;
    hall.assert_ignored(ann, room, text("no peeking")).await;
    hall.say(cat, room, "a2-a4").await;
    assert_eq!(hall.club.database.count("analyses WHERE moves = '{a2-a4}'").await, 1);
    hall.close().await;
}

#[tokio::test]
async fn a_player_who_blocks_invitations_is_told_in_the_room() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let gate = Gate::before(&hall.synapse).await;
    hall.restart_behind(&gate).await;
    let blocked = r#"{"errcode": "M_INVITE_BLOCKED", "error": "No"}"#;
    gate.trouble("/createRoom", Trouble::Answer(403, blocked));
    hall.ann.send(room, text("!download")).await;
    hall.wait_for_post(&hall.ann, room, 0, "Allow invitations").await;

    // Other homeservers send no invitation for a bare state event.
    gate.clear();
    gate.trouble("/state/m.room.member", Trouble::Hang);
    hall.club.database.execute("DELETE FROM outbox WHERE state = 'set_aside'").await;
    hall.say(&hall.ann, room, "!download").await;
    hall.delivered().await;
    let direct = hall.accept_direct_chat(&hall.ann).await;
    assert_ne!(&direct, room);
    hall.close().await;
}

#[tokio::test]
async fn the_doctor_fails_a_device_that_is_not_signed_and_says_where_to_approve_it() {
    let hall = Hall::open().await;
    let settings =
        [vec![("DATABASE_URL", hall.club.database.url.clone())], hall.settings.clone()].concat();
    assert_has(&doctor(&settings, &[]).await.succeeded(), "ok    Matrix device");
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble("/keys/query", Trouble::Answer(200, r#"{"device_keys": {}}"#));
    let accounts = r#"{"account_management_uri": "https://id.example.org/account"}"#;
    gate.trouble("/auth_metadata", Trouble::Answer(200, accounts));
    let report = doctor(&settings, &[("MATRIX_HOMESERVER", &gate.url)]).await.failed();
    assert_has(&report, "FAIL  Matrix device: it is not cross-signed");
    assert_has(&report, "https://id.example.org/account?action=org.matrix.cross_signing_reset");
    hall.close().await;
}
