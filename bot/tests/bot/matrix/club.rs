use serde_json::{Value, json};

use super::links::code;
use super::rig::{Event, Hall, Kind, reply_to, text};
use crate::support::{Game, assert_says, eventually};

#[tokio::test]
async fn the_computer_plays_and_a_record_goes_out_and_comes_back() {
    let hall = Hall::open().await;
    let ann = &hall.ann;
    let direct = &hall.direct_chat(&hall.ann).await;
    hall.say(ann, direct, "practice black level 2").await;
    hall.wait_for_post(ann, direct, 0, "Computer (level 2) played").await.assert_notifies(ann);

    let file = hall.tell(ann, direct, text("export")).await.remove(0);
    assert_eq!((&file.content["msgtype"], file.body()), (&json!("m.file"), "chaughts-game-1.pgn"));
    let forwarded: Value =
        json!({"msgtype": "m.file", "body": "mine.pgn", "file": file.content["file"]});
    let upload = Event { content: forwarded.clone(), ..ann.send(direct, forwarded).await };
    let imported = hall.ask(ann, direct, reply_to(&upload, "!import")).await;
    imported.says("Computer (level 2) vs ann").says(&hall.moves(1).await[0]);

    let gif =
        hall.tell(ann, direct, reply_to(&imported, &imported.number_of("GIF"))).await.remove(0);
    assert!(gif.is_image() && gif.content["info"]["mimetype"] == "image/gif");

    let question = hall.say(ann, direct, "forget").await;
    hall.say(ann, direct, &question.number_of("Forget me")).await.says("is deleted");
    assert_eq!(hall.club.database.count("accounts").await, 0);
    hall.close().await;
}

#[tokio::test]
async fn a_tournament_and_its_ratings_span_a_link() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.say(ann, room, &code(&hall, "channel").await).await;
    club.ask(club.alice, club.channel, "tournament create", json!({"mode": "rated"})).await;
    club.ask(club.alice, club.channel, "tournament join", json!({})).await;
    hall.delivered().await;
    hall.say(ben, room, "!tournament join").await.says("2 players: alice, ben");
    let direct = &hall.direct_chat(ben).await;
    hall.say(ben, direct, &code(&hall, "account").await).await.says("or tournament");

    hall.say(ann, room, "!tournament start").await.says("Only alice or a moderator");
    club.ask(club.alice, club.channel, "tournament start", json!({})).await;
    hall.delivered().await;
    hall.say(ann, room, "!adjudicate 1 black").await.says("no game 1 here");
    club.play(club.alice, Game { number: 1, place: club.channel }, "e2-e3").await;
    hall.say(ben, room, "!move 1 e7-e6").await.says("ben played");
    for number in [1, 2] {
        club.resign(club.alice, Game { number, place: club.channel }).await;
    }
    hall.wait_for_post(ben, room, 0, "Final standings: ben wins").await.assert_notifies(ben);
    assert_says(&club.last_post(club.channel).await, "**ben** wins");
    hall.say(ben, room, "!leaderboard").await.says("1. ben").says("2. alice");
    assert_says(
        &club.ask(club.bob, club.channel, "profile", json!({"name": ben.id})).await,
        "Against **alice**: 2 won",
    );

    // One person's games against themselves count for nothing.
    hall.say(ben, direct, &code(&hall, "account").await).await.says("are linked");
    eventually("the ratings are rebuilt", async || club.database.count("ratings").await == 0).await;
    hall.close().await;
}

#[tokio::test]
async fn a_room_takes_its_rated_games_into_a_club_and_out_again() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let table = hall.game(room, "rated").await;
    hall.say_at(ann, &table, "e2-e3").await;
    hall.say_at(&hall.ben, &table, "e7-e6").await;
    hall.say(ann, room, "!adjudicate 1 black").await.says("has ruled");
    let on_discord = async || club.ask(club.bob, club.channel, "leaderboard", json!({})).await;
    assert_says(&on_discord().await, "Nobody has a rating");

    hall.say(ann, room, &code(&hall, "channel").await).await;
    assert_says(&on_discord().await, "1. **ben** 1662?");
    hall.say(ann, room, "!unlink channel").await;
    assert_says(&on_discord().await, "Nobody has a rating");
    hall.say(ann, room, "!leaderboard").await.says("1. ben 1662?");
    hall.close().await;
}
