//! A club's settings and members, bars and blocks.

use sqlx::types::Json;

use super::ClubSettings;
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, Place, PlayerId};

impl Tx {
    pub async fn club_settings(&mut self, club: ClubId) -> Result<ClubSettings> {
        let Json(settings) = sqlx::query_scalar("SELECT settings FROM clubs WHERE id = $1")
            .bind(club)
            .fetch_one(self.db())
            .await?;
        Ok(settings)
    }

    pub async fn save_club_settings(
        &mut self,
        club: ClubId,
        settings: &ClubSettings,
    ) -> Result<()> {
        sqlx::query("UPDATE clubs SET settings = $2 WHERE id = $1")
            .bind(club)
            .bind(Json(settings))
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Up to two people who have played, challenged or been barred in the club, with this name or account.
    pub async fn members_named(&mut self, club: ClubId, name: &str) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT id FROM players JOIN accounts ON player_id = id
             WHERE lower($2) IN (lower(name), lower(external_id))
             AND (EXISTS (SELECT FROM games WHERE (white_id = id OR black_id = id) AND club_id = $1)
                  OR EXISTS (SELECT FROM challenges WHERE challenger_id = id AND club_id = $1)
                  OR EXISTS (SELECT FROM bars WHERE bars.player_id = id AND club_id = $1))
             LIMIT 2",
        );
        query.bind(club).bind(name).fetch_all(self.db()).await
    }

    /// A linked room keeps its own bars, and has those of the club that it has joined.
    pub async fn is_barred(&mut self, place: &Place, player: PlayerId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM bars JOIN places ON bars.club_id IN (places.club_id, own_club_id)
                            WHERE player_id = $2 AND id = $1)",
        );
        query.bind(place.channel()).bind(player).fetch_one(self.db()).await
    }

    /// Barring also cancels the player's open challenges there.
    pub async fn set_barred(
        &mut self,
        club: ClubId,
        player: PlayerId,
        is_barred: bool,
    ) -> Result<()> {
        let query = sqlx::query(if is_barred {
            "WITH cancelled AS (
                 UPDATE challenges SET state = 'cancelled' WHERE challenger_id = $2 AND state = 'open'
                 AND (SELECT $1 IN (club_id, own_club_id) FROM places WHERE id = channel_of(place_id)))
             INSERT INTO bars (club_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM bars WHERE club_id = $1 AND player_id = $2"
        });
        query.bind(club).bind(player).execute(self.db()).await.map(drop)
    }

    pub async fn has_blocked(&mut self, player: PlayerId, other: PlayerId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM blocks WHERE player_id = $1 AND blocked_id = $2)",
        );
        query.bind(player).bind(other).fetch_one(self.db()).await
    }

    /// Blocking also declines the other's open challenges to the player.
    pub async fn set_blocked(
        &mut self,
        player: PlayerId,
        other: PlayerId,
        is_blocked: bool,
    ) -> Result<()> {
        let query = sqlx::query(if is_blocked {
            "WITH declined AS (
                 UPDATE challenges SET state = 'declined' WHERE state = 'open' AND challenger_id = $2 AND opponent_id = $1)
             INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2"
        });
        query.bind(player).bind(other).execute(self.db()).await.map(drop)
    }
}
