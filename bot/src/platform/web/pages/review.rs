//! A finished game with the computer's remarks.

use crate::platform::web::board::{Frame, Moving, Setup};
use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::Path;
use chaughts_club::browser::address;
use chaughts_club::core::GameId;
use chaughts_club::message::PlayedMove;
use chaughts_club::message::words::{move_number, written_line};
use chaughts_club::say;
use chaughts_club::study::view::{ReviewView, Subject};
use chaughts_club::study::wording::{departure, grade, harm};
use chaughts_club::study::{Mistake, Review};
use chaughts_rules::Color;
use maud::{Markup, html};

use super::game::facts;
use super::layout::{Page, Section};
use super::parts::{act, notice, players_in};
use super::stage;

pub async fn show(reader: Reader, Path(number): Path<GameId>) -> Drawn {
    let view = reader.visit().review(number).await?;
    reader.draw(players_in([&view.game.game]), move |context| draw(context, &view)).await
}

fn draw(context: &Context, view: &ReviewView) -> Page {
    let game = &view.game.game;
    let moves = &view.game.moves;
    let number = game.number;
    let mistakes = view.review.as_ref().map_or(&[][..], |review| &review.mistakes);
    let mistake_at = |index: usize| mistakes.iter().find(|mistake| mistake.ply == index);
    let mut frames = Frame::line(&game.start, moves, Some(game.sides()), |ply, diagram| {
        let answer = ply.checked_sub(1).and_then(mistake_at).and_then(|it| it.punishment.first());
        match answer.and_then(|text| diagram.position().read_move(text).ok()) {
            Some(route) => diagram.threat(&route),
            None => diagram,
        }
    });
    for mistake in mistakes {
        frames[mistake.ply + 1].better = Some(mistake.better.clone());
        frames[mistake.ply + 1].flags.push("mistake");
    }
    let own = context.me().and_then(|me| game.color_of(me)).unwrap_or(Color::White);
    let mut setup = Setup::new(context, game.variant(), own, frames);
    setup.moving = Moving::Unsaved;
    setup.at = mistakes.first().map_or(moves.len(), |first| first.ply + 1);

    let title = t!(context, "web-review-of", number);
    let menu = html! {
        a .button href=(address::game(number)) { (t!(context, "button-back-to-the-game")) }
        a .button href=(address::analysis(Subject::Game(number))) { (t!(context, "button-analyse")) }
    };
    let mark = |index| view.assessment.as_ref().map_or("", |assessment| assessment.mark(index));
    let side = html! {
        (stage::steps(context, Some(menu)))
        (notice(context))
        div .status {
            @if view.review.is_none() {
                p { (t!(context, "web-review-offer")) }
                (act(&format!("/game/{number}/do/review?revision={}", game.revision), "main", &t!(context, "button-review")))
            } @else if mistakes.is_empty() {
                p data-when="plain" { (t!(context, "review-no-mistake")) }
            } @else {
                div .offer data-when="plain" hidden {
                    @for (count, mistake) in (1..).zip(mistakes) {
                        a .button href={ "#" (mistake.ply + 1) } { (t!(context, "review-mistake", number = count)) }
                    }
                }
            }
            @for (index, mistake) in mistakes.iter().enumerate() {
                (explanation(context, mistake, &moves[mistake.ply], mistakes.get(index + 1)))
            }
            div .offer data-when="unsaved" hidden {
                p { (stage::turn(context)) }
                button .button data-step="leave" { (t!(context, "web-back-to-the-review")) }
            }
        }
        @if let Some(review) = &view.review { (graph(context, review)) }
        @if let Some(assessment) = &view.assessment {
            div #grades .card .hint {
                @for color in Color::ALL { p { (context.rich(grade(color, &assessment.grades[color]))) } }
                @if let Some(ply) = assessment.left_the_book {
                    p { (context.rich(departure(&moves[ply].before, &moves[ply].text))) }
                }
            }
        }
        (stage::move_list(context, moves, mark))
        div .about-game { h1 { (title) } (facts(context, game)) }
    };
    let body =
        stage::study(&format!("review-{number}"), &setup, stage::bars(context, game, None), side);
    Page::new(title, Section::Games, body)
}

fn explanation(
    context: &Context,
    mistake: &Mistake,
    played: &PlayedMove,
    next: Option<&Mistake>,
) -> Markup {
    let before = &played.before;
    let after =
        before.read_move(&played.text).map_or(*before, |route| before.after(route.to_move()));
    html! {
        div .offer .explanation data-at=(mistake.ply + 1) hidden {
            button .button .main data-step="play-better" { (t!(context, "web-play-better", better = mistake.better.as_str())) }
            @if let Some(next) = next {
                a .button href={ "#" (next.ply + 1) } { (t!(context, "button-next-mistake")) }
            }
            p {
                b { (move_number(before)) " " (played.text) } " "
                (context.rich(harm(mistake, before))) " "
                @if !mistake.punishment.is_empty() {
                    (context.rich(say!("review-answer", moves = written_line(&after, &mistake.punishment))))
                }
            }
        }
    }
}

/// White's advantage over the game. A tap goes to the move under it.
fn graph(context: &Context, review: &Review) -> Markup {
    let last = review.advantage.len().saturating_sub(1).max(1);
    let heights = review.advantage.iter().enumerate();
    let points: String = heights.map(|(ply, value)| format!("{ply},{:.2} ", -value)).collect();
    html! {
        svg .graph data-graph=(last) viewBox={ "0 -1.1 " (last) " 2.2" } preserveAspectRatio="none" role="img"
            aria-label=(t!(context, "web-graph")) {
            polygon points={ "0,1.1 " (points) (last) ",1.1" } {}
            path .level d={ "M0 0H" (last) } {}
            @for mistake in &review.mistakes {
                @let ply = mistake.ply + 1;
                path .mistake d={ "M" (ply) " " (-review.advantage.get(ply).unwrap_or(&0.0)) "v.001" } {}
            }
            path .cursor data-cursor {}
        }
    }
}
