//! The pieces of markup that several pages share.

use crate::platform::web::assets;
use crate::platform::web::context::Context;
use chaughts_club::browser::{SignIn, Tone, Visitor, address};
use chaughts_club::core::{ClubId, Platform, PlayerId, Time};
use chaughts_club::game::Game;
use chaughts_club::game::words::time_left;
use chaughts_club::message::words::game_name;
use chaughts_club::overview::wording::verdict;
use chaughts_rules::{Color, Position};
use maud::{Markup, html};
use serde::Deserialize;

/// A page of one club's list.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct InClub {
    pub club: Option<ClubId>,
    /// From 0.
    #[serde(default)]
    pub page: u16,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Board,
    Plus,
    Book,
    Target,
    People,
    List,
    Lens,
    Sliders,
    First,
    Previous,
    Next,
    Last,
    Flip,
    More,
    Tick,
    Cross,
}

pub fn icon(icon: Icon) -> Markup {
    let path = match icon {
        Icon::Board => "M4 4h16v16H4zM12 4v16M4 12h16",
        Icon::Plus => "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8",
        Icon::Book => "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
        Icon::Target => "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01",
        Icon::People => {
            "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6M18 14.5a6.5 6.5 0 0 1 3.5 5.5"
        }
        Icon::List => "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
        Icon::Lens => "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
        Icon::Sliders => {
            "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0"
        }
        Icon::First => "M6 6v12M18 6l-7 6 7 6",
        Icon::Previous => "M15 5l-8 7 8 7",
        Icon::Next => "M9 5l8 7-8 7",
        Icon::Last => "M18 6v12M6 6l7 6-7 6",
        Icon::Flip => "M8 20V4L4 8M16 4v16l4-4",
        Icon::More => "M4 7h16M4 12h16M4 17h16",
        Icon::Tick => "M5 13l5 5 9-11",
        Icon::Cross => "M6 6l12 12M18 6L6 18",
    };
    html! { svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// A form's address. The script gives each submission an id of its own, in place of this one.
pub fn action(path: &str) -> String {
    format!("{path}{}id={:x}", if path.contains('?') { '&' } else { '?' }, fastrand::u64(..))
}

/// A form that is only a button.
pub fn act(path: &str, class: &str, label: &str) -> Markup {
    html! { form method="post" action=(action(path)) { button class={ "button " (class) } { (label) } } }
}

/// Asks before something final. A button with this id as its `data-opens` shows it.
pub fn question(id: &str, words: Markup, keep: &str, acts: Markup) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-words" } {
            p id={ (id) "-words" } { (words) }
            div .buttons {
                form method="dialog" { button .button .main autofocus { (keep) } }
                (acts)
            }
        }
    }
}

/// What came of the act that led here. On a page with a board, the script writes here too.
pub fn notice(context: &Context) -> Markup {
    let tone = context.outcome.as_ref().map(|outcome| match outcome.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    });
    html! {
        div .notice role="status" data-notice data-tone=[tone] {
            @if let Some(outcome) = &context.outcome { (context.rich(outcome.notice.clone())) }
        }
    }
}

pub fn players_in<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<PlayerId> {
    games.into_iter().flat_map(|game| game.seats.0.map(|seat| seat.player)).collect()
}

/// Decoration beside words that say what it is.
pub fn small_board(position: &Position, bottom: Color) -> Markup {
    let board = position.board();
    let pieces = board.occupied().into_iter().filter_map(|at| Some((at, board.piece_at(at)?)));
    html! {
        svg .small-board viewBox="0 0 8 8" aria-hidden="true" {
            rect width="8" height="8" {}
            path d="M1 .5H8M0 1.5H8M1 2.5H8M0 3.5H8M1 4.5H8M0 5.5H8M1 6.5H8M0 7.5H8" {}
            @for (at, piece) in pieces {
                @let x = if bottom == Color::White { at.file() } else { 7 - at.file() };
                @let y = if bottom == Color::White { 7 - at.rank() } else { at.rank() };
                image x=(x) y=(y) width="1" height="1"
                    href=(assets::piece_path(piece, position.variant().army(piece.color))) {}
            }
        }
    }
}

pub fn club_name(context: &Context, sign_in: &SignIn) -> String {
    match (&sign_in.name, sign_in.platform) {
        (Some(name), _) => name.clone(),
        (None, Platform::Matrix) => t!(context, "web-unnamed-room"),
        (None, _) => t!(context, "web-unnamed-server"),
    }
}

