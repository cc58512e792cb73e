//! Tournaments where a thread needs a post, so that a match's two games share one.

use serde_json::json;

use super::links::code;
use super::rig::{Hall, Kind, Table, in_thread, reply_to, text};
use crate::support::{Club, DAY, assert_says, eventually};
use crate::tournaments::games;

#[tokio::test]
async fn a_match_has_one_post_and_its_thread_tells_the_two_games_apart() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let announcement = hall.say(ann, room, "!tournament create").await;
    for user in [ann, ben] {
        let join = user.send(room, text("!tournament join")).await;
        let answers = hall.answers_to(user, &join).await;
        assert!(
            matches!(&answers[..], [edit] if edit.edits() == Some(&announcement.id)),
            "{answers:?}"
        );
        let tick = json!({"rel_type": "m.annotation", "event_id": join.id, "key": "✅"});
        assert!(
            user.timeline(room).await.iter().any(|event| event.content["m.relates_to"] == tick)
        );
    }
    let mut posts = hall.tell(ann, room, text("!tournament start")).await;
    let board = posts
        .iter()
        .find(|post| post.body().contains("Game 2") && post.is_image())
        .unwrap()
        .clone();
    posts.retain(|post| post.thread().is_none() && post.edits().is_none());
    let [opening, news] = &posts[..] else { panic!("{posts:?}") };
    opening.says("Round 1 · ann vs ben");
    assert!(news.content["formatted_body"].as_str().unwrap().contains(">thread</a>"), "{news:?}");
    let table = Table::of(&board);
    assert_eq!(table.thread, opening.id);

    // The newest choices are those of ben's board.
    hall.say_at(ann, &table, "1").await.says("not your turn").says("Next: game 1");
    hall.say_at(ann, &table, "e2-e3").await.says("Game 1").says("ann played");
    hall.say_at(ben, &table, "!board 2").await;
    hall.say_at(ben, &table, "h3-g4").await.says("Game 2").says("Play h3");
    hall.ask(ben, room, reply_to(&board, "h3-g4")).await.says("Game 2").says("ben played");
    hall.say_at(ann, &table, "e2-e3").await.says("Which game");
    hall.assert_ignored(&hall.cat, room, in_thread(&table.thread, "e7-e6")).await;
    hall.say_at(ben, &table, "e7-e6").await.says("Game 1");
    assert_eq!(hall.moves(1).await, ["e2-e3", "e7-e6"]);
    assert_eq!(hall.moves(2).await, ["h3-g4"]);

    let hours = hall.club.database.hours_left(2).await;
    hall.say(ann, room, "!extend 2 days 1").await.says("cannot be the game's");
    hall.say(ann, room, "!extend 3 days #2").await.says("added 3 days");
    assert_eq!(hall.club.database.hours_left(2).await, hours + 72);
    hall.close().await;
}

/// The player with the later name resigns each game of a tournament, until it is over.
async fn play_out(hall: &Hall, room: &str, tournament: i64) {
    let club = &hall.club;
    let running = format!("tournament_number = {tournament} AND ended_at IS NULL");
    let finished = format!("tournaments WHERE number = {tournament} AND state = 'finished'");
    loop {
        eventually("games start", async || {
            !games(club, &running).await.is_empty() || club.database.count(&finished).await == 1
        })
        .await;
        let Some((number, white, black)) = games(club, &running).await.pop() else { return };
        hall.delivered().await;
        let loser = match white.max(black).as_str() {
            "ann" => &hall.ann,
            "ben" => &hall.ben,
            "cat" => &hall.cat,
            name => {
                club.resign(club.discord.user(name), club.numbered(number).await).await;
                continue;
            }
        };
        let question = hall.say(loser, room, &format!("!resign {number}")).await;
        hall.tell(loser, room, reply_to(&question, &question.number_of("Resign"))).await;
    }
}

#[tokio::test]
async fn a_season_spans_a_link_with_a_restart_a_late_entry_a_removal_and_a_correction() {
    let mut hall = Hall::open().await;
    let room = &hall.room(Kind::Plain).await;
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await;
    let create = "!tournament create swiss weekly start in 2 days \"Room cup\" 14 days";
    hall.say(&hall.ann, room, create).await.says("they would pile up");
    hall.wait_for_post(&hall.ann, room, 0, "repeats weekly").await.says("Tournament 1: Room cup");
    for user in [&hall.ann, &hall.ben] {
        hall.say(user, room, "!tournament join").await;
    }
    for user in [hall.club.alice, hall.club.bob] {
        hall.club.ask(user, hall.club.channel, "tournament join", json!({})).await;
    }
    assert_says(&hall.club.last_post(hall.club.channel).await, "4 players");
    hall.delivered().await;
    hall.club.database.execute("UPDATE tournaments SET starts_at = app_now()").await;
    hall.wait_for_post(&hall.ann, room, 0, "Tournament 2: Room cup").await;
    hall.restart(&Club::settings(&hall.club.discord, &hall.club.database)).await;
    hall.logged("connected to Discord").await;

    let club = &hall.club;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let cat = &hall.cat;
    let which = hall.say(cat, room, "!tournament join").await;
    hall.say(cat, room, &which.number_of("Tournament 1")).await.says("joined late");
    // ann is playing, so she may take out only someone who is late.
    let make_bob_late = "UPDATE games SET deadline = app_now() + '1 hour'
                         WHERE white_id = (SELECT id FROM players WHERE name = 'bob')";
    club.database.execute(make_bob_late).await;
    let question = hall.say(ann, room, "!tournament withdraw name bob").await;
    hall.say(ann, room, &question.number_of("Take out")).await.says("ann took bob out");
    play_out(&hall, room, 1).await;
    hall.wait_for_post(ann, room, 0, "Final standings: alice wins").await;
    assert_eq!(games(club, "'bob' IN (w.name, b.name)").await.len(), 2);

    for user in [ben, cat] {
        hall.say(user, room, "!tournament join").await;
    }
    hall.say(ann, room, "!tournament start").await;
    play_out(&hall, room, 2).await;
    hall.wait_for_post(ann, room, 0, "Final standings: ben wins").await;
    let (number, ..) = games(club, "tournament_number = 2 AND w.name = 'cat'").await[0];
    let question = hall.say(ann, room, &format!("!adjudicate {number} draw")).await;
    hall.tell(ann, room, reply_to(&question, &question.number_of("Change the result"))).await;
    let corrected = hall.wait_for_post(ann, room, 0, "1. ben 1½").await;
    let table = hall.ask(ben, room, reply_to(&corrected, &corrected.number_of("Season"))).await;
    table.says("2 events.").says("1. alice 6 from 1 event, 1 won").says("cat ½ from 2 events");
    // The event that was started early has used up its date.
    let third =
        format!("tournaments WHERE starts_at > app_now() + interval '{} s'", (13 * DAY).as_secs());
    assert_eq!(club.database.count(&third).await, 1);
    hall.close().await;
}
