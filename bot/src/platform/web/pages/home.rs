//! A player's games and challenges, or for a newcomer the front page.

use std::time::Duration;

use crate::platform::web::board::{Frame, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Anyone, Drawn};
use chaughts_club::browser::address;
use chaughts_club::button::Response;
use chaughts_club::challenge::{Challenge, may_respond};
use chaughts_club::core::PlayerId;
use chaughts_club::game::Game;
use chaughts_club::invitation;
use chaughts_club::lobby::view::Prospects;
use chaughts_club::lobby::wording::SHOWCASE;
use chaughts_club::message::words::{game_name, layout_of, mode, pace};
use chaughts_club::message::{PlayedMove, Span};
use chaughts_club::overview::view::MyGames;
use chaughts_club::pool;
use chaughts_club::say;
use chaughts_rules::{Color, Position, Variant};
use maud::{Markup, html};
use tokio::time::Instant;

use super::layout::{Page, Section};
use super::parts::{act, game_card, notice, players_in, small_board};

/// A player's own games are listed without the open challenges, sooner than late.
const PATIENCE: Duration = Duration::from_secs(2);

pub async fn show(anyone: Anyone) -> Drawn {
    let Anyone::SignedIn(mut reader) = anyone else {
        return anyone.draw(|context| welcome(context, false)).await;
    };
    reader.enquiry.deadline = Instant::now() + PATIENCE;
    let live = reader.live_lists().await?;
    let mine = reader.visit().my_games().await?;
    let prospects = reader.visit().prospects().await?;
    if mine.running.is_empty()
        && mine.finished.is_empty()
        && mine.challenges.is_empty()
        && prospects.is_empty()
    {
        let has_learnt = !reader.visit().progress().await?.0.is_empty();
        return reader
            .draw(Vec::new(), move |context| welcome(context, has_learnt).live(live))
            .await;
    }
    let me = reader.visitor.player.id;
    let mut players = players_in(mine.running.iter().chain(&mine.finished));
    for challenge in &mine.challenges {
        players.extend([challenge.challenger].into_iter().chain(challenge.terms.opponent));
    }
    let origin = reader.site.origin.clone();
    let page = move |context: &Context| {
        games(context, me, &mine, prospect_cards(context, &prospects, &origin)).live(live)
    };
    reader.draw(players, page).await
}

fn welcome(context: &Context, has_learnt: bool) -> Page {
    let (fen, text) = SHOWCASE;
    let showcase = Position::from_fen(Variant::Chaughts, fen).ok().map(|before| {
        let chain = PlayedMove { before, text: text.into(), is_automatic: false };
        let frames = Frame::line(&before, &[chain], None, |_, diagram| diagram);
        Setup::new(context, Variant::Chaughts, Color::White, frames)
    });
    let (path, label) = match (&context.visitor, has_learnt) {
        (None, _) => ("/rules/chaughts", t!(context, "button-learn-the-rules")),
        (Some(_), false) => ("/learn/1", t!(context, "button-first-lesson")),
        (Some(_), true) => (address::PLAY, t!(context, "button-new-game")),
    };
    let body = html! {
        div .page .welcome {
            div .pitch {
                h1 { "Chaughts" }
                p { (t!(context, "web-welcome")) }
                (notice(context))
            }
            div #showcase .showcase data-showcase=(serde_json::to_string(&showcase).unwrap_or_default()) {
                div .board data-keep inert {}
            }
            div .way-in {
                a .button .main href=(path) { (label) }
                @if context.visitor.is_none() && context.is_local {
                    p .hint { (t!(context, "web-needs-printed-link")) }
                } @else if context.visitor.is_none() {
                    p .hint { (context.rich(say!("web-not-signed-in"))) }
                }
            }
        }
    };
    Page::new("Chaughts".into(), Section::Games, body)
}

