//! The markup around a board. `assets/study.js` brings it to life, by its `data-` attributes.

use crate::platform::web::board::Setup;
use crate::platform::web::context::Context;
use chaughts_club::core::Time;
use chaughts_club::game::Game;
use chaughts_club::game::words::time_left;
use chaughts_club::message::PlayedMove;
use chaughts_club::message::words::move_number;
use chaughts_rules::Color;
use chrono::TimeDelta;
use maud::{Markup, html};

use super::parts::{Icon, action, icon};

/// With less time left than this, a page renews its clock every minute.
const SHORT_OF_TIME: TimeDelta = TimeDelta::hours(2);

/// The script keeps a board's state for as long as the pages that it draws have this `id`.
pub fn study(id: &str, setup: &Setup, bars: Markup, side: Markup) -> Markup {
    html! {
        div .study id=(id) data-setup=(serde_json::to_string(setup).unwrap_or_default()) {
            div .stage {
                div .board data-keep data-bottom=(setup.bottom.to_string().to_lowercase()) {}
                (bars)
            }
            div .side {
                div .ask data-ask data-keep {}
                (side)
                pre .text-board data-text-board data-keep hidden {}
                p .unseen role="status" data-announce data-keep {}
            }
        }
    }
}

/// The two players, with their clocks and what they have taken. With no `now` there are no clocks.
pub fn bars(context: &Context, game: &Game, now: Option<Time>) -> Markup {
    html! {
        @for color in Color::ALL {
            @let name = color.to_string().to_lowercase();
            div .bar .(name) {
                span .side-dot role="img" aria-label=(t!(context, "name-of-side", color)) {}
                // A stranger has no profile that could be opened.
                @if game.kind.is_between_clubs() {
                    span .name { bdi { (context.names.name(game.player(color))) } }
                } @else {
                    (context.name(game.player(color)))
                }
                span .lost data-taken-by=(name) data-keep {}
                @if let Some(halves) = game.sides().halves {
                    b .score { (["0", "½", "1"][halves[color].min(2) as usize]) }
                } @else if let Some(now) = now.filter(|_| game.is_running() && game.clock.pace.has_clock()) {
                    @if color == game.turn() {
                        @let is_short = game.clock.deadline - now < SHORT_OF_TIME;
                        span .clock .running data-short-of-time[is_short] { (context.words(time_left(game, now))) }
                    } @else {
                        span .clock { (context.words(chaughts_club::message::words::pace(game.clock.pace))) }
                    }
                }
            }
        }
    }
}

/// `menu` has what else can be done, if there is anything.
pub fn steps(context: &Context, menu: Option<Markup>) -> Markup {
    let buttons = [
        ("first", Icon::First, t!(context, "button-replay-start")),
        ("previous", Icon::Previous, t!(context, "button-replay-previous")),
        ("next", Icon::Next, t!(context, "button-replay-next")),
        ("last", Icon::Last, t!(context, "button-replay-end")),
        ("flip", Icon::Flip, t!(context, "button-flip")),
    ];
    html! {
        div .steps {
            @for (step, picture, label) in buttons {
                button .tool data-step=(step) aria-label=(label) title=(label) { (icon(picture)) }
            }
            @if let Some(menu) = menu {
                details .more {
                    summary .tool aria-label=(t!(context, "button-more")) { (icon(Icon::More)) }
                    div .sheet { (menu) }
                }
            }
        }
    }
}

/// Says whose move it is in the position that is shown, or how the game ends there.
pub fn turn(context: &Context) -> Markup {
    html! {
        @for color in Color::ALL {
            b data-when=(color.to_string().to_lowercase()) hidden { (t!(context, "analysis-turn", color)) }
        }
        b data-result data-keep {}
    }
}

/// Sends the moves that are made on the board too.
pub fn move_box(context: &Context, path: &str) -> Markup {
    html! {
        form #move-box .move-box method="post" action=(action(path)) data-move {
            input type="hidden" name="node" data-node;
            input name="move" aria-label=(t!(context, "web-type-a-move")) placeholder=(t!(context, "web-or-type-a-move"))
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="send"
                maxlength="200" required;
            button .button { (t!(context, "web-go")) }
        }
    }
}

/// In two columns. `mark` gives what follows the move with this index.
pub fn move_list(
    context: &Context,
    moves: &[PlayedMove],
    mark: impl Fn(usize) -> &'static str,
) -> Markup {
    html! {
        @if !moves.is_empty() {
            div #moves .moves .columns role="group" tabindex="0" aria-label=(t!(context, "web-moves")) {
                @for (index, played) in moves.iter().enumerate() {
                    @let is_white = played.before.turn() == Color::White;
                    @if is_white || index == 0 { span .number { (move_number(&played.before)) } }
                    a .black[!is_white] .marked[!mark(index).is_empty()] href={ "#" (index + 1) } tabindex="-1" {
                        (played.text) (mark(index))
                    }
                }
            }
        }
    }
}
