//! Where the link in an invitation leads. Opening it accepts nothing.

use axum::extract::Path;
use chaughts_club::invitation::wording::terms;
use chaughts_club::invitation::{Code, Invitation};
use chaughts_club::message::Span;
use chaughts_club::say;
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::act;
use super::play::about_game;
use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Anyone, Drawn};

pub async fn show(anyone: Anyone, Path(code): Path<String>) -> Drawn {
    let code = Code::read(&code).ok_or_else(Refusal::no_such_page)?;
    let Anyone::SignedIn(reader) = anyone else {
        // It is not looked up, so nobody can try codes without an account.
        return anyone.draw(move |context| page(context, in_the_chat(context, &code))).await;
    };
    let invitation = reader.visit().invitation(&code).await?;
    reader
        .draw(vec![invitation.player], move |context| {
            page(context, offer(context, &invitation, &code))
        })
        .await
}

fn page(context: &Context, body: Markup) -> Page {
    let title = t!(context, "web-invitation");
    let body = html! { div .page .narrow { h1 { (title) } (body) } };
    Page::new(title, Section::Play, body)
}

fn in_the_chat(context: &Context, code: &Code) -> Markup {
    html! {
        p { (t!(context, "web-invitation-in-the-chat")) }
        p .card { "Discord" br; code .to-copy { "/play code:" (code) } }
        p .card { "Matrix" br; code .to-copy { "!play " (code) } }
        div .buttons { a .button href="/rules" { (t!(context, "button-learn-the-rules")) } }
    }
}

fn offer(context: &Context, invitation: &Invitation, code: &Code) -> Markup {
    let is_own = context.me() == Some(invitation.player);
    html! {
        @if is_own {
            p { (context.rich(say!("invitation-your-own"))) }
        } @else {
            p { (t!(context, "web-invites-you", player = Span::Name(invitation.player))) }
        }
        div .card .game-card { (about_game(context, invitation.layout)) }
        p .hint { (context.rich(terms(invitation))) }
        @if !is_own { div .buttons { (act(&code.path(), "main", &t!(context, "button-accept"))) } }
    }
}
