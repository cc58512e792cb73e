//! Queueing posts.

pub(crate) mod leases;

use sqlx::types::Json;

use super::store::{Result, Tx, Work};
use super::{GameId, Message, PlaceId, PlayerId, Time};

impl Tx {
    pub async fn post(&mut self, place: PlaceId, message: &Message) -> Result<()> {
        self.post_opening(place, message, None).await
    }

    /// Queues a post, on which `thread` is then opened.
    pub async fn post_opening(
        &mut self,
        place: PlaceId,
        message: &Message,
        thread: Option<PlaceId>,
    ) -> Result<()> {
        self.wake(Work::Posts);
        let query = sqlx::query(
            "INSERT INTO outbox (place_id, game_number, message, opens_place_id) VALUES ($1, $2, $3, $4)",
        );
        query
            .bind(place)
            .bind(message.game)
            .bind(Json(message))
            .bind(thread)
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Sends a place's waiting posts, or one game's, to another place. Replies in a direct chat may
    /// be secret, so they stay.
    pub async fn forward_posts(
        &mut self,
        from: PlaceId,
        to: PlaceId,
        game: Option<GameId>,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE outbox SET place_id = $2, opens_place_id = NULL, posted_id = NULL
             WHERE place_id = $1 AND state = 'pending' AND ($3 IS NULL OR game_number = $3)
             AND (message -> 'answers' = 'null' OR (SELECT kind <> 'direct' FROM places WHERE id = $1))",
        );
        query.bind(from).bind(to).bind(game).execute(self.db()).await?;
        self.wake(Work::Posts);
        Ok(())
    }

    /// Makes the waiting posts that name or answer one player name or answer another.
    pub(crate) async fn rename_in_waiting_posts(
        &mut self,
        old: PlayerId,
        new: PlayerId,
    ) -> Result<()> {
        let naming = sqlx::query_as(
            "SELECT id, message FROM outbox WHERE state = 'pending' AND jsonb_path_exists(
                 message, '$.** ? (@.name == $player || @.ping == $player || @.answers[0] == $player)',
                 jsonb_build_object('player', $1))
             ORDER BY id FOR UPDATE",
        );
        let posts: Vec<(i64, Json<Message>)> = naming.bind(old).fetch_all(self.db()).await?;
        for (id, mut message) in posts {
            message.replace_player(old, new);
            let update = sqlx::query("UPDATE outbox SET message = $2 WHERE id = $1");
            update.bind(id).bind(message).execute(self.db()).await?;
        }
        Ok(())
    }

    /// Gives up on a place's waiting posts, or on one of them.
    pub async fn set_posts_aside(&mut self, place: PlaceId, only: Option<i64>) -> Result<()> {
        let query = sqlx::query(
            "UPDATE outbox SET state = 'set_aside'
             WHERE place_id = $1 AND state = 'pending' AND ($2 IS NULL OR id = $2)",
        );
        query.bind(place).bind(only).execute(self.db()).await.map(drop)
    }

    /// Whether a place is closed, or a board of this game has been waiting there since before
    /// `since`. One that a player asked for does not count.
    pub async fn is_unreachable(
        &mut self,
        place: PlaceId,
        game: GameId,
        since: Time,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            r#"SELECT closed OR EXISTS (
                   SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND outbox.game_number = $2 AND created_at < $3
                   AND message -> 'board' <> 'null' AND message -> 'answers' = 'null' AND NOT message @> '{"is_asked_for": true}')
               FROM places WHERE id = $1"#,
        );
        query.bind(place).bind(game).bind(since).fetch_one(self.db()).await
    }
}
