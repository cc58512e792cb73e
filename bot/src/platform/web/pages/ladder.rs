//! The part of a ladder's page that other tournaments lack: its rungs, and whom to challenge.

use chaughts_club::browser::address;
use chaughts_club::core::PlayerId;
use chaughts_club::game::words::numbered;
use chaughts_club::message::Span;
use chaughts_club::tournament::{Play, Tournament, ladder};
use maud::{Markup, html};

use super::parts::act;
use super::tournament::{path, scrolling};
use crate::platform::web::context::Context;

pub fn challenges(context: &Context, ladder: &Tournament, me: PlayerId) -> Markup {
    html! {
        @for seed in ladder.within_reach_of(me) {
            @let player = ladder.entrants[seed].player;
            (act(&path(ladder, &format!("challenge?player={player}")), "", &t!(context, "web-challenge-player", player = Span::Name(player))))
        }
    }
}

pub fn rungs(context: &Context, ladder: &Tournament) -> Markup {
    let name = |seed: usize| context.name(ladder.entrants[seed].player);
    let rungs = html! {
        thead { tr {
            th scope="col" { (t!(context, "web-column-rank")) }
            th .wide scope="col" { (t!(context, "web-column-player")) }
            th .wide scope="col" { (t!(context, "web-column-challenging")) }
        } }
        tbody {
            @for (rung, seed) in (1..).zip(ladder.rungs()) {
                tr {
                    td { (rung) }
                    th .wide scope="row" { (name(seed)) }
                    td .wide {
                        @for fixture in ladder.open_matches().filter(|fixture| fixture.first == seed) {
                            @if let (Some(defender), Play::Games(games)) = (fixture.second, fixture.play) {
                                (name(defender))
                                @for (number, _) in games { " " a href=(address::game(number)) { (context.words(numbered(number))) } }
                            }
                        }
                    }
                }
            }
        }
    };
    html! {
        div #tables {
            @if ladder.is_over() { p .notice { (t!(context, "tournament-was-cancelled")) } }
            @if ladder.rungs().is_empty() {
                p .card .hint { (t!(context, "tournament-entrants", count = 0, players = "")) }
            } @else {
                (scrolling(&t!(context, "button-standings"), rungs))
            }
            p .hint { (context.rich(ladder::wording::rules())) }
        }
    }
}
