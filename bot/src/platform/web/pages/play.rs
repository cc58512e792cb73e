//! Starting a game.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Query;
use chaughts_club::browser::address;
use chaughts_club::game::TOP_LEVEL;
use chaughts_club::guide::favoured;
use chaughts_club::message::words::{armies, game_name};
use chaughts_rules::{Color, Layout, Variant};
use maud::{Markup, html};
use serde::Deserialize;

use super::layout::{Page, Section};
use super::parts::{action, club_name, notice, small_board};

#[derive(Deserialize)]
pub struct Wanted {
    pub game: Option<Layout>,
}

pub async fn show(reader: Reader, Query(wanted): Query<Wanted>) -> Drawn {
    let chosen = wanted.game.unwrap_or(Variant::Chaughts.into());
    reader.draw(Vec::new(), move |context| draw(context, chosen)).await
}

/// The three games that are offered first, and the rest.
pub fn games() -> ([Layout; 3], Vec<Layout>) {
    let first = [Variant::Chaughts.into(), Layout::FAIR, Variant::VsOrthogonal.into()];
    (first, Layout::all().filter(|layout| !first.contains(layout)).collect())
}

/// The inside of a game's card.
pub fn about_game(context: &Context, layout: Layout) -> Markup {
    let sentence = match layout.variant() {
        Variant::Chaughts if layout.is_original() => t!(context, "web-about-chaughts"),
        Variant::VsOrthogonal if layout.is_original() => t!(context, "web-about-orthogonal"),
        _ if layout == Layout::FAIR => t!(context, "web-about-fair"),
        _ => format!("{}. {}", context.words(armies(layout)), context.words(favoured(layout))),
    };
    html! {
        (small_board(&layout.start(), Color::White))
        span .about {
            strong { (context.words(game_name(layout))) }
            span .hint .sentence { (sentence) }
        }
    }
}

fn draw(context: &Context, chosen: Layout) -> Page {
    let title = t!(context, "button-new-game");
    let (first, rest) = games();
    let card = |layout: Layout| {
        html! {
            label .card .game-card .choice {
                input type="radio" name="game" value=(layout) checked[layout == chosen];
                (about_game(context, layout))
            }
        }
    };
    let mut opponents = vec![("computer".to_owned(), t!(context, "web-computer"))];
    if context.is_local {
        opponents.push(("friend".into(), t!(context, "web-friend")));
    } else if let Some(visitor) = &context.visitor {
        for sign_in in visitor.clubs() {
            let label = t!(context, "web-anyone-in", club = club_name(context, sign_in));
            opponents.extend(sign_in.club.map(|club| (club.to_string(), label)));
        }
    }
    let sides = vec![
        ("white".to_owned(), t!(context, "name-of-side", color = Color::White)),
        ("random".into(), t!(context, "web-random")),
        ("black".into(), t!(context, "name-of-side", color = Color::Black)),
    ];
    let levels = (1..=TOP_LEVEL).map(|level| (level.to_string(), level.to_string())).collect();
    let body = html! {
        form #new-game .page .new-game method="post" action=(action(address::PLAY)) {
            h1 { (title) }
            (notice(context))
            fieldset {
                legend .unseen { (t!(context, "web-which-game")) }
                div .cards { @for layout in first { (card(layout)) } }
                details .fold open[rest.contains(&chosen)] {
                    summary { (t!(context, "web-more-games")) }
                    div .cards { @for &layout in &rest { (card(layout)) } }
                }
            }
            div .options {
                (segments("opponent", &t!(context, "web-opponent"), opponents))
                (segments("side", &t!(context, "web-your-side"), sides))
                (segments("level", &t!(context, "web-level"), levels))
            }
            div .buttons .pinned { button .button .main { (t!(context, "web-start-game")) } }
        }
    };
    Page::new(title, Section::Play, body)
}

/// One of a few, with the first chosen.
fn segments(name: &str, legend: &str, options: Vec<(String, String)>) -> Markup {
    html! {
        fieldset data-for=(name) {
            legend { (legend) }
            div .segments {
                @for (index, (value, label)) in options.iter().enumerate() {
                    label { input type="radio" name=(name) value=(value) checked[index == 0]; (label) }
                }
            }
        }
    }
}
