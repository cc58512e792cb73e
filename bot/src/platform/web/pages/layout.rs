//! What surrounds every page: its head, the header and the menu.

use chaughts_club::browser::address;
use maud::{DOCTYPE, Markup, html};
use serde_json::json;

use super::parts::{Icon, icon};
use crate::platform::web::assets;
use crate::platform::web::context::Context;

pub struct Page {
    pub title: String,
    pub section: Section,
    pub body: Markup,
    /// Where the script hears of changes to it.
    pub live: Option<String>,
}

/// The entry of the menu that a page belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Games,
    Play,
    Learn,
    Puzzles,
    Club,
    Rules,
    Analysis,
    Other,
}

impl Page {
    pub fn new(title: String, section: Section, body: Markup) -> Page {
        Page { title, section, body, live: None }
    }

    pub fn live(self, address: String) -> Page {
        Page { live: Some(address), ..self }
    }
}

pub fn draw(context: &Context, page: Page) -> String {
    let count = context.waiting.len();
    let theme = assets::theme_name(context.settings().theme.into());
    let markup = html! {
        (DOCTYPE)
        html lang=(context.language()) data-build=(assets::path("")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title {
                    @if count > 0 { "(" (count) ") " }
                    @if page.title != "Chaughts" { (page.title) " · " }
                    "Chaughts"
                }
                link rel="icon" href=(assets::path("white-c.png"));
                link rel="apple-touch-icon" href=(assets::path("icon.png"));
                link rel="manifest" href=(assets::path("site.webmanifest"));
                link rel="stylesheet" href=(assets::path("style.css"));
                @for (name, _) in assets::SCRIPTS { link rel="modulepreload" href=(assets::path(name)); }
                script type="module" src=(assets::path("main.js")) {}
            }
            body data-theme=(theme) data-live=[page.live] data-words=(script_words(context))
                data-stranger[context.visitor.is_none()] {
                header {
                    a .brand href=(address::HOME) { (mark()) "Chaughts" }
                    (menu(context, page.section))
                    (account(context))
                }
                main tabindex="-1" {
                    p #trouble role="alert" data-keep {}
                    noscript { p .notice { (t!(context, "web-needs-javascript")) } }
                    (page.body)
                    dialog #signing aria-labelledby="signing-title" {
                        (mark())
                        h2 #signing-title { (t!(context, "link-sign-in")) }
                        p { (t!(context, "web-sign-in-warning")) }
                        button .button .main { (t!(context, "web-sign-in")) }
                    }
                }
            }
        }
    };
    markup.into_string()
}

/// A piece that jumps across a corner of the board.
fn mark() -> Markup {
    html! {
        svg .mark viewBox="0 0 24 24" aria-hidden="true" {
            rect width="24" height="24" rx="6" {}
            path d="M6.5 13.5Q7 6.5 14 6.2" {}
            circle cx="6.5" cy="17.5" r="2.6" {}
            circle .far cx="17.6" cy="6.6" r="2.6" {}
            circle .jumped cx="13" cy="13" r="2.6" {}
        }
    }
}

fn menu(context: &Context, shown: Section) -> Markup {
    let mut entries = vec![
        (Section::Games, address::HOME, Icon::Board, t!(context, "web-menu-games")),
        (Section::Play, address::PLAY, Icon::Plus, t!(context, "web-menu-play")),
        (Section::Learn, "/learn", Icon::Book, t!(context, "web-menu-learn")),
        (Section::Puzzles, address::PUZZLES, Icon::Target, t!(context, "web-menu-puzzles")),
    ];
    entries.push(match &context.visitor {
        None => (Section::Rules, "/rules", Icon::List, t!(context, "button-rules")),
        Some(visitor) if visitor.is_local() || visitor.clubs().next().is_none() => {
            (Section::Analysis, "/analysis", Icon::Lens, t!(context, "web-analysis"))
        }
        Some(_) => (Section::Club, "/watch", Icon::People, t!(context, "web-menu-club")),
    });
    let has_own_entry = entries.iter().any(|(section, ..)| *section == shown);
    let is_learning = !has_own_entry && matches!(shown, Section::Rules | Section::Analysis);
    let shown = if is_learning { Section::Learn } else { shown };
    let count = context.waiting.len();
    html! {
        nav .menu aria-label=(t!(context, "web-menu")) {
            @for (section, path, picture, label) in entries {
                a href=(path) aria-current=[(section == shown).then_some("true")] {
                    (icon(picture))
                    span { (label) }
                    @if section == Section::Games && count > 0 {
                        span .count aria-hidden="true" { (count) }
                        span .unseen { (t!(context, "web-waiting", count)) }
                    }
                }
            }
        }
    }
}

fn account(context: &Context) -> Markup {
    html! {
        @if let Some(visitor) = &context.visitor {
            a .me href={ "/player/" (visitor.player.id) } { bdi { (visitor.player.name) } }
            a .tool href=(address::SETTINGS) aria-label=(t!(context, "web-menu-settings")) { (icon(Icon::Sliders)) }
        }
    }
}

/// `assets/types.d.ts` lists them.
fn script_words(context: &Context) -> serde_json::Value {
    json!({
        "offline": t!(context, "web-offline"),
        "failed": t!(context, "web-failed"),
        "board": t!(context, "web-board"),
        "movable": t!(context, "web-square-movable"),
        "target": t!(context, "web-square-target"),
        "chosen": t!(context, "web-square-chosen"),
        "undo": t!(context, "button-undo"),
        "back": t!(context, "button-back"),
    })
}
