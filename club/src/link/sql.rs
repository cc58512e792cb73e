//! Links between channels, and between one person's accounts.

use crate::core::store::{Result, Tx};
use crate::core::{PlaceId, Platform, Player, PlayerId, Time};

#[derive(sqlx::FromRow)]
pub struct Code {
    pub platform: Platform,
    #[sqlx(rename = "player_id")]
    pub player: PlayerId,
    /// With none, the code links the player's account.
    #[sqlx(rename = "place_id")]
    pub channel: Option<PlaceId>,
    pub expires_at: Time,
}

impl Tx {
    /// Stores a code in place of the player's last of its kind, and returns its 12 hex digits.
    pub async fn add_code(&mut self, code: &Code) -> Result<String> {
        let query = sqlx::query_scalar(
            "WITH replaced AS (DELETE FROM link_codes WHERE player_id = $2 AND place_id IS NOT DISTINCT FROM $3)
             INSERT INTO link_codes (code, platform, player_id, place_id, expires_at)
             VALUES (upper(right(gen_random_uuid()::text, 12)), $1, $2, $3, $4) RETURNING code",
        );
        query
            .bind(code.platform)
            .bind(code.player)
            .bind(code.channel)
            .bind(code.expires_at)
            .fetch_one(self.db())
            .await
    }

    pub async fn take_code(&mut self, digits: &str) -> Result<Option<Code>> {
        sqlx::query_as("DELETE FROM link_codes WHERE code = $1 RETURNING *")
            .bind(digits)
            .fetch_optional(self.db())
            .await
    }

    /// Links two channels, unless one is linked already. `guest` joins the club of `host`.
    pub async fn link_channels(&mut self, host: PlaceId, guest: PlaceId) -> Result<bool> {
        let lock = sqlx::query(
            "SELECT FROM places WHERE id IN ($1, $2) AND linked_id IS NULL ORDER BY id FOR NO KEY UPDATE",
        );
        if lock.bind(host).bind(guest).fetch_all(self.db()).await?.len() < 2 {
            return Ok(false);
        }
        let link = sqlx::query(
            "UPDATE places SET linked_id = CASE id WHEN $1 THEN $2 ELSE $1 END,
                               own_club_id = CASE id WHEN $2 THEN club_id END,
                               club_id = (SELECT club_id FROM places WHERE id = $1)
             WHERE id IN ($1, $2)",
        );
        link.bind(host).bind(guest).execute(self.db()).await?;
        self.follow_club(guest).await.map(|()| true)
    }

    pub async fn unlink_channels(&mut self, one: PlaceId, other: PlaceId) -> Result<()> {
        let unlink = sqlx::query(
            "UPDATE places SET linked_id = NULL, club_id = coalesce(own_club_id, club_id), own_club_id = NULL
             WHERE id IN ($1, $2)",
        );
        unlink.bind(one).bind(other).execute(self.db()).await?;
        let guests = sqlx::query(
            "DELETE FROM entrants USING tournaments WHERE number = tournament_number AND state = 'open'
             AND entrants.place_id IN ($1, $2) AND entrants.place_id <> tournaments.place_id",
        );
        guests.bind(one).bind(other).execute(self.db()).await?;
        self.follow_club(one).await?;
        self.follow_club(other).await
    }

    /// Puts a channel's threads, open challenges and games in the club that it now belongs to.
    async fn follow_club(&mut self, channel: PlaceId) -> Result<()> {
        let query = sqlx::query(
            "WITH channel AS (SELECT club_id FROM places WHERE id = $1),
                  threads AS (UPDATE places SET club_id = channel.club_id FROM channel WHERE parent_id = $1),
                  here AS (SELECT id FROM places WHERE $1 IN (id, parent_id)),
                  played AS (UPDATE games SET club_id = channel.club_id FROM channel WHERE games.club_id <> channel.club_id
                             AND white_place_id IN (TABLE here) AND black_place_id IN (TABLE here))
             UPDATE challenges SET club_id = channel.club_id FROM channel
             WHERE state = 'open' AND expires_at > app_now() AND channel_of(place_id) = $1",
        );
        query.bind(channel).execute(self.db()).await.map(drop)
    }

