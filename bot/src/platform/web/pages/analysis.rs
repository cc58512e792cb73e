//! A tree of lines, from a game or from any position.

use crate::platform::web::board::{Frame, Moving, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use chaughts_club::browser::address;
use chaughts_club::browser::live::Watched;
use chaughts_club::core::GameId;
use chaughts_club::game::{Game, MAX_LINE_PLIES};
use chaughts_club::message::words::{game_name, layout_of, move_number, written_line};
use chaughts_club::play::wording::refusal::bad_fen;
use chaughts_club::study::tree::Tree;
use chaughts_club::study::view::{AnalysisView, Subject};
use chaughts_render::Diagram;
use chaughts_rules::{Color, Layout, Position, Variant};
use maud::{Markup, html};
use serde::Deserialize;

use super::layout::{Page, Section};
use super::panels::folded;
use super::parts::{Icon, act, action, icon, notice, players_in, question, small_board};
use super::stage;

/// Deeper side lines are not indented any further.
const DEEPEST_INDENT: usize = 4;
/// Of the reader's other positions, so many get a picture, and the rest only a link.
const PICTURED: usize = 8;

/// A position, as an address names it.
#[derive(Deserialize)]
pub struct Start {
    pub game: Option<Layout>,
    fen: Option<String>,
}

impl Start {
    pub fn position(&self) -> Result<Option<Position>, Refusal> {
        let Some(fen) = &self.fen else { return Ok(self.game.map(Layout::start)) };
        let variant = self.game.map_or(Variant::Chaughts, Layout::variant);
        match Position::from_fen(variant, fen) {
            Ok(position) => Ok(Some(position)),
            Err(error) => Err(Refusal(StatusCode::BAD_REQUEST, bad_fen(variant, &error).text)),
        }
    }
}

pub async fn of_game(reader: Reader, Path(number): Path<GameId>) -> Drawn {
    let stamp = reader.stamp(&[Watched::Game(number)]).await?;
    let view = reader.visit().analysis(Subject::Game(number)).await?;
    let live = format!("/live/analysis/{number}?seen={stamp}");
    reader.draw(players_in(&view.game), move |context| draw(context, &view, &[]).live(live)).await
}

pub async fn of_position(reader: Reader, Query(start): Query<Start>) -> Drawn {
    let wanted = start.position()?;
    let mut others = reader.visit().analysed_positions().await?;
    let start = wanted.or(others.first().copied()).unwrap_or(Position::start(Variant::Chaughts));
    others.retain(|other| *other != start);
    let view = reader.visit().analysis(Subject::Position(start)).await?;
    reader.draw(Vec::new(), move |context| draw(context, &view, &others)).await
}

fn draw(context: &Context, view: &AnalysisView, others: &[Position]) -> Page {
    let start = view.tree.node(0).position;
    let query = address::position_query(&start);
    let path = |act: &str| match &view.game {
        Some(game) => format!("/game/{}/analysis/{act}", game.number),
        None => format!("/analysis/do/{act}?{query}"),
    };
    let at_node = |act: &str, when: &str, class: &str, label: String| {
        html! {
            form method="post" action=(action(&path(act))) data-when=(when) hidden {
                input type="hidden" name="node" data-node;
                button class={ "button " (class) } { (label) }
            }
        }
    };
    let title = match &view.game {
        Some(game) => t!(context, "web-analysis-of", number = game.number),
        None => t!(context, "web-analysis"),
    };
    let is_waiting = context.me().and_then(|me| view.waiting_side(me)).is_some();
    let menu = html! {
        (at_node("promote", "side-line", "", t!(context, "web-promote")))
        (at_node("delete", "added", "", t!(context, "web-delete-from-here")))
        a .button href={ (address::SETUP) "?" (query) } data-from-this-position { (t!(context, "web-set-up")) }
        @if view.tree.added_moves() > 0 {
            button .button .danger data-opens="clearing" { (t!(context, "web-clear-lines")) }
        }
    };
    let side = html! {
        (notice(context))
        div .status {
            p .whose-move { (stage::turn(context)) }
            (at_node("add-condition", "condition", "main", t!(context, "button-save-as-conditional")))
        }
        (stage::steps(context, Some(menu)))
        @if view.may_consult_engine() { (folded("engine", &t!(context, "button-best-line"), &path("best-line"))) }
        (folded("openings", &t!(context, "button-openings"), &path("openings")))
        (lines(context, &view.tree))
        @if let Some(game) = view.game.as_ref().filter(|_| is_waiting) {
            (conditions(context, view, game, &path("remove-condition")))
        }
        (stage::move_box(context, &path("move")))
        div #about .about-game {
            h1 { (title) }
            ul .facts {
                @if let Some(game) = &view.game {
                    li { a href=(address::game(game.number)) { (t!(context, "button-back-to-the-game")) } }
                } @else {
                    li { a href={ (address::SETUP) "?" (query) } { (t!(context, "web-set-up")) } }
                }
                li { a href={ "/rules/" (layout_of(&start)) } { (context.words(game_name(layout_of(&start)))) } }
            }
        }
        @if !others.is_empty() { (other_positions(context, others)) }
        (question(
            "clearing",
            html! { (t!(context, "web-clear-lines-question")) },
            &t!(context, "button-back"),
            act(&path("clear"), "danger", &t!(context, "web-clear-lines")),
        ))
    };
    let (id, bars) = match &view.game {
        Some(game) => (format!("analysis-{}", game.number), stage::bars(context, game, None)),
        None => (format!("analysis-{query}"), html! {}),
    };
    let bars = html! {
        progress .evaluation max="100" aria-label=(t!(context, "web-evaluation")) data-keep hidden {}
        (bars)
    };
    let body = stage::study(&id, &setup(context, view, is_waiting), bars, side);
    Page::new(title, Section::Analysis, body)
}

