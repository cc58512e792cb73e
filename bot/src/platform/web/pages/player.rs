//! A player's ratings, results and past games in a club.

use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Drawn, Reader};
use axum::extract::{Path, Query};
use chaughts_club::browser::{PlayerView, SignIn};
use chaughts_club::core::PlayerId;
use chaughts_club::message::words::game_name;
use chaughts_club::overview::view::Profile;
use chaughts_club::rating::wording::rating;
use chaughts_club::rating::{Rating, Tally, sum};
use chaughts_rules::{Color, Layout};
use maud::{Markup, html};

use super::layout::{Page, Section};
use super::parts::{InClub, game_card, players_in};
use super::tournament::scrolling;

const GAMES_PER_PAGE: usize = 12;

pub async fn show(reader: Reader, Path(player): Path<PlayerId>, Query(at): Query<InClub>) -> Drawn {
    let live = reader.live_lists().await?;
    let clubs = reader.visit().clubs_with(player).await?;
    let wanted = clubs.iter().find(|sign_in| at.club.is_some() && sign_in.club == at.club);
    let any = clubs.iter().min_by_key(|sign_in| sign_in.club.is_none());
    let from = wanted.or(any).ok_or_else(Refusal::no_such_page)?;
    let at = InClub { club: from.club, ..at };
    let view = reader.visit().player(from, player, at.page.into(), GAMES_PER_PAGE).await?;
    let mut players = players_in(&view.finished.games);
    players.push(player);
    players
        .extend(view.profile.iter().flat_map(|it| &it.results.opponents).map(|row| row.opponent));
    reader.draw(players, move |context| draw(context, player, at, &clubs, &view).live(live)).await
}

fn draw(
    context: &Context,
    player: PlayerId,
    at: InClub,
    clubs: &[SignIn],
    view: &PlayerView,
) -> Page {
    let title = context.names.name(player);
    let path = format!("/player/{player}");
    let games = &view.finished.games;
    let body = html! {
        div .page {
            h1 { bdi { (title) } }
            (at.other_clubs(context, &path, clubs))
            @if let Some(profile) = view.profile.as_ref().filter(|_| at.page == 0) { (record(context, profile)) }
            h2 { (t!(context, "web-past-games")) }
            @if games.is_empty() {
                p .card .hint { (t!(context, "web-no-past-games")) }
            } @else {
                ul .cards {
                    @for game in games.iter().take(GAMES_PER_PAGE) { (game_card(context, game, Some(player), view.finished.now)) }
                }
            }
            (at.paging(context, &path, games.len() > GAMES_PER_PAGE))
        }
    };
    Page::new(title, Section::Other, body)
}

fn record(context: &Context, Profile { results, tournaments }: &Profile) -> Markup {
    let by_game = Layout::all().flat_map(|layout| Color::ALL.map(|color| (layout, color)));
    let by_game = by_game.filter_map(|(layout, color)| {
        let side = html! {
            (context.words(game_name(layout))) " " span .hint { (t!(context, "name-of-side", color)) }
        };
        Some((side, sum(&results.sides, layout, color)?))
    });
    let by_opponent = results.opponents.iter().map(|row| (context.name(row.opponent), row.tally));
    html! {
        dl .figures {
            @for (layout, own) in &results.ratings {
                div { dt { (context.words(game_name(*layout))) } dd { (rating(own)) (graph(context, own)) } }
            }
            @for (layout, own) in &results.pool_ratings {
                div { dt { (t!(context, "web-pool-rating", layout = *layout)) } dd { (rating(own)) (graph(context, own)) } }
            }
            @if let Some(solver) = &results.puzzles {
                div { dt { (t!(context, "web-menu-puzzles")) } dd { (rating(&solver.rating)) } }
            }
            @if tournaments.entered > 0 {
                div { dt { (t!(context, "web-tournaments-won")) } dd { (tournaments.won) " / " (tournaments.entered) } }
            }
        }
        @if results.ratings.iter().chain(&results.pool_ratings).any(|(_, rating)| rating.is_provisional()) {
            p .hint { (t!(context, "rating-provisional")) }
        }
        @if !results.sides.is_empty() {
            div .beside {
                (tallies(context, &t!(context, "web-results"), &t!(context, "web-which-game"), by_game))
                (tallies(context, &t!(context, "web-opponents"), &t!(context, "web-column-player"), by_opponent))
            }
        }
    }
}

fn tallies(
    context: &Context,
    heading: &str,
    first: &str,
    rows: impl Iterator<Item = (Markup, Tally)>,
) -> Markup {
    let table = html! {
        thead { tr {
            th .wide scope="col" { (first) }
            th scope="col" { (t!(context, "web-column-wins")) }
            th scope="col" { (t!(context, "web-column-draws")) }
            th scope="col" { (t!(context, "web-column-losses")) }
        } }
        tbody {
            @for (name, tally) in rows {
                tr { th .wide scope="row" { (name) } td { (tally.wins) } td { (tally.draws) } td { (tally.losses) } }
            }
        }
    };
    html! { section { h2 { (heading) } (scrolling(heading, table)) } }
}

/// From the rating that everyone starts with.
fn graph(context: &Context, rating: &Rating) -> Markup {
    let values: Vec<f32> = [Rating::default().rating as f32]
        .into_iter()
        .chain(rating.history.iter().copied())
        .collect();
    let top = values.iter().copied().fold(f32::MIN, f32::max) + 15.0;
    let bottom = values.iter().copied().fold(f32::MAX, f32::min) - 15.0;
    let points: String = values
        .iter()
        .enumerate()
        .map(|(game, value)| format!("{game},{:.0} ", top - value))
        .collect();
    html! {
        svg .rating-graph viewBox={ "0 0 " (rating.history.len().max(1)) " " (top - bottom) } preserveAspectRatio="none"
            role="img" aria-label=(t!(context, "file-ratings")) {
            polyline points=(points) {}
        }
    }
}
