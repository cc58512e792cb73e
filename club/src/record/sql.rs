//! Reading games back whole, and keeping imports.

use sqlx::types::Json;

use super::{Imported, WholeGame};
use crate::core::store::{Result, Tx};
use crate::core::{GameId, ImportId, PlayerId, Scope};

impl Tx {
    /// One game or, with no number, the player's games that can be seen from here, newest first.
    pub async fn whole_games(
        &mut self,
        number: Option<GameId>,
        scope: Scope,
        skip: i64,
        most: i64,
    ) -> Result<Vec<WholeGame>> {
        let query = sqlx::query_as(
            "SELECT games.*, white.name AS white_name, black.name AS black_name,
                    ARRAY(SELECT text FROM moves WHERE game_number = number ORDER BY ply) AS moves
             FROM (SELECT * FROM games WHERE number = $1
                   UNION ALL
                   SELECT * FROM games WHERE $1 IS NULL AND (white_id = $2 OR black_id = $2) AND ($3 IS NULL
                       OR club_id = $3 OR $4 IN (channel_of(white_place_id), channel_of(black_place_id)))
                   ORDER BY number DESC OFFSET $5 LIMIT $6) games
             JOIN players white ON white.id = white_id JOIN players black ON black.id = black_id
             ORDER BY number DESC",
        );
        query
            .bind(number)
            .bind(scope.player)
            .bind(scope.club)
            .bind(scope.channel)
            .bind(skip)
            .bind(most)
            .fetch_all(self.db())
            .await
    }

    /// A player keeps their last five imports.
    pub async fn add_import(&mut self, player: PlayerId, games: &[Imported]) -> Result<ImportId> {
        let query = sqlx::query_scalar(
            "WITH old AS (DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE player_id = $1 ORDER BY id DESC OFFSET 4))
             INSERT INTO imports (player_id, games) VALUES ($1, $2) RETURNING id",
        );
        query.bind(player).bind(Json(games)).fetch_one(self.db()).await
    }

    pub async fn import(
        &mut self,
        player: PlayerId,
        id: ImportId,
    ) -> Result<Option<Vec<Imported>>> {
        let query =
            sqlx::query_scalar("SELECT games FROM imports WHERE id = $1 AND player_id = $2");
        let games: Option<Json<_>> = query.bind(id).bind(player).fetch_optional(self.db()).await?;
        Ok(games.map(|games| games.0))
    }
}
