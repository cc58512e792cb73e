//! Queueing posts.

pub(crate) mod leases;

use sqlx::{query, query_scalar};

use super::store::writes::NewPost;
use super::store::{Result, Tx, Work};
use super::{GameId, Message, PlaceId, PlayerId, Time};

impl Tx {
    pub(crate) fn post(&mut self, place: PlaceId, message: &Message) -> Result<()> {
        self.post_opening(place, message, None)
    }

    /// Queues new text for an editable post, in place of any that still waits.
    pub(crate) async fn edit_post(&mut self, place: PlaceId, message: Message) -> Result<()> {
        let query = query!(
            r#"DELETE FROM outbox WHERE place_id = $1 AND state = 'pending'
                   AND message @> '{"is_edit": true}' AND message ->> 'topic' = $2"#,
            place.0,
            message.topic,
        );
        query.execute(self.db().await?).await?;
        self.post(place, &Message { is_edit: true, board: None, ..message })
    }

    /// Whether a post on this topic is waiting, or was sent lately enough to be remembered.
    pub(crate) async fn has_post_on(&mut self, place: PlaceId, topic: &str) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (SELECT FROM outbox WHERE topic = $2)
                   OR EXISTS (SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND message ->> 'topic' = $2)
                   AS "has_post!""#,
            place.0,
            topic,
        );
        query.fetch_one(self.db().await?).await
    }

    /// Queues a post, on which a thread is then opened.
    pub(crate) fn post_opening(
        &mut self,
        place: PlaceId,
        message: &Message,
        opens: Option<PlaceId>,
    ) -> Result<()> {
        self.wake(Work::Posts);
        self.told.push(place);
        self.unwritten.posts.push(NewPost { place, message: message.clone(), opens });
        Ok(())
    }

    /// Sends a place's waiting posts, or one game's, to another place. Replies in a direct chat may
    /// be secret, so they stay.
    pub(crate) async fn forward_posts(
        &mut self,
        from: PlaceId,
        to: PlaceId,
        game: Option<GameId>,
    ) -> Result<()> {
        self.wake(Work::Posts);
        let query = query!(
            "UPDATE outbox SET place_id = $2, opens_place_id = NULL, posted_id = NULL
             WHERE place_id = $1 AND state = 'pending' AND ($3::bigint IS NULL OR game_number = $3)
                 AND (message -> 'answers' = 'null' OR (SELECT kind <> 'direct' FROM places WHERE id = $1))",
            from.0, to.0, game as _,
        );
        query.execute(self.db().await?).await.map(drop)
    }

    /// Makes the waiting posts that name or answer one player name or answer another.
    pub(crate) async fn rename_in_waiting_posts(
        &mut self,
        old: PlayerId,
        new: PlayerId,
    ) -> Result<()> {
        let naming = query!(
            "SELECT id, message FROM outbox WHERE state = 'pending' AND jsonb_path_exists(
                 message, '$.** ? (@.name == $player || @.ping == $player || @.answers[0] == $player)',
                 jsonb_build_object('player', $1::bigint))
             ORDER BY id FOR UPDATE",
            old.0,
        );
        for mut post in naming.fetch_all(self.db().await?).await? {
            post.message.replace_player(old, new);
            let update =
                query!("UPDATE outbox SET message = $2 WHERE id = $1", post.id, post.message as _);
            update.execute(self.db().await?).await?;
        }
        Ok(())
    }

    /// Gives up on a place's waiting posts, or on one of them.
    pub(crate) async fn set_posts_aside(
        &mut self,
        place: PlaceId,
        only: Option<i64>,
    ) -> Result<()> {
        let query = query!(
            "UPDATE outbox SET state = 'set_aside'
             WHERE place_id = $1 AND state = 'pending' AND ($2::bigint IS NULL OR id = $2)",
            place.0,
            only,
        );
        query.execute(self.db().await?).await.map(drop)
    }

    /// Whether a place is closed, or a board of this game has been waiting there since before
    /// `since`. One that a player asked for does not count.
    pub(crate) async fn is_unreachable(
        &mut self,
        place: PlaceId,
        game: GameId,
        since: Time,
    ) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT closed OR EXISTS (
                   SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND outbox.game_number = $2
                       AND created_at < $3 AND message -> 'board' <> 'null' AND message -> 'answers' = 'null'
                       AND NOT message @> '{"is_asked_for": true}') AS "is_unreachable!"
               FROM places WHERE id = $1"#,
            place.0,
            game.0,
            since,
        );
        query.fetch_one(self.db().await?).await
    }
}
