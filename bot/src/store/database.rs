//! Opening and closing the database, outside or private.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow};
use chaughts_private_postgres::PrivatePostgres;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, Executor, PgConnection};

use super::Store;

const POOL_SIZE: u32 = 14;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The pool tests a connection on its return, so one that has only just come back needs no test.
const TRUSTED_FOR: Duration = Duration::from_millis(100);
pub(super) const OUTSIDE_UNUSABLE: &str = "cannot use the database in DATABASE_URL. Check that Postgres is \
    running there and that the user, password and database are right, or unset it to use a private database";

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const SESSION_SETTINGS: &str = "
    -- A process that freezes or loses its network would keep its games locked.
    SET idle_in_transaction_session_timeout = '60s';
    -- Planning most queries takes longer than running them.
    SET plan_cache_mode = force_generic_plan;
    SET jit = off";

pub struct Database {
    pub store: Store,
    private: Option<PrivatePostgres>,
}

impl Database {
    pub async fn outside(url: &str) -> anyhow::Result<Database> {
        let store = open(outside_options(url)?).await.context(OUTSIDE_UNUSABLE)?;
        Ok(Database { store, private: None })
    }

    pub async fn private(data_folder: &Path) -> anyhow::Result<Database> {
        let private = PrivatePostgres::join(data_folder).await?;
        let store =
            open(private.url().parse()?).await.context("cannot use the private database")?;
        Ok(Database { store, private: Some(private) })
    }

    pub async fn close(self) -> anyhow::Result<()> {
        // A connection that is stuck must not keep the process from stopping.
        let _ = tokio::time::timeout(CONNECT_TIMEOUT, self.store.pool.close()).await;
        if let Some(private) = self.private {
            private.leave().await?;
        }
        Ok(())
    }
}

pub(super) fn outside_options(url: &str) -> anyhow::Result<PgConnectOptions> {
    // The URL holds a password, so no message repeats it.
    url.parse().ok().filter(|_| url.starts_with("postgres")).context(
        "DATABASE_URL is not a Postgres URL. Write it as postgres://user:password@host/database, \
         or unset it to use a private database",
    )
}

/// A pool would hide the reason for a failure behind its own time-out.
pub(super) async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options));
    connecting.await.context("it does not answer")?.map_err(|error| anyhow!("{error}"))
}

async fn open(options: PgConnectOptions) -> anyhow::Result<Store> {
    let mut connection = connect(&options).await?;
    match MIGRATOR.run(&mut connection).await {
        Err(MigrateError::VersionMissing(_)) => {
            anyhow::bail!("a newer release of Chaughts has used it, so upgrade this one")
        }
        migrated => migrated.map_err(|error| anyhow!("{error}"))?,
    }
    connection.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(POOL_SIZE)
        .acquire_timeout(CONNECT_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, since| {
            Box::pin(
                async move { Ok(since.idle_for < TRUSTED_FOR || connection.ping().await.is_ok()) },
            )
        })
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(SESSION_SETTINGS).await.map(drop) })
        });
    Ok(Store { pool: pool.connect_lazy_with(options), bells: Default::default() })
}
