//! What the analysis board fetches for the position that it shows: the openings, and the engine's line.

use axum::extract::{Path, Query};
use axum::response::Html;
use chaughts_club::browser::address;
use chaughts_club::core::GameId;
use chaughts_club::message::{Marks, Picture};
use chaughts_club::say;
use chaughts_club::study::Line;
use chaughts_club::study::explorer::Openings;
use chaughts_club::study::view::Subject;
use chaughts_club::study::wording::openings::{chances_after, results};
use chaughts_club::study::wording::{best_line, chances};
use chaughts_rules::{Color, Move, Position};
use maud::{Markup, html};
use serde::Deserialize;

use super::analysis::Start;
use crate::platform::web::board::Frame;
use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Drawn, Reader};

#[derive(Deserialize)]
pub struct At {
    node: String,
}

/// The script fills it while it is open. `path` gives what goes in it.
pub fn folded(id: &str, title: &str, path: &str) -> Markup {
    html! {
        details .fold .panel id=(id) data-panel=(path) {
            summary { (title) }
            div .stack data-keep {}
        }
    }
}

pub async fn of_game(
    reader: Reader,
    Path((number, panel)): Path<(GameId, String)>,
    Query(at): Query<At>,
) -> Drawn {
    fill(reader, Subject::Game(number), &panel, at).await
}

pub async fn of_position(
    reader: Reader,
    Path(panel): Path<String>,
    Query(start): Query<Start>,
    Query(at): Query<At>,
) -> Drawn {
    fill(reader, Subject::Position(start.position()?.ok_or_else(Refusal::bad_request)?), &panel, at)
        .await
}

async fn fill(reader: Reader, subject: Subject, panel: &str, at: At) -> Drawn {
    let node = at.node.parse().map_err(|_| Refusal::bad_request())?;
    let context = reader.context(Vec::new()).await?;
    let markup = match panel {
        "openings" => openings(&context, &reader.visit().openings(subject, node).await?),
        "best-line" => {
            reader.enquiry.give_up_turn();
            // It goes on if the client hangs up, and holds its place in the engine's queue to the end.
            let thinking =
                tokio::spawn(async move { reader.visit().best_line(subject, node).await });
            match thinking.await.map_err(|_| Refusal::our_fault())?? {
                Ok((position, line)) => engine(&context, &position, &line),
                Err(why) => html! { p .hint { (context.rich(why)) } },
            }
        }
        _ => return Err(Refusal::no_such_page()),
    };
    Ok(Html(markup.into_string()))
}

fn engine(context: &Context, position: &Position, line: &Line) -> Markup {
    let Some(first) = line.moves.first() else { return html! {} };
    let for_white = if position.turn() == Color::White { line.advantage } else { -line.advantage };
    let arrow = Picture::new(position, Marks::Suggested(vec![first.clone()]))
        .marked()
        .map(|diagram| Frame::of(&diagram));
    html! {
        p data-chances=(chances(for_white)) data-arrow=(serde_json::to_string(&arrow).unwrap_or_default()) {
            (context.rich(best_line(position, line)))
        }
        button .button data-play=(first) { (t!(context, "button-play", played = first.as_str())) }
    }
}

fn openings(context: &Context, openings: &Openings) -> Markup {
    let play = |played: Move| {
        html! {
            th scope="row" { button .button data-play=(openings.position.route(played)) { (openings.written(played)) } }
        }
    };
    let games =
        |counts: [u32; 3]| html! { td { (counts.iter().sum::<u32>()) } td { (results(counts)) } };
    html! {
        @if openings.book.is_empty() {
            p .hint { (t!(context, "openings-out-of-book")) }
        } @else {
            div #book .table {
                table {
                    thead { tr {
                        th { (t!(context, "web-opening-move")) } th { (t!(context, "web-opening-chances")) }
                        th { (t!(context, "web-opening-games")) } th { (t!(context, "web-opening-results")) }
                    } }
                    @for entry in openings.book {
                        tr { (play(entry.played)) td { (chances_after(entry)) "%" } (games(entry.results)) }
                    }
                }
            }
            p .hint { (context.rich(say!("openings-book", color = openings.position.turn()))) }
        }
        @if openings.club.is_empty() {
            p .hint { (t!(context, "openings-not-in-club")) }
        } @else {
            p .hint { (context.rich(say!("openings-club"))) }
            div #in-club .table {
                table {
                    thead { tr {
                        th { (t!(context, "web-opening-move")) } th { (t!(context, "web-opening-games")) }
                        th { (t!(context, "web-opening-results")) } th { (t!(context, "web-opening-latest")) }
                    } }
                    @for known in &openings.club {
                        tr {
                            (play(known.played))
                            (games(known.results))
                            td { @for &number in &known.games { a href=(address::game(number)) { (number) } } }
                        }
                    }
                }
            }
        }
        @if openings.book.len() + openings.club.len() > 0 { p .hint { (t!(context, "openings-key")) } }
    }
}
