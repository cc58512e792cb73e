use chaughts_rules::Color;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::Analysis;
use crate::core::store::columns::{color, color_name, position};
use crate::core::store::{Result, Tx};
use crate::core::{AnalysisId, GameId, PlayerId};

impl FromRow<'_, PgRow> for Analysis {
    fn from_row(row: &PgRow) -> Result<Analysis> {
        let number: Option<GameId> = row.try_get("game_number")?;
        Ok(Analysis {
            start: position(row, "start_fen")?,
            moves: row.try_get("moves")?,
            bottom: color(row, "bottom")?.unwrap_or(Color::White),
            game: number.zip(row.try_get("game_revision")?),
        })
    }
}

impl Tx {
    pub async fn add_analysis(
        &mut self,
        player: PlayerId,
        analysis: &Analysis,
    ) -> Result<AnalysisId> {
        sqlx::query_scalar(
            "INSERT INTO analyses (player_id, variant, start_fen, moves, bottom, game_number, game_revision)
             VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
        )
        .bind(player)
        .bind(analysis.start.variant().id())
        .bind(analysis.start.to_string())
        .bind(&analysis.moves)
        .bind(color_name(analysis.bottom))
        .bind(analysis.game.map(|(number, _)| number))
        .bind(analysis.game.map(|(_, revision)| revision))
        .fetch_one(self.db())
        .await
    }

    pub async fn analysis(&mut self, player: PlayerId, id: AnalysisId) -> Result<Option<Analysis>> {
        let query = sqlx::query_as("SELECT * FROM analyses WHERE id = $1 AND player_id = $2");
        query.bind(id).bind(player).fetch_optional(self.db()).await
    }
}