/// A game as it stands for one of its players, or with none for an onlooker. All of it is the link.
pub fn game_card(context: &Context, game: &Game, player: Option<PlayerId>, now: Time) -> Markup {
    let side = player.and_then(|player| game.color_of(player));
    let name = |color| context.names.name(game.player(color));
    let is_my_move = context.me().is_some_and(|me| game.waits_for(me));
    let club = context.visitor.as_ref().filter(|_| !context.is_local && game.club.is_some());
    let club = club.and_then(|visitor| visitor.sign_in_to(game.club)).filter(|_| side.is_some());
    html! {
        li id={ "card-" (game.number) } {
            a .card .game-card href=(address::game(game.number)) {
                (small_board(&game.position, side.unwrap_or(Color::White)))
                span .about {
                    strong {
                        @match side {
                            Some(color) => bdi { (name(!color)) },
                            None => (t!(context, "versus", one = name(Color::White), other = name(Color::Black))),
                        }
                    }
                    span { (context.words(game_name(game.layout()))) }
                    @if let Some(result) = game.result {
                        span .state { (context.words(verdict(game, result, side))) }
                    } @else {
                        span .state .urgent[is_my_move] { (context.words(time_left(game, now))) }
                    }
                    @if let Some(club) = club { span .hint { (club_name(context, club)) } }
                }
            }
        }
    }
}

pub fn tabs(label: &str, links: impl IntoIterator<Item = (String, String, bool)>) -> Markup {
    html! {
        nav .tabs aria-label=(label) {
            @for (path, name, is_shown) in links {
                a href=(path) aria-current=[is_shown.then_some("page")] { (name) }
            }
        }
    }
}

/// Between the lessons, the rules and the analysis board.
pub fn learning_tabs(context: &Context, shown: &str) -> Markup {
    let pages = [
        ("/learn", t!(context, "button-lessons")),
        ("/rules", t!(context, "button-rules")),
        ("/analysis", t!(context, "web-analysis")),
    ];
    let links = pages.map(|(path, name)| (path.to_owned(), name, path == shown));
    html! { @if context.visitor.is_some() { (tabs(&t!(context, "web-menu-learn"), links)) } }
}

impl InClub {
    /// With the club that is meant, where the address names none or another's.
    pub fn of(self, visitor: &Visitor) -> (InClub, &SignIn) {
        let sign_in = visitor.club_or_latest(self.club);
        (InClub { club: sign_in.club, ..self }, sign_in)
    }

    pub fn query(self) -> String {
        match self.club {
            Some(club) => format!("club={club}&page={}", self.page),
            None => format!("page={}", self.page),
        }
    }

    fn at(self, path: &str, page: u16) -> String {
        format!("{path}?{}", InClub { page, ..self }.query())
    }

    /// Leads to the same page in other clubs, if there are any.
    pub fn other_clubs<'a>(
        self,
        context: &Context,
        path: &str,
        sign_ins: impl IntoIterator<Item = &'a SignIn>,
    ) -> Markup {
        let link = |sign_in: &SignIn| {
            let there = InClub { club: sign_in.club, page: 0 };
            (there.at(path, 0), club_name(context, sign_in), sign_in.club == self.club)
        };
        let links: Vec<_> = sign_ins.into_iter().filter(|it| it.club.is_some()).map(link).collect();
        html! { @if links.len() > 1 { div .chips { (tabs(&t!(context, "web-clubs"), links)) } } }
    }

    /// The top of each of a club's pages.
    pub fn heading(self, context: &Context, path: &str) -> Markup {
        let pages = [
            ("/watch", t!(context, "web-menu-watch")),
            ("/events", t!(context, "web-menu-events")),
            ("/leaderboard", t!(context, "web-leaderboard")),
        ];
        let links = pages.map(|(page, name)| (self.at(page, 0), name, page == path));
        let sign_ins = context.visitor.iter().flat_map(|visitor| &visitor.sign_ins);
        let own = sign_ins.clone().find(|sign_in| sign_in.club == self.club);
        html! {
            h1 { (own.map(|sign_in| club_name(context, sign_in)).unwrap_or_default()) }
            (self.other_clubs(context, path, sign_ins))
            (tabs(&t!(context, "web-menu-club"), links))
        }
    }

    pub fn paging(self, context: &Context, path: &str, has_more: bool) -> Markup {
        html! {
            div .buttons {
                @if let Some(page) = self.page.checked_sub(1) {
                    a .button href=(self.at(path, page)) { (t!(context, "button-previous")) }
                }
                @if let Some(page) = self.page.checked_add(1).filter(|_| has_more) {
                    a .button href=(self.at(path, page)) { (t!(context, "button-next")) }
                }
            }
        }
    }
}
