use crate::core::store::{Result, Tx, Work};
use crate::core::{ClubId, GameId, Place, PlaceId, PlaceKind, Platform};

impl Tx {
    pub async fn place(&mut self, id: PlaceId) -> Result<Place> {
        sqlx::query_as("SELECT * FROM places WHERE id = $1").bind(id).fetch_one(self.db()).await
    }

    pub async fn find_place(
        &mut self,
        platform: Platform,
        external_id: &str,
    ) -> Result<Option<Place>> {
        let query = sqlx::query_as("SELECT * FROM places WHERE platform = $1 AND external_id = $2");
        query.bind(platform).bind(external_id).fetch_optional(self.db()).await
    }

    /// A channel of a club or, with no club, a person's direct place. It is created if new.
    pub async fn place_for(
        &mut self,
        platform: Platform,
        club: Option<&str>,
        external_id: &str,
    ) -> Result<Place> {
        if let Some(place) = self.find_place(platform, external_id).await? {
            return Ok(place);
        }
        let (kind, club) = match club {
            Some(club) => (PlaceKind::Channel, Some(self.club_for(platform, club).await?)),
            None => (PlaceKind::Direct, None),
        };
        let query = sqlx::query_as(
            "INSERT INTO places (platform, kind, external_id, club_id) VALUES ($1, $2, $3, $4) RETURNING *",
        );
        query.bind(platform).bind(kind).bind(external_id).bind(club).fetch_one(self.db()).await
    }

    async fn club_for(&mut self, platform: Platform, external_id: &str) -> Result<ClubId> {
        let query = sqlx::query_scalar(
            "INSERT INTO clubs (platform, external_id) VALUES ($1, $2)
             ON CONFLICT (platform, external_id) DO UPDATE SET platform = $1 RETURNING id",
        );
        query.bind(platform).bind(external_id).fetch_one(self.db()).await
    }

    /// A thread for a game, which takes posts at once and gets them when it has been opened.
    pub async fn add_thread(&mut self, channel: PlaceId, game: GameId) -> Result<PlaceId> {
        let query = sqlx::query_scalar(
            "INSERT INTO places (platform, kind, club_id, parent_id, game_number)
             SELECT platform, 'thread', club_id, id, $2 FROM places WHERE id = $1 RETURNING id",
        );
        query.bind(channel).bind(game).fetch_one(self.db()).await
    }

    /// The threads that were made for a game, newest first. Their channels are the game's own.
    pub async fn threads_of(&mut self, game: GameId) -> Result<Vec<Place>> {
        let query = sqlx::query_as("SELECT * FROM places WHERE game_number = $1 ORDER BY id DESC");
        query.bind(game).fetch_all(self.db()).await
    }

    pub async fn set_external_id(&mut self, place: PlaceId, external_id: &str) -> Result<()> {
        let query = sqlx::query("UPDATE places SET external_id = $2 WHERE id = $1");
        query.bind(place).bind(external_id).execute(self.db()).await?;
        self.wake(Work::Posts);
        Ok(())
    }

    pub async fn set_closed(&mut self, place: PlaceId, closed: bool) -> Result<()> {
        let query = sqlx::query("UPDATE places SET closed = $2 WHERE id = $1");
        query.bind(place).bind(closed).execute(self.db()).await?;
        self.wake(Work::Posts);
        Ok(())
    }

    pub async fn open_threads(&mut self, channel: PlaceId) -> Result<Vec<PlaceId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM places WHERE parent_id = $1 AND external_id IS NOT NULL AND NOT closed",
        );
        query.bind(channel).fetch_all(self.db()).await
    }

    pub async fn unopened_threads(&mut self, channel: PlaceId) -> Result<Vec<PlaceId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM places WHERE parent_id = $1 AND external_id IS NULL AND NOT closed",
        );
        query.bind(channel).fetch_all(self.db()).await
    }
}
