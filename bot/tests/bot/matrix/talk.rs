use serde_json::{Value, json};

use super::rig::{Event, Hall, Kind, Table, in_thread, pill, reply_to, text};
use crate::support::assert_has;

fn edit(original: &Event, body: &str) -> Value {
    let mut content = text(&format!("* {body}"));
    content["m.new_content"] = text(body);
    content["m.relates_to"] = json!({"rel_type": "m.replace", "event_id": original.id});
    content
}

#[tokio::test]
async fn commands_and_moves_are_told_from_talk() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.ask(ann, room, pill("{}: help", &hall.bot, "Chaughts")).await.says("!challenge");
    hall.say(ann, room, &format!("{} games", hall.bot)).await.says("no games");
    hall.say(ann, room, "!chalenge").await.says("not a command");
    let table = hall.game(room, "").await;
    let board = hall.posts(ann, room).await.into_iter().rfind(Event::is_image).unwrap();

    let thread = |body| in_thread(&table.thread, body);
    let notice = json!({"msgtype": "m.notice", "body": "!move e2-e4"});
    hall.assert_ignored(ben, room, text("good luck")).await;
    for talk in [
        text("e2-e5"),
        text("!weather"),
        text("Chaughts is fun"),
        thread("good luck"),
        thread("I might try e2-e4 here"),
        reply_to(&board, "nice board"),
        notice,
    ] {
        hall.assert_ignored(ann, room, talk).await;
    }
    hall.assert_ignored(&hall.cat, room, thread("e2-e4")).await;
    hall.say_at(ann, &table, "e2-e4?").await.says("Play e2-e4?");

    let typo = ann.send(room, text("!move e2-e9")).await;
    hall.answers_to(ann, &typo).await;
    hall.ask(ann, room, edit(&typo, "!move e2-e4")).await.says("edits");
    assert!(hall.moves(1).await.is_empty());

    hall.ask(ann, room, reply_to(&board, "e2-e4")).await.assert_notifies(ben);
    hall.say_at(ben, &table, "a6").await.assert_notifies(ann);
    hall.say(ann, room, "!move Nc3").await.assert_notifies(ben);
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6", "Nb1-c3"]);
    hall.close().await;
}

#[tokio::test]
async fn names_stay_text() {
    let hall = Hall::open().await;
    let name = "<h1>@room</h1> & white";
    hall.ben.rename(name).await;
    let room = &hall.room(Kind::Plain).await;
    let challenge =
        hall.ask(&hall.ann, room, pill("!challenge {} black", &hall.ben.id, name)).await;
    challenge.says("ann plays Black").assert_notifies(&hall.ben);
    let html = challenge.content["formatted_body"].as_str().unwrap();
    assert_has(html, "&lt;h1&gt;@\u{200b}room&lt;/h1&gt; &amp; white</a>");

    let table = Table::of(&hall.ask(&hall.ben, room, reply_to(&challenge, "1")).await);
    hall.say_at(&hall.ben, &table, "!move @room <h1>").await;
    for post in hall.posts(&hall.cat, room).await {
        assert!(!post.body().contains("@room"), "{post:?}");
        assert!(!post.content["formatted_body"].to_string().contains("<h1>"), "{post:?}");
        assert!(post.content["m.mentions"]["user_ids"].is_array());
        assert!(post.content["m.mentions"]["room"].is_null());
        if post.is_image() {
            let measured: Value = hall.cat.call("measure_png", &[json!(post.content)]).await;
            assert_eq!(post.content["info"], measured);
        }
    }
    hall.close().await;
}

#[tokio::test]
async fn a_message_without_keys_holds_only_its_sender_and_only_for_a_while() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let lost: Event = ann.call("send_without_keys", &[json!(room), text("!help")]).await;
    let next = ann.send(room, text("!games")).await;
    let other = hall.ben.send(room, text("!games")).await;

    let answers: [Event; 3] = hall.answers_to(&hall.ben, &other).await.try_into().unwrap();
    assert_eq!(
        answers.each_ref().map(Event::replies_to),
        [&other, &lost, &next].map(|to| Some(&*to.id))
    );
    answers[1].says("send it again");
    hall.say(ann, room, "!help").await.says("!challenge");
    hall.close().await;
}
