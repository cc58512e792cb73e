use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::time::Duration;

use chaughts_club::core::store::{self, Location};
use chaughts_private_postgres::PrivatePostgres;
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool, Postgres, Transaction};
use tokio::sync::OnceCell;

/// A database of one test's own, in a server that all tests share.
pub struct Database {
    pub url: String,
    pub pool: PgPool,
    name: String,
    server: PrivatePostgres,
}

impl Database {
    /// With nothing in it.
    pub async fn create() -> Database {
        Database::copy(shared_server().await, "template1").await
    }

    /// With the bot's tables, which is quicker than to have the bot make them.
    pub async fn migrated() -> Database {
        static TEMPLATE: OnceCell<String> = OnceCell::const_new();
        let server = shared_server().await;
        let template = TEMPLATE.get_or_init(|| make_template(&server)).await;
        Database::copy(server, template).await
    }

    /// In the private server of this data folder.
    pub async fn create_in(folder: &Path) -> Database {
        Database::copy(join(folder).await, "template1").await
    }

    async fn copy(server: PrivatePostgres, template: &str) -> Database {
        let name = format!("test_{:016x}", fastrand::u64(..));
        let copying = format!("CREATE DATABASE {name} TEMPLATE {template}");
        administer(&server, copying).await;
        let url = url_of(&server, &name);
        let pool = PgPoolOptions::new().max_connections(3).connect_lazy(&url).unwrap();
        Database { url, pool, name, server }
    }

    /// Then tells the bot to look, as an operator would who has changed its tables.
    pub async fn execute(&self, sql: &str) {
        self.execute_unannounced(sql).await;
        self.execute_unannounced("NOTIFY chaughts").await;
    }

    pub async fn execute_unannounced(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).execute(&self.pool).await.unwrap();
    }

    pub async fn count(&self, from: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {from}")))
            .fetch_one(&self.pool)
            .await
            .unwrap()
    }

    /// Keeps the posts of every place that there is from going out.
    pub async fn hold_posts(&self) {
        // With the old lease, a delivery that is under way would undo the hold as it ended.
        self.execute("UPDATE places SET busy_until = 'infinity', lease = lease + 1").await;
    }

    pub async fn release_posts(&self) {
        self.execute("UPDATE places SET busy_until = '-infinity'").await;
    }

    /// Lets this table be read and its rows be locked, but holds all who write to it.
    pub async fn barrier(&self, table: &str) -> Transaction<'static, Postgres> {
        let mut barrier = self.pool.begin().await.unwrap();
        let lock = AssertSqlSafe(format!("LOCK {table} IN SHARE MODE"));
        sqlx::raw_sql(lock).execute(&mut *barrier).await.unwrap();
        barrier
    }

    /// Waits until this many transactions wait for a lock.
    pub async fn wait_for_blocked(&self, count: i64) {
        let blocked =
            "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        super::eventually("they wait", async || self.count(blocked).await >= count).await;
    }

    pub async fn moves(&self, game: i64) -> Vec<String> {
        let query =
            sqlx::query_scalar("SELECT text FROM moves WHERE game_number = $1 ORDER BY ply");
        query.bind(game).fetch_all(&self.pool).await.unwrap()
    }

    /// Moves the bot's clock on. Each of `connected` counts as seen throughout.
    pub async fn advance_clock(&self, by: Duration, connected: &[&str]) {
        self.execute_unannounced(&format!(
            "CREATE TABLE IF NOT EXISTS test_clock AS SELECT interval '0' AS ahead;
             CREATE OR REPLACE FUNCTION app_now() RETURNS timestamptz LANGUAGE sql STABLE
                 AS 'SELECT statement_timestamp() + ahead FROM test_clock';
             UPDATE platforms SET seen_at = seen_at + interval '{0} s' WHERE platform = ANY('{{{1}}}');
             UPDATE test_clock SET ahead = ahead + interval '{0} s'",
            by.as_secs(),
            connected.join(","),
        ))
        .await;
    }

    /// Puts the bot's clock wrong by this many days, or with 0 right again.
    pub async fn set_clock_off(&self, days: i32) -> sqlx::Result<()> {
        self.set_clock_off_by_seconds(i64::from(days) * 86_400).await
    }

    pub async fn set_clock_off_by_seconds(&self, seconds: i64) -> sqlx::Result<()> {
        let sql = format!(
            "CREATE TABLE IF NOT EXISTS test_clock AS SELECT interval '0' AS ahead;
             CREATE OR REPLACE FUNCTION app_now() RETURNS timestamptz LANGUAGE sql STABLE
                 AS 'SELECT statement_timestamp() + ahead + {seconds} * interval ''1 second'' FROM test_clock'"
        );
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&self.pool).await.map(drop)
    }

    /// By the bot's clock.
    pub async fn time_until_new_year(&self) -> Duration {
        let sql = "SELECT extract(epoch FROM date_trunc('year', utc) + '1 year' - utc)::bigint
                   FROM timezone('UTC', app_now()) utc";
        let seconds: i64 = sqlx::query_scalar(sql).fetch_one(&self.pool).await.unwrap();
        Duration::from_secs(seconds as u64)
    }

    pub async fn hours_left(&self, game: i64) -> i32 {
        let sql = "SELECT round(extract(epoch FROM deadline - app_now()) / 3600)::int FROM games WHERE number = $1";
        sqlx::query_scalar(sql).bind(game).fetch_one(&self.pool).await.unwrap()
    }

    pub async fn remove(self) {
        self.pool.close().await;
        administer(&self.server, format!("DROP DATABASE {} WITH (FORCE)", self.name)).await;
    }
}

async fn join(folder: &Path) -> PrivatePostgres {
    assert!(
        std::env::var("CHAUGHTS_POSTGRES_DOWNLOAD").is_ok_and(|value| value == "never"),
        "run scripts/test, or set CHAUGHTS_POSTGRES_DOWNLOAD=never, so that no test downloads Postgres"
    );
    PrivatePostgres::join(folder).await.unwrap()
}

async fn shared_server() -> PrivatePostgres {
    let user = std::env::var("USER").unwrap_or_default();
    join(&std::env::temp_dir().join(format!("chaughts-tests-{user}"))).await
}

/// Returns its name, which changes with the migrations.
async fn make_template(server: &PrivatePostgres) -> String {
    // No test outlasts the machine, so none needs to wait for the disk.
    administer(server, "ALTER SYSTEM SET fsync = off".into()).await;
    administer(server, "SELECT pg_reload_conf()".into()).await;

    let mut hasher = DefaultHasher::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../migrations")).unwrap() {
        hasher.write(&std::fs::read(file.unwrap().path()).unwrap());
    }
    let name = format!("migrated_{:016x}", hasher.finish());
    let url = url_of(server, &name);
    if PgConnection::connect(&url).await.is_err() {
        administer(server, format!("CREATE DATABASE {name}")).await;
    }
    store::Database::open(&Location::Outside(url)).await.unwrap().close().await.unwrap();
    name
}

fn url_of(server: &PrivatePostgres, database: &str) -> String {
    server.url().replace("/postgres?", &format!("/{database}?"))
}

async fn administer(server: &PrivatePostgres, sql: String) {
    let mut connection = PgConnection::connect(&server.url()).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}
