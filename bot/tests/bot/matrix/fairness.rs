//! Nothing that one member does may keep another from moving.

use std::time::Duration;

use serde_json::json;

use super::rig::{Event, Gate, Hall, Kind, Trouble, in_thread, reply_to, text};
use crate::support::eventually;

const TOO_FAST: Trouble = Trouble::Answer(
    429,
    r#"{"errcode": "M_LIMIT_EXCEEDED", "error": "Slow", "retry_after_ms": 200}"#,
);

async fn played(hall: &Hall, game: i64, plies: usize) {
    eventually("the move is played", async || hall.moves(game).await.len() == plies).await;
}

async fn commands_handled(hall: &Hall, sent: &[Event]) -> i64 {
    let ids: Vec<&str> = sent.iter().map(|event| event.id.as_str()).collect();
    hall.club.database.count(&format!("events WHERE external_id IN ('{}')", ids.join("', '"))).await
}

#[tokio::test]
async fn reviews_hold_up_no_move_and_each_is_done_once_across_a_kill() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let finished = hall.game(room, "").await;
    hall.say_at(&hall.ann, &finished, "e2-e3").await;
    hall.say_at(&hall.ben, &finished, "e7-e6").await;
    hall.say(&hall.ann, room, "!adjudicate 1 black").await;
    let table = hall.game(room, "").await;
    hall.direct_chat(&hall.cat).await;
    hall.say(&hall.cat, room, "!games").await;

    // Holding cat's account stops her first review in the middle.
    let mut barrier = hall.club.database.pool.begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM accounts WHERE external_id = $1 FOR UPDATE");
    lock.bind(&hall.cat.id).execute(&mut *barrier).await.unwrap();
    let mut reviews = Vec::new();
    for _ in 0..4 {
        reviews.push(hall.cat.send(room, text("!review 1")).await);
    }
    hall.ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    played(&hall, 2, 1).await;
    hall.delivered().await;
    hall.restart(&[]).await;
    let last = hall.ben.send(room, in_thread(&table.thread, "a7-a6")).await;
    played(&hall, 2, 2).await;
    assert_eq!(commands_handled(&hall, &reviews).await, 0);

    barrier.commit().await.unwrap();
    let mut answers = hall.answers_to(&hall.cat, &last).await;
    answers.retain(|post| post.thread().is_none() && !post.is_image());
    let answered: Vec<_> =
        answers.iter().map(|post| post.says("Review of Game 1").replies_to()).collect();
    assert_eq!(answered, reviews.iter().map(|review| Some(&*review.id)).collect::<Vec<_>>());
    hall.close().await;
}

#[tokio::test]
async fn files_that_never_come_hold_up_no_move() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let gate = Gate::before(&hall.synapse).await;
    gate.trouble("/download/", Trouble::Hang);
    hall.restart_behind(&gate).await;
    let file = json!({"msgtype": "m.file", "body": "slow.pgn", "url": "mxc://localhost/slow"});
    let file = hall.ann.send(room, file).await;
    let mut imports = Vec::new();
    for _ in 0..11 {
        imports.push(hall.ann.send(room, reply_to(&file, "!import")).await);
    }
    let last = hall.ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    played(&hall, 1, 1).await;
    assert_eq!(commands_handled(&hall, &imports[..10]).await, 0);
    hall.wait_for_post(&hall.ann, room, 0, "still working").await;

    gate.clear();
    gate.trouble(
        "/download/",
        Trouble::Answer(404, r#"{"errcode": "M_NOT_FOUND", "error": "No"}"#),
    );
    hall.restart_behind(&gate).await;
    let answers = hall.answers_to(&hall.ann, &last).await;
    assert_eq!(
        answers.iter().filter(|post| post.body().contains("did not hand it over")).count(),
        10
    );
    hall.close().await;
}

