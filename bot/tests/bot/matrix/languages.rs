//! A room's language, a player's own, and a link between two that differ.

use chaughts_language::words;
use serde_json::json;

use super::links::code;
use super::rig::{Hall, Kind, Table, in_thread};
use crate::languages::language;
use crate::support::labels;

#[tokio::test]
async fn a_room_plays_in_russian_and_its_lessons_go_on_in_russian_in_private() {
    let hall = Hall::open().await;
    let russian = language("ru");
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.say(ann, room, "!language русский").await.says("Модератор");
    let table = hall.game(room, "").await;
    let board = hall.say_at(ann, &table, "Кс3").await;
    board.says(words!(russian, "help-reply-with-a-number", list = "").trim()).says(" UTC");
    hall.assert_ignored(ben, room, in_thread(&table.thread, "в 5")).await;
    hall.assert_ignored(ben, room, in_thread(&table.thread, "dame b4")).await;
    hall.say_at(ben, &table, "рокировка").await.says("окировк");
    hall.say_at(ben, &table, "е6").await;
    hall.say(ann, room, "Крd2").await.says("d2");
    assert_eq!(hall.moves(1).await, ["Nb1-c3", "e7-e6", "Ke1-d2"]);

    hall.say(&hall.cat, room, "!learn diagonal").await;
    let direct = &hall.accept_direct_chat(&hall.cat).await;
    hall.wait_for_post(&hall.cat, direct, 0, &words!(russian, "lesson-1-title")).await;
    hall.say(&hall.cat, direct, "с3:е5").await.says(&words!(russian, "lesson-1-moral"));
    hall.say(&hall.cat, direct, "!settings français")
        .await
        .says(&words!(language("fr"), "settings-choose"));
    hall.close().await;
}

#[tokio::test]
async fn a_linked_room_has_the_servers_language_until_it_sets_its_own() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    let accept = |tag| words!(language(tag), "button-accept");
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await.says("has linked");
    club.ask(club.alice, club.channel, "mod language", json!({"language": "es"})).await;
    hall.say(&hall.ben, room, "!challenge").await.says(&accept("es"));
    hall.say(&hall.ann, room, "!mod language fr").await;
    hall.say(&hall.cat, room, "!challenge white").await.says(&accept("fr"));

    let challenge = club.last_post(club.channel).await;
    club.press(club.bob, &challenge, &accept("es")).await;
    hall.delivered().await;
    let table = Table::of(&hall.last_post(&hall.cat, room).await);
    hall.say_at(&hall.cat, &table, "Cc3").await.says(&words!(language("fr"), "button-more"));
    let board = club.last_post(club.discord.threads(club.channel)[0].0).await;
    assert!(labels(&board).contains(&&*words!(language("es"), "button-more")), "{board:?}");
    hall.close().await;
}
