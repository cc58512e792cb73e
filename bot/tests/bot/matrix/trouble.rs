//! One room, upload or invitation that fails must not hold up the rest.

use serde_json::{Value, json};

use super::rig::{Gate, Hall, Kind, Synapse, Trouble, in_thread, text};
use crate::support::{DAY, assert_has, eventually, http, signal};

const BROKEN: Trouble = Trouble::Answer(500, r#"{"errcode": "M_UNKNOWN", "error": "Broken"}"#);

#[tokio::test]
async fn games_share_the_rate_limit_in_turn_and_each_picture_is_uploaded_once() {
    let hall = Hall::on(Synapse::own(Some(1.0)).await).await;
    let room = &hall.room(Kind::Plain).await;
    let mut tables = Vec::new();
    for _ in 0..3 {
        tables.push(hall.game(room, "").await);
    }
    let before = hall.posts(&hall.ann, room).await.len();
    // The posts are held until all are queued.
    hall.club.database.hold_posts().await;
    for table in &tables {
        for (user, played) in [(&hall.ann, "a2-a3"), (&hall.ben, "a7-a6"), (&hall.ann, "c2-c3")] {
            user.send(room, in_thread(&table.thread, played)).await;
        }
    }
    eventually("all are played", async || hall.club.database.count("moves").await == 9).await;
    hall.club.database.release_posts().await;
    hall.delivered().await;

    let posts = hall.posts(&hall.ann, room).await;
    let texts = &posts[before..];
    for table in &tables {
        let turns: Vec<_> =
            (0..9).filter(|&at| texts[at].thread() == Some(&table.thread)).collect();
        assert!(turns.len() == 3 && turns[0] <= 3 && turns[2] >= 5, "{turns:?}");
    }
    let pictures = posts.iter().filter(|post| post.is_image()).count();
    assert_eq!(
        hall.synapse.requests(&hall.bot, "media/v3/upload"),
        pictures + 1,
        "one is the avatar"
    );
    assert!(!hall.club.bot.log().contains("WARN"), "{}", hall.club.bot.log());
    hall.close().await;
}

#[tokio::test]
async fn a_room_whose_history_fails_stops_only_its_own_clocks() {
    let mut hall = Hall::open().await;
    let broken = &hall.room(Kind::Plain).await;
    let sound = &hall.room(Kind::Plain).await;
    let waiting = hall.game(broken, "").await;
    let moved = hall.game(broken, "").await;
    hall.game(sound, "").await;
    let before =
        [hall.posts(&hall.ann, broken).await.len(), hall.posts(&hall.ann, sound).await.len()];
    hall.club.bot.kill();
    hall.ann.send(broken, in_thread(&moved.thread, "e2-e4")).await;
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble(&format!("{broken}/messages"), BROKEN);
    hall.restart_behind(&gate).await;
    let database = &hall.club.database;
    let unread = "places WHERE unread_since IS NOT NULL";
    eventually("the room is marked", async || database.count(unread).await == 1).await;

    database.advance_clock(4 * DAY, &["discord", "matrix"]).await;
    hall.wait_for_post(&hall.ann, sound, before[1], "Claim the win").await;
    let claim = hall.say(&hall.ben, &hall.direct_chat(&hall.ben).await, "claim 2").await;
    assert_eq!(database.count("games WHERE ended_at IS NOT NULL").await, 0, "{claim:?}");
    assert_eq!(hall.posts(&hall.ann, broken).await.len(), before[0]);

    gate.clear();
    eventually("the room is read", async || database.count(unread).await == 0).await;
    assert_eq!(hall.moves(2).await, ["e2-e4"]);
    assert_eq!((database.hours_left(1).await, database.hours_left(2).await), (72, 72));
    hall.say_at(&hall.ann, &waiting, "a2-a3").await.assert_notifies(&hall.ben);
    hall.close().await;
}

#[tokio::test]
async fn an_invitation_that_cannot_be_joined_holds_up_nothing_and_is_tried_again() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let gate = Gate::before(&hall.synapse).await;
    hall.restart_behind(&gate).await;
    let dead = hall.ann.create_room(json!({})).await;
    let failing = hall.ann.create_room(json!({})).await;
    gate.trouble(&format!("{dead}/join"), Trouble::Hang);
    gate.trouble(&format!("{failing}/join"), Trouble::Answer(502, "Bad Gateway"));
    for room in [&dead, &failing] {
        hall.ann.manage(room, "invite", &hall.bot).await;
    }
    hall.logged("cannot answer an invitation yet").await;
    hall.say(&hall.ben, room, "!games").await.says("no games");
    gate.clear();
    hall.wait_for_post(&hall.ann, &failing, 0, "!play").await;
    hall.close().await;
}

