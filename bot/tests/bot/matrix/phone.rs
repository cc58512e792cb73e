//! Matrix as clients show it: threads inline, captions, edits and reactions.

use serde_json::{Value, json};

use super::rig::{Event, Hall, Kind, Table, in_thread, pill, reply_to, text};
use crate::support::{assert_has, eventually};

async fn reactions_on(hall: &Hall, post: &Event) -> usize {
    let events = hall.cat.timeline(&post.room).await;
    events
        .iter()
        .filter(|event| {
            event.kind == "m.reaction"
                && event.sender == hall.bot
                && event.content["m.relates_to"]["event_id"] == post.id
        })
        .count()
}

#[tokio::test]
async fn a_move_right_under_the_only_board_plays_and_any_other_asks() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.game(room, "").await;
    let board = hall.say(ann, room, "e2-e4").await;
    let step = hall.say(ben, room, &board.number_of("Pawn a7")).await;
    let look = hall.say(ben, room, &step.number_of("a6")).await;
    hall.say(ben, room, &look.number_of("Play")).await.assert_notifies(ann);

    hall.assert_ignored(&hall.cat, room, text("a2-a3")).await;
    assert_eq!(hall.club.database.count("players WHERE name = 'cat'").await, 0);
    hall.assert_ignored(ann, room, text("a2-a5")).await;
    hall.assert_ignored(ben, room, text("c7-c6")).await;
    hall.say(ann, room, "a2-a3").await.says("Play a2-a3?");

    hall.game(room, "").await;
    hall.say(ann, room, "!settings lastlook off").await;
    hall.say(ann, room, "e2-e3").await.says("Game 2").says("Play e2-e3?");
    let which = hall.say(ann, room, "c2-c3").await;
    hall.say(ann, room, &which.number_of("Game 1")).await.says("Play c2-c3?");
    assert_eq!(
        (hall.moves(1).await, hall.moves(2).await),
        (vec!["e2-e4".into(), "a7-a6".into()], vec![])
    );
    hall.close().await;
}

#[tokio::test]
async fn a_board_is_one_captioned_event_unless_the_room_says_otherwise() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let table = hall.game(room, "").await;
    hall.game(room, "").await;
    let sent = ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    let [board]: [Event; 1] = hall.answers_to(ann, &sent).await.try_into().unwrap();
    board.says("e2-e4").says("ann's next: game 2").assert_notifies(ben);
    assert!(board.is_image() && board.content["filename"] == "board.png");
    assert_eq!(reactions_on(&hall, &board).await, 0);
    assert_eq!(board.content["m.relates_to"]["m.in_reply_to"]["event_id"], sent.id);
    let html = board.content["formatted_body"].as_str().unwrap();
    assert_has(html, "<b>[1]</b>\u{a0}Pawn\u{a0}a7");
    assert_has(html, "e2-\u{2060}e4");

    hall.say(ben, room, "!\u{2060}captions\u{a0}off").await.says("Captions are off");
    let [picture, words]: [Event; 2] =
        hall.tell(ben, room, in_thread(&table.thread, "a7-a6")).await.try_into().unwrap();
    assert!(picture.is_image() && !words.is_image());
    words.says("a7-a6").assert_notifies(ann);
    hall.close().await;
}

#[tokio::test]
async fn the_picker_is_edited_in_place_and_each_of_its_steps_is_answered_once() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    let board = hall.last_post(ann, room).await;
    let step = hall.say_at(ann, &table, &board.number_of("Pawn a2")).await;
    assert!(
        step.content["msgtype"] == "m.notice"
            && step.content["m.mentions"]["user_ids"] == json!([])
    );

    // Both numbers are on their way before the edit.
    let held = hall.club.database.barrier("events").await;
    ann.send(room, in_thread(&table.thread, &step.number_of("Back"))).await;
    let hasty = ann.send(room, in_thread(&table.thread, "1")).await;
    held.commit().await.unwrap();
    let [edit]: [Event; 1] = hall.answers_to(ann, &hasty).await.try_into().unwrap();
    assert_eq!(edit.says("Which piece?").edits(), Some(&*step.id));

    hall.assert_ignored(&hall.ben, room, reply_to(&step, "1")).await;
    let mut reply = reply_to(&step, &edit.number_of("Pawn c2"));
    reply["m.relates_to"] = json!({"rel_type": "m.thread", "event_id": table.thread, "is_falling_back": true, "m.in_reply_to": {"event_id": step.id}});
    let edit = hall.ask(ann, room, reply).await;
    assert_eq!(edit.says("c2-").edits(), Some(&*step.id));
    let look = hall.say_at(ann, &table, &edit.number_of("c3")).await;
    assert_eq!(
        (look.edits(), reactions_on(&hall, &look).await, reactions_on(&hall, &step).await),
        (None, 2, 0)
    );
    hall.answers_to(ann, &ann.react(&look, "1\u{fe0f}\u{20e3}").await).await;
    assert_eq!(hall.moves(1).await, ["c2-c3"]);
    hall.close().await;
}

#[tokio::test]
async fn a_hasty_number_or_a_move_under_another_games_board_plays_nothing() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "vs-orthogonal 7k/8/8/8/8/8/1D1D4/DD6 w").await;
    let board = hall.last_post(ann, room).await;
    hall.say(ann, room, "!settings lastlook off").await;

    // The second number is for a step that has not come yet.
    let held = hall.club.database.barrier("events").await;
    ann.send(room, in_thread(&table.thread, &board.number_of("Man d2"))).await;
    let hasty = ann.send(room, in_thread(&table.thread, &board.number_of("Man a1-a2"))).await;
    held.commit().await.unwrap();
    hall.answers_to(ann, &hasty).await.pop().unwrap().says("Where to?");

    hall.game(room, "vs-orthogonal 7k/8/8/8/8/8/3D4/8 w").await;
    hall.say_at(ann, &table, "!board 2").await;
    hall.say_at(ann, &table, "d2-d3").await.says("Game 2").says("Play d2-d3?");
    assert_eq!(hall.club.database.count("moves").await, 0);
    hall.close().await;
}

#[tokio::test]
async fn practice_is_not_announced_and_the_boards_numbers_work() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let command = ann.send(room, text("!practice white")).await;
    let posts = hall.answers_to(ann, &command).await;
    assert!(posts.iter().all(|post| post.thread() == Some(&command.id)), "{posts:?}");
    let board = posts.last().unwrap();
    hall.say_at(ann, &Table::of(board), &board.number_of("Hint")).await.says("direct message");

    let direct = &hall.direct_chat(&hall.ben).await;
    let board = hall.say(&hall.ben, direct, "practice white").await;
    hall.say(&hall.ben, direct, &board.number_of("Hint")).await.says("Hint:");
    hall.close().await;
}

#[tokio::test]
async fn the_bot_has_a_name_and_a_picture_and_answers_a_greeting() {
    let hall = Hall::open().await;
    let profile =
        async || hall.ann.request("GET", &format!("profile/{}", hall.bot), Value::Null).await;
    eventually("the bot has a picture", async || profile().await["avatar_url"].is_string()).await;
    assert_eq!(profile().await["displayname"], "Chaughts");
    let room = &hall.room(Kind::Plain).await;
    hall.assert_ignored(&hall.ann, room, text("hi")).await;
    hall.ask(&hall.ann, room, pill("{}: Hello!", &hall.bot, "Chaughts")).await.says("!play");
    hall.say(&hall.ann, &hall.direct_chat(&hall.ann).await, "Hi").await.says("Hello, I host");
    hall.close().await;
}
