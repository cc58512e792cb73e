//! Two homeservers: the bot, ann and cat on one, and ben on the other.

use std::cell::Cell;
use std::time::Duration;

use chaughts_rules::Color;

use super::games::{whole_game, written};
use super::rig::{Clients, Hall, Kind, Synapse, UNLIMITED, User, in_thread, text};
use crate::support::{Database, eventually};

async fn played(hall: &Hall, plies: usize) {
    eventually("the move is played", async || hall.moves(1).await.len() == plies).await;
    hall.delivered().await;
}

#[tokio::test]
async fn a_move_that_arrives_behind_later_talk_is_played_once() {
    let [near, far] = Synapse::pair(UNLIMITED).await;
    let mut hall = Hall::with(near.clone(), Some(&far), Database::create().await).await;
    let room = &hall.room(Kind::Plain).await;
    let table = hall.game(room, "").await;
    let moves = ["a2-a3", "a7-a6", "c2-c3", "c7-c6", "e2-e3", "e7-e6"];
    // With over ten events after it, a move comes in no sync: the homeserver leaves a hole.
    let cases = [(0, false), (0, true), (15, false)];
    for (round, (talk_after, is_bot_down)) in cases.into_iter().enumerate() {
        let board = hall.say_at(&hall.ann, &table, moves[2 * round]).await;
        hall.ben.wait_for(&board).await;
        near.stop().await;
        let mut last = hall.ben.send(room, in_thread(&table.thread, moves[2 * round + 1])).await;
        for _ in 0..talk_after {
            last = hall.ben.send(room, text("anyone there?")).await;
        }
        far.stop().await;
        near.start().await;
        for _ in 0..3 + talk_after {
            hall.assert_ignored(&hall.cat, room, text("quiet here")).await;
        }
        if is_bot_down {
            hall.club.bot.kill();
        }
        far.start().await;
        // Any traffic tells a homeserver that its peer is back.
        hall.ben.rename(&format!("ben {round}")).await;
        hall.ann.wait_for(&last).await;
        if is_bot_down {
            hall.restart(&[]).await;
        }
        played(&hall, 2 * round + 2).await;
    }
    hall.restart(&[]).await;
    hall.assert_ignored(&hall.cat, room, text("all done")).await;
    assert_eq!(hall.moves(1).await, moves);
    let posts = hall.posts(&hall.ann, room).await;
    assert!(!posts.iter().any(|post| post.body().contains("not your turn")));
    hall.close().await;
}

#[tokio::test]
async fn a_whole_game_crosses_two_servers_under_their_own_rate_limits_while_others_talk() {
    let [near, far] = Synapse::pair(None).await;
    let hall = Hall::with(near.clone(), Some(&far), Database::create().await).await;
    let room = &hall.room(Kind::Encrypted).await;
    let mut talkers = Vec::new();
    for server in [&near, &near, &far] {
        let talker = User::register(&Clients::of(server), "talker").await;
        talker.join_via(room, &near).await;
        talkers.push(talker);
    }
    let table = hall.game(room, "vs-checkers").await;
    let moves = whole_game();
    let is_over = Cell::new(false);
    let lines = Cell::new(0);
    let talk = async |talker: &User| {
        while !is_over.get() {
            talker.send(room, text("who is winning?")).await;
            lines.update(|lines| lines + 1);
            tokio::time::sleep(Duration::from_secs(3)).await;
        }
    };
    let play = async {
        for (ply, (color, written)) in (1..).zip(&moves) {
            let mover = if *color == Color::White { &hall.ann } else { &hall.ben };
            // Talk at the same instant as a move is what sorts ahead of it.
            let moving = mover.send(room, in_thread(&table.thread, written));
            tokio::join!(moving, hall.cat.send(room, text("good move")));
            played(&hall, ply).await;
        }
        is_over.set(true);
    };
    tokio::join!(play, talk(&talkers[0]), talk(&talkers[1]), talk(&talkers[2]));

    assert_eq!(hall.moves(1).await, written(moves.clone()));
    let posts = hall.posts(&hall.ann, room).await;
    posts.last().unwrap().says("wins against");
    let boards =
        posts.iter().filter(|post| post.thread().is_some() && post.body().contains(" played "));
    assert_eq!(boards.count(), moves.len());
    assert!(lines.get() > moves.len() && near.times_throttled(&hall.bot) > 0);
    hall.close().await;
}
