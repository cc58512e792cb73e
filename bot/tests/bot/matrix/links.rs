use std::time::Duration;

use chaughts_rules::Color;
use loopback_discord::Message;
use serde_json::json;

use super::games::{whole_game, written};
use super::rig::{Event, Hall, Kind, Table};
use crate::invitations::invite;
use crate::pool::{look, newest};
use crate::support::{Game, assert_says};

/// The command for Matrix in a message that hands out a code.
fn command_in(message: &str) -> String {
    message[message.find("!link ").expect(message)..][.."!link 0000-0000-0000".len()].to_owned()
}

async fn on_discord(hall: &Hall, command: &str, option: &str, value: &str) -> Message {
    hall.club.ask(hall.club.alice, hall.club.channel, command, json!({option: value})).await
}

/// alice asks for a code on Discord.
pub async fn code(hall: &Hall, subject: &str) -> String {
    let answer = on_discord(hall, "link", "what", subject).await;
    assert!(answer.ephemeral);
    command_in(&answer.content)
}

/// alice makes an open challenge on Discord and takes White, and ben accepts it on Matrix.
async fn cross_game(hall: &Hall, room: &str) -> (Game, Table) {
    let club = &hall.club;
    let options = json!({"variant": "vs-checkers", "side": "white"});
    club.ask(club.alice, club.channel, "challenge", options).await;
    hall.last_post(&hall.ben, room).await.says("alice challenges anyone");
    let table = Table::of(&hall.say(&hall.ben, room, "!accept").await);
    let (place, _) = club.discord.threads(club.channel).pop().unwrap();
    (Game { number: club.database.count("challenges").await, place }, table)
}

#[tokio::test]
async fn a_whole_game_is_played_between_matrix_and_discord() {
    let hall = Hall::open().await;
    hall.ben.rename("@everyone").await;
    let club = &hall.club;
    let room = &hall.room(Kind::Encrypted).await;
    let other_room = &hall.room(Kind::Plain).await;
    let other_channel = club.discord.channel(club.guild);
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await.says("has linked");
    assert_says(&club.last_post(club.channel).await, "has linked");
    let (game, table) = cross_game(&hall, room).await;

    let last_in_thread = async || {
        hall.delivered().await;
        let mut posts = hall.posts(&hall.ben, room).await.into_iter();
        posts.rfind(|post| post.thread() == Some(&table.thread)).unwrap()
    };
    let moves = whole_game();
    for (color, written) in &moves {
        if *color == Color::White {
            club.play(club.alice, game, written).await;
            last_in_thread().await.says(written).assert_notifies(&hall.ben);
        } else {
            hall.say_at(&hall.ben, &table, written).await;
            last_in_thread().await.says(written);
            let post = club.last_post(game.place).await;
            assert_says(&post, written);
            assert_eq!(post.notified, [club.alice]);
        }
    }
    assert_eq!(hall.moves(1).await, written(moves.clone()));
    hall.last_post(&hall.ben, room).await.says("wins against");
    let on_matrix = hall.posts(&hall.ben, room).await;
    let on_discord = club.discord.messages(game.place);
    let is_board = |post: &&Event| post.is_image() && post.thread() == Some(&table.thread);
    assert_eq!(on_matrix.iter().filter(is_board).count(), moves.len() + 1);
    assert_eq!(on_discord.iter().filter(|post| !post.files.is_empty()).count(), moves.len() + 1);
    assert!(
        on_discord
            .iter()
            .chain(&club.discord.messages(club.channel))
            .all(|post| !post.notified_everyone)
    );

    assert!(club.discord.messages(other_channel).is_empty());
    assert_eq!(hall.posts(&hall.ben, other_room).await.len(), 2, "the welcome's picture and text");
    hall.say(&hall.ben, other_room, "!board 1").await.says("no game 1 here");
    hall.close().await;
}

