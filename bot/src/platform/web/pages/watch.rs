//! A club's running games, as small live boards.

use axum::extract::Query;
use chaughts_club::browser::address;
use chaughts_club::browser::live::Watched;
use chaughts_club::overview::view::GameList;
use maud::html;

use super::layout::{Page, Section};
use super::parts::{InClub, game_card, players_in};
use crate::platform::web::context::Context;
use crate::platform::web::guard::Refusal;
use crate::platform::web::reader::{Drawn, Reader};

const GAMES_PER_PAGE: usize = 12;

pub async fn show(reader: Reader, Query(at): Query<InClub>) -> Drawn {
    let club = at.of(&reader.visitor).0.club.map(Watched::Club);
    let stamp = reader.stamp(club.as_slice()).await?;
    let (at, list) = read(&reader, at).await?;
    reader.draw(players_in(&list.games), move |context| draw(context, at, &list, stamp)).await
}

pub async fn read(reader: &Reader, at: InClub) -> Result<(InClub, GameList), Refusal> {
    let (at, from) = at.of(&reader.visitor);
    Ok((at, reader.visit().club_games(from, at.page.into(), GAMES_PER_PAGE).await?))
}

pub fn draw(context: &Context, at: InClub, list: &GameList, stamp: i64) -> Page {
    let body = html! {
        div .page {
            (at.heading(context, "/watch"))
            @if list.games.is_empty() {
                p .card .hint { (t!(context, "web-no-running-games")) }
                div .buttons { a .button .main href=(address::PLAY) { (t!(context, "button-new-game")) } }
            } @else {
                ul .cards .boards {
                    @for game in list.games.iter().take(GAMES_PER_PAGE) { (game_card(context, game, None, list.now)) }
                }
            }
            (at.paging(context, "/watch", list.games.len() > GAMES_PER_PAGE))
        }
    };
    let live = format!("/live/watch?{}&seen={stamp}", at.query());
    Page::new(t!(context, "games-of-club"), Section::Club, body).live(live)
}
