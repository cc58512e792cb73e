//! A game, for its players and for spectators.

use crate::platform::web::board::{Frame, LastLook, Moving, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Path;
use chaughts_club::browser::address;
use chaughts_club::browser::live::{SharedGame, Watched};
use chaughts_club::button::OfferKind;
use chaughts_club::challenge::Rematch;
use chaughts_club::core::GameId;
use chaughts_club::game::words::{name, numbered};
use chaughts_club::game::{Game, GameResult};
use chaughts_club::message::Span;
use chaughts_club::message::words::{game_name, mode};
use chaughts_club::play::notes::MAX_CHARS;
use chaughts_club::play::view::GameView;
use chaughts_club::play::wording::board::{how_it_ended, played_line, score, warning};
use chaughts_club::play::wording::voting;
use chaughts_club::say;
use chaughts_club::study::view::Subject;
use chaughts_rules::Color;
use chrono::TimeDelta;
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::{self, action, notice, players_in, question};
use super::stage;

/// The computer takes longer than this only if it has declined to answer.
const LONGEST_THOUGHT: TimeDelta = TimeDelta::seconds(15);

/// A game as one reader has it.
struct Table<'a> {
    context: &'a Context,
    shared: &'a SharedGame,
    game: &'a Game,
    /// The reader's. Of two players at one screen, that of the one to move.
    side: Option<Color>,
    is_at_one_screen: bool,
}

pub async fn show(reader: Reader, Path(number): Path<GameId>) -> Drawn {
    let stamp = reader.stamp(&[Watched::Game(number)]).await?;
    let shared = reader.visit().game(number).await?;
    let notes = reader.visit().notes(number).await?;
    reader
        .draw(players_in([&shared.view.game]), move |context| draw(context, &shared, &notes, stamp))
        .await
}

/// An update leaves the notes on the page as they are, so it needs none.
pub fn draw(context: &Context, shared: &SharedGame, notes: &str, stamp: i64) -> Page {
    let view = &shared.view;
    let game = &view.game;
    let sits_here =
        |color| context.visitor.as_ref().is_some_and(|it| it.plays_as(game.player(color)));
    let side =
        [game.turn(), !game.turn()].into_iter().find(|&color| sits_here(color)).or(game.voters());
    let is_at_one_screen = Color::ALL.into_iter().all(sits_here);
    let table = Table { context, shared, game, side, is_at_one_screen };
    let title = context.words(numbered(game.number));
    let side_panel = html! {
        (notice(context))
        div .status {
            @match game.result {
                Some(result) => (table.result(result)),
                None => (table.turn()),
            }
        }
        (stage::steps(context, Some(table.menu())))
        (stage::move_list(context, &view.moves, |_| ""))
        @if side.is_some() && game.is_running() { (stage::move_box(context, &table.path("move"))) }
        details #notes .fold open[!notes.is_empty()] {
            summary { (t!(context, "button-notes")) }
            form .stack method="post" action=(action(&format!("/game/{}/notes", game.number))) {
                label .field {
                    (t!(context, "web-notes"))
                    textarea name="text" rows="4" maxlength=(MAX_CHARS) data-keep { (notes) }
                }
                input type="hidden" name="shown" value=(notes) data-keep;
                button .button { (t!(context, "web-save-notes")) }
            }
        }
        div #about .about-game {
            h1 { (title) }
            (facts(context, game))
        }
        @if let Some(color) = side.filter(|_| game.is_running() && game.voters().is_none()) { (table.resigning(color)) }
    };
    let bars = stage::bars(context, game, Some(view.now));
    let body = stage::study(&format!("game-{}", game.number), &table.setup(view), bars, side_panel);
    let section = if side.is_some() { Section::Games } else { Section::Club };
    Page::new(title, section, body).live(format!("/live/game/{}?seen={stamp}", game.number))
}

/// Which game it is, and on what terms.
pub fn facts(context: &Context, game: &Game) -> Markup {
    html! {
        ul .facts {
            li { a href={ "/rules/" (game.layout()) } { (context.words(game_name(game.layout()))) } }
            @if game.voters().is_some() {
                li { span { (t!(context, "games-by-vote")) } }
            } @else if game.learner().is_none() {
                li { span { (context.words(mode(game.kind.is_rated()))) } }
            }
            @if let Some(number) = game.kind.tournament() {
                li { a href=(address::tournament(number)) { (t!(context, "tournament-number", number)) } }
            }
        }
    }
}

