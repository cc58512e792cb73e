use chaughts_rules::{Color, Position, Variant};
use serde_json::{Value, json};

use super::rig::{Event, Hall, Kind, Table, in_thread, reply_to, text};
use crate::support::{DAY, greedy_move, is_risky};

/// The written moves of a whole game of vs-checkers, the shortest of some seeded ones in which
/// the bot asks about no move.
pub fn whole_game() -> Vec<(Color, String)> {
    let play = |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = Position::start(Variant::named("vs-checkers").unwrap());
        let mut earlier = Vec::new();
        let mut moves = Vec::new();
        while position.outcome(&earlier).is_none() {
            let route = greedy_move(&position, &mut rng);
            if is_risky(&position, &route) {
                return Vec::new();
            }
            moves.push((position.turn(), position.write_move(&route)));
            earlier.push(position);
            position = position.after(route.to_move());
        }
        moves
    };
    (0..200).map(play).filter(|moves| moves.len() >= 10).min_by_key(Vec::len).unwrap()
}

pub fn written(moves: Vec<(Color, String)>) -> Vec<String> {
    moves.into_iter().map(|(_, text)| text).collect()
}

#[tokio::test]
async fn a_whole_game_is_played_in_an_encrypted_room() {
    let hall = Hall::open().await;
    let room = hall.room(Kind::Encrypted).await;
    let table = hall.game(&room, "vs-checkers").await;
    hall.last_post(&hall.ann, &room).await.assert_notifies(&hall.ann);

    let before = hall.posts(&hall.ann, &room).await.len();
    hall.club.database.advance_clock(DAY * 5 / 2, &["discord", "matrix"]).await;
    hall.wait_for_post(&hall.ann, &room, before, "Game 1").await.assert_notifies(&hall.ann);

    let moves = whole_game();
    for (color, written) in &moves {
        let (mover, next) = match color {
            Color::White => (&hall.ann, &hall.ben),
            Color::Black => (&hall.ben, &hall.ann),
        };
        let sent = mover.send(&room, in_thread(&table.thread, written)).await;
        let mut answers = hall.answers_to(next, &sent).await;
        answers.retain(|post| !post.body().contains("Challenge the winner"));
        let [board]: [Event; 1] = answers.try_into().unwrap();
        board.says(written).assert_notifies(next);
        assert!(board.sealed && board.thread() == Some(&table.thread), "{board:?}");
        assert!(board.is_image() && board.content["url"].is_null());
        let measured: Value = next.call("measure_png", &[json!(board.content)]).await;
        assert_eq!(board.content["info"], measured);
    }
    hall.wait_for_post(&hall.cat, &room, 0, "Rematch").await.says("wins against");
    let result = hall.wait_for_post(&hall.cat, &room, 0, "Challenge the winner").await;
    assert!(result.is_image() && result.thread().is_none(), "{result:?}");
    assert_eq!(hall.moves(1).await, written(moves));
    hall.close().await;
}

#[tokio::test]
async fn the_picker_takes_numbers_and_reactions() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ann = &hall.ann;
    let ben = &hall.ben;
    let challenge = "!challenge ben white vs-checkers 7k/8/3p1p2/8/3p4/2D5/8/8 w - -";
    let challenge = hall.say(ann, room, challenge).await;
    hall.assert_ignored(&hall.cat, room, text("1")).await;
    let first = hall.say(ben, room, &challenge.number_of("Accept")).await;
    let table = Table::of(&first);

    hall.assert_ignored(ann, room, in_thread(&table.thread, "+1")).await;
    let mut step = hall.say_at(ann, &table, &first.number_of("c3xe5xc7")).await;
    hall.ask(ann, room, reply_to(&step, "99")).await.says("not one of the choices");
    step = hall.ask(ann, room, reply_to(&step, &step.number_of("Play"))).await;

    for label in ["Kh8-g8", "Play"] {
        let keycap = format!("{}\u{fe0f}\u{20e3}", step.number_of(label));
        step = hall.answers_to(ben, &ben.react(&step, &keycap).await).await.pop().unwrap();
        assert_eq!(step.thread(), Some(table.thread.as_str()));
    }
    assert!(hall.answers_to(ann, &ann.react(&step, "👍").await).await.is_empty());
    hall.ask(ann, room, reply_to(&first, "1")).await.says("earlier position");
    assert_eq!(hall.moves(1).await, ["c3xe5xc7", "Kh8-g8"]);
    hall.close().await;
}

#[tokio::test]
async fn secrets_go_by_direct_message() {
    let hall = Hall::open().await;
    let room = &hall.room(Kind::Encrypted).await;
    let ben = &hall.ben;
    let table = hall.game(room, "").await;
    for command in ["!analyse", "!if", "!link account"] {
        let answers = hall.tell(ben, room, in_thread(&table.thread, command)).await;
        let [answer]: [Event; 1] = answers.try_into().unwrap();
        answer.says("direct message");
    }
    let direct = &hall.accept_direct_chat(ben).await;
    let [board, analysis, lines, code]: [Event; 4] =
        hall.posts(ben, direct).await.try_into().unwrap();
    assert!(board.is_image() && code.says("/link code:").sealed);
    lines.says("no conditional moves");
    hall.ask(ben, direct, reply_to(&analysis, &analysis.number_of("Pawn a2"))).await.says("Where");

    let public = hall.posts(ben, room).await.len();
    hall.say(ben, direct, "if e2-e4, a7-a6").await.says("Saved");
    assert_eq!(hall.posts(ben, room).await.len(), public);
    hall.say_at(&hall.ann, &table, "e2-e4").await.says("a7-a6");
    hall.say(&hall.ann, &hall.direct_chat(&hall.ann).await, "a2-a3").await.says("You played");

    // A chat that someone else has entered is no longer private.
    ben.manage(direct, "invite", &hall.cat.id).await;
    hall.say(ben, direct, "!link account").await.says("direct message");
    hall.last_post(ben, &hall.accept_direct_chat(ben).await).await.says("/link code:");
    hall.close().await;
}
