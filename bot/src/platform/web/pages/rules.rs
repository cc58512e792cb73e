//! The rules, with diagrams on which they can be tried. They need no sign-in.

use crate::platform::web::board::{Frame, Moving, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Anyone, Drawn};
use axum::extract::Path;
use chaughts_club::guide::background;
use chaughts_club::guide::lessons::{Lesson, lessons};
use chaughts_club::message::words::game_name;
use chaughts_rules::{Color, Layout};
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::learning_tabs;
use super::play::about_game;
use super::stage;
use chaughts_club::lobby::games;

pub async fn contents(anyone: Anyone) -> Drawn {
    anyone.draw(draw_contents).await
}

pub async fn of_game(anyone: Anyone, Path(layout): Path<Layout>) -> Drawn {
    anyone.draw(move |context| draw(context, layout)).await
}

fn draw_contents(context: &Context) -> Page {
    let title = t!(context, "button-rules");
    let (first, rest) = games();
    let cards = |layouts: &[Layout]| {
        html! {
            ul .cards {
                @for &layout in layouts {
                    li { a .card .game-card href={ "/rules/" (layout) } { (about_game(context, layout)) } }
                }
            }
        }
    };
    let body = html! {
        div .page {
            h1 { (title) }
            (learning_tabs(context, "/rules"))
            (cards(&first))
            h2 { (t!(context, "web-more-games")) }
            (cards(&rest))
        }
    };
    Page::new(title, Section::Rules, body)
}

fn draw(context: &Context, layout: Layout) -> Page {
    let title = context.words(game_name(layout));
    let body = html! {
        div .page .rules {
            h1 { (title) }
            p .hint { (context.rich(background(layout))) " " (t!(context, "web-try-the-rules")) }
            @for (index, rule) in lessons(layout).iter().enumerate() {
                section .rule {
                    div .words {
                        h2 { (context.words(rule.title)) }
                        p { (context.rich(rule.body.clone())) }
                        @if let Some(rulings) = rule.rulings {
                            details .fold {
                                summary { (t!(context, "web-fine-points")) }
                                p .hint { (t!(context, "rules-rulings")) }
                                p { (context.rich(rulings)) }
                            }
                        }
                    }
                    (example(context, layout, index, rule))
                }
            }
            div .buttons {
                a .button .main href={ "/play?game=" (layout) } { (t!(context, "button-new-game")) }
                a .button href="/rules" { (t!(context, "button-other-games")) }
            }
        }
    };
    Page::new(title, Section::Rules, body)
}

fn example(context: &Context, layout: Layout, index: usize, rule: &Lesson) -> Markup {
    let (Some(position), Some(marked)) =
        (rule.position(layout), rule.picture(layout).and_then(|picture| picture.marked()))
    else {
        return html! {};
    };
    let start = Frame::of(&chaughts_render::Diagram::new(position));
    let mut setup = Setup::new(context, layout.variant(), Color::White, vec![start]);
    setup.bottom = Color::White;
    setup.moving = Moving::Unsaved;
    setup.overlay = Some(Frame::of(&marked));
    let side = html! {
        div .notice role="status" data-notice {}
        div .status {
            p .whose-move { (stage::turn(context)) }
            button .button data-step="leave" data-when="unsaved" hidden { (t!(context, "web-start-again")) }
        }
    };
    stage::study(&format!("rule-{layout}-{index}"), &setup, html! {}, side)
}
