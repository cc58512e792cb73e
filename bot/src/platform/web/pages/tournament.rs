//! A tournament: joining it, its standings, its crosstable and its pairings.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use crate::platform::web::turns::lock;
use axum::extract::Path;
use chaughts_club::browser::address;
use chaughts_club::browser::live::Watched;
use chaughts_club::core::{Pace, PlayerId, TournamentId};
use chaughts_club::game::words::time_left;
use chaughts_club::message::Span;
use chaughts_club::message::words::{game_name, half_points, mode, pace};
use chaughts_club::play::wording::board::score;
use chaughts_club::say;
use chaughts_club::tournament::view::TournamentView;
use chaughts_club::tournament::wording::{numbered, schedule, what_leaving_means};
use chaughts_club::tournament::{Fixture, Play, Stage, System, Tournament, crosstable, standings};
use maud::{Markup, html};

use super::ladder;
use super::layout::{Page, Section};
use super::parts::{act, notice, question};

/// A tournament as it was read once, for all who have it open.
pub struct SharedTournament {
    view: TournamentView,
    /// They are the same for every reader of a language, by whose tag they are kept.
    tables: Mutex<HashMap<&'static str, Markup>>,
}

impl SharedTournament {
    pub fn new(view: TournamentView) -> SharedTournament {
        SharedTournament { view, tables: Mutex::default() }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        let tournament = &self.view.tournament;
        tournament
            .entrants
            .iter()
            .map(|entrant| entrant.player)
            .chain([tournament.creator])
            .collect()
    }
}

pub async fn show(reader: Reader, Path(number): Path<TournamentId>) -> Drawn {
    let stamp = reader.stamp(&[Watched::Tournament(number)]).await?;
    let shared = SharedTournament::new(reader.visit().tournament(number).await?);
    reader.draw(shared.players(), move |context| draw(context, &shared, stamp)).await
}

pub fn title(context: &Context, tournament: &Tournament) -> String {
    tournament.format.name.clone().unwrap_or_else(|| context.words(numbered(tournament)))
}

/// A table that scrolls sideways by itself if it is too wide.
pub fn scrolling(label: &str, table: Markup) -> Markup {
    html! { div .table role="group" tabindex="0" aria-label=(label) { table { (table) } } }
}

pub fn draw(context: &Context, shared: &SharedTournament, stamp: i64) -> Page {
    let view = &shared.view;
    let tournament = &view.tournament;
    let number = tournament.number;
    let format = &tournament.format;
    let title = title(context, tournament);
    let body = html! {
        div .page .tournament {
            h1 { (title) }
            (notice(context))
            ul .facts {
                li { a href={ "/rules/" (format.layout) } { (context.words(game_name(format.layout))) } }
                @if !tournament.is_ladder() {
                    li { span { (t!(context, "web-system", is_swiss = format.system == System::Swiss)) } }
                }
                li { span { (context.words(mode(format.rated))) ", " (context.words(pace(Pace::Days(format.days)))) } }
            }
            @if tournament.stage == Stage::Open {
                p { (context.rich(schedule(tournament))) " " (t!(context, "tournament-rules")) }
            }
            @if let Some(me) = context.me() { (entering(context, tournament, me)) }
            (lock(&shared.tables).entry(context.language().tag()).or_insert_with(|| tables(context, view)))
            div #onward .buttons {
                @if tournament.season.is_some() {
                    a .button href={ "/tournament/" (number) "/season" } { (t!(context, "season-table")) }
                }
                @if tournament.rounds > 0 {
                    a .button href={ "/tournament/" (number) "/pgn" } download { (t!(context, "web-save-pgn")) }
                }
                a .button href="/events" { (t!(context, "button-all-tournaments")) }
                @if tournament.stage == Stage::Running && context.me().is_some_and(|me| tournament.has_player(me)) {
                    (withdrawing(context, tournament))
                }
            }
            @if context.me() == Some(tournament.creator) && !tournament.is_over() && !tournament.is_ladder() { (organising(context, view)) }
        }
    };
    Page::new(title, Section::Club, body).live(format!("/live/tournament/{number}?seen={stamp}"))
}

