//! What a move by choices costs over a whole game. Run with `--nocapture` to see the figures.

use crate::matrix::rig::{Event, Hall, Kind, in_thread};
use crate::support::{Club, best_choice, eventually, greedy_move};
use chaughts_club::button::Button;
use chaughts_rules::{Position, Route, Variant};
use loopback_discord::Route as Request;
use serde_json::json;

/// A seeded game of vs-orthogonal, from start to end.
fn game() -> Vec<(Position, Route)> {
    let mut position = Position::start(Variant::VsOrthogonal);
    let mut rng = fastrand::Rng::with_seed(3);
    let mut moves = Vec::new();
    while position.outcome(&[]).is_none() {
        let route = greedy_move(&position, &mut rng);
        let before = position;
        position = position.after(route.to_move());
        moves.push((before, route));
    }
    moves
}

#[tokio::test]
async fn a_move_on_discord_takes_under_three_taps_and_two_without_the_last_look() {
    let club = Club::open().await;
    let moves = game();
    let requests = || {
        [Request::Callback, Request::Edit, Request::Post, Request::EditPost]
            .map(|route| club.discord.requests(route))
    };
    for most in [3.0, 2.0] {
        let table = club.game(json!({"variant": "vs-orthogonal"})).await;
        let before = requests();
        let mut taps = 0;
        for (position, route) in &moves {
            let user = [club.alice, club.bob][position.turn() as usize];
            taps += club.tap_out(user, &club.last_post(table.place).await, position, route).await;
        }
        club.delivered().await;
        let sent: usize = requests().iter().zip(before).map(|(now, before)| now - before).sum();
        let each = |count: usize| count as f64 / moves.len() as f64;
        println!(
            "Discord, {} moves: {:.2} taps and {:.2} requests each",
            moves.len(),
            each(taps),
            each(sent)
        );
        assert!(each(taps) < most);
        let with_buttons = || {
            club.discord
                .messages(table.place)
                .iter()
                .filter(|post| !post.files.is_empty() && !post.buttons.is_empty())
                .count()
        };
        eventually("only the last board has buttons", async || with_buttons() == 1).await;
        for user in [club.alice, club.bob] {
            club.ask(user, club.channel, "settings", json!({"lastlook": "off"})).await;
        }
    }
    club.close().await;
}

#[tokio::test]
async fn a_move_by_numbers_on_matrix_adds_under_three_messages() {
    let hall = Hall::open().await;
    let moves = game();
    let room = &hall.room(Kind::Plain).await;
    for most in [3.0, 2.0] {
        let table = hall.game(room, "vs-orthogonal").await;
        let before = hall.cat.timeline(room).await.len();
        let mut shown = hall.last_post(&hall.ann, room).await;
        let mut numbers = 0;
        for (position, route) in &moves {
            let user = [&hall.ann, &hall.ben][position.turn() as usize];
            loop {
                let mut choices: Vec<Button> =
                    serde_json::from_value(shown.content["org.chaughts.post"]["choices"].clone())
                        .unwrap();
                if shown.body().contains("]\u{a0}Back") {
                    choices[shown.number_of("Back").parse::<usize>().unwrap() - 1] = Button::Help;
                }
                let number = best_choice(position, route, &choices) + 1;
                let answers =
                    hall.tell(user, room, in_thread(&table.thread, &number.to_string())).await;
                shown = answers
                    .into_iter()
                    .filter(|post| !is_channel_news(post))
                    .rfind(|post| {
                        post.body().contains("Game") && !post.body().contains("only one legal move")
                    })
                    .unwrap();
                numbers += 1;
                if shown.body().contains(" played ") {
                    break;
                }
            }
        }
        let mut events = hall.cat.timeline(room).await.split_off(before);
        events.retain(|event| event.sender == hall.bot && !is_channel_news(event));
        let each = |count: usize| count as f64 / moves.len() as f64;
        let uploads = events.iter().filter(|event| event.is_image()).count();
        let messages =
            events.iter().filter(|event| event.is_message() && event.edits().is_none()).count();
        println!(
            "Matrix, {} moves: {:.2} numbers, {:.2} new messages, {:.2} events and {:.2} uploads each",
            moves.len(),
            each(numbers),
            each(messages),
            each(events.len()),
            each(uploads)
        );
        assert!(each(messages) < most && uploads == moves.len());
        for user in [&hall.ann, &hall.ben] {
            hall.say(user, room, "!settings lastlook off").await;
        }
    }
    hall.close().await;
}

/// The game's result is the room's news, and no part of a move.
fn is_channel_news(event: &Event) -> bool {
    event.is_message() && event.edits().is_none() && event.thread().is_none()
}
