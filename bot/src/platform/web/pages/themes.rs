//! How each theme of puzzle has gone, and the choice of what to train.

use chaughts_club::button::Focus;
use chaughts_club::puzzle::training::{self, Training};
use maud::html;

use super::layout::{Page, Section};
use super::parts::act;
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};

pub async fn show(reader: Reader) -> Drawn {
    let training = reader.visit().training().await?;
    reader.draw(Vec::new(), move |context| draw(context, &training)).await
}

fn draw(context: &Context, training: &Training) -> Page {
    let title = t!(context, "button-themes");
    let suggested = training.weakest().unwrap_or(training.focus);
    let train = |focus: Focus| {
        let class = if focus == suggested { "main" } else { "" };
        act(&format!("/themes/{}", focus.id()), class, &context.words(training::name(focus)))
    };
    let body = html! {
        div .page {
            h1 { (title) }
            p { (context.rich(training::advice(training))) }
            div .card .rows .themes {
                div .row { (train(Focus::All)) }
                @for score in &training.themes {
                    div .row { (train(score.theme)) span .hint { (context.words(training::score(score))) } }
                }
                div .row {
                    @if training.failures > 0 { (train(Focus::Failures)) }
                    span .hint { (t!(context, "training-failures", count = training.failures)) }
                }
            }
        }
    };
    Page::new(title, Section::Puzzles, body)
}
