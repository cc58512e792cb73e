//! In place of a page that cannot be shown.

use crate::platform::web::context::Context;
use axum::http::StatusCode;
use chaughts_club::browser::address;
use chaughts_club::message::Text;
use maud::html;

use super::layout::{self, Page, Section};

pub fn draw(context: &Context, status: StatusCode, why: Text) -> String {
    let title = match status {
        StatusCode::UNAUTHORIZED => t!(context, "web-sign-in"),
        StatusCode::NOT_FOUND => t!(context, "web-not-here"),
        StatusCode::SERVICE_UNAVAILABLE => t!(context, "web-one-moment"),
        _ => t!(context, "web-did-not-work"),
    };
    let body = html! {
        div .page .narrow data-status=(status.as_u16()) {
            h1 { (title) }
            p .card .words data-refusal { (context.rich(why)) }
            div .buttons {
                @if context.visitor.is_some() {
                    a .button .main href=(address::HOME) { (t!(context, "button-my-games")) }
                } @else {
                    a .button .main href="/rules" { (t!(context, "button-learn-the-rules")) }
                }
            }
        }
    };
    layout::draw(context, Page::new(title, Section::Other, body))
}
