//! One connection to the database as it stands, for backups and check-ups.

use sqlx::{Connection, PgConnection};

use crate::core::store::Result;
use crate::core::store::database::MIGRATOR;
use crate::core::store::location::{Access, Location};

pub struct Unmigrated {
    pub(crate) connection: PgConnection,
    access: Access,
}

pub fn newest_migration() -> i64 {
    MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0)
}

impl Unmigrated {
    /// `None` if the private server has no cluster yet.
    pub async fn existing(location: &Location) -> anyhow::Result<Option<Unmigrated>> {
        let Some(access) = Access::to_existing(location).await? else { return Ok(None) };
        Unmigrated::through(access).await.map(Some)
    }

    pub async fn existing_or_new(location: &Location) -> anyhow::Result<Unmigrated> {
        Unmigrated::through(Access::to(location).await?).await
    }

    async fn through(access: Access) -> anyhow::Result<Unmigrated> {
        let mut connection = access.connect().await?;
        access.require_own_sessions(&mut connection).await?;
        Ok(Unmigrated { connection, access })
    }

    /// The last migration that has run, if Chaughts has ever used the database.
    pub async fn migration(&mut self) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL");
        if !query.fetch_one(&mut self.connection).await? {
            return Ok(None);
        }
        let query = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
        query.fetch_one(&mut self.connection).await
    }

    pub async fn close(self) -> anyhow::Result<()> {
        // The work is done, so a connection that is already lost does no harm.
        let _ = self.connection.close().await;
        self.access.end().await
    }
}
