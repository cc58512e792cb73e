use serde_json::json;

use super::rig::{Hall, Kind, Synapse, in_thread, text};
use crate::support::eventually;

#[tokio::test]
async fn thirty_commands_sent_during_downtime_are_handled_once_and_in_order() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let before = hall.posts(&hall.ann, room).await.len();
    hall.club.bot.terminate();
    assert!(hall.club.bot.exit().await.success());

    let withdrawn = hall.ann.send(room, in_thread(&table.thread, "h3-h4")).await;
    let redact = format!("rooms/{room}/redact/{}/1", withdrawn.id);
    hall.ann.request("PUT", &redact, json!({})).await;
    let opening = "a2-a3 a7-a6 c2-c3 c7-c6 e2-e3 e7-e6 g2-g3 g7-g6 Ra1-a2 Ra8-a7";
    let moves = opening.split(' ').map(String::from).collect::<Vec<_>>();
    let mut expected = Vec::new();
    for (number, (written, user)) in (2..).zip(moves.iter().zip([&hall.ann, &hall.ben].repeat(5))) {
        for command in [&format!("!move {written}"), "!challenge", &format!("!cancel {number}")] {
            user.send(room, text(command)).await;
        }
        expected.extend(["·", "was cancelled"].map(|what| format!("Challenge {number} {what}")));
    }
    let last = hall.cat.send(room, text("is it back?")).await;
    hall.restart(&[]).await;
    hall.answers_to(&hall.cat, &last).await;
    hall.restart(&[]).await;
    hall.assert_ignored(&hall.cat, room, text("it is")).await;

    assert_eq!(hall.moves(1).await, moves);
    let posts = hall.posts(&hall.ann, room).await;
    let texts = posts[before..].iter();
    let (in_game, in_room): (Vec<_>, Vec<_>) = texts.partition(|post| post.thread().is_some());
    assert_eq!((in_game.len(), in_room.len()), (10, 20));
    for (post, part) in in_game.iter().zip(&moves).chain(in_room.iter().zip(&expected)) {
        post.says(part);
    }
    hall.close().await;
}

#[tokio::test]
async fn a_move_survives_a_kill_and_the_process_that_stood_by_plays_it() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let standby = hall.serve(&[]);
    eventually("it stands by", async || standby.log().contains("stands by")).await;
    assert_eq!(hall.tell(&hall.cat, room, text("!games")).await.len(), 1);

    // Holding the row stops the bot in the middle of the move.
    let mut barrier = hall.club.database.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games FOR UPDATE").execute(&mut *barrier).await.unwrap();
    let sent = hall.ann.send(room, in_thread(&table.thread, "e2-e4")).await;
    hall.club.database.wait_for_blocked(1).await;
    assert!(!standby.log().contains("connected to Matrix"));
    hall.club.bot.kill();
    assert!(hall.moves(1).await.is_empty());
    barrier.commit().await.unwrap();
    hall.club.bot = standby;

    let answers = hall.answers_to(&hall.ben, &sent).await;
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers[0].says("e2-e4").assert_notifies(&hall.ben);
    hall.say_at(&hall.ben, &table, "a7-a6").await;
    assert_eq!(hall.moves(1).await, ["e2-e4", "a7-a6"]);
    hall.close().await;
}

#[tokio::test]
async fn rate_limits_are_honoured_and_discord_plays_on_while_the_homeserver_is_down() {
    let hall = Hall::on(Synapse::own(Some(0.3)).await).await;
    let room = &hall.room(Kind::Encrypted).await;
    let table = hall.game(room, "").await;
    let before = hall.posts(&hall.ann, room).await.len();
    let mut asked = Vec::new();
    for user in [&hall.ann, &hall.ben, &hall.cat] {
        asked.push(user.send(room, text("!board")).await);
    }
    hall.answers_to(&hall.ann, asked.last().unwrap()).await;
    let posts = hall.posts(&hall.ann, room).await.split_off(before);
    assert_eq!(posts.len(), asked.len());
    assert!(posts.iter().all(|answer| answer.is_image()));
    // Waiting as told costs at most one refusal for each event.
    let refusals = hall.synapse.times_throttled(&hall.bot);
    assert!((1..=before + posts.len()).contains(&refusals), "{refusals} refusals");

    hall.synapse.stop().await;
    hall.logged("cannot sync").await;
    let game = hall.club.game(json!({})).await;
    hall.club.play(hall.club.alice, game, "e2-e4").await;
    hall.synapse.start().await;
    hall.say_at(&hall.ann, &table, "a2-a3").await.assert_notifies(&hall.ben);
    hall.close().await;
}

#[tokio::test]
async fn a_flood_is_refused_but_commands_that_piled_up_in_downtime_are_no_flood() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    hall.restart(&[("CHAUGHTS_COMMANDS_PER_MINUTE", "2".to_owned())]).await;
    for _ in 0..2 {
        hall.say(&hall.ben, room, "!games").await.says("no games");
    }
    hall.say(&hall.ben, room, "!games").await.says("limit of 2 commands a minute");
    let before = hall.posts(&hall.ben, room).await.len();
    hall.ben.send(room, text("!games")).await;
    hall.say(&hall.ann, room, "!games").await.says("no games");
    assert_eq!(hall.posts(&hall.ben, room).await.len(), before + 1);
    // They were handled just now, but sent longer ago.
    hall.club.database.execute("UPDATE events SET sent_at = sent_at - interval '1 minute'").await;
    hall.say(&hall.ben, room, "!games").await.says("no games");
    hall.close().await;
}
