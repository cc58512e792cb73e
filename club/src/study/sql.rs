use chaughts_rules::Color;
use sqlx::types::Json;
use sqlx::{query, query_scalar};

use super::tree::Tried;
use super::{Analysis, Review};
use crate::core::store::{Result, Store, Tx, columns};
use crate::core::{AnalysisId, PlayerId};
use crate::game::Game;

pub async fn add_analysis(
    tx: &mut Tx,
    player: PlayerId,
    analysis: &Analysis,
) -> Result<AnalysisId> {
    let (game, revision) = analysis.game.unzip();
    let query = query_scalar!(
        "INSERT INTO analyses (player_id, variant, start_fen, moves, bottom, game_number, game_revision, home, is_flipped,
                               earlier_fens)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id",
        player.0, analysis.start.variant().id(), analysis.start.to_string(), &analysis.moves,
        columns::color_name(analysis.bottom), game as _, revision, analysis.home.map(Json) as _, analysis.is_flipped,
        &analysis.earlier.iter().map(ToString::to_string).collect::<Vec<_>>(),
    );
    query.fetch_one(tx.db().await?).await
}

pub async fn analysis(tx: &mut Tx, player: PlayerId, id: AnalysisId) -> Result<Option<Analysis>> {
    let query = query!(
        "SELECT variant, start_fen, moves, bottom, game_number, game_revision, home, is_flipped, earlier_fens
         FROM analyses WHERE id = $1 AND player_id = $2",
        id.0,
        player.0,
    );
    let Some(row) = query.fetch_optional(tx.db().await?).await? else { return Ok(None) };
    let variant = columns::variant(&row.variant)?;
    let earlier = row.earlier_fens.iter().map(|fen| columns::position(variant, fen));
    Ok(Some(Analysis {
        start: columns::position(variant, &row.start_fen)?,
        earlier: earlier.collect::<Result<_>>()?,
        moves: row.moves,
        bottom: columns::color(Some(&row.bottom)).unwrap_or(Color::White),
        is_flipped: row.is_flipped,
        game: row.game_number.zip(row.game_revision),
        home: row.home.map(|home| home.0),
    }))
}

/// The player's latest boards with the same start, oldest first.
pub async fn tried_from(tx: &mut Tx, player: PlayerId, like: &Analysis) -> Result<Vec<Tried>> {
    let query = query!(
        r#"SELECT id AS "id: AnalysisId", moves FROM analyses
           WHERE player_id = $1 AND variant = $2 AND start_fen = $3 AND game_number IS NOT DISTINCT FROM $4
               AND game_revision IS NOT DISTINCT FROM $5
           ORDER BY id DESC LIMIT 300"#,
        player.0,
        like.start.variant().id(),
        like.start.to_string(),
        like.game.map(|(number, _)| number.0),
        like.game.map(|(_, revision)| revision),
    );
    let rows = query.fetch_all(tx.db().await?).await?;
    Ok(rows.into_iter().rev().map(|row| (row.id, row.moves)).collect())
}

pub async fn prune(store: &Store) -> Result<()> {
    let query = query!("DELETE FROM analyses WHERE created_at < app_now() - interval '30 days'");
    query.execute(&store.pool).await.map(drop)
}

/// The review of one side's moves or both, unless the game has been taken back since.
pub async fn review(tx: &mut Tx, game: &Game, side: Option<Color>) -> Result<Option<Review>> {
    let query = query_scalar!(
        "SELECT review FROM reviews WHERE game_number = $1 AND side = $2 AND revision = $3",
        game.number.0,
        side.map_or("both", columns::color_name),
        game.revision,
    );
    Ok(query.fetch_optional(tx.db().await?).await?.map(|review| review.0))
}

pub async fn save_review(
    tx: &mut Tx,
    game: &Game,
    side: Option<Color>,
    review: &Review,
) -> Result<()> {
    let query = query!(
        "INSERT INTO reviews (game_number, side, revision, review) VALUES ($1, $2, $3, $4)
         ON CONFLICT (game_number, side) DO UPDATE SET revision = $3, review = $4",
        game.number.0,
        side.map_or("both", columns::color_name),
        game.revision,
        Json(review) as _,
    );
    query.execute(tx.db().await?).await.map(drop)
}