fn setup(context: &Context, view: &AnalysisView, is_waiting: bool) -> Setup {
    let tree = &view.tree;
    let order = tree.in_order();
    let size = order.iter().max().map_or(1, |last| last + 1);
    // By node: its frame, whether it is off the main line, and how far it lies past the present.
    let mut frame_of = vec![0; size];
    let mut is_aside = vec![false; size];
    let mut ahead: Vec<Option<usize>> = vec![None; size];
    let mut frames = Vec::new();
    for &index in &order {
        let node = tree.node(index);
        frame_of[index] = frames.len();
        let mut frame = match &node.reached_by {
            None => Frame::of(&Diagram::new(node.position).warnings()),
            Some((parent, route)) => {
                let before = tree.node(*parent);
                let is_first =
                    before.children.iter().find(|&&it| !tree.node(it).is_played) == Some(&index);
                is_aside[index] = !node.is_played && (is_aside[*parent] || !is_first);
                ahead[index] = ahead[*parent].map(|plies| plies + 1);
                let diagram = Diagram::new(node.position).last_move(&before.position, route);
                let mut frame = Frame::of(&diagram.warnings()).after_move(&route.to_string());
                frame.parent = Some(frame_of[*parent]);
                frame
            }
        };
        if index == view.present {
            ahead[index] = Some(0);
        }
        if node.children.is_empty() {
            frame = frame.with_result(&node.position, &tree.history(index), context.language());
        }
        let is_a_condition = is_waiting
            && ahead[index]
                .is_some_and(|plies| plies % 2 == 0 && (2..=MAX_LINE_PLIES).contains(&plies))
            && !view
                .conditional_lines
                .iter()
                .any(|&last| tree.ancestry(last).any(|it| it == index));
        let flags = [
            ("added", !node.is_played),
            ("side-line", is_aside[index]),
            ("condition", is_a_condition),
        ];
        frame.flags = flags.into_iter().filter(|(_, holds)| *holds).map(|(flag, _)| flag).collect();
        frame.id = node.id.to_string();
        frames.push(frame);
    }
    let start = tree.node(0).position;
    let own = match &view.game {
        Some(game) => context.me().and_then(|me| game.color_of(me)).unwrap_or(Color::White),
        None => start.turn(),
    };
    let wanted = context.outcome.as_ref().and_then(|outcome| tree.find(outcome.node?));
    let shown = wanted.unwrap_or(view.present);
    let mut setup = Setup::new(context, start.variant(), own, frames);
    setup.at = frame_of[shown];
    setup.jumps = wanted.is_some();
    setup.moving(Moving::Anywhere, &tree.node(shown).position, context.language())
}

