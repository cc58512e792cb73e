//! Results and the club's game, in a room that is linked with a channel.

use serde_json::json;

use super::links::code;
use super::rig::{Hall, Kind, reply_to, text};
use crate::support::{DAY, assert_says, eventually};
use crate::votes::{answered, start, vote};

#[tokio::test]
async fn a_linked_room_hears_of_results_and_votes_with_one_voice_for_a_linked_player() {
    let hall = Hall::open().await;
    let club = &hall.club;
    let (ben, cat) = (&hall.ben, &hall.cat);
    let room = &hall.room(Kind::Plain).await;
    hall.say(&hall.ann, room, &code(&hall, "channel").await).await.says("has linked");
    let direct = &hall.direct_chat(cat).await;
    hall.say(cat, direct, &code(&hall, "account").await).await.says("are linked");

    club.resign(club.bob, club.rated_game(json!({})).await).await;
    hall.wait_for_post(ben, room, 0, "bob resigns").await.says("Challenge the winner");

    let game = start(club).await;
    let board = hall.wait_for_post(ben, room, 0, "cast it in our direct chat").await;
    let posts = hall.posts(ben, room).await.len();
    ben.send(room, text("!move 2 e2-e3")).await;
    eventually("ben has voted", async || club.database.count("votes").await == 1).await;
    hall.delivered().await;
    assert_eq!(hall.posts(ben, room).await.len(), posts);

    // cat is alice.
    vote(club, club.alice, game, "a2-a3").await;
    hall.say(cat, direct, "practice white").await;
    cat.send(room, reply_to(&board, &board.number_of("Vote in private"))).await;
    hall.wait_for_post(cat, direct, 0, "It is the club's move").await;
    // It could be meant for her own game too.
    let question = hall.say(cat, direct, "move e2-e3").await;
    hall.say(cat, direct, &question.number_of("Game 2")).await.says("Your vote is for e2-e3");
    assert_eq!(hall.posts(ben, room).await.len(), posts);

    // The count waits for a room that was cut off at the deadline.
    hall.delivered().await;
    club.pass(DAY).await;
    let back = "platforms WHERE platform = 'matrix' AND seen_at > app_now() - interval '1 hour'";
    eventually("Matrix is back", async || club.database.count(back).await == 1).await;
    assert!(club.database.moves(2).await.is_empty());
    club.discord.advance_clock(DAY / 12);
    club.database.advance_clock(DAY / 12, &["discord", "matrix"]).await;
    assert_says(&answered(club, game, 1).await, "The votes were for `e2-e3` (2).");
    hall.wait_for_post(ben, room, 0, "The votes were for e2-e3 (2).").await;
    hall.close().await;
}