#[tokio::test]
async fn messages_without_keys_hold_up_no_move_and_outlast_a_kill() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let sealed = [json!(room), in_thread(&table.thread, "!help")];
    let lost: Event = hall.cat.call("send_without_keys", &sealed).await;
    let last = hall.ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    played(&hall, 1, 1).await;
    assert_eq!(commands_handled(&hall, std::slice::from_ref(&lost)).await, 0);

    hall.delivered().await;
    hall.restart(&[]).await;
    let [_, request]: [Event; 2] = hall.answers_to(&hall.ann, &last).await.try_into().unwrap();
    assert_eq!(request.says("send it again").replies_to(), Some(&*lost.id));
    hall.close().await;
}

#[tokio::test]
async fn a_move_waits_for_the_one_before_it_whose_key_is_late() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let sealed = [json!(room), in_thread(&table.thread, "e2-e4")];
    let _: Event = hall.ann.call("send_without_keys", &sealed).await;
    hall.ben.send(room, in_thread(&table.thread, "a7-a6")).await;
    let held = "matrix_events WHERE waiting IS NOT NULL";
    eventually("both are held", async || hall.club.database.count(held).await == 2).await;
    hall.ann.call::<()>("send_withheld_key", &[json!(room)]).await;
    played(&hall, 1, 2).await;
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6"]);
    hall.close().await;
}

#[tokio::test]
async fn a_move_that_fits_one_game_waits_for_a_late_key_in_another() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let (first, second) = (hall.game(room, "").await, hall.game(room, "").await);
    hall.say_at(&hall.ann, &second, "e2-e3").await;
    let sealed = [json!(room), in_thread(&first.thread, "e2-e3")];
    let _: Event = hall.ann.call("send_without_keys", &sealed).await;
    hall.ben.send(room, text("!move a7-a6")).await;
    let held = "matrix_events WHERE waiting IS NOT NULL";
    eventually("both are held", async || hall.club.database.count(held).await == 2).await;
    hall.ann.call::<()>("send_withheld_key", &[json!(room)]).await;
    eventually("both are read", async || hall.club.database.count(held).await == 0).await;
    assert_eq!([hall.moves(1).await, hall.moves(2).await], [["e2-e3"], ["e2-e3"]]);
    hall.close().await;
}

#[tokio::test]
async fn a_board_does_not_wait_for_a_flood_of_answers_in_its_thread_or_in_others() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let mut tables = Vec::new();
    for _ in 0..5 {
        tables.push(hall.game(room, "").await);
    }
    let gate = Gate::before(&hall.synapse).await;
    hall.restart_behind(&gate).await;
    let flooded = &tables[0];
    let quiet = &tables[4];

    // The posts are held until all are queued.
    hall.club.database.hold_posts().await;
    for _ in 0..8 {
        hall.cat.send(room, in_thread(&flooded.thread, "!games")).await;
    }
    let moved = hall.ann.send(room, in_thread(&flooded.thread, "e2-e4")).await;
    played(&hall, 1, 1).await;
    hall.club.database.release_posts().await;
    let posts = hall.answers_to(&hall.ann, &moved).await;
    assert_eq!((posts.iter().position(Event::is_image), posts.len()), (Some(0), 9));

    gate.trouble("/send/", TOO_FAST);
    for table in &tables[..4] {
        hall.cat.send(room, in_thread(&table.thread, "!games")).await;
    }
    let uploads = || hall.synapse.requests(&hall.bot, "media/v3/upload");
    let before = uploads();
    let moved = hall.ann.send(room, in_thread(&quiet.thread, "e2-e4")).await;
    eventually("the board is uploaded", async || uploads() > before).await;
    // Nothing shows from outside that it has joined the queue.
    tokio::time::sleep(Duration::from_secs(2)).await;
    gate.clear();
    let posts = hall.answers_to(&hall.ann, &moved).await;
    assert_eq!(posts.len(), 5);
    assert!(posts[..2].iter().any(Event::is_image), "{posts:?}");
    hall.close().await;
}
