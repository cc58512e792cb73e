use chaughts_rules::{Color, Position};
use sqlx::types::Json;
use sqlx::{query, query_as, query_scalar};

use super::tree::Stored;
use super::{Analysis, Review};
use crate::core::store::{Result, Store, Tx, columns};
use crate::core::{AnalysisId, Caller, ClubId, GameId, PlaceId, PlayerId};
use crate::game::Game;

pub async fn add_analysis(tx: &mut Tx, caller: &Caller, analysis: &Analysis) -> Result<AnalysisId> {
    let channel = caller.place.club.map(|_| caller.place.channel()).or(analysis.channel);
    let (game, revision) = analysis.game.unzip();
    let query = query_scalar!(
        "INSERT INTO analyses (player_id, variant, start_fen, moves, bottom, game_number, game_revision, home, is_flipped,
                               earlier_fens, place_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id",
        caller.player.id.0, analysis.start.variant().id(), analysis.start.to_string(), &analysis.moves,
        columns::color_name(analysis.bottom), game as _, revision, analysis.home.map(Json) as _, analysis.is_flipped,
        &analysis.earlier.iter().map(ToString::to_string).collect::<Vec<_>>(), channel as _,
    );
    query.fetch_one(tx.db()).await
}

pub async fn analysis(tx: &mut Tx, player: PlayerId, id: AnalysisId) -> Result<Option<Analysis>> {
    let query = query!(
        r#"SELECT variant, start_fen, moves, bottom, game_number, game_revision, home, is_flipped, earlier_fens,
                  place_id AS "channel: PlaceId"
           FROM analyses WHERE id = $1 AND player_id = $2"#,
        id.0,
        player.0,
    );
    let Some(row) = query.fetch_optional(tx.db()).await? else { return Ok(None) };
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
        channel: row.channel,
    }))
}

pub async fn trees(
    tx: &mut Tx,
    player: PlayerId,
    game: Option<GameId>,
    start: &Position,
) -> Result<Vec<Stored>> {
    let query = query_as!(
        Stored,
        "SELECT parents, moves FROM analysis_trees
         WHERE player_id = $1 AND game_number IS NOT DISTINCT FROM $2 AND variant = $3 AND start_fen = $4 ORDER BY id",
        player.0, game as _, start.variant().id(), start.to_string(),
    );
    query.fetch_all(tx.db()).await
}

pub async fn replace_tree(
    tx: &mut Tx,
    player: PlayerId,
    game: Option<GameId>,
    start: &Position,
    tree: &Stored,
) -> Result<()> {
    let query = query!(
        "WITH old AS (DELETE FROM analysis_trees
                      WHERE player_id = $1 AND game_number IS NOT DISTINCT FROM $2 AND variant = $3 AND start_fen = $4)
         INSERT INTO analysis_trees (player_id, game_number, variant, start_fen, parents, moves)
         SELECT $1, $2, $3, $4, $5, $6 WHERE cardinality($6::text[]) > 0",
        player.0, game as _, start.variant().id(), start.to_string(), &tree.parents, &tree.moves,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Where their trees start that are not a game's, with the last changed first.
pub async fn starts(tx: &mut Tx, player: PlayerId) -> Result<Vec<Position>> {
    let query = query!(
        "SELECT variant, start_fen FROM analysis_trees WHERE player_id = $1 AND game_number IS NULL
         GROUP BY 1, 2 ORDER BY max(changed_at) DESC, max(id) DESC",
        player.0,
    );
    let rows = query.fetch_all(tx.db()).await?;
    rows.iter()
        .map(|row| columns::position(columns::variant(&row.variant)?, &row.start_fen))
        .collect()
}

pub async fn prune(store: &Store) -> Result<()> {
    let query = query!(
        "WITH boards AS (DELETE FROM analyses WHERE created_at < app_now() - interval '30 days')
         DELETE FROM analysis_trees WHERE changed_at < app_now() - interval '30 days'
             AND NOT EXISTS (SELECT FROM games WHERE number = game_number AND ended_at IS NULL)"
    );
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
    Ok(query.fetch_optional(tx.db()).await?.map(|review| review.0))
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
    query.execute(tx.db()).await.map(drop)
}

/// One move of one channel's games.
pub struct Explored {
    pub channel: PlaceId,
    pub text: String,
    pub white_wins: i32,
    pub draws: i32,
    pub black_wins: i32,
    pub games: Vec<GameId>,
}

pub async fn explored(
    tx: &mut Tx,
    club: Option<ClubId>,
    position: &Position,
) -> Result<Vec<Explored>> {
    let query = query_as!(
        Explored,
        r#"SELECT place_id AS "channel: PlaceId", move AS text, white_wins, draws, black_wins, games AS "games: Vec<GameId>"
           FROM explorer_moves
           WHERE place_id = ANY(ARRAY(SELECT id FROM places WHERE club_id = $1 AND kind = 'channel'))
               AND variant = $2 AND position = regexp_replace($3, ' \d+ \d+$', '') AND white_wins + draws + black_wins > 0
           ORDER BY move"#,
        club as _,
        position.variant().id(),
        position.to_string(),
    );
    query.fetch_all(tx.db()).await
}