#[tokio::test]
async fn moderators_link_and_unlink_with_codes_that_work_once_and_briefly() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    hall.say(ben, room, "!link channel").await.says("Only a moderator");
    let refusal = club.ask(club.bob, club.channel, "link", json!({"what": "channel"})).await;
    assert_says(&refusal, "Only a moderator");
    let spent = code(&hall, "channel").await;
    hall.say(ben, room, &spent).await.says("Only a moderator");
    hall.say(ann, room, &spent).await.says("wrong, used or expired");
    let old = code(&hall, "channel").await;
    club.database.advance_clock(Duration::from_secs(601), &["discord", "matrix"]).await;
    hall.say(ann, room, &old).await.says("wrong, used or expired");

    hall.say(ann, room, "!link channel").await.says("direct message");
    let secret = hall.last_post(ann, &hall.accept_direct_chat(ann).await).await;
    let digits = secret.body().split_once("code:").unwrap().1.split(' ').next().unwrap();
    assert_says(&on_discord(&hall, "link", "code", digits).await, "has linked");
    assert_says(&on_discord(&hall, "link", "code", digits).await, "wrong, used or expired");
    hall.last_post(ann, room).await.says("has linked");

    hall.say(ben, room, "!challenge white").await;
    let challenge = club.last_post(club.channel).await;
    let unlinked = club.discord.channel(club.guild);
    let refusal = club.ask(club.bob, unlinked, "accept", json!({"challenge": 1})).await;
    assert_says(&refusal, "no challenge 1 here");
    assert_says(&club.press(club.bob, &challenge, "Accept").await, "has begun");
    let table = Table::of(&hall.last_post(ben, room).await);

    hall.say(ben, room, "!unlink channel").await.says("Only a moderator");
    hall.say(ann, room, "!unlink channel").await.says("ended the link");
    hall.say(ann, room, "!challenge").await.says("Challenge 2");
    assert_says(&club.last_post(club.channel).await, "ended the link");
    let refusal = club.ask(club.bob, club.channel, "accept", json!({"challenge": 2})).await;
    assert_says(&refusal, "no challenge 2 here");

    hall.say_at(ben, &table, "e2-e4").await;
    let (place, _) = club.discord.threads(club.channel).pop().unwrap();
    club.play(club.bob, Game { number: 1, place }, "a7-a6").await;
    hall.last_post(ben, room).await.says("a7-a6").assert_notifies(ben);
    hall.close().await;
}

#[tokio::test]
async fn a_person_links_two_accounts_and_moves_from_either() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    let ben = &hall.ben;
    let cat = &hall.cat;
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await;
    let (game, table) = cross_game(&hall, room).await;
    let refusal = hall.say(ben, &hall.direct_chat(ben).await, &code(&hall, "account").await).await;
    refusal.says("share a running game");

    let direct = &hall.direct_chat(cat).await;
    let overheard = code(&hall, "account").await;
    hall.say(cat, room, &overheard).await.says("cancelled that code");
    hall.say(cat, direct, &overheard).await.says("wrong, used or expired");
    hall.say(cat, direct, &code(&hall, "account").await).await.says("are linked");

    hall.say_at(cat, &table, "a3-b4").await.assert_notifies(ben);
    hall.say_at(ben, &table, "h7-h6").await;
    assert_eq!(club.last_post(game.place).await.notified, [club.alice]);
    club.play(club.alice, game, "g3-h4").await;
    assert_eq!(hall.moves(1).await, ["a3-b4", "h7-h6", "g3-h4"]);

    club.ask(club.alice, club.channel, "challenge", json!({})).await;
    hall.delivered().await;
    hall.say(cat, room, "!accept 2").await.says("cannot play yourself");
    hall.say(cat, direct, "!unlink account").await.says("Finish your running games");
    let question = hall.say_at(cat, &table, "!resign").await;
    hall.say_at(cat, &table, &question.number_of("Resign")).await.says("resigns.");
    hall.say(cat, direct, "!unlink account").await.says("on its own again");
    hall.say(cat, direct, "!games").await.says("no games");
    hall.close().await;
}

#[tokio::test]
async fn linking_during_a_vacation_stops_both_accounts_clocks() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let direct = &hall.direct_chat(&hall.ann).await;
    club.game(json!({})).await;
    hall.game(&hall.room(Kind::Plain).await, "").await;
    hall.say(&hall.ann, direct, "!vacation 10").await.says("on vacation");
    hall.say(&hall.ann, direct, &code(&hall, "account").await).await.says("are linked");
    for game in [1, 2] {
        assert_eq!(club.database.hours_left(game).await, 13 * 24);
    }
    hall.close().await;
}

#[tokio::test]
async fn the_pool_and_a_code_join_discord_and_matrix_with_no_link() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    look(club, club.alice, club.channel, "Chaughts").await;
    let mut menu = hall.say(&hall.ben, room, "!play").await;
    for label in ["Find an opponent", "Chaughts"] {
        menu = hall.say(&hall.ben, room, &menu.number_of(label)).await;
    }
    hall.wait_for_post(&hall.ben, room, 0, "You were both looking").await;
    assert_says(
        &club.last_post(newest(club, club.channel).await.place).await,
        "You were both looking",
    );

    let (_, code) = invite(club).await;
    let direct = &hall.direct_chat(&hall.cat).await;
    hall.say(&hall.cat, direct, &format!("play {code}")).await;
    hall.wait_for_post(&hall.cat, direct, 0, "Game 2").await;
    club.delivered().await;
    let threads = club.discord.threads(club.channel).into_iter().map(|(id, _)| id);
    for post in threads.chain([club.channel]).flat_map(|place| club.discord.messages(place)) {
        assert!(!post.content.contains("localhost"), "{}", post.content);
    }
    hall.close().await;
}
