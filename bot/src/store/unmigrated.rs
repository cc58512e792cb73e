//! One connection to the database as it stands, for backups and check-ups.

use std::path::PathBuf;

use anyhow::Context;
use chaughts_private_postgres::PrivatePostgres;
use sqlx::{Connection, PgConnection};

use super::Result;
use super::database::{MIGRATOR, OUTSIDE_UNUSABLE, connect, outside_options};

pub enum Location {
    /// At this URL.
    Outside(String),
    /// In this data folder.
    Private(PathBuf),
}

pub struct Unmigrated {
    pub(super) connection: PgConnection,
    private: Option<PrivatePostgres>,
}

pub fn newest_migration() -> i64 {
    MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0)
}

impl Unmigrated {
    /// `None` if the private server has no cluster yet.
    pub async fn existing(location: &Location) -> anyhow::Result<Option<Unmigrated>> {
        match location {
            Location::Outside(url) => Self::outside(url).await.map(Some),
            Location::Private(folder) => match PrivatePostgres::join_existing(folder).await? {
                Some(server) => Self::private(server).await.map(Some),
                None => Ok(None),
            },
        }
    }

    pub async fn existing_or_new(location: &Location) -> anyhow::Result<Unmigrated> {
        match location {
            Location::Outside(url) => Self::outside(url).await,
            Location::Private(folder) => Self::private(PrivatePostgres::join(folder).await?).await,
        }
    }

    async fn outside(url: &str) -> anyhow::Result<Unmigrated> {
        let connection = connect(&outside_options(url)?).await.context(OUTSIDE_UNUSABLE)?;
        Ok(Unmigrated { connection, private: None })
    }

    async fn private(server: PrivatePostgres) -> anyhow::Result<Unmigrated> {
        let connection =
            connect(&server.url().parse()?).await.context("cannot use the private database")?;
        Ok(Unmigrated { connection, private: Some(server) })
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
        if let Some(private) = self.private {
            private.leave().await?;
        }
        Ok(())
    }
}
