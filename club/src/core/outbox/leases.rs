//! Taking posts out of the outbox, one place at a time.

use std::time::Duration;

use crate::core::store::{Result, Store, interval};
use crate::core::{Message, Place, PlaceId, Platform};

/// The database takes any longer wait for the work of a wrong clock.
const LONGEST_HOLD: Duration = Duration::from_hours(1);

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
    /// Whether it holds a file that may take megabytes.
    pub is_large: bool,
}

impl Store {
    /// Leases up to `most` places with posts waiting, those that have waited longest first.
    pub async fn lease_places(
        &self,
        platform: Platform,
        most: usize,
        term: Duration,
    ) -> Result<Vec<Lease>> {
        // With a plain join, the planner may read every place of the platform.
        let query = sqlx::query_as(
            "UPDATE places SET lease = lease + 1, busy_until = app_now() + $3 WHERE id = ANY(ARRAY(
                 SELECT id FROM (SELECT place_id FROM outbox WHERE state = 'pending' GROUP BY 1 ORDER BY min(id)) waiting,
                 LATERAL (SELECT id FROM places WHERE id = place_id AND platform = $1 AND external_id IS NOT NULL
                          AND NOT closed AND is_free(busy_until) FOR NO KEY UPDATE SKIP LOCKED) free
                 LIMIT $2))
             RETURNING *",
        );
        query.bind(platform).bind(most as i64).bind(term).fetch_all(&self.pool).await
    }

    /// The place's oldest waiting post, unless the lease was lost or it is large and may not be.
    pub async fn next_post(&self, lease: &Lease, may_be_large: bool) -> Result<Option<Pending>> {
        let query = sqlx::query_as(
            "SELECT * FROM (
                 SELECT id, replace(key::text, '-', '') AS key, message, opens_place_id, posted_id,
                        created_at < app_now() - interval '5 minutes' AS is_late, pg_column_size(message) > 8000 AS is_large
                 FROM outbox WHERE place_id = $1 AND state = 'pending'
                 AND EXISTS (SELECT FROM places WHERE id = $1 AND lease = $2 AND NOT closed) ORDER BY id LIMIT 1) oldest
             WHERE $3 OR NOT is_large",
        );
        let query = query.bind(lease.place.id).bind(lease.serial).bind(may_be_large);
        query.fetch_optional(&self.pool).await
    }

    /// Returns whether the lease still stands.
    pub async fn renew(&self, lease: &Lease, term: Duration) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE places SET busy_until = app_now() + $3 WHERE id = $1 AND lease = $2 AND isfinite(busy_until)",
        );
        let query = query.bind(lease.place.id).bind(lease.serial).bind(term);
        Ok(query.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// Records the platform's id for a post whose thread is still to be opened.
    pub async fn mark_posted(&self, post: i64, posted_id: &str) -> Result<()> {
        let query = sqlx::query("UPDATE outbox SET posted_id = $2 WHERE id = $1");
        query.bind(post).bind(posted_id).execute(&self.pool).await.map(drop)
    }

    /// Completes a post, whose text then goes. If another is waiting, this renews the lease and
    /// returns true; otherwise it ends the lease.
    pub async fn mark_sent(
        &self,
        lease: &Lease,
        post: i64,
        posted_id: &str,
        term: Duration,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "WITH sent AS (UPDATE outbox SET posted_id = $4, state = 'sent', message = 'null' WHERE id = $3)
             UPDATE places SET failures = 0, busy_until = CASE
                 WHEN EXISTS (SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND id <> $3)
                 THEN app_now() + $5 ELSE '-infinity' END
             WHERE id = $1 AND lease = $2 RETURNING isfinite(busy_until)",
        );
        let query = query.bind(lease.place.id).bind(lease.serial).bind(post).bind(posted_id);
        Ok(query.bind(term).fetch_optional(&self.pool).await? == Some(true))
    }

    /// Ends a lease. After a failure, `wait` holds the place back.
    pub async fn release(&self, lease: &Lease, wait: Duration) -> Result<()> {
        let query = sqlx::query(
            "UPDATE places SET busy_until = app_now() + $3, failures = $4, lease = lease + 1 WHERE id = $1 AND lease = $2",
        );
        query
            .bind(lease.place.id)
            .bind(lease.serial)
            .bind(interval(wait.min(LONGEST_HOLD)))
            .bind(lease.failures)
            .execute(&self.pool)
            .await
            .map(drop)
    }
}
