use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::{Challenge, ChallengeState, Terms};
use crate::core::store::columns::{color, color_name, position};
use crate::core::store::{Result, Tx};
use crate::core::{GameId, PlaceId, PlayerId, Scope, Time};
use crate::game::Game;

impl FromRow<'_, PgRow> for Challenge {
    fn from_row(row: &PgRow) -> Result<Challenge> {
        Ok(Challenge {
            number: row.try_get("number")?,

            place: row.try_get("place_id")?,
            challenger: row.try_get("challenger_id")?,
            terms: Terms {
                opponent: row.try_get("opponent_id")?,
                start: position(row, "start_fen")?,
                side: color(row, "side")?,
                days: row.try_get("days_per_move")?,
                rated: row.try_get("rated")?,
                rematch_of: row.try_get("rematch_of")?,
            },
            expires_at: row.try_get("expires_at")?,
            state: row.try_get("state")?,
        })
    }
}

impl Tx {
    pub async fn add_challenge(
        &mut self,
        place: PlaceId,
        challenger: PlayerId,
        terms: &Terms,
        expires_at: Time,
    ) -> Result<Challenge> {
        sqlx::query_as(
            "INSERT INTO challenges (club_id, place_id, challenger_id, opponent_id, variant, start_fen, side,
                                     days_per_move, rematch_of, expires_at, rated)
             SELECT club_id, id, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM places WHERE id = $1 RETURNING *",
        )
        .bind(place)
        .bind(challenger)
        .bind(terms.opponent)
        .bind(terms.start.variant().id())
        .bind(terms.start.to_string())
        .bind(terms.side.map(color_name))
        .bind(terms.days)
        .bind(terms.rematch_of)
        .bind(expires_at).bind(terms.rated)
        .fetch_one(self.db())
        .await
    }

    /// The challenge, if it can be answered in this channel.
    pub async fn lock_challenge(
        &mut self,
        number: GameId,
        scope: Scope,
    ) -> Result<Option<Challenge>> {
        let query = sqlx::query_as(
            "SELECT * FROM challenges
             WHERE number = $1 AND shows_in(place_id, $2, opponent_id IS NOT NULL OR challenger_id = $3)
             FOR NO KEY UPDATE",
        );
        query.bind(number).bind(scope.channel).bind(scope.player).fetch_optional(self.db()).await
    }

    /// The challenges that the player made or may accept from here, oldest first.
    pub async fn open_challenges(&mut self, scope: Scope) -> Result<Vec<Challenge>> {
        let query = sqlx::query_as(
            "SELECT * FROM challenges WHERE club_id = $1 AND state = 'open' AND expires_at > app_now()
             AND (opponent_id IS NULL OR $2 IN (challenger_id, opponent_id)) 
             AND shows_in(place_id, $3, opponent_id IS NOT NULL OR challenger_id = $2)
             ORDER BY number",
        );
        query.bind(scope.club).bind(scope.player).bind(scope.channel).fetch_all(self.db()).await
    }

    pub async fn count_open_challenges(&mut self, challenger: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM challenges WHERE challenger_id = $1 AND state = 'open' AND expires_at > app_now()",
        );
        query.bind(challenger).fetch_one(self.db()).await
    }

    /// The running game that is a rematch of this one.
    pub async fn running_rematch(&mut self, of: GameId, player: PlayerId) -> Result<Option<Game>> {
        let query = sqlx::query_as(
            "SELECT games.* FROM games JOIN challenges USING (number)
             WHERE (white_id = $2 OR black_id = $2) AND ended_at IS NULL AND rematch_of = $1",
        );
        query.bind(of).bind(player).fetch_optional(self.db()).await
    }

    pub async fn set_challenge_state(
        &mut self,
        number: GameId,
        state: ChallengeState,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE challenges SET state = $2 WHERE number = $1");
        query.bind(number).bind(state).execute(self.db()).await.map(drop)
    }
}
