use chaughts_rules::Color;
use sqlx::{query, query_scalar};

use super::Analysis;
use crate::core::store::{Result, Store, Tx, columns};
use crate::core::{AnalysisId, PlayerId};

pub async fn add_analysis(
    tx: &mut Tx,
    player: PlayerId,
    analysis: &Analysis,
) -> Result<AnalysisId> {
    let (game, revision) = analysis.game.unzip();
    let query = query_scalar!(
        "INSERT INTO analyses (player_id, variant, start_fen, moves, bottom, game_number, game_revision)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
        player.0, analysis.start.variant().id(), analysis.start.to_string(), &analysis.moves,
        columns::color_name(analysis.bottom), game as _, revision,
    );
    query.fetch_one(tx.db().await?).await
}

pub async fn analysis(tx: &mut Tx, player: PlayerId, id: AnalysisId) -> Result<Option<Analysis>> {
    let query = query!(
        "SELECT variant, start_fen, moves, bottom, game_number, game_revision FROM analyses WHERE id = $1 AND player_id = $2",
        id.0,
        player.0,
    );
    let Some(row) = query.fetch_optional(tx.db().await?).await? else { return Ok(None) };
    Ok(Some(Analysis {
        start: columns::position(columns::variant(&row.variant)?, &row.start_fen)?,
        moves: row.moves,
        bottom: columns::color(Some(&row.bottom)).unwrap_or(Color::White),
        game: row.game_number.zip(row.game_revision),
    }))
}

pub async fn prune(store: &Store) -> Result<()> {
    let query = query!("DELETE FROM analyses WHERE created_at < app_now() - interval '30 days'");
    query.execute(&store.pool).await.map(drop)
}
