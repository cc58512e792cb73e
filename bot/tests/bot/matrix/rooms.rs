use serde_json::json;

use super::rig::{Event, Hall, Kind, Table, in_thread, reply_to, text};
use crate::support::eventually;

async fn upgrade(hall: &Hall, room: &str) -> String {
    let path = format!("rooms/{room}/upgrade");
    let upgraded = hall.ann.request("POST", &path, json!({"new_version": "12"})).await;
    upgraded["replacement_room"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn the_bot_greets_once_whatever_history_it_may_see() {
    let hall = Hall::open().await;
    for visibility in ["shared", "invited", "joined"] {
        let room = &hall.ann.create_room(json!({})).await;
        hall.ann.send(room, text("!challenge")).await;
        let path = format!("rooms/{room}/state/m.room.history_visibility");
        hall.ann.request("PUT", &path, json!({"history_visibility": visibility})).await;
        hall.invite_bot(room).await;
        hall.say(&hall.ann, room, "!games").await.says("no games");
        // The welcome is a picture and a text.
        assert_eq!(hall.posts(&hall.ann, room).await.len(), 3, "{visibility}");
    }
    assert_eq!(hall.club.database.count("challenges").await, 0);
    hall.close().await;
}

#[tokio::test]
async fn a_game_follows_its_room_through_upgrades() {
    let hall = Hall::open().await;
    let old = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.say_at(ann, &hall.game(old, "").await, "e2-e4").await;

    let new = &upgrade(&hall, old).await;
    ben.join(new).await;
    let root = hall.wait_for_post(ann, new, 0, "continues in this room").await;
    let table = Table { room: new.clone(), thread: root.id };
    let board = hall.say_at(ben, &table, "a7-a6").await;
    assert!(board.sealed && board.thread() == Some(&table.thread));

    // The bot cannot enter a private room's successor until it is invited.
    let path = format!("rooms/{new}/state/m.room.join_rules");
    ann.request("PUT", &path, json!({"join_rule": "invite"})).await;
    let private = &upgrade(&hall, new).await;
    hall.logged("must invite the bot").await;
    ann.manage(private, "invite", &hall.bot).await;
    hall.wait_for_post(ann, private, 0, "continues in this room").await;
    hall.say(ann, private, "!move a2-a3").await.says("a2-a3");
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6", "a2-a3"]);
    hall.close().await;
}

#[tokio::test]
async fn a_room_that_was_replaced_before_the_bot_came_holds_up_nothing() {
    let hall = Hall::open().await;
    let old = &hall.ann.create_room(json!({})).await;
    let new = &upgrade(&hall, old).await;
    hall.ann.manage(old, "invite", &hall.bot).await;
    eventually("the bot joins", async || hall.ann.membership(old, &hall.bot).await == "join").await;
    hall.invite_bot(new).await;
    hall.say(&hall.ann, new, "!games").await.says("no games");
    hall.close().await;
}

#[tokio::test]
async fn after_a_kick_and_an_invitation_the_game_goes_on_without_the_moves_between() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let direct = &hall.direct_chat(&hall.ann).await;
    hall.ann.manage(room, "kick", &hall.bot).await;
    hall.say(&hall.ann, direct, "e2-e4").await.says("You played");
    hall.ben.send(room, in_thread(&table.thread, "c7-c6")).await;

    hall.club.bot.kill();
    hall.ann.manage(room, "invite", &hall.bot).await;
    let early = hall.ben.send(room, text("!move g7-g6")).await;
    hall.restart(&[]).await;
    let answers = hall.answers_to(&hall.ben, &early).await;
    let said = |part| answers.iter().find(|post: &&Event| post.body().contains(part));
    assert!(said("before I joined").is_some(), "{answers:?}");
    assert!(said("Hello, I host").is_none(), "a room that has games gets no welcome");
    let held = said("ann played").unwrap();
    held.assert_notifies(&hall.ben);
    hall.ask(&hall.ben, room, reply_to(held, "a7-a6")).await.assert_notifies(&hall.ann);
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6"]);
    hall.close().await;
}