pub(super) fn path(tournament: &Tournament, act: &str) -> String {
    format!("/tournament/{}/do/{act}", tournament.number)
}

fn entering(context: &Context, tournament: &Tournament, me: PlayerId) -> Markup {
    let button = |name, class, label: String| act(&path(tournament, name), class, &label);
    let is_open = tournament.stage == Stage::Open;
    html! {
        div #entering .buttons {
            @if tournament.has_player(me) && is_open {
                (button("leave", "", t!(context, "button-leave")))
            } @else if tournament.awaits_return_of(me) {
                (button("join", "main", t!(context, "button-come-back")))
            } @else if tournament.is_ladder() && tournament.has_player(me) {
                (ladder::challenges(context, tournament, me))
            } @else if is_open || tournament.is_ladder() && !tournament.is_over() {
                (button("join", "main", t!(context, "button-join")))
            } @else if tournament.takes_entries() && tournament.seed_of(me).is_none() {
                (button("join", "main", t!(context, "button-join-late")))
            }
            @if is_open && tournament.creator == me && tournament.entrants.len() > 1 {
                (button("start", if tournament.has_player(me) { "main" } else { "" }, t!(context, "button-start-tournament")))
            }
        }
    }
}

fn withdrawing(context: &Context, tournament: &Tournament) -> Markup {
    let label = t!(context, "button-withdraw");
    html! {
        button .button .danger data-opens="withdrawing" { (label) }
        (question(
            "withdrawing",
            html! { (context.words(what_leaving_means(tournament))) },
            &t!(context, "button-keep-playing"),
            act(&path(tournament, "withdraw"), "danger", &label),
        ))
    }
}

fn organising(context: &Context, view: &TournamentView) -> Markup {
    let tournament = &view.tournament;
    let back = t!(context, "button-back");
    html! {
        details #organising .fold {
            summary { (t!(context, "button-organise")) }
            div .buttons {
                @for player in view.removable().into_iter().filter(|&player| Some(player) != context.me()) {
                    @let id = format!("removing-{player}");
                    button .button data-opens=(id) {
                        (t!(context, "button-take-out-player", player = Span::Name(player)))
                    }
                    (question(
                        &id,
                        html! {
                            (t!(context, "tournament-confirm-removal", player = Span::Name(player))) " "
                            @if tournament.has_paired(player) { (t!(context, "tournament-removal-is-final")) }
                        },
                        &back,
                        act(&path(tournament, &format!("remove?player={player}")), "danger", &t!(context, "button-take-out")),
                    ))
                }
                button .button .danger data-opens="cancelling" { (t!(context, "button-cancel-it")) }
                (question(
                    "cancelling",
                    html! { (t!(context, "tournament-confirm-cancel")) },
                    &back,
                    act(&path(tournament, "cancel"), "danger", &t!(context, "button-cancel-it")),
                ))
            }
        }
    }
}

fn tables(context: &Context, view: &TournamentView) -> Markup {
    let tournament = &view.tournament;
    if tournament.is_ladder() {
        return ladder::rungs(context, tournament);
    }
    let present = tournament.complete_rounds().min(tournament.paired_rounds().saturating_sub(1));
    html! {
        div #tables {
            @if tournament.rounds == 0 {
                h2 { (t!(context, "button-players")) }
                @if tournament.stage == Stage::Cancelled { p .notice { (t!(context, "tournament-was-cancelled")) } }
                @if tournament.entrants.is_empty() {
                    p .card .hint { (t!(context, "tournament-entrants", count = 0, players = "")) }
                } @else {
                    ol .card .entrants { @for entrant in &tournament.entrants { li { (context.name(entrant.player)) } } }
                }
            } @else {
                div .beside { (standings_and_crosstable(context, tournament)) }
                h2 { (t!(context, "web-pairings")) }
                @for round in 0..tournament.paired_rounds() {
                    @let fixtures: Vec<&Fixture> = tournament.fixtures.iter().filter(|it| it.round == round).collect();
                    @let is_running = fixtures.iter().any(|fixture| fixture.running_games() > 0);
                    @let name = t!(context, "web-round", round = round + 1);
                    details .fold id={ "round-" (round) } open[is_running || round == present] {
                        summary { (name) }
                        (scrolling(&name, pairings(context, view, &fixtures)))
                    }
                }
            }
        }
    }
}

