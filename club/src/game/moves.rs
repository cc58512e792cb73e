use chaughts_rules::Position;
use sqlx::query;

use super::Game;
use crate::core::store::{Result, Tx, columns};
use crate::message::PlayedMove;

/// Records the move that led to the game's present position.
pub async fn add_move(tx: &mut Tx, game: &Game, text: &str) -> Result<()> {
    let query = query!(
        "INSERT INTO moves (game_number, ply, text, fen) VALUES ($1, $2, $3, $4)",
        game.number.0,
        game.ply,
        text,
        game.position.to_string(),
    );
    query.execute(tx.db()).await.map(drop)
}

/// Removes the moves that lie beyond the game's ply after a takeback.
pub async fn drop_later_moves(tx: &mut Tx, game: &Game) -> Result<()> {
    let query =
        query!("DELETE FROM moves WHERE game_number = $1 AND ply > $2", game.number.0, game.ply);
    query.execute(tx.db()).await.map(drop)
}

/// The game's last moves, oldest first.
pub async fn last_moves(tx: &mut Tx, game: &Game, most: i32) -> Result<Vec<PlayedMove>> {
    // One row more gives the position before the first of them.
    let from_ply = game.ply - most.min(game.ply);
    let query = query!(
        "SELECT text, fen FROM moves WHERE game_number = $1 AND ply BETWEEN $2 AND $3 ORDER BY ply",
        game.number.0,
        from_ply,
        game.ply,
    );
    let mut before: Option<Position> = (from_ply == 0).then_some(game.start);
    let mut moves = Vec::new();
    for row in query.fetch_all(tx.db()).await? {
        let earlier = before.replace(columns::position(game.variant(), &row.fen)?);
        moves.extend(earlier.map(|before| PlayedMove {
            before,
            text: row.text,
            is_automatic: false,
        }));
    }
    Ok(moves)
}

pub async fn last_move(tx: &mut Tx, game: &Game) -> Result<Option<PlayedMove>> {
    Ok(last_moves(tx, game, 1).await?.pop())
}
