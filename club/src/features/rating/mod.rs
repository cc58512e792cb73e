//! Keeping ratings, and showing them with the results behind them.

pub mod commands;
mod model;
pub mod puzzles;
mod results;
mod sql;
pub mod wording;

use std::collections::HashMap;

use chaughts_rules::{ByColor, Color, Layout};

use crate::core::store::{Result, Tx};
use crate::core::{Answer, Caller, ClubId, PlayerId};
use crate::game::Game;

pub use self::model::Rating;
pub use self::results::{HeadToHead, Ranked, Results, SideTally, Tally, sum};
pub use self::sql::{RatedGame, change_in, clear_change, clubs_rating};

const OPPONENTS_SHOWN: i64 = 5;
/// In the leaderboard of all games, and in that of one.
pub(crate) const LEADERS_OF_EACH: i64 = 3;
pub(crate) const LEADERS_OF_ONE: i64 = 20;

/// Rates a game that has just been saved with its result, and returns the players' new ratings.
pub async fn rate(tx: &mut Tx, game: &Game) -> Result<Option<ByColor<Rating>>> {
    let result = game
        .result
        .filter(|result| game.kind.is_rated() && game.have_both_moved() && result.counts());
    let Some(result) = result else { return Ok(None) };
    let club = game.club;
    sql::lock_ratings(tx, club).await?;
    if !sql::mark_rated(tx, game.number).await? {
        return Ok(None);
    }
    let mut ratings = ByColor::<Rating>::default();
    for color in Color::ALL {
        ratings[color] =
            sql::rating(tx, club, game.layout(), game.player(color)).await?.unwrap_or_default();
    }
    let before = ratings.0.each_ref().map(|rating| rating.rating as f32);
    Rating::update(&mut ratings, result.winner);
    sql::save_change(
        tx,
        game.number,
        before,
        ratings.0.each_ref().map(|rating| rating.rating as f32),
    )
    .await?;
    for color in Color::ALL {
        sql::save_rating(tx, club, game.layout(), game.player(color), &ratings[color]).await?;
    }
    Ok(Some(ratings))
}

/// Works a club's ratings, or with none the pool's, out afresh from its finished games.
pub async fn rebuild(tx: &mut Tx, club: Option<ClubId>) -> Result<()> {
    sql::lock_ratings(tx, club).await?;
    let mut ratings: HashMap<_, Rating> = HashMap::new();
    for RatedGame { layout, players, winner } in sql::reset_ratings(tx, club).await? {
        let keys = players.map(|player| (layout, player));
        let mut pair = ByColor(keys.map(|key| ratings.remove(&key).unwrap_or_default()));
        Rating::update(&mut pair, winner);
        ratings.extend(keys.into_iter().zip(pair.0));
    }
    for ((layout, player), rating) in &ratings {
        sql::save_rating(tx, club, *layout, *player, rating).await?;
    }
    Ok(())
}

pub async fn in_pool(tx: &mut Tx, layout: Layout, player: PlayerId) -> Result<Rating> {
    Ok(sql::rating(tx, None, layout, player).await?.unwrap_or_default())
}

pub async fn results_of(tx: &mut Tx, caller: &Caller, player: PlayerId) -> Answer<Results> {
    let club = caller.club()?;
    Ok(Results {
        ratings: sql::ratings_of(tx, Some(club), player).await?,
        pool_ratings: sql::ratings_of(tx, None, player).await?,
        sides: sql::record_of(tx, club, player).await?,
        opponents: sql::head_to_head(tx, club, player, caller.player.id, OPPONENTS_SHOWN).await?,
        puzzles: puzzles::solver(tx, player).await?,
    })
}

/// The best few in each of these games.
pub async fn leaders(
    tx: &mut Tx,
    caller: &Caller,
    layouts: Vec<Layout>,
    most: i64,
) -> Answer<Vec<(Layout, Vec<Ranked>)>> {
    let club = caller.club()?;
    let mut boards = Vec::new();
    for layout in layouts {
        boards.push((layout, sql::leaderboard(tx, club, layout, most).await?));
    }
    Ok(boards)
}

pub async fn leaderboard(tx: &mut Tx, caller: &Caller, layout: Option<Layout>) -> Answer {
    let boards = match layout {
        Some(layout) => leaders(tx, caller, vec![layout], LEADERS_OF_ONE).await?,
        None => leaders(tx, caller, Layout::all().collect(), LEADERS_OF_EACH).await?,
    };
    Ok(wording::leaderboard(&boards).into())
}

pub async fn stats(tx: &mut Tx, caller: &Caller) -> Answer {
    Ok(wording::stats(&sql::army_results(tx, caller.club()?).await?).into())
}