#[tokio::test]
async fn declining_an_invitation_leaves_no_other_room() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    hall.restart(&[("MATRIX_INVITERS", hall.ann.id.clone())]).await;
    let predecessor = json!({"predecessor": {"room_id": room, "event_id": "$none"}});
    let options = json!({"invite": [hall.bot], "creation_content": predecessor});
    let trap = hall.ben.create_room(options).await;
    eventually("the bot declines", async || hall.ben.membership(&trap, &hall.bot).await == "leave")
        .await;
    hall.say(&hall.ben, room, "!games").await.says("no games");
    hall.close().await;
}

#[tokio::test]
async fn a_board_whose_upload_is_refused_goes_as_text() {
    let mut hall = Hall::open().await;
    let table = hall.game(&hall.room(Kind::Encrypted).await, "").await;
    let gate = Gate::before(&hall.synapse).await;
    let quota =
        r#"{"errcode": "M_USER_LIMIT_EXCEEDED", "error": "Quota", "info_uri": "about:blank"}"#;
    for (part, trouble, mover, played, reader) in [
        ("v3/upload", Trouble::Answer(413, "<html>Too large</html>"), "ann", "a2-a3", "ben"),
        ("v3/upload", Trouble::Answer(403, quota), "ben", "a7-a6", "ann"),
        ("/config", Trouble::Answer(200, r#"{"m.upload.size": 100}"#), "ann", "c2-c3", "ben"),
    ] {
        gate.clear();
        gate.trouble(part, trouble);
        hall.restart_behind(&gate).await;
        let [mover, reader] =
            [mover, reader].map(|name| if name == "ann" { &hall.ann } else { &hall.ben });
        let answers = hall.tell(mover, &table.room, in_thread(&table.thread, played)).await;
        assert_eq!(answers.len(), 1);
        answers[0].says(played).assert_notifies(reader);
        assert_has(answers[0].content["formatted_body"].as_str().unwrap(), "<pre>");
    }
    hall.close().await;
}

#[tokio::test]
async fn a_direct_chat_whose_start_seems_to_fail_takes_one_room() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble("/createRoom", Trouble::LostAnswer(502));
    gate.trouble("/state/m.room.member", BROKEN);
    hall.restart_behind(&gate).await;
    hall.ben.send(room, text("!link account")).await;
    hall.logged("will be sent again").await;
    hall.delivered().await;
    let direct = hall.accept_direct_chat(&hall.ben).await;
    hall.last_post(&hall.ben, &direct).await.says("code:");
    assert_eq!(hall.synapse.requests(&hall.bot, "/createRoom"), 1);
    let invitation = hall
        .ben
        .timeline(&direct)
        .await
        .into_iter()
        .find(|event| event.content["membership"] == "invite");
    assert_eq!(invitation.unwrap().content["is_direct"], Value::Bool(true));
    hall.close().await;
}

#[tokio::test]
async fn a_device_that_is_logged_out_while_it_runs_logs_in_again() {
    let mut hall = Hall::open().await;
    let table = hall.game(&hall.room(Kind::Encrypted).await, "").await;
    hall.restart(&[]).await;
    let saved = std::fs::read(hall.data.path().join("matrix/session.json")).unwrap();
    let token = serde_json::from_slice::<Value>(&saved).unwrap()["access_token"].take();
    let logout = http().post(format!("{}/_matrix/client/v3/logout", hall.synapse.url));
    logout.bearer_auth(token.as_str().unwrap()).send().await.unwrap().error_for_status().unwrap();
    eventually("it is back", async || {
        hall.club.bot.log().matches("connected to Matrix").count() == 2
    })
    .await;
    hall.say_at(&hall.ann, &table, "e2-e4").await.assert_notifies(&hall.ben);
    hall.close().await;
}

#[tokio::test]
async fn a_refusal_by_the_authentication_service_is_not_called_a_network_fault() {
    let mut hall = Hall::open().await;
    hall.club.bot.kill();
    std::fs::remove_dir_all(hall.data.path().join("matrix")).unwrap();
    let gate = Gate::before(&hall.synapse).await;
    let refusal = r#"{"errcode": "M_UNAUTHORIZED", "error": "Invalid username/password"}"#;
    gate.trouble("/login", Trouble::Answer(403, refusal));
    let mut bot = hall.serve(&[("MATRIX_HOMESERVER", gate.url.clone())]);
    assert!(!bot.exit().await.success());
    for part in ["refused MATRIX_USER", "Invalid username/password"] {
        assert_has(&bot.log(), part);
    }
    hall.close().await;
}

#[tokio::test]
async fn the_login_passes_on_from_a_process_that_has_fallen_silent() {
    let hall = Hall::open().await;
    let elsewhere = tempfile::tempdir().unwrap();
    let standby = hall.serve(&[("CHAUGHTS_DATA", elsewhere.path().display().to_string())]);
    eventually("it stands by", async || standby.log().contains("stands by")).await;
    assert!(signal(hall.club.bot.id(), "STOP"));
    eventually("it takes over", async || standby.log().contains("connected to Matrix")).await;
    hall.close().await;
}

#[tokio::test]
async fn a_secret_reply_stays_behind_when_its_game_comes_home() {
    let mut hall = Hall::open().await;
    hall.game(&hall.room(Kind::Plain).await, "").await;
    let direct = &hall.direct_chat(&hall.ben).await;
    hall.say(&hall.ben, direct, "game here").await;
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble(&format!("{direct}/send"), BROKEN);
    hall.restart_behind(&gate).await;
    let database = &hall.club.database;
    database.execute("UPDATE places SET failures = 8 WHERE kind = 'direct'").await;
    hall.ben.send(direct, text("if e2-e4 a7-a6")).await;

    let seat = "games JOIN places ON places.id = black_place_id WHERE kind = 'thread'";
    eventually("the game is home", async || database.count(seat).await == 1).await;
    let secret = "outbox JOIN places ON places.id = place_id WHERE message::text LIKE '%a7-a6%'";
    assert_eq!(
        database.count(&format!("(SELECT kind FROM {secret}) s WHERE kind = 'direct'")).await,
        1
    );
    assert_eq!(database.count(secret).await, 1);
    gate.clear();
    database.release_posts().await;
    hall.close().await;
}

#[tokio::test]
async fn an_event_that_postgres_cannot_hold_is_skipped() {
    let hall = Hall::open().await;
    let table = hall.game(&hall.room(Kind::Plain).await, "").await;
    let refusal = "ALTER TABLE matrix_menus ADD CHECK (false) NOT VALID";
    hall.club.database.execute(refusal).await;
    hall.say_at(&hall.ann, &table, "e2-e4").await;
    hall.say_at(&hall.ben, &table, "e7-e5").await;
    hall.logged("an event was skipped").await;
    assert_eq!(hall.moves(1).await, ["e2-e4", "e7-e5"]);
    hall.close().await;
}

#[tokio::test]
async fn a_gap_waits_while_a_proxy_says_not_found() {
    let mut hall = Hall::open().await;
    let table = hall.game(&hall.room(Kind::Plain).await, "").await;
    hall.club.bot.kill();
    hall.ann.send(&table.room, in_thread(&table.thread, "e2-e4")).await;
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble("/messages", Trouble::Answer(404, "<html>Not found</html>"));
    hall.restart_behind(&gate).await;
    hall.logged("cannot read a room yet").await;
    gate.clear();
    eventually("the move is played", async || hall.moves(1).await == ["e2-e4"]).await;
    hall.close().await;
}
