use chaughts_rules::ByColor;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use crate::core::store::{self, Result, Store, Tx};
use crate::core::{Known, Platform, Player, PlayerId, Time};

impl Tx {
    /// The player behind an account, created if new. Two commands that create the same player
    /// collide on the account, and the loser is run again. The account cannot be forgotten or
    /// linked until this transaction ends.
    pub async fn player_for(
        &mut self,
        platform: Platform,
        account: &str,
        name: &str,
    ) -> Result<Player> {
        match self.find_player(platform, account).await? {
            Some(player) if player.name == name => Ok(player),
            Some(player) => {
                let rename =
                    sqlx::query_as("UPDATE players SET name = $2 WHERE id = $1 RETURNING *");
                rename.bind(player.id).bind(name).fetch_one(self.db()).await
            }
            None => {
                let create = sqlx::query_as(
                    "WITH player AS (INSERT INTO players (name) VALUES ($3) RETURNING *),
                          account AS (INSERT INTO accounts (platform, external_id, player_id)
                                      SELECT $1, $2, id FROM player)
                     SELECT * FROM player",
                );
                create.bind(platform).bind(account).bind(name).fetch_one(self.db()).await
            }
        }
    }

    pub async fn player(&mut self, id: PlayerId) -> Result<Player> {
        sqlx::query_as("SELECT * FROM players WHERE id = $1").bind(id).fetch_one(self.db()).await
    }

    /// Also gives the time, which is never before a platform was last seen, even if the clock is.
    pub async fn players_and_time(
        &mut self,
        ids: ByColor<PlayerId>,
    ) -> Result<(ByColor<Player>, Time)> {
        let query = sqlx::query(
            "SELECT players.*, greatest(app_now(), (SELECT max(seen_at) FROM platforms)) AS now
             FROM unnest($1) WITH ORDINALITY seat (id) JOIN players USING (id) ORDER BY ordinality",
        );
        let rows = query.bind(ids.0).fetch_all(self.db()).await?;
        let [white, black] = &rows[..] else { return Err(store::MISSING) };
        Ok((ByColor([Player::from_row(white)?, Player::from_row(black)?]), white.try_get("now")?))
    }

    pub async fn find_player(
        &mut self,
        platform: Platform,
        account: &str,
    ) -> Result<Option<Player>> {
        let query = sqlx::query_as(
            "SELECT players.* FROM accounts JOIN players ON id = player_id
             WHERE platform = $1 AND external_id = $2 FOR SHARE OF accounts",
        );
        query.bind(platform).bind(account).fetch_optional(self.db()).await
    }

    pub async fn computer(&mut self, level: i16) -> Result<PlayerId> {
        sqlx::query_scalar("SELECT id FROM players WHERE level = $1")
            .bind(level)
            .fetch_one(self.db())
            .await
    }

    pub async fn lock_player(&mut self, id: PlayerId) -> Result<Player> {
        let query = sqlx::query_as("SELECT * FROM players WHERE id = $1 FOR NO KEY UPDATE");
        query.bind(id).fetch_one(self.db()).await
    }

    pub async fn save_player(&mut self, player: &Player) -> Result<()> {
        sqlx::query("UPDATE players SET settings = $2, vacation = $3 WHERE id = $1")
            .bind(player.id)
            .bind(Json(&player.settings))
            .bind(Json(&player.vacation))
            .execute(self.db())
            .await
            .map(drop)
    }

    pub async fn account(
        &mut self,
        player: PlayerId,
        platform: Platform,
    ) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT external_id FROM accounts WHERE player_id = $1 AND platform = $2",
        );
        query.bind(player).bind(platform).fetch_optional(self.db()).await
    }
}

impl Store {
    /// These players' names, and their accounts on one platform.
    pub async fn known_players(&self, ids: &[PlayerId], platform: Platform) -> Result<Vec<Known>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let query = sqlx::query_as(
            "SELECT id, name, external_id AS account
             FROM players LEFT JOIN accounts ON player_id = id AND platform = $2 WHERE id = ANY($1)",
        );
        query.bind(ids).bind(platform).fetch_all(&self.pool).await
    }
}
