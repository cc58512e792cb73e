//! Queueing posts.

pub(crate) mod leases;

use sqlx::{query, query_scalar};

use super::store::{News, Result, Tx, json};
use super::{GameId, PlaceId, PlayerId, Time};
use crate::message::{Editing, Message};

impl Tx {
    pub(crate) async fn post(&mut self, place: PlaceId, message: &Message) -> Result<()> {
        self.post_opening(place, message, None).await
    }

    /// Queues new text for an editable post, in place of any that still waits.
    pub(crate) async fn edit_post(&mut self, place: PlaceId, mut message: Message) -> Result<()> {
        let query = query!(
            "DELETE FROM outbox WHERE place_id = $1 AND state = 'pending' AND is_edit AND waiting_topic = $2",
            place.0,
            message.envelope.topic,
        );
        query.execute(self.db()).await?;
        message.envelope.editing = Editing::IsAnEdit;
        message.board = None;
        self.post(place, &message).await
    }

    /// Whether a post on this topic is waiting, or was sent lately enough to be remembered.
    pub(crate) async fn has_post_on(&mut self, place: PlaceId, topic: &str) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (SELECT FROM outbox WHERE topic = $2)
                   OR EXISTS (SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND waiting_topic = $2)
                   AS "has_post!""#,
            place.0,
            topic,
        );
        query.fetch_one(self.db()).await
    }

    /// Queues a post, on which a thread is then opened. With no language of its own, it gets its place's.
    pub(crate) async fn post_opening(
        &mut self,
        place: PlaceId,
        message: &Message,
        opens: Option<PlaceId>,
    ) -> Result<()> {
        self.wake(News::Posts);
        self.told.push(place);
        let language = match message.language {
            Some(own) => own,
            None => self.language_of(place).await?,
        };
        let mut message = message.clone().in_language(language);
        let players: Vec<PlayerId> = message.players_mut().map(|player| *player).collect();
        let query = query!(
            "INSERT INTO outbox (place_id, game_number, opens_place_id, message,
                                 answered_player, players, waiting_topic, is_edit, announces_turn)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            place.0,
            message.game as _,
            opens as _,
            json(&message)?,
            message.envelope.answered_player() as _,
            players as _,
            message.envelope.topic,
            message.envelope.editing == Editing::IsAnEdit,
            message.announced_game().is_some(),
        );
        query.execute(self.db()).await.map(drop)
    }

    /// Sends a place's waiting posts, or one game's, to another place. Replies in a direct chat may
    /// be secret, so they stay.
    pub(crate) async fn forward_posts(
        &mut self,
        from: PlaceId,
        to: PlaceId,
        game: Option<GameId>,
    ) -> Result<()> {
        self.wake(News::Posts);
        let query = query!(
            "UPDATE outbox SET place_id = $2, opens_place_id = NULL, posted_id = NULL
             WHERE place_id = $1 AND state = 'pending' AND ($3::bigint IS NULL OR game_number = $3)
                 AND (answered_player IS NULL OR (SELECT kind <> 'direct' FROM places WHERE id = $1))",
            from.0, to.0, game as _,
        );
        query.execute(self.db()).await.map(drop)
    }

    /// Makes the waiting posts that name or answer one player name or answer another.
    pub(crate) async fn rename_in_waiting_posts(
        &mut self,
        old: PlayerId,
        new: PlayerId,
    ) -> Result<()> {
        let naming = query!(
            "SELECT id, message FROM outbox WHERE state = 'pending' AND $1 = ANY(players) ORDER BY id FOR UPDATE",
            old.0,
        );
        for mut post in naming.fetch_all(self.db()).await? {
            for player in post.message.players_mut().filter(|player| **player == old) {
                *player = new;
            }
            let update = query!(
                "UPDATE outbox SET message = $2, answered_player = $3, players = array_replace(players, $4, $5)
                 WHERE id = $1",
                post.id,
                post.message as _,
                post.message.envelope.answered_player() as _,
                old.0,
                new.0,
            );
            update.execute(self.db()).await?;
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
        query.execute(self.db()).await.map(drop)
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
                       AND created_at < $3 AND announces_turn) AS "is_unreachable!"
               FROM places WHERE id = $1"#,
            place.0,
            game.0,
            since,
        );
        query.fetch_one(self.db()).await
    }
}
