//! What a player can look up outside any one game.

use chaughts_rules::{Color, Variant};

use super::{Answer, Caller};
use crate::store::{Scope, Tx};
use crate::view;
use crate::view::games::{GAMES_PER_PAGE, Overview};

const FINISHED_SHOWN: i64 = 3;

pub async fn games(tx: &mut Tx, caller: &Caller, page: usize) -> Answer {
    let (player, club) = (caller.player.id, caller.place.club);
    let mut games = tx.running_games(Scope { player, club, channel: None }).await?;
    games.sort_by_key(|game| (game.player(game.turn()) != player, game.clock.deadline));
    let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let mut running = Vec::new();
    for game in games.into_iter().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
        let place =
            tx.place(game.seats[game.color_of(player).unwrap_or(Color::White)].place).await?;
        running.push((game, place));
    }
    let challenges = match club {
        Some(club) => tx.open_challenges(club, player).await?,
        None => Vec::new(),
    };
    let finished = tx.finished_games(player, club, FINISHED_SHOWN).await?;
    Ok(view::games::overview(&Overview { player, running, page, pages, challenges, finished })
        .into())
}

pub async fn rules(tx: &mut Tx, caller: &Caller, variant: Option<Variant>, page: usize) -> Answer {
    let variant = match (variant, caller.place.game) {
        (None, Some(number)) => tx.game(number).await?.map(|game| game.variant()),
        _ => variant,
    };
    Ok(variant
        .map_or_else(view::guide::contents, |variant| view::guide::page(variant, page))
        .into())
}
