//! A club's best players in each game.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Query;
use chaughts_club::message::words::game_name;
use chaughts_club::rating::Ranked;
use chaughts_club::rating::wording::rating;
use chaughts_club::say;
use chaughts_rules::Layout;
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::InClub;
use super::tournament::scrolling;

pub async fn show(reader: Reader, Query(at): Query<InClub>) -> Drawn {
    let live = reader.live_lists().await?;
    let (at, from) = at.of(&reader.visitor);
    let mut boards = reader.visit().leaders(from).await?;
    boards.retain(|(_, rows)| !rows.is_empty());
    let players = boards.iter().flat_map(|(_, rows)| rows).map(|row| row.player).collect();
    reader.draw(players, move |context| draw(context, at, &boards).live(live)).await
}

fn draw(context: &Context, at: InClub, boards: &[(Layout, Vec<Ranked>)]) -> Page {
    let body = html! {
        div .page {
            (at.heading(context, "/leaderboard"))
            div .beside {
                @for (layout, rows) in boards {
                    @let name = context.words(game_name(*layout));
                    section { h2 { (name) } (scrolling(&name, table(context, rows))) }
                }
            }
            @if boards.is_empty() {
                p .card .hint { (context.rich(say!("leaderboard-empty"))) }
            } @else {
                p .hint { (t!(context, "rating-provisional")) }
            }
        }
    };
    Page::new(t!(context, "web-leaderboard"), Section::Club, body)
}

fn table(context: &Context, rows: &[Ranked]) -> Markup {
    html! {
        thead { tr {
            th scope="col" { (t!(context, "web-column-rank")) }
            th .wide scope="col" { (t!(context, "web-column-player")) }
            th scope="col" { (t!(context, "web-column-rating")) }
            th scope="col" { (t!(context, "web-menu-games")) }
        } }
        tbody {
            @for (rank, row) in (1..).zip(rows) {
                tr {
                    td { (rank) }
                    th .wide scope="row" { (context.name(row.player)) }
                    td { b { (rating(&row.rating)) } }
                    td { (row.rating.history.len()) }
                }
            }
        }
    }
}
