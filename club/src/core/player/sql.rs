use sqlx::types::Json;
use sqlx::{query, query_as, query_scalar};

use crate::core::store::{Result, Store, Tx};
use crate::core::{Known, Platform, Player, PlayerId, Settings, Vacation};

pub(crate) struct PlayerRow {
    pub id: PlayerId,
    pub name: String,
    pub level: Option<i16>,
    pub settings: Json<Settings>,
    pub vacation: Json<Vacation>,
}

impl From<PlayerRow> for Player {
    fn from(PlayerRow { id, name, level, settings, vacation }: PlayerRow) -> Player {
        Player { id, name, level, settings: settings.0, vacation: vacation.0 }
    }
}

macro_rules! select_players {
    ($rest:literal, $($argument:tt)*) => {
        query_as!(PlayerRow, "SELECT id, name, level, settings, vacation FROM players " + $rest, $($argument)*)
    };
}

impl Tx {
    /// The player behind an account, created if new. Two commands that create the same player
    /// collide on the account, and the loser is run again. The account cannot be forgotten or
    /// linked until this transaction ends.
    pub(crate) async fn player_for(
        &mut self,
        platform: Platform,
        account: &str,
        name: &str,
    ) -> Result<Player> {
        let id = match self.find_player(platform, account).await? {
            Some(player) if player.name == name => return Ok(player),
            Some(player) => {
                let rename = query!(
                    "UPDATE players SET name = $2, renamed_at = app_now() WHERE id = $1 AND may_be_renamed(players)",
                    player.id.0,
                    name
                );
                rename.execute(self.db()).await?;
                player.id
            }
            None => {
                let create = query_scalar!(
                    "WITH player AS (INSERT INTO players (name) VALUES ($3) RETURNING id)
                     INSERT INTO accounts (platform, external_id, player_id) SELECT $1, $2, id FROM player
                     RETURNING player_id",
                    platform.id(), account, name,
                );
                create.fetch_one(self.db()).await?
            }
        };
        self.player(id).await
    }

    pub(crate) async fn player(&mut self, id: PlayerId) -> Result<Player> {
        select_players!("WHERE id = $1", id.0).fetch_one(self.db()).await.map(Player::from)
    }

    pub(crate) async fn find_player(
        &mut self,
        platform: Platform,
        account: &str,
    ) -> Result<Option<Player>> {
        let query = select_players!(
            "JOIN accounts ON id = player_id WHERE platform = $1 AND external_id = $2 FOR SHARE OF accounts",
            platform.id(),
            account,
        );
        Ok(query.fetch_optional(self.db()).await?.map(Player::from))
    }

    pub(crate) async fn computer(&mut self, level: i16) -> Result<PlayerId> {
        query_scalar!("SELECT id FROM players WHERE level = $1", level).fetch_one(self.db()).await
    }

    pub(crate) async fn lock_player(&mut self, id: PlayerId) -> Result<Player> {
        let query = select_players!("WHERE id = $1 FOR NO KEY UPDATE", id.0);
        query.fetch_one(self.db()).await.map(Player::from)
    }

    /// Waits for the commands of both, and keeps out new ones until this transaction ends.
    pub(crate) async fn lock_players_fully(
        &mut self,
        one: PlayerId,
        other: PlayerId,
    ) -> Result<Vec<Player>> {
        let accounts =
            query!("SELECT FROM accounts WHERE player_id IN ($1, $2) FOR UPDATE", one.0, other.0);
        accounts.execute(self.db()).await?;
        let query = select_players!("WHERE id IN ($1, $2) ORDER BY id FOR UPDATE", one.0, other.0);
        Ok(query.fetch_all(self.db()).await?.into_iter().map(Player::from).collect())
    }

    pub(crate) async fn save_player(&mut self, player: &Player) -> Result<()> {
        let query = query!(
            "UPDATE players SET settings = $2, vacation = $3 WHERE id = $1",
            player.id.0,
            Json(&player.settings) as _,
            Json(&player.vacation) as _,
        );
        query.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn account(
        &mut self,
        player: PlayerId,
        platform: Platform,
    ) -> Result<Option<String>> {
        let query = query_scalar!(
            "SELECT external_id FROM accounts WHERE player_id = $1 AND platform = $2",
            player.0,
            platform.id(),
        );
        query.fetch_optional(self.db()).await
    }

    /// The player keeps these accounts until this transaction ends.
    pub(crate) async fn platforms_of(&mut self, player: PlayerId) -> Result<Vec<Platform>> {
        let query =
            query_scalar!("SELECT platform FROM accounts WHERE player_id = $1 FOR SHARE", player.0);
        query.fetch_all(self.db()).await
    }
}

impl Store {
    /// These players' names, and their accounts on one platform.
    pub(crate) async fn known_players(
        &self,
        ids: &[PlayerId],
        platform: Platform,
    ) -> Result<Vec<Known>> {
        let query = query_as!(
            Known,
            r#"SELECT id AS "id!", name AS "name!", level, external_id AS "account?"
               FROM players LEFT JOIN accounts ON player_id = id AND platform = $2 WHERE id = ANY($1)"#,
            ids as _,
            platform.id(),
        );
        query.fetch_all(&self.pool).await
    }
}
