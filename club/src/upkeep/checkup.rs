//! What `chaughts doctor` and `/health` read from the database.

use std::time::Duration;

use sqlx::migrate::Migrate;
use sqlx::{PgConnection, query_as, query_scalar};

use crate::core::store::database::MIGRATOR;
use crate::core::store::{Result, Store};
use crate::core::{Platform, Time};
use crate::upkeep::Unmigrated;

/// Makes Postgres write half a megabyte to a temporary file. Small updates go on working on a full disk.
const TRY_DISK: &str =
    "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 40000)";

pub struct Server {
    pub major: i32,
    pub encoding: String,
    pub is_read_only: bool,
    pub may_create_tables: bool,
    /// The settings that are off, and must be on for a commit to outlast a crash.
    pub undurable: Vec<String>,
}

/// One platform's work that should have been done by now.
pub struct Waiting {
    pub stuck_posts: i64,
    /// The platform's ids of the places that refuse the posts that wait for them.
    pub closed_places: Vec<String>,
    pub overdue_jobs: i64,
}

/// How the running bots have split a platform.
pub struct Coverage {
    pub total: i32,
    pub unserved: Vec<i32>,
}

impl Store {
    pub async fn try_disk(&self) -> Result<()> {
        sqlx::raw_sql(TRY_DISK).execute(&self.pool).await.map(drop)
    }
}

impl Unmigrated {
    pub async fn try_disk(&mut self) -> Result<()> {
        sqlx::raw_sql(TRY_DISK).execute(&mut self.connection).await.map(drop)
    }

    /// The bot's time, and the latest that its clock is known to have shown.
    pub async fn times(&mut self) -> Result<(Time, Option<Time>)> {
        let now =
            query_scalar!(r#"SELECT app_now() AS "now!""#).fetch_one(&mut self.connection).await?;
        Ok((now, latest_time(&mut self.connection).await?))
    }

    pub async fn server(&mut self) -> Result<Server> {
        let query = query_as!(
            Server,
            r#"SELECT current_setting('server_version_num')::int / 10000 AS "major!",
                      current_setting('server_encoding') AS "encoding!",
                      current_setting('transaction_read_only')::boolean AS "is_read_only!",
                      coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "may_create_tables!",
                      ARRAY(SELECT name FROM pg_settings WHERE setting = 'off'
                            AND name IN ('fsync', 'synchronous_commit', 'full_page_writes')
                            -- Neon's storage, and not the server's disk, is what makes a commit last there.
                            AND (name = 'synchronous_commit' OR current_setting('neon.timeline_id', true) IS NULL)) AS "undurable!""#,
        );
        query.fetch_one(&mut self.connection).await
    }

    /// A migration that has run with another text than this release has for it.
    pub async fn altered_migration(&mut self) -> anyhow::Result<Option<i64>> {
        let applied = self.connection.list_applied_migrations(&MIGRATOR.table_name).await?;
        let altered = MIGRATOR.iter().find(|ours| {
            applied.iter().any(|run| run.version == ours.version && run.checksum != ours.checksum)
        });
        Ok(altered.map(|migration| migration.version))
    }

    pub async fn waiting(&mut self, platform: Platform, longer_than: Duration) -> Result<Waiting> {
        // A job has no time of its own: it is overdue by its move, or by a lease that nobody renewed.
        let query = query_as!(
            Waiting,
            r#"SELECT count(*) FILTER (WHERE NOT closed AND created_at < app_now() - $2::interval) AS "stuck_posts!",
                      coalesce(array_agg(DISTINCT external_id) FILTER (WHERE closed), '{}') AS "closed_places!",
                      (SELECT count(*) FROM engine_jobs job
                       JOIN places ON places.id = place_id JOIN games ON number = job.game_number
                       WHERE platform = $1 AND app_now() - $2 >
                           changed_at
                      ) AS "overdue_jobs!"
               FROM outbox JOIN places ON places.id = place_id
               WHERE state = 'pending' AND platform = $1 AND external_id IS NOT NULL"#,
            platform.id(),
            longer_than as _,
        );
        query.fetch_one(&mut self.connection).await
    }

    /// One for each total that a bot has served a shard of within `span`.
    pub async fn coverage(&mut self, platform: Platform, span: Duration) -> Result<Vec<Coverage>> {
        let query = query_as!(
            Coverage,
            r#"SELECT total,
                      ARRAY(SELECT generate_series(0, total - 1) EXCEPT SELECT unnest(served) ORDER BY 1) AS "unserved!"
               FROM (SELECT total, array_agg(shard) AS served FROM shards
                     WHERE platform = $1 AND seen_at > app_now() - $2::interval GROUP BY total) live
               ORDER BY total"#,
            platform.id(),
            span as _,
        );
        query.fetch_all(&mut self.connection).await
    }
}

/// The latest time that the clock is known to have shown.
pub(crate) async fn latest_time(db: &mut PgConnection) -> Result<Option<Time>> {
    let query = query_scalar!(
        "SELECT greatest((SELECT max(seen_at) FROM platforms), (SELECT max(seen_at) FROM shards),
                         (SELECT max(created_at) FROM events), (SELECT max(created_at) FROM outbox))"
    );
    query.fetch_one(db).await
}
