//! Lessons and the daily puzzle, on Matrix.

use super::rig::{Hall, Kind, reply_to};
use crate::puzzles::daily_puzzle;
use crate::support::assert_has;

#[tokio::test]
async fn a_lesson_follows_the_greeting_and_takes_numbers_and_bare_moves() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ben = &hall.ben;
    let greeting = hall.wait_for_post(ben, room, 0, "Hello, I host").await;
    hall.answers_to(ben, &ben.react(&greeting, "2️⃣").await).await;
    let direct = &hall.accept_direct_chat(ben).await;
    let lesson = hall.wait_for_post(ben, direct, 0, "Jump the bishop").await;
    let done = hall.say(ben, direct, &lesson.number_of("c3xe5")).await;
    hall.say(ben, direct, &done.says("right.").number_of("Next")).await.says("Jump backwards");
    hall.say(ben, direct, "d4-e5").await.says("not it");
    hall.say(ben, direct, "d4xf2").await.says("right.");
    hall.close().await;
}

#[tokio::test]
async fn a_daily_puzzle_is_solved_in_private_and_keeps_its_picture_when_counted() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ben = &hall.ben;
    hall.ann.send(room, super::rig::text("!daily on chaughts")).await;
    let post = hall.wait_for_post(ben, room, 0, "Solve it").await;
    hall.ask(ben, room, reply_to(&post, "1")).await.says("direct message");
    let direct = &hall.accept_direct_chat(ben).await;
    for route in daily_puzzle(&hall.club).await.solution.iter().step_by(2) {
        hall.say(ben, direct, &route.to_string()).await.says("right.");
    }
    let edit = hall.wait_for_post(ben, room, 0, "Solved by 1 player.").await;
    let new = &edit.content["m.new_content"];
    assert_eq!(edit.edits(), Some(&*post.id));
    assert_eq!(
        hall.posts(ben, room).await.iter().filter(|post| post.is_image()).count(),
        2,
        "the welcome and the puzzle"
    );
    assert_has(new["body"].as_str().unwrap(), "Solve it");
    hall.close().await;
}

#[tokio::test]
async fn a_bare_move_under_a_replay_in_a_finished_games_thread_branches_off() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    hall.say_at(ann, &table, "!game abort").await;
    let gif = hall.say_at(ann, &table, "!replay").await;
    hall.say_at(ann, &table, &gif.number_of("Step through")).await.says("The start.");
    hall.say_at(ann, &table, "e2-e4").await.says("direct message");
    hall.wait_for_post(ann, &hall.accept_direct_chat(ann).await, 0, "e2-e4").await.says("Analysis");
    hall.close().await;
}

#[tokio::test]
async fn a_board_in_a_direct_chat_shows_its_rooms_openings_until_its_player_is_kicked() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let cat = &hall.cat;
    let table = hall.game(room, "").await;
    hall.say_at(&hall.ann, &table, "e2-e3").await;
    hall.say_at(&hall.ben, &table, "e7-e6").await;
    let question = hall.say_at(&hall.ann, &table, "!resign").await;
    hall.ask(&hall.ann, room, reply_to(&question, "1")).await;

    hall.say(cat, room, "!analyse chaughts").await.says("direct message");
    let direct = &hall.accept_direct_chat(cat).await;
    let board = hall.wait_for_post(cat, direct, 0, "Openings").await;
    let openings = hall.say(cat, direct, &board.number_of("Openings")).await;
    openings.says("Played in this club").says("1 game: 0 / 0 / 1");
    hall.ann.manage(room, "kick", &cat.id).await;
    hall.say(cat, direct, &openings.number_of("e2-e3")).await.says("no finished game");
    hall.close().await;
}
