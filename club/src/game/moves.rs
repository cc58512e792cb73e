use chaughts_rules::Position;

use super::Game;
use crate::core::PlayedMove;
use crate::core::store::columns::read_fen;
use crate::core::store::{Result, Tx};

impl Tx {
    /// Records the move that led to the game's present position.
    pub async fn add_move(&mut self, game: &Game, text: &str) -> Result<()> {
        sqlx::query("INSERT INTO moves (game_number, ply, text, fen) VALUES ($1, $2, $3, $4)")
            .bind(game.number)
            .bind(game.ply)
            .bind(text)
            .bind(game.position.to_string())
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Removes the moves that lie beyond the game's ply after a takeback.
    pub async fn drop_later_moves(&mut self, game: &Game) -> Result<()> {
        let query = sqlx::query("DELETE FROM moves WHERE game_number = $1 AND ply > $2");
        query.bind(game.number).bind(game.ply).execute(self.db()).await.map(drop)
    }

    /// The game's last moves, oldest first.
    pub async fn last_moves(&mut self, game: &Game, most: i32) -> Result<Vec<PlayedMove>> {
        // One row more gives the position before the first of them.
        let from_ply = game.ply - most.min(game.ply);
        let query = sqlx::query_as(
            "SELECT text, fen FROM moves WHERE game_number = $1 AND ply BETWEEN $2 AND $3 ORDER BY ply",
        );
        let rows: Vec<(String, String)> =
            query.bind(game.number).bind(from_ply).bind(game.ply).fetch_all(self.db()).await?;
        let mut before: Option<Position> = (from_ply == 0).then_some(game.start);
        let mut moves = Vec::new();
        for (text, fen) in rows {
            let earlier = before.replace(read_fen(game.variant(), &fen)?);
            moves.extend(earlier.map(|before| PlayedMove { before, text, is_automatic: false }));
        }
        Ok(moves)
    }

    pub async fn last_move(&mut self, game: &Game) -> Result<Option<PlayedMove>> {
        Ok(self.last_moves(game, 1).await?.pop())
    }
}
