//! Migrating the database, and the pool of connections to it.

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgPoolOptions;
use sqlx::{Connection, Executor};

use super::Store;
use super::location::{Access, CONNECT_TIMEOUT, Location};
use super::news::Wakers;

/// One of these listens for news. Matrix's lock takes an eleventh, so a doctor and a backup fit in
/// the 15 of a small hosted plan.
const POOL_SIZE: u32 = 10;
/// The pool tests a connection on its return, so one that has only just come back needs no test.
const TRUSTED_FOR: Duration = Duration::from_millis(100);
const SERVER_STOP: Duration = Duration::from_secs(20);
/// Tells a backup that a bot is running.
pub(crate) const APPLICATION_NAME: &str = "chaughts";

pub(crate) static MIGRATOR: Migrator = sqlx::migrate!();

const SESSION_SETTINGS: &str = "
    -- A process that freezes or loses its network would keep its games locked.
    SET idle_in_transaction_session_timeout = '60s';
    -- The system's own keepalives leave a dead host its locks for two hours.
    SET tcp_keepalives_idle = 15;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 30000;
    -- Planning most queries takes longer than running them.
    SET plan_cache_mode = force_generic_plan;
    SET jit = off";

pub struct Database {
    pub store: Store,
    access: Access,
}

impl Database {
    pub async fn open(location: &Location) -> anyhow::Result<Database> {
        let access = Access::to(location).await?;
        let mut connection = access.connect().await?;
        access.require_own_sessions(&mut connection).await?;
        let migrated = MIGRATOR.run(&mut connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => {
                anyhow!("a newer release of Chaughts has used it, so upgrade this one")
            }
            error => anyhow!("{error}"),
        });
        migrated.context(access.unusable())?;
        connection.close().await.context(access.unusable())?;
        let pool = PgPoolOptions::new()
            .max_connections(POOL_SIZE)
            .acquire_timeout(CONNECT_TIMEOUT)
            .test_before_acquire(false)
            .before_acquire(|connection, since| {
                Box::pin(async move {
                    Ok(since.idle_for < TRUSTED_FOR || connection.ping().await.is_ok())
                })
            })
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(SESSION_SETTINGS).await.map(drop) })
            })
            .connect_lazy_with(access.options.clone().application_name(APPLICATION_NAME));
        Ok(Database { store: Store { pool, wakers: Wakers::new().into(), web_url: None }, access })
    }

    pub async fn close(self) -> anyhow::Result<()> {
        let closing = async {
            self.store.spread_all();
            let _ = self.store.notify().await;
            self.store.pool.close().await;
        };
        // A connection that is stuck must not keep the process from stopping.
        let _ = tokio::time::timeout(CONNECT_TIMEOUT, closing).await;
        let ended = tokio::time::timeout(SERVER_STOP, self.access.end()).await;
        ended.context("the private Postgres was told to stop, but has not yet")?
    }
}
