use std::time::Duration;

use sqlx::types::Json;

use super::{Result, Store, Tx};
use crate::model::{Place, PlaceId, Platform, Time};
use crate::view::Message;

/// The right to deliver to one place, until it lapses or another lease replaces it.
#[derive(sqlx::FromRow)]
pub struct Lease {
    #[sqlx(flatten)]
    pub place: Place,
    #[sqlx(rename = "lease")]
    serial: i64,
    /// How many sends here have failed in a row.
    pub failures: i32,
}

#[derive(sqlx::FromRow)]
pub struct Pending {
    pub id: i64,
    pub key: String,
    #[sqlx(json)]
    pub message: Message,
    #[sqlx(rename = "opens_place_id")]
    pub opens: Option<PlaceId>,
    /// Set if the post is out and only its thread is still to be opened.
    pub posted_id: Option<String>,

    /// Whether it has waited for minutes.
    pub is_late: bool,
}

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
        let query = sqlx::query(
            "WITH queued AS (
                 INSERT INTO outbox (place_id, game_number, message, opens_place_id) VALUES ($1, $2, $3, $4))
             SELECT pg_notify('outbox', '')",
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

    /// Sends a place's waiting posts, or one game's, to another place.
    pub async fn forward_posts(
        &mut self,
        from: PlaceId,
        to: PlaceId,
        game: Option<i64>,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE outbox SET place_id = $2, opens_place_id = NULL, posted_id = NULL
             WHERE place_id = $1 AND state = 'pending' AND ($3 IS NULL OR game_number = $3)",
        );
        query.bind(from).bind(to).bind(game).execute(self.db()).await?;
        self.wake_outbox().await
    }

    /// Gives up on a place's waiting posts, or on one of them.
    pub async fn set_posts_aside(&mut self, place: PlaceId, only: Option<i64>) -> Result<()> {
        let query = sqlx::query(
            "UPDATE outbox SET state = 'set_aside'
             WHERE place_id = $1 AND state = 'pending' AND ($2 IS NULL OR id = $2)",
        );
        query.bind(place).bind(only).execute(self.db()).await.map(drop)
    }

    /// Whether a place is closed, or has a post that has been waiting since before `since`.
    pub async fn is_unreachable(&mut self, place: PlaceId, since: Time) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT closed OR EXISTS (SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND created_at < $2)
             FROM places WHERE id = $1",
        );
        query.bind(place).bind(since).fetch_one(self.db()).await
    }

    pub(super) async fn wake_outbox(&mut self) -> Result<()> {
        sqlx::query("NOTIFY outbox").execute(self.db()).await.map(drop)
    }
}

impl Store {
    /// Leases up to `most` places with posts waiting, those that have waited longest first.
    pub async fn lease_places(
        &self,
        platform: Platform,
        most: usize,
        term: Duration,
    ) -> Result<Vec<Lease>> {
        let query = sqlx::query_as(
            "UPDATE places SET lease = lease + 1, busy_until = app_now() + $3 WHERE id = ANY(ARRAY(
                 SELECT id FROM places
                 JOIN (SELECT place_id, min(id) AS oldest FROM outbox WHERE state = 'pending' GROUP BY 1) waiting
                     ON place_id = id
                 WHERE platform = $1 AND external_id IS NOT NULL AND NOT closed AND busy_until <= app_now()
                 ORDER BY oldest LIMIT $2 FOR NO KEY UPDATE OF places SKIP LOCKED))
             RETURNING *",
        );
        query.bind(platform).bind(most as i64).bind(term).fetch_all(&self.0).await
    }

    /// Renews the lease and returns the place's oldest waiting post, unless the lease was lost.
    pub async fn next_post(&self, lease: &Lease, term: Duration) -> Result<Option<Pending>> {
        let query = sqlx::query_as(
            "WITH held AS (
                 UPDATE places SET busy_until = app_now() + $3 WHERE id = $1 AND lease = $2 AND NOT closed
                 RETURNING id)
             SELECT id, replace(key::text, '-', '') AS key, message, opens_place_id, posted_id,
                    created_at < app_now() - interval '5 minutes' AS is_late
             FROM outbox
             WHERE place_id = $1 AND state = 'pending' AND EXISTS (SELECT FROM held) ORDER BY id LIMIT 1",
        );
        query.bind(lease.place.id).bind(lease.serial).bind(term).fetch_optional(&self.0).await
    }

    /// Ends a lease. After a failure, `wait` holds the place back.
    pub async fn release(&self, lease: &Lease, wait: Duration) -> Result<()> {
        let query = sqlx::query(
            "UPDATE places SET busy_until = app_now() + $3, failures = $4 WHERE id = $1 AND lease = $2",
        );
        query
            .bind(lease.place.id)
            .bind(lease.serial)
            .bind(wait)
            .bind(lease.failures)
            .execute(&self.0)
            .await
            .map(drop)
    }

    /// Records the platform's id for a post, and whether that completes it. Its text then goes.
    pub async fn mark_posted(&self, post: i64, posted_id: &str, is_done: bool) -> Result<()> {
        let query = sqlx::query(
            "UPDATE outbox SET posted_id = $2, state = CASE WHEN $3 THEN 'sent' ELSE state END,
                               message = CASE WHEN $3 THEN 'null' ELSE message END
             WHERE id = $1",
        );
        query.bind(post).bind(posted_id).bind(is_done).execute(&self.0).await.map(drop)
    }
}
