//! Reading games back whole, and keeping imports.

use sqlx::types::Json;
use sqlx::{query, query_scalar};

use super::{Imported, WholeGame};
use crate::core::store::{Result, Store, Tx};
use crate::core::{GameId, ImportId, PlayerId, Scope};
use crate::game::{Game, fetch_games};

/// The player's games that can be seen from here, newest first.
pub async fn own_games(tx: &mut Tx, scope: Scope, skip: i64, most: i64) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE (white_id = $1 OR black_id = $1)
             AND ($2::bigint IS NULL OR club_id = $2 OR $3 IN (channel_of(white_place_id), channel_of(black_place_id))
                  OR sits_in($2, origin, CASE WHEN white_id = $1 THEN white_place_id ELSE black_place_id END))
         ORDER BY number DESC OFFSET $4 LIMIT $5",
        scope.player.0, scope.club as _, scope.channel.0, skip, most,
    )
}

pub async fn whole(tx: &mut Tx, games: Vec<Game>) -> Result<Vec<WholeGame>> {
    // A move made since a game was read is left out.
    let (numbers, plies): (Vec<GameId>, Vec<i32>) =
        games.iter().map(|game| (game.number, game.ply)).unzip();
    let query = query!(
        r#"SELECT white.name AS white, black.name AS black,
                  ARRAY(SELECT text FROM moves WHERE game_number = number AND ply <= last ORDER BY ply) AS "moves!",
                  (SELECT name FROM tournaments t WHERE t.number = tournament_number) AS title,
                  (SELECT round + 1 FROM fixtures f WHERE f.tournament_number = games.tournament_number
                       AND games.number IN (first_game, second_game)) AS round
           FROM unnest($1::bigint[], $2::int[]) WITH ORDINALITY wanted (number, last) JOIN games USING (number)
           JOIN players white ON white.id = white_id JOIN players black ON black.id = black_id
           ORDER BY ordinality"#,
        numbers as _,
        &plies,
    );
    let rows = query.fetch_all(tx.db()).await?;
    let whole = games.into_iter().zip(rows).map(|(game, row)| WholeGame {
        game,
        white_name: row.white,
        black_name: row.black,
        moves: row.moves,
        title: row.title,
        round: row.round,
    });
    Ok(whole.collect())
}

/// A player keeps their last five imports.
pub async fn add_import(tx: &mut Tx, player: PlayerId, games: &[Imported]) -> Result<ImportId> {
    let query = query_scalar!(
        "WITH old AS (DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE player_id = $1 ORDER BY id DESC OFFSET 4))
         INSERT INTO imports (player_id, games) VALUES ($1, $2) RETURNING id",
        player.0, Json(games) as _,
    );
    query.fetch_one(tx.db()).await
}

pub async fn import(tx: &mut Tx, player: PlayerId, id: ImportId) -> Result<Option<Vec<Imported>>> {
    let query =
        query_scalar!("SELECT games FROM imports WHERE id = $1 AND player_id = $2", id.0, player.0);
    Ok(query.fetch_optional(tx.db()).await?.map(|games| games.0))
}

pub async fn prune(store: &Store) -> Result<()> {
    let query = query!("DELETE FROM imports WHERE created_at < app_now() - interval '30 days'");
    query.execute(&store.pool).await.map(drop)
}
