//! A club's tournaments, and the table of a season.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::{Path, Query};
use chaughts_club::browser::address;
use chaughts_club::core::TournamentId;
use chaughts_club::message::words::{game_name, half_points};
use chaughts_club::say;
use chaughts_club::tournament::season::{Total, totals};
use chaughts_club::tournament::view::TournamentList;
use chaughts_club::tournament::wording::stage;
use chaughts_club::tournament::{Stage, Tournament};
use maud::html;

use super::layout::{Page, Section};
use super::parts::InClub;
use super::tournament::{scrolling, title};

const EVENTS_PER_PAGE: usize = 12;

pub async fn show(reader: Reader, Query(at): Query<InClub>) -> Drawn {
    let live = reader.live_lists().await?;
    let (at, from) = at.of(&reader.visitor);
    let list = reader.visit().tournaments(from, at.page.into(), EVENTS_PER_PAGE).await?;
    let winners = list.tournaments.iter().flat_map(Tournament::winners).collect();
    reader.draw(winners, move |context| draw(context, at, &list).live(live)).await
}

pub async fn season(reader: Reader, Path(number): Path<TournamentId>) -> Drawn {
    let live = reader.live_lists().await?;
    let (_, events) = reader.visit().season(number).await?;
    let totals = totals(&events);
    let players = totals.iter().map(|total| total.player).collect();
    reader.draw(players, move |context| draw_season(context, number, &totals).live(live)).await
}

fn draw(context: &Context, at: InClub, list: &TournamentList) -> Page {
    let body = html! {
        div .page {
            (at.heading(context, "/events"))
            @if list.tournaments.is_empty() {
                p .card .hint { (context.rich(say!("web-no-events"))) }
            } @else {
                ul .cards {
                    @for tournament in &list.tournaments {
                        li {
                            a .card .about href=(address::tournament(tournament.number)) {
                                strong { (title(context, tournament)) }
                                span { (context.words(game_name(tournament.format.layout))) }
                                span .state .urgent[tournament.stage == Stage::Open] { (context.rich_without_links(stage(tournament))) }
                            }
                        }
                    }
                }
            }
            (at.paging(context, "/events", list.page + 1 < list.pages))
        }
    };
    Page::new(t!(context, "web-menu-events"), Section::Club, body)
}

fn draw_season(context: &Context, number: TournamentId, totals: &[Total]) -> Page {
    let title = t!(context, "season-table");
    let table = html! {
        thead { tr {
            th scope="col" { (t!(context, "web-column-rank")) }
            th .wide scope="col" { (t!(context, "web-column-player")) }
            th scope="col" { (t!(context, "web-column-points")) }
            th scope="col" { (t!(context, "web-menu-events")) }
            th scope="col" { (t!(context, "web-column-wins")) }
        } }
        tbody {
            @for total in totals {
                tr {
                    td { (total.rank_among(totals)) }
                    th .wide scope="row" { (context.name(total.player)) }
                    td { b { (half_points(total.halves)) } }
                    td { (total.events) }
                    td { (total.wins) }
                }
            }
        }
    };
    let body = html! {
        div .page .narrow {
            h1 { (title) }
            @if totals.is_empty() {
                p .card .hint { (t!(context, "season-not-begun")) }
            } @else {
                (scrolling(&title, table))
                p .hint { (t!(context, "season-scoring")) }
            }
            div .buttons { a .button href=(address::tournament(number)) { (t!(context, "tournament-number", number)) } }
        }
    };
    Page::new(title, Section::Club, body)
}
