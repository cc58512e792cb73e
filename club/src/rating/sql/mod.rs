mod results;

use chaughts_rules::{Color, Variant};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::{Ranked, Rating};
use crate::core::store::columns::{color, variant};
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, GameId, PlayerId};

pub struct RatedGame {
    pub variant: Variant,
    pub players: [PlayerId; 2],
    pub winner: Option<Color>,
}

impl FromRow<'_, PgRow> for RatedGame {
    fn from_row(row: &PgRow) -> Result<RatedGame> {
        let players = [row.try_get("white_id")?, row.try_get("black_id")?];
        Ok(RatedGame { variant: variant(row)?, players, winner: color(row, "winner")? })
    }
}

impl Tx {
    /// Taken before any change to a club's ratings, so that they have one order.
    pub async fn lock_club(&mut self, club: ClubId) -> Result<()> {
        sqlx::query("SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE")
            .bind(club)
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Gives a game its turn in the ratings, and says whether it had none yet.
    pub async fn mark_rated(&mut self, game: GameId) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE games SET rating_order = nextval('rating_order') WHERE number = $1 AND rating_order IS NULL",
        );
        Ok(query.bind(game).execute(self.db()).await?.rows_affected() == 1)
    }

    pub async fn rating(
        &mut self,
        club: ClubId,
        variant: Variant,
        player: PlayerId,
    ) -> Result<Option<Rating>> {
        let query = sqlx::query_as(
            "SELECT * FROM ratings WHERE club_id = $1 AND variant = $2 AND player_id = $3",
        );
        query.bind(club).bind(variant.id()).bind(player).fetch_optional(self.db()).await
    }

    pub async fn save_rating(
        &mut self,
        club: ClubId,
        variant: Variant,
        player: PlayerId,
        rating: &Rating,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO ratings (club_id, variant, player_id, rating, deviation, volatility, history)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (club_id, variant, player_id)
             DO UPDATE SET rating = $4, deviation = $5, volatility = $6, history = $7",
        )
        .bind(club)
        .bind(variant.id())
        .bind(player)
        .bind(rating.rating)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(&rating.history)
        .execute(self.db())
        .await
        .map(drop)
    }

    /// Deletes a club's ratings, and returns the games that they rest on, in order.
    /// Two accounts that were linked after playing each other have no rated game between them.
    pub async fn reset_ratings(&mut self, club: ClubId) -> Result<Vec<RatedGame>> {
        let query = sqlx::query_as(
            "WITH cleared AS (DELETE FROM ratings WHERE club_id = $1)
             SELECT variant, white_id, black_id, winner FROM games
             WHERE club_id = $1 AND ended_at IS NOT NULL AND rating_order IS NOT NULL AND ending <> 'annulled'
             AND white_id <> black_id ORDER BY rating_order",
        );
        query.bind(club).fetch_all(self.db()).await
    }

    pub async fn clubs_rating(&mut self, player: PlayerId) -> Result<Vec<ClubId>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT club_id FROM ratings WHERE player_id = $1 ORDER BY 1",
        );
        query.bind(player).fetch_all(self.db()).await
    }

    /// Forgotten players, who have no account, are left out.
    pub async fn leaderboard(
        &mut self,
        club: ClubId,
        variant: Variant,
        most: i64,
    ) -> Result<Vec<Ranked>> {
        let query = sqlx::query_as(
            "SELECT * FROM ratings WHERE club_id = $1 AND variant = $2
             AND EXISTS (SELECT FROM accounts WHERE player_id = ratings.player_id) ORDER BY rating DESC LIMIT $3",
        );
        query.bind(club).bind(variant.id()).bind(most).fetch_all(self.db()).await
    }
}