/// Each row is a run of moves, with how deep a side line it is. Side lines interrupt the line
/// that they branch off, right after the move that they replace.
fn rows(tree: &Tree) -> Vec<(usize, Vec<usize>)> {
    let mut rows = Vec::new();
    let first_child = |index: usize| tree.node(index).children.first().copied();
    let mut waiting: Vec<(usize, usize)> =
        first_child(0).map(|first| (0, first)).into_iter().collect();
    while let Some((depth, first)) = waiting.pop() {
        let mut row = Vec::new();
        let mut next = Some(first);
        while let Some(index) = next {
            row.push(index);
            next = first_child(index);
            let siblings = tree.parent(index).map_or(&[][..], |parent| &tree.node(parent).children);
            if let [main, others @ ..] = siblings
                && *main == index
                && !others.is_empty()
            {
                waiting.extend(next.take().map(|rest| (depth, rest)));
                waiting.extend(others.iter().rev().map(|&other| (depth + 1, other)));
            }
        }
        rows.push((depth, row));
    }
    rows
}

fn lines(context: &Context, tree: &Tree) -> Markup {
    let rows = rows(tree);
    html! {
        @if rows.is_empty() {
            p .hint .card { (t!(context, "web-analysis-empty")) }
        } @else {
            div #moves .moves .lines role="group" tabindex="0" aria-label=(t!(context, "web-moves")) {
                @for (depth, row) in rows {
                    div data-depth=(depth.min(DEEPEST_INDENT)) {
                        @for (place, node) in row.iter().map(|&index| tree.node(index)).enumerate() {
                            @if let Some((parent, route)) = &node.reached_by {
                                @let before = &tree.node(*parent).position;
                                a .played[node.is_played] href={ "#" (node.id) } tabindex="-1" {
                                    @if place == 0 || before.turn() == Color::White { (move_number(before)) " " }
                                    (route)
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn other_positions(context: &Context, starts: &[Position]) -> Markup {
    let name = |start: &Position| context.words(game_name(layout_of(start)));
    html! {
        section #positions .conditions {
            h2 { (t!(context, "web-other-positions")) }
            div .positions {
                @for (index, start) in starts.iter().enumerate() {
                    a href=(address::analysis(Subject::Position(*start))) aria-label={ (index + 1) ". " (name(start)) } {
                        @if index < PICTURED { (small_board(start, start.turn())) } @else { span .button { (index + 1) } }
                    }
                }
            }
        }
    }
}

fn conditions(context: &Context, view: &AnalysisView, game: &Game, remove: &str) -> Markup {
    html! {
        section #conditions .conditions {
            h2 { (t!(context, "button-conditional-moves")) }
            @if view.conditional_lines.is_empty() { p .hint { (t!(context, "web-conditions-how")) } }
            @for &last in &view.conditional_lines {
                @let id = view.tree.node(last).id;
                @let line = view.tree.line_between(view.present, last).unwrap_or_default();
                form .row method="post" action=(action(remove)) {
                    a href={ "#" (id) } { (context.words(written_line(&game.position, &line))) }
                    input type="hidden" name="node" value=(id);
                    button .tool aria-label=(t!(context, "web-remove")) { (icon(Icon::Cross)) }
                }
            }
        }
    }
}