    /// Waits for the commands of both, and keeps out new ones until this transaction ends.
    pub async fn lock_players_fully(
        &mut self,
        one: PlayerId,
        other: PlayerId,
    ) -> Result<Vec<Player>> {
        let accounts = sqlx::query("SELECT FROM accounts WHERE player_id IN ($1, $2) FOR UPDATE");
        accounts.bind(one).bind(other).execute(self.db()).await?;
        let query =
            sqlx::query_as("SELECT * FROM players WHERE id IN ($1, $2) ORDER BY id FOR UPDATE");
        query.bind(one).bind(other).fetch_all(self.db()).await
    }

    /// The player keeps these accounts until this transaction ends.
    pub async fn platforms_of(&mut self, player: PlayerId) -> Result<Vec<Platform>> {
        sqlx::query_scalar("SELECT platform FROM accounts WHERE player_id = $1 FOR SHARE")
            .bind(player)
            .fetch_all(self.db())
            .await
    }

    /// Gives everything of `gone` to `kept`, and deletes `gone`.
    pub async fn merge_players(&mut self, kept: PlayerId, gone: PlayerId) -> Result<()> {
        self.rename_in_waiting_posts(gone, kept).await?;
        for statement in [
            "UPDATE challenges SET state = 'cancelled'
             WHERE state = 'open' AND challenger_id IN ($1, $2) AND opponent_id IN ($1, $2)",
            "UPDATE challenges SET challenger_id = $1 WHERE challenger_id = $2",
            "UPDATE challenges SET opponent_id = $1 WHERE opponent_id = $2",
            "UPDATE games SET white_id = $1 WHERE white_id = $2",
            "UPDATE games SET black_id = $1 WHERE black_id = $2",
            "UPDATE entrants SET player_id = $1 WHERE player_id = $2",
            "UPDATE tournaments SET creator_id = $1 WHERE creator_id = $2",
            "UPDATE engine_jobs SET player_id = $1 WHERE player_id = $2",
            "UPDATE imports SET player_id = $1 WHERE player_id = $2",
            "UPDATE events SET player_id = $1 WHERE player_id = $2",
            "INSERT INTO bars (club_id, player_id)
             SELECT club_id, $1 FROM bars WHERE player_id = $2 ON CONFLICT DO NOTHING",
            "INSERT INTO blocks (player_id, blocked_id)
             SELECT $1, blocked_id FROM blocks WHERE player_id = $2 AND blocked_id <> $1
             UNION SELECT player_id, $1 FROM blocks WHERE blocked_id = $2 AND player_id <> $1 ON CONFLICT DO NOTHING",
            "UPDATE analyses SET player_id = $1 WHERE player_id = $2",
            "UPDATE accounts SET player_id = $1 WHERE player_id = $2",
            "DELETE FROM players WHERE id = $2 AND id <> $1",
        ] {
            sqlx::query(statement).bind(kept).bind(gone).execute(self.db()).await?;
        }
        Ok(())
    }

    /// Makes a new player, with no games, of the player's account on one platform.
    pub async fn split_account(&mut self, player: PlayerId, platform: Platform) -> Result<()> {
        let query = sqlx::query(
            "WITH fresh AS (INSERT INTO players (name, settings, vacation)
                            SELECT name, settings, vacation FROM players WHERE id = $1 RETURNING id),
                  barred AS (INSERT INTO bars (club_id, player_id)
                             SELECT club_id, id FROM bars, fresh WHERE player_id = $1),
                  blocking AS (INSERT INTO blocks (player_id, blocked_id)
                               SELECT id, blocked_id FROM blocks, fresh WHERE player_id = $1),
                  blocked AS (INSERT INTO blocks (player_id, blocked_id)
                              SELECT player_id, id FROM blocks, fresh WHERE blocked_id = $1)
             UPDATE accounts SET player_id = fresh.id FROM fresh WHERE player_id = $1 AND platform = $2",
        );
        query.bind(player).bind(platform).execute(self.db()).await.map(drop)
    }
}
