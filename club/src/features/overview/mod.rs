//! What a player can look up outside any one game.

pub mod commands;
mod sql;
pub mod view;
pub mod wording;

use chaughts_rules::{Color, Layout};

use self::view::MyGames;
use self::wording::{GAMES_PER_PAGE, Overview};
use crate::button::Listing;
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Who};
use crate::message::Span;
use crate::{game, guide, membership};

pub async fn games(tx: &mut Tx, caller: &Caller, page: usize) -> Answer {
    let player = caller.player.id;
    let MyGames { running: games, challenges, finished, now } = view::my_games(tx, caller).await?;
    let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut running = Vec::new();
    for game in games.into_iter().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
        let place =
            tx.place(game.seats[game.color_of(player).unwrap_or(Color::White)].place).await?;
        running.push((game, place));
    }
    let has_club = caller.place.club.is_some();
    let mut overview = wording::overview(&Overview {
        player,
        running,
        page,
        pages,
        challenges,
        finished,
        now,
        has_club,
        back_at: caller.player.vacation.until(now),
    });
    overview.text.0.push(Span::Page("/".into()));
    Ok(overview.into())
}

pub async fn list(tx: &mut Tx, caller: &Caller, listing: Listing, page: usize) -> Answer {
    if listing == Listing::Running(caller.player.id) {
        return games(tx, caller, page).await;
    }
    let list = view::list(tx, caller, listing, page, GAMES_PER_PAGE).await?;
    Ok(wording::list(listing, &list.games, page, list.now).into())
}

pub async fn profile(tx: &mut Tx, caller: &Caller, who: Option<&Who>) -> Answer {
    caller.club()?;
    let player = match who {
        Some(who) => membership::find_player(tx, caller, who).await?,
        None => caller.player.id,
    };
    Ok(wording::profile(player, &view::profile(tx, caller, player).await?).into())
}

pub async fn rules(tx: &mut Tx, caller: &Caller, layout: Option<Layout>, page: usize) -> Answer {
    let layout = match (layout, caller.place.game) {
        (None, Some(number)) => game::get(tx, number).await?.map(|game| game.layout()),
        _ => layout,
    };
    Ok(layout.map_or_else(guide::contents, |layout| guide::page(layout, page)).into())
}