fn games(context: &Context, me: PlayerId, mine: &MyGames, prospects: Markup) -> Page {
    let title = t!(context, "button-my-games");
    let (waiting, others): (Vec<&Game>, Vec<&Game>) =
        mine.running.iter().partition(|game| game.waits_for(me));
    let cards = |heading: String, games: Vec<&Game>| {
        html! {
            @if !games.is_empty() {
                h2 { (heading) }
                ul .cards { @for game in games { (game_card(context, game, Some(me), mine.now)) } }
            }
        }
    };
    let back_at = context.visitor.as_ref().and_then(|it| it.player.vacation.until(mine.now));
    let body = html! {
        div .page {
            div .heading {
                h1 { (title) }
                a .button .main[waiting.is_empty() && mine.challenges.is_empty()] href=(address::PLAY) {
                    (t!(context, "button-new-game"))
                }
            }
            (notice(context))
            @if let Some(time) = back_at { p .notice { (context.rich(say!("vacation-on", time = Span::Time(time)))) } }
            (cards(t!(context, "games-your-move"), waiting))
            @if !mine.challenges.is_empty() {
                h2 { (t!(context, "games-challenges")) }
                ul .cards { @for challenge in &mine.challenges { (challenge_card(context, me, challenge)) } }
            }
            (prospects)
            (cards(t!(context, "games-their-move"), others))
            (cards(t!(context, "games-finished"), mine.finished.iter().collect()))
            @if !mine.finished.is_empty() {
                div .buttons { a .button href={ "/player/" (me) } { (t!(context, "button-all-my-games")) } }
            }
        }
    };
    Page::new(title, Section::Games, body)
}

/// `origin` is the site's own address.
fn prospect_cards(context: &Context, prospects: &Prospects, origin: &str) -> Markup {
    html! {
        @if !prospects.is_empty() {
            h2 { (t!(context, "web-prospects")) }
            ul .cards {
                @if let Some(first) = prospects.searches.first() {
                    li #looking .card .game-card .challenge {
                        (small_board(&first.layout.start(), Color::White))
                        div .about { span { (context.rich(pool::wording::looking(&prospects.searches))) } }
                        div .buttons {
                            a .button href="/learn" { (t!(context, "button-a-lesson")) }
                            (act("/play/stop", "", &t!(context, "button-stop-looking")))
                        }
                    }
                }
                @for invitation in &prospects.invitations {
                    li .card .game-card .challenge id={ "invitation-" (invitation.id) } {
                        (small_board(&invitation.layout.start(), Color::White))
                        div .about {
                            strong { (t!(context, "web-invitation")) }
                            @if let Some(code) = &invitation.code { code .to-copy { (origin) (code.path()) } }
                            span .hint { (context.rich(invitation::wording::terms(invitation))) }
                        }
                        div .buttons {
                            (act(&format!("/play/withdraw/{}", invitation.id), "", &t!(context, "button-withdraw-invitation")))
                        }
                    }
                }
            }
        }
    }
}

fn challenge_card(context: &Context, me: PlayerId, challenge: &Challenge) -> Markup {
    let terms = &challenge.terms;
    let challenger = Span::Name(challenge.challenger);
    let is_own = challenge.challenger == me;
    let who = match terms.opponent.map(Span::Name) {
        Some(opponent) if is_own => say!("web-you-challenge", opponent),
        None if is_own => say!("web-you-challenge-anyone"),
        Some(_) => say!("web-challenges-you", challenger = challenger.clone()),
        None => say!("web-challenges-anyone", challenger = challenger.clone()),
    };
    let sides = match terms.side {
        _ if terms.is_match => say!("challenge-sides-match"),
        Some(color) => say!("challenge-sides-chosen", challenger, color),
        None => say!("challenge-sides-random"),
    };
    let responses = [
        (Response::Accept, "accept", "main", t!(context, "button-accept")),
        (Response::Decline, "decline", "", t!(context, "button-decline")),
        (Response::Cancel, "cancel", "", t!(context, "button-cancel")),
    ];
    html! {
        li .card .game-card .challenge id={ "challenge-" (challenge.number) } {
            (small_board(&terms.start, Color::White))
            div .about {
                strong { (context.rich(who)) }
                span { (context.words(game_name(layout_of(&terms.start)))) }
                span .hint { (t!(context, "challenge-terms", sides, mode = mode(terms.rated), pace = pace(terms.pace))) }
            }
            div .buttons {
                @for (response, path, class, label) in responses {
                    @if may_respond(challenge, me, response) {
                        (act(&format!("/challenge/{}/{path}", challenge.number), class, &label))
                    }
                }
            }
        }
    }
}
