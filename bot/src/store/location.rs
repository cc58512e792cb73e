//! Where the database is, and reaching it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow};
use chaughts_private_postgres::PrivatePostgres;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub enum Location {
    /// At this URL.
    Outside(String),
    /// In this data folder.
    Private(PathBuf),
}

/// The way to the database. A private server runs for as long as this is held.
pub(super) struct Access {
    pub options: PgConnectOptions,
    private: Option<PrivatePostgres>,
}

impl Access {
    pub async fn to(location: &Location) -> anyhow::Result<Access> {
        match location {
            Location::Private(folder) => Access::private(PrivatePostgres::join(folder).await?),
            Location::Outside(url) => {
                // The URL holds a password, so no message repeats it.
                let options = url.parse().ok().filter(|_| url.starts_with("postgres")).context(
                    "DATABASE_URL is not a Postgres URL. Write it as postgres://user:password@host/database, \
                     or unset it to use a private database",
                )?;
                Ok(Access { options, private: None })
            }
        }
    }

    /// `None` if the private server has no cluster yet.
    pub async fn to_existing(location: &Location) -> anyhow::Result<Option<Access>> {
        match location {
            Location::Private(folder) => {
                PrivatePostgres::join_existing(folder).await?.map(Access::private).transpose()
            }
            Location::Outside(_) => Access::to(location).await.map(Some),
        }
    }

    fn private(server: PrivatePostgres) -> anyhow::Result<Access> {
        Ok(Access { options: server.url().parse()?, private: Some(server) })
    }

    /// A pool would hide the reason for a failure behind its own time-out.
    pub async fn connect(&self) -> anyhow::Result<PgConnection> {
        let connecting = PgConnection::connect_with(&self.options);
        let connected = match tokio::time::timeout(CONNECT_TIMEOUT, connecting).await {
            Ok(connected) => connected.map_err(|error| anyhow!("{error}")),
            Err(_) => Err(anyhow!("it does not answer")),
        };
        connected.context(self.unusable())
    }

    pub fn unusable(&self) -> &'static str {
        match self.private {
            Some(_) => "cannot use the private database",
            None => {
                "cannot use the database in DATABASE_URL. Check that Postgres is running there and that the user, \
                 password and database are right, or unset it to use a private database"
            }
        }
    }

    pub async fn end(self) -> anyhow::Result<()> {
        if let Some(private) = self.private {
            private.leave().await?;
        }
        Ok(())
    }
}
