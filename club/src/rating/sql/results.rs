//! Counting the results of a club's games between people.

use chaughts_rules::{Color, Variant};
use sqlx::FromRow;
use sqlx::postgres::PgRow;

use crate::core::store::columns::{color, variant};
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, PlayerId};
use crate::rating::{HeadToHead, SideTally, Tally};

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
}
