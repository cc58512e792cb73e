//! What every template needs: who is reading, and the means to word things for them.

use std::sync::Arc;

use chaughts_club::browser::{Outcome, Visitor};
use chaughts_club::command::Spec;
use chaughts_club::core::{GameId, Language, PlayerId, Settings};
use chaughts_club::message::{Directory, Span, Text};
use maud::{Markup, html};

use super::Site;
use super::guard::Client;

/// A message in the reader's language, with no markup.
macro_rules! t {
    ($context:expr, $($message:tt)*) => { $context.words(chaughts_club::say!($($message)*)) };
}

#[derive(Clone)]
pub struct Context {
    pub names: Directory,
    pub visitor: Option<Arc<Visitor>>,
    pub is_local: bool,
    /// The games in which it is their move, the most urgent first.
    pub waiting: Vec<GameId>,
    /// That of the act which has led to this page.
    pub outcome: Option<Outcome>,
}

impl Context {
    /// Takes nothing from the database.
    pub fn bare(site: &Site, client: &Client) -> Context {
        Context {
            names: Directory { language: client.language(), ..Directory::default() },
            visitor: client.visitor.get().cloned(),
            is_local: site.local.is_some(),
            waiting: Vec::new(),
            outcome: None,
        }
    }

    pub fn language(&self) -> Language {
        self.names.language
    }

    pub fn me(&self) -> Option<PlayerId> {
        self.visitor.as_ref().map(|visitor| visitor.player.id)
    }

    pub fn settings(&self) -> Settings {
        self.visitor.as_ref().map(|visitor| visitor.player.settings.clone()).unwrap_or_default()
    }

    pub fn words(&self, text: impl Into<Text>) -> String {
        text.into().plain(&self.names)
    }

    /// With its emphasis, and a link for each name.
    pub fn rich(&self, text: impl Into<Text>) -> Markup {
        self.marked_up(text.into(), true)
    }

    /// For inside a link.
    pub fn rich_without_links(&self, text: Text) -> Markup {
        self.marked_up(text, false)
    }

    fn marked_up(&self, text: Text, has_links: bool) -> Markup {
        html! {
            @for span in &text.in_language(self.language()).0 {
                @match span {
                    Span::Bold(_) => b { (span.plain(&self.names)) },
                    Span::Name(player) | Span::Ping(player) if has_links => (self.name(*player)),
                    Span::Code(_) | Span::Block(_) => code { (span.plain(&self.names)) },
                    Span::Time(time) => {
                        @let preposition = t!(self, "web-before-time");
                        @if !preposition.is_empty() { (preposition) " " }
                        time datetime=(time.to_rfc3339()) { (span.plain(&self.names)) }
                    },
                    Span::Command(name) => code { "/" (Spec::named(name).map_or(name.clone(), Spec::full_name)) },
                    _ => (span.plain(&self.names)),
                }
            }
        }
    }

    pub fn name(&self, player: PlayerId) -> Markup {
        let name = self.names.name(player);
        html! {
            @if self.names.is_person(player) {
                a .name href={ "/player/" (player) } { bdi { (name) } }
            } @else {
                span .name { (name) }
            }
        }
    }
}
