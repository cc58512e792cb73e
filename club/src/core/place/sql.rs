use sqlx::{query, query_scalar};

use crate::core::store::{News, Result, Store, Tx};
use crate::core::{ClubId, GameId, Place, PlaceId, PlaceKind, Platform};

macro_rules! select_places {
    ($rest:literal, $($argument:tt)*) => {
        sqlx::query_as!(
            Place,
            "SELECT id, platform, kind, external_id, club_id AS club, parent_id AS parent, game_number AS game,
                    closed, linked_id AS linked, own_club_id AS own_club
             FROM places " + $rest,
            $($argument)*
        )
    };
}

impl Store {
    /// The platform's id for a game's own thread, or for the one that it shares with its match.
    pub(crate) async fn open_thread_of(
        &self,
        game: GameId,
        platform: Platform,
    ) -> Result<Option<String>> {
        let query = query_scalar!(
            "SELECT external_id FROM places
             WHERE id = ANY(ARRAY(SELECT id FROM places WHERE game_number = $1
                                  UNION SELECT unnest(ARRAY[white_place_id, black_place_id]) FROM games WHERE number = $1))
                 AND platform = $2 AND kind = 'thread' AND NOT closed AND external_id IS NOT NULL
             ORDER BY id DESC LIMIT 1",
            game.0,
            platform.id(),
        );
        query.fetch_optional(&self.pool).await.map(Option::flatten)
    }
}

impl Tx {
    pub(crate) async fn place(&mut self, id: PlaceId) -> Result<Place> {
        select_places!("WHERE id = $1", id.0).fetch_one(self.db()).await
    }

    pub(crate) async fn find_place(
        &mut self,
        platform: Platform,
        external_id: &str,
    ) -> Result<Option<Place>> {
        let query =
            select_places!("WHERE platform = $1 AND external_id = $2", platform.id(), external_id);
        query.fetch_optional(self.db()).await
    }

    /// A channel of a club or, with no club, a person's direct place. It is created if new.
    pub(crate) async fn place_for(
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
        let query = query_scalar!(
            "INSERT INTO places (platform, kind, external_id, club_id) VALUES ($1, $2, $3, $4) RETURNING id",
            platform.id(),
            kind as _,
            external_id,
            club as _,
        );
        let id = query.fetch_one(self.db()).await?;
        self.place(id).await
    }

    async fn club_for(&mut self, platform: Platform, external_id: &str) -> Result<ClubId> {
        let query = query_scalar!(
            "INSERT INTO clubs (platform, external_id) VALUES ($1, $2)
             ON CONFLICT (platform, external_id) DO UPDATE SET platform = $1 RETURNING id",
            platform.id(),
            external_id,
        );
        query.fetch_one(self.db()).await
    }

    /// Taken before any change to a club's settings or ratings, so that they have one order.
    pub(crate) async fn lock_club(&mut self, club: ClubId) -> Result<()> {
        let query = query!("SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE", club.0);
        query.execute(self.db()).await.map(drop)
    }

    /// A thread for a game or, with none, for a match. It takes posts at once and gets them when it has been opened.
    pub(crate) async fn add_thread(
        &mut self,
        channel: PlaceId,
        game: Option<GameId>,
    ) -> Result<PlaceId> {
        let query = query_scalar!(
            "INSERT INTO places (platform, kind, club_id, parent_id, game_number)
             SELECT platform, 'thread', club_id, id, $2 FROM places WHERE id = $1 RETURNING id",
            channel.0,
            game as _,
        );
        query.fetch_one(self.db()).await
    }

    pub(crate) async fn hand_thread_to(&mut self, thread: PlaceId, game: GameId) -> Result<()> {
        let query = query!("UPDATE places SET game_number = $2 WHERE id = $1", thread.0, game.0);
        query.execute(self.db()).await.map(drop)
    }

    /// The threads that were made for a game, newest first. Their channels are the game's own.
    pub(crate) async fn threads_of(&mut self, game: GameId) -> Result<Vec<Place>> {
        let query = select_places!("WHERE game_number = $1 ORDER BY id DESC", game.0);
        query.fetch_all(self.db()).await
    }

    pub(crate) async fn set_external_id(
        &mut self,
        place: PlaceId,
        external_id: &str,
    ) -> Result<()> {
        self.wake(News::Posts);
        let query =
            query!("UPDATE places SET external_id = $2 WHERE id = $1", place.0, external_id);
        query.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn set_closed(&mut self, place: PlaceId, closed: bool) -> Result<()> {
        self.wake(News::Posts);
        let query = query!("UPDATE places SET closed = $2 WHERE id = $1", place.0, closed);
        query.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn open_threads(&mut self, channel: PlaceId) -> Result<Vec<PlaceId>> {
        let query = query_scalar!(
            "SELECT id FROM places WHERE parent_id = $1 AND external_id IS NOT NULL AND NOT closed",
            channel.0,
        );
        query.fetch_all(self.db()).await
    }

    pub(crate) async fn unopened_threads(&mut self, channel: PlaceId) -> Result<Vec<PlaceId>> {
        let query = query_scalar!(
            "SELECT id FROM places WHERE parent_id = $1 AND external_id IS NULL AND NOT closed",
            channel.0,
        );
        query.fetch_all(self.db()).await
    }
}