fn standings_and_crosstable(context: &Context, tournament: &Tournament) -> Markup {
    let table = tournament.standings();
    let is_swiss = tournament.format.system == System::Swiss;
    let standings = html! {
        thead { tr {
            th scope="col" { (t!(context, "web-column-rank")) }
            th .wide scope="col" { (t!(context, "web-column-player")) }
            th scope="col" { (t!(context, "web-column-points")) }
            th scope="col" { (t!(context, "web-column-tie-break")) }
        } }
        tbody {
            @for standing in &table {
                @let entrant = &tournament.entrants[standing.player];
                tr {
                    td { (standing.rank) }
                    th .wide scope="row" {
                        (context.name(entrant.player))
                        @if tournament.is_struck_off(standing.player) {
                            " " span .hint { (t!(context, "standings-not-counted")) }
                        } @else if entrant.withdrawn {
                            " " span .hint { (t!(context, "standings-withdrawn")) }
                        }
                    }
                    td { b { (half_points(standing.halves)) } }
                    td { (standing.tie_break) }
                }
            }
        }
    };
    let cross = html! {
        thead { tr {
            th .wide scope="col" { (t!(context, "web-column-player")) }
            @for header in crosstable::headers(tournament) { th scope="col" { (context.words(header)) } }
        } }
        tbody {
            @for (row, standing) in (1..).zip(&table) {
                tr {
                    th .wide .numbered scope="row" { span .hint { (row) } " " (context.name(tournament.entrants[standing.player].player)) }
                    @for cell in crosstable::cells(tournament, &table, standing.player) { td { (context.words(cell)) } }
                }
            }
        }
    };
    html! {
        section {
            h2 { (t!(context, "button-standings")) }
            (scrolling(&t!(context, "button-standings"), standings))
            p .hint { (context.rich(standings::state(tournament))) " " (context.rich(say!("web-tie-break", is_swiss))) }
        }
        section {
            h2 { (t!(context, "web-crosstable")) }
            (scrolling(&t!(context, "web-crosstable"), cross))
            @if tournament.stage == Stage::Running { p .hint { (t!(context, "web-crosstable-star")) } }
        }
    }
}

/// A row for each game, or for a pairing that has none.
fn pairings(context: &Context, view: &TournamentView, fixtures: &[&Fixture]) -> Markup {
    let name = |seed: usize| context.name(view.tournament.entrants[seed].player);
    let row = |white: usize, black: Option<usize>, state: Markup| {
        html! { tr { td .wide { (name(white)) } td .wide { @if let Some(black) = black { (name(black)) } } td { (state) } } }
    };
    html! {
        thead { tr {
            @for color in chaughts_rules::Color::ALL { th .wide scope="col" { (t!(context, "name-of-side", color)) } }
            th scope="col" { (t!(context, "web-column-game")) }
        } }
        tbody {
            @for fixture in fixtures {
                @match (fixture.play, fixture.second) {
                    (Play::Games(games), Some(second)) => {
                        @for ((number, result), [white, black]) in games.into_iter().zip([[fixture.first, second], [second, fixture.first]]) {
                            @let running = view.running.iter().find(|game| game.number == number);
                            @let state = running.map(|game| time_left(game, view.now)).or(result.map(score));
                            (row(white, Some(black), html! { a href=(address::game(number)) { (context.words(state)) } }))
                        }
                    },
                    (_, None) => (row(fixture.first, None, html! { (t!(context, "crosstable-bye")) })),
                    (Play::Waiting, second) => (row(fixture.first, second, html! { (t!(context, "web-to-come")) })),
                    (_, second) => {
                        @let score = fixture.halves().map(half_points).join("–");
                        (row(fixture.first, second, html! { (t!(context, "web-by-forfeit", score)) }))
                    },
                }
            }
        }
    }
}
