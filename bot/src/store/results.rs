//! Counting the results of a club's games between people, and reading games back whole.

use chaughts_rules::{Color, Variant};
use sqlx::FromRow;
use sqlx::postgres::PgRow;
use sqlx::types::Json;

use super::columns::{color, variant};
use super::{Result, Scope, Tx};
use crate::model::{ClubId, HeadToHead, Imported, PlayerId, SideTally, Tally, WholeGame};

impl FromRow<'_, PgRow> for SideTally {
    fn from_row(row: &PgRow) -> Result<SideTally> {
        Ok(SideTally {
            variant: variant(row)?,
            color: color(row, "side")?.unwrap_or(Color::White),
            tally: Tally::from_row(row)?,
        })
    }
}

impl Tx {
    pub async fn record_of(&mut self, club: ClubId, player: PlayerId) -> Result<Vec<SideTally>> {
        let query = sqlx::query_as(
            "SELECT variant, side, sum(win) AS wins, sum(draw) AS draws, sum(loss) AS losses FROM results
             WHERE club_id = $1 AND player_id = $2 GROUP BY 1, 2",
        );
        query.bind(club).bind(player).fetch_all(self.db()).await
    }

    /// Against `first`, if they have met, and then against the most frequent opponents.
    pub async fn head_to_head(
        &mut self,
        club: ClubId,
        player: PlayerId,
        first: PlayerId,
        most: i64,
    ) -> Result<Vec<HeadToHead>> {
        let query = sqlx::query_as(
            "SELECT opponent_id AS opponent, sum(win) AS wins, sum(draw) AS draws, sum(loss) AS losses FROM results
             WHERE club_id = $1 AND player_id = $2 GROUP BY 1 ORDER BY opponent_id <> $3, count(*) DESC, 1 LIMIT $4",
        );
        query.bind(club).bind(player).bind(first).bind(most).fetch_all(self.db()).await
    }

    /// White's results in the club's games from the usual start.
    pub async fn army_results(&mut self, club: ClubId) -> Result<Vec<SideTally>> {
        let starts =
            Variant::ALL.map(|variant| chaughts_rules::Position::start(variant).to_string());
        let query = sqlx::query_as(
            "SELECT variant, side, sum(win) AS wins, sum(draw) AS draws, sum(loss) AS losses FROM results
             WHERE club_id = $1 AND side = 'white' AND start_fen = ANY($2) GROUP BY 1, 2",
        );
        query.bind(club).bind(starts).fetch_all(self.db()).await
    }

    /// One game or, with no number, the player's games that can be seen from here, newest first.
    pub async fn whole_games(
        &mut self,
        number: Option<i64>,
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
    pub async fn add_import(&mut self, player: PlayerId, games: &[Imported]) -> Result<i64> {
        let query = sqlx::query_scalar(
            "WITH old AS (DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE player_id = $1 ORDER BY id DESC OFFSET 4))
             INSERT INTO imports (player_id, games) VALUES ($1, $2) RETURNING id",
        );
        query.bind(player).bind(Json(games)).fetch_one(self.db()).await
    }

    pub async fn import(&mut self, player: PlayerId, id: i64) -> Result<Option<Vec<Imported>>> {
        let query =
            sqlx::query_scalar("SELECT games FROM imports WHERE id = $1 AND player_id = $2");
        let games: Option<Json<_>> = query.bind(id).bind(player).fetch_optional(self.db()).await?;
        Ok(games.map(|games| games.0))
    }
}
