//! Starting a game.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Query;
use chaughts_club::browser::address;
use chaughts_club::core::Pace;
use chaughts_club::game::{DEFAULT_DAYS, TOP_LEVEL};
use chaughts_club::guide::FAIR_GAME;
use chaughts_club::lobby::games;
use chaughts_club::lobby::wording::about;
use chaughts_club::message::words::{game_name, pace};
use chaughts_club::pool::wording::{PACES, privacy};
use chaughts_rules::{Color, Layout};
use maud::{Markup, html};
use serde::Deserialize;

use super::layout::{Page, Section};
use super::parts::{action, club_name, notice, small_board};

#[derive(Deserialize)]
pub struct Wanted {
    pub game: Option<Layout>,
}

pub async fn show(reader: Reader, Query(wanted): Query<Wanted>) -> Drawn {
    let chosen = wanted.game.unwrap_or(FAIR_GAME);
    let has_pool = reader.visit().way_into_pool().await?.is_some();
    reader.draw(Vec::new(), move |context| draw(context, chosen, has_pool)).await
}

/// The inside of a game's card.
pub fn about_game(context: &Context, layout: Layout) -> Markup {
    let sentence = context.words(about(layout));
    html! {
        (small_board(&layout.start(), Color::White))
        span .about {
            strong { (context.words(game_name(layout))) }
            span .hint .sentence { (sentence) }
        }
    }
}

fn draw(context: &Context, chosen: Layout, has_pool: bool) -> Page {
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
        if has_pool {
            opponents.insert(0, ("pool".into(), t!(context, "button-find-an-opponent")));
        }
        opponents.push(("invited".into(), t!(context, "web-invited")));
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
    let paces = PACES.map(|days| (days.to_string(), context.words(pace(Pace::Days(days))))).into();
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
                (segments("opponent", &t!(context, "web-opponent"), opponents, None))
                (segments("side", &t!(context, "web-your-side"), sides, None))
                (segments("level", &t!(context, "web-level"), levels, None))
                (segments("days", &t!(context, "web-pace"), paces, Some(DEFAULT_DAYS.to_string())))
            }
            @if let Some(me) = context.me().filter(|_| has_pool) {
                p .hint data-for="days" { (context.rich_without_links(privacy(me))) }
            }
            div .buttons .pinned { button .button .main { (t!(context, "web-start-game")) } }
        }
    };
    Page::new(title, Section::Play, body)
}

/// One of a few. With no `chosen`, the first is.
fn segments(
    name: &str,
    legend: &str,
    options: Vec<(String, String)>,
    chosen: Option<String>,
) -> Markup {
    let chosen = chosen.or(options.first().map(|(value, _)| value.clone()));
    html! {
        fieldset data-for=(name) {
            legend { (legend) }
            div .segments {
                @for (value, label) in &options {
                    label { input type="radio" name=(name) value=(value) checked[chosen.as_ref() == Some(value)]; (label) }
                }
            }
        }
    }
}