impl Table<'_> {
    fn path(&self, act: &str) -> String {
        format!("/game/{}/do/{act}?revision={}", self.game.number, self.game.revision)
    }

    fn act(&self, act: &str, class: &str, label: String) -> Markup {
        parts::act(&self.path(act), class, &label)
    }

    fn is_my_move(&self) -> bool {
        self.game.is_running() && self.side == Some(self.game.turn())
    }

    fn setup(&self, view: &GameView) -> Setup {
        let Table { context, game, .. } = *self;
        let warns_at = game.is_running().then_some(view.moves.len());
        let frames = Frame::line(&game.start, &view.moves, Some(game.sides()), |ply, diagram| {
            let is_mate = ply == view.moves.len() && diagram.position().outcome(&[]).is_some();
            if Some(ply) == warns_at || is_mate { diagram.warnings() } else { diagram }
        });
        let own = self.side.filter(|_| !self.is_at_one_screen).unwrap_or(Color::White);
        let mut setup = Setup::new(context, game.variant(), own, frames);
        setup.is_over = !game.is_running();
        if game.kind.level().is_none() {
            let settings = context.settings();
            setup.last_look =
                Some(LastLook { tapped: !settings.skips_last_look, typed: settings.confirm });
        }
        if self.is_my_move() {
            return setup.moving(Moving::AtPresent, &game.position, context.language());
        }
        setup
    }

    fn turn(&self) -> Markup {
        let Table { context, game, .. } = *self;
        if game.voters() == Some(game.turn()) {
            return self.vote();
        }
        let player = name(game, game.turn());
        let danger = warning(&game.position);
        html! {
            p .whose-move .mine[self.is_my_move()] role="status" {
                @if let Some(last) = self.shared.view.moves.last() {
                    span .unseen { (context.words(played_line(game, last))) " " }
                }
                @if self.is_my_move() && !self.is_at_one_screen {
                    b { (t!(context, "games-your-move")) }
                } @else {
                    b { (t!(context, "web-to-move", player)) }
                }
                @if self.is_my_move() && !danger.0.is_empty() { " " span .hint { (context.rich(danger)) } }
            }
            @if let Some(color) = self.side.filter(|_| game.voters().is_none()) { (self.next_step(color)) (self.offers(color)) }
        }
    }

    fn vote(&self) -> Markup {
        let Table { context, game, .. } = *self;
        let own = self.shared.votes.iter().find(|(voter, _)| context.me() == Some(*voter));
        html! {
            p .whose-move .mine[own.is_none()] role="status" {
                @match own {
                    Some((_, ballot)) => { b { (context.rich(voting::your_vote(ballot))) } " " (t!(context, "vote-may-change")) },
                    None => (context.rich(voting::turn(game))),
                }
                " " span .hint { (context.rich(warning(&game.position))) }
            }
            @if game.has_open_offer(OfferKind::Draw, !game.turn()) {
                p .offer .hint { (t!(context, "board-draw-offered", player = name(game, !game.turn()))) }
            }
        }
    }

    /// What the player is most likely to want now.
    fn next_step(&self, color: Color) -> Markup {
        let Table { context, game, .. } = *self;
        let now = self.shared.view.now;
        let is_theirs_late =
            color != game.turn() && game.clock.is_late(now) && game.kind.tournament().is_none();
        html! {
            @if self.is_my_move() {
                @if game.learner().is_some() { (self.act("hint", "", t!(context, "button-hint"))) }
            } @else if game.learner().is_some() {
                @if now - game.changed_at > LONGEST_THOUGHT {
                    (self.act("ask-again", "", t!(context, "button-ask-again")))
                }
            } @else if is_theirs_late {
                div .offer {
                    (self.act("claim", "main", t!(context, "button-claim-the-game")))
                    (self.act("more-time", "", t!(context, "button-give-more-time")))
                }
            } @else {
                (self.next_game("main"))
            }
        }
    }

    fn next_game(&self, class: &str) -> Markup {
        let next = self.context.waiting.iter().find(|&&number| number != self.game.number);
        html! {
            @if let Some(&number) = next {
                a class={ "button " (class) } href=(address::game(number)) { (t!(self.context, "web-next-game")) }
            }
        }
    }

    fn offers(&self, color: Color) -> Markup {
        let Table { context, game, .. } = *self;
        html! {
            @for offer in game.offers.iter().filter(|offer| !offer.declined) {
                @let player = name(game, offer.by);
                @if offer.by == color && !self.is_at_one_screen {
                    p .offer .hint { (t!(context, "web-offer-waits", player = name(game, !color))) }
                } @else if offer.kind == OfferKind::Draw {
                    div .offer {
                        p { (t!(context, "board-draw-offered", player)) }
                        (self.act("accept-draw", "", t!(context, "button-accept-draw")))
                        (self.act("decline-draw", "", t!(context, "button-decline")))
                    }
                } @else {
                    @let plies = game.plies_to_take_back(offer.by).unwrap_or(1);
                    div .offer {
                        p { (t!(context, "web-asks-takeback", player, plies)) }
                        (self.act("accept-takeback", "", t!(context, "button-accept-takeback")))
                        (self.act("decline-takeback", "", t!(context, "button-decline")))
                    }
                }
            }
        }
    }

    fn result(&self, result: GameResult) -> Markup {
        let Table { context, game, .. } = *self;
        let has_won =
            result.winner.is_some() && result.winner == self.side && !self.is_at_one_screen;
        html! {
            p .result .won[has_won] role="status" {
                b { (context.words(score(result))) } " "
                span { (context.words(how_it_ended(game, result))) }
            }
            div .offer {
                @if self.side.is_some() && game.voters().is_none() { (self.play_again()) }
                @if game.have_both_moved() { (self.act("review", "", t!(context, "button-review"))) }
                (self.next_game(""))
            }
        }
    }

    fn play_again(&self) -> Markup {
        let Table { context, game, .. } = *self;
        html! {
            @match &self.shared.rematch {
                Some(Rematch { game: Some(number), .. }) => a .button .main href=(address::game(*number)) {
                    (t!(context, "button-rematch-game", number = *number))
                },
                Some(rematch) if Some(rematch.challenger) == context.me() => {
                    span .button .idle { (t!(context, "button-rematch-offered")) }
                },
                Some(rematch) => {
                    p { (t!(context, "web-rematch-offered", player = Span::Name(rematch.challenger))) }
                    (self.act("rematch", "main", t!(context, "button-accept-rematch")))
                },
                None => @match (game.next_level(), self.side) {
                    (Some(level), Some(side)) => form method="post" action=(action(address::PLAY)) {
                        input type="hidden" name="game" value=(game.layout());
                        input type="hidden" name="opponent" value="computer";
                        input type="hidden" name="side" value=(side.to_string().to_lowercase());
                        input type="hidden" name="level" value=(level);
                        button .button .main { (t!(context, "button-play-level", level)) }
                    },
                    _ => (self.act("rematch", "main", t!(context, "button-rematch"))),
                },
            }
        }
    }

    fn menu(&self) -> Markup {
        let Table { context, game, .. } = *self;
        let playing = self.side.filter(|_| game.is_running() && game.voters().is_none());
        let is_waiting = playing.is_some() && !self.is_my_move() && game.learner().is_none();
        let may_take_back = match playing {
            Some(_) if self.is_at_one_screen => game.ply > 0,
            Some(color) => game.allows_takebacks() && game.plies_to_take_back(color).is_some(),
            None => self.side.is_some() && game.can_reopen(),
        };
        html! {
            a .button href=(address::analysis(Subject::Game(game.number))) data-at-this-move {
                @if is_waiting { (t!(context, "web-analyse-and-plan")) } @else { (t!(context, "button-analyse")) }
            }
            a .button href={ "/game/" (game.number) "/pgn" } download { (t!(context, "web-save-pgn")) }
            @if game.ply > 0 { a .button href={ "/game/" (game.number) "/gif" } download { (t!(context, "web-save-gif")) } }
            @if self.side.is_some() && game.kind.is_between_clubs() { (self.act("block", "", t!(context, "button-block"))) }
            @if game.voters().is_some() && self.is_my_move() {
                (self.act("offer-draw", "", t!(context, "button-vote-for-a-draw")))
                (self.act("resign", "", t!(context, "button-vote-to-resign")))
            }
            @if may_take_back { (self.act("offer-takeback", "", t!(context, "button-take-back"))) }
            @if playing.is_some() {
                (self.act("offer-draw", "", t!(context, "button-offer-a-draw")))
                button .button .danger data-opens="resigning" { (t!(context, "button-resign")) }
            }
        }
    }

    fn resigning(&self, color: Color) -> Markup {
        let Table { context, game, .. } = *self;
        let acts = html! {
            @if game.can_abort() { (self.act("abort", "", t!(context, "button-abort-instead"))) }
            (self.act("resign", "danger", t!(context, "button-resign")))
        };
        let words =
            html! { (context.words(say!("resign-confirm", opponent = name(game, !color)))) };
        question("resigning", words, &t!(context, "button-keep-playing"), acts)
    }
}
