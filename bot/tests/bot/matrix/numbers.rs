//! Which choices a number answers, when it is not sent as a reply.

use super::rig::{Hall, Kind, in_thread, reply_to, text};

const UNSURE: &str = "not sure what that number is for";

async fn assert_running(hall: &Hall) {
    assert_eq!(hall.club.database.count("games WHERE ended_at IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_newer_question_in_a_thread_retires_one_in_the_room() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    assert_eq!(hall.say(ann, room, "!resign").await.number_of("Resign"), "1");
    hall.say_at(ann, &table, "e2-e4?").await.says("Play e2-e4?");
    hall.say(ann, room, "1").await.says("ann played");
    assert_eq!(hall.moves(1).await, ["e2-e4"]);
    assert_running(&hall).await;

    // The question that was answered does not compete with the next board.
    let board = hall.say_at(&hall.ben, &table, "a7-a6").await;
    hall.say_at(ann, &table, &board.number_of("Pawn a2")).await.says("Where to?");
    hall.close().await;
}

#[tokio::test]
async fn a_number_with_two_meanings_is_asked_about() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    for (in_the_thread, in_the_room) in [("!resign", "e2-e4?"), ("e2-e4?", "!resign")] {
        hall.say_at(ann, &table, in_the_thread).await;
        hall.say(ann, room, in_the_room).await;
        let which = hall.say_at(ann, &table, "1").await;
        assert_eq!(which.says(UNSURE).number_of("Play"), "1");
        assert_eq!(which.number_of("Resign (game 1)"), "2");
        assert_running(&hall).await;
        assert!(hall.moves(1).await.is_empty());
    }
    hall.say_at(ann, &table, "2").await.says("resign");
    assert_eq!(hall.club.database.count("games WHERE ending = 'resignation'").await, 1);
    hall.close().await;
}

#[tokio::test]
async fn nothing_final_is_confirmed_by_a_guess() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let table = hall.game(room, "").await;

    // The question is in a thread, and the number is not.
    hall.say_at(ann, &table, "!resign").await;
    hall.say(ann, room, "1").await.says(UNSURE).says("Resign (game 1)");
    // The number may answer a person.
    hall.assert_ignored(&hall.cat, room, text("how many games have you got, ann?")).await;
    hall.say(ann, room, "1").await.says(UNSURE);
    assert_running(&hall).await;

    // The offer may have come while ann was choosing from her board.
    hall.say_at(ann, &table, "e2-e4").await;
    hall.say_at(ben, &table, "a7-a6").await;
    let offer = hall.say_at(ben, &table, "!draw").await;
    let accept = offer.number_of("Accept");
    hall.assert_ignored(&hall.cat, room, in_thread(&table.thread, &accept)).await;
    hall.say_at(ann, &table, &accept).await.says(UNSURE).says("Accept");
    assert_running(&hall).await;
    hall.tell(ann, room, reply_to(&offer, &accept)).await;
    assert_eq!(hall.club.database.count("games WHERE ending = 'agreement'").await, 1);
    hall.close().await;
}

#[tokio::test]
async fn a_move_typed_under_the_replay_of_ones_own_game_is_asked_about() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "").await;
    hall.say_at(ann, &table, "e2-e3").await;
    hall.say_at(&hall.ben, &table, "e7-e6").await;
    hall.say_at(ann, &table, "!analyse at: 1").await;
    let question = hall.say_at(ann, &table, "Nc3").await;
    question.says("or for a game?");
    assert_eq!(hall.moves(1).await.len(), 2);
    hall.say_at(ann, &table, "2").await.says("ann played");
    hall.close().await;
}

#[tokio::test]
async fn a_board_that_comes_between_a_question_and_its_number_is_not_taken_for_it() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ben = &hall.ben;
    let table = hall.game(room, "").await;
    hall.say(ben, room, "!resign").await;
    hall.say_at(&hall.ann, &table, "e2-e3").await;
    assert_eq!(hall.say(ben, room, "1").await.says(UNSURE).number_of("Resign (game 1)"), "2");
    assert_running(&hall).await;
    hall.close().await;
}
