use std::time::Duration;

use crate::core::store::checkup::LATEST_TIME;
use crate::core::store::{Result, Store, Tx};
use crate::core::{PlaceId, Platform, Shards, Time};

impl Tx {
    /// When the whole platform was last connected with no command left waiting, if ever.
    pub async fn seen_at(&mut self, platform: Platform) -> Result<Option<Time>> {
        let query = sqlx::query_scalar("SELECT seen_at FROM platforms WHERE platform = $1");
        query.bind(platform).fetch_optional(self.db()).await
    }

    /// Records that these shards are seen now. Returns when the whole platform was last seen,
    /// before and after.
    pub async fn mark_seen(&mut self, platform: Platform, shards: Shards) -> Result<(Time, Time)> {
        let lock = sqlx::query_scalar(
            "INSERT INTO platforms (platform, seen_at)
             VALUES ($1, app_now()) ON CONFLICT (platform) DO UPDATE SET platform = $1
             RETURNING seen_at",
        );
        let before = lock.bind(platform).fetch_one(self.db()).await?;
        let ours = sqlx::query(
            "WITH retired AS (
                 DELETE FROM shards WHERE platform = $1 AND total <> $4 AND seen_at < app_now() - interval '1 minute')
             INSERT INTO shards (platform, total, shard, seen_at) SELECT $1, $4, generate_series($2, $3), app_now()
             ON CONFLICT (platform, total, shard) DO UPDATE SET seen_at = excluded.seen_at",
        );
        let [first, last, total] = [shards.first, shards.last, shards.total].map(i32::from);
        ours.bind(platform).bind(first).bind(last).bind(total).execute(self.db()).await?;
        let whole = sqlx::query_scalar(
            "UPDATE platforms SET seen_at = greatest(seen_at,
                 (SELECT min(seen_at) FROM shards WHERE platform = $1 AND total = $2 HAVING count(*) = $2))
             WHERE platform = $1 RETURNING seen_at",
        );
        Ok((before, whole.bind(platform).bind(total).fetch_one(self.db()).await?))
    }

    /// The latest time that the clock is known to have shown.
    pub async fn latest_time(&mut self) -> Result<Option<Time>> {
        sqlx::query_scalar(LATEST_TIME).fetch_one(self.db()).await
    }

    /// Brings every mark and lease that lies in the future back to the present. Returns when each
    /// platform was seen until then.
    pub async fn rewind(&mut self) -> Result<Vec<(Platform, Time)>> {
        let seen = sqlx::query_as("SELECT platform, seen_at FROM platforms ORDER BY 1 FOR UPDATE");
        let seen = seen.fetch_all(self.db()).await?;
        let rewind = sqlx::raw_sql(
            "UPDATE platforms SET seen_at = app_now() WHERE seen_at > app_now();
             UPDATE shards SET seen_at = app_now() WHERE seen_at > app_now();
             UPDATE places SET busy_until = app_now() WHERE busy_until > app_now();
             UPDATE places SET unread_since = app_now() WHERE unread_since > app_now();
             UPDATE engine_jobs SET busy_until = app_now() WHERE busy_until > app_now();
             UPDATE events SET created_at = app_now() WHERE created_at > app_now();
             UPDATE outbox SET created_at = app_now() WHERE created_at > app_now()",
        );
        rewind.execute(self.db()).await?;
        Ok(seen)
    }

    /// Marks these places as unread. Returns those that are marked but not among them, each with
    /// the time of its mark.
    pub async fn mark_unread(
        &mut self,
        platform: Platform,
        external_ids: &[String],
        since: Time,
    ) -> Result<Vec<(PlaceId, Time)>> {
        let query = sqlx::query_as(
            "WITH marked AS (UPDATE places SET unread_since = $3
                             WHERE platform = $1 AND external_id = ANY($2) AND unread_since IS NULL)
             SELECT id, unread_since FROM places
             WHERE platform = $1 AND unread_since IS NOT NULL AND coalesce(external_id, '') <> ALL($2)",
        );
        query.bind(platform).bind(external_ids).bind(since).fetch_all(self.db()).await
    }

    pub async fn unmark_unread(&mut self, place: PlaceId) -> Result<()> {
        let query = sqlx::query("UPDATE places SET unread_since = NULL WHERE id = $1");
        query.bind(place).execute(self.db()).await.map(drop)
    }
}

impl Store {
    /// Whether these shards, or with none the whole platform, have been seen within `span`.
    pub async fn is_seen(
        &self,
        platform: Platform,
        shards: Option<Shards>,
        span: Duration,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM platforms WHERE platform = $1 AND seen_at > app_now() - $2
                  UNION ALL SELECT FROM shards WHERE (platform, shard, total) = ($1, $3, $4) AND seen_at > app_now() - $2)",
        );
        // A process marks all its shards together, so the first stands for them.
        let (first, total) =
            shards.map(|shards| (i32::from(shards.first), i32::from(shards.total))).unzip();
        query.bind(platform).bind(span).bind(first).bind(total).fetch_one(&self.pool).await
    }
}
