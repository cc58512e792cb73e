//! Where the database is, and reaching it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use chaughts_private_postgres::PrivatePostgres;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection, Row};

pub(crate) const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub enum Location {
    /// At this URL.
    Outside(String),
    /// In this data folder.
    Private(PathBuf),
}

/// The way to the database. A private server runs for as long as this is held.
pub(crate) struct Access {
    pub options: PgConnectOptions,
    private: Option<PrivatePostgres>,
}

impl Access {
    pub async fn to(location: &Location) -> anyhow::Result<Access> {
        match location {
            Location::Private(folder) => Access::private(PrivatePostgres::join(folder).await?),
            Location::Outside(url) => {
                // The URL holds a password, so no message repeats it.
                let options = url.parse().ok().filter(|_| url.starts_with("postgres"));
                let options: PgConnectOptions = options.context(
                    "DATABASE_URL is not a Postgres URL. Write it as postgres://user:password@host/database, \
                     or unset it to use a private database",
                )?;
                // PgBouncer refuses this setting, and no float is read as text.
                let options = with_fitting_root(options.extra_float_digits(None), url).await;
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
            Ok(Err(error)) if is_out_of_connections(&error) => {
                bail!(
                    "the database takes no more connections ({error}). Each running bot needs 11, and a doctor or \
                     a backup 2 more. Stop one, or raise the limit: max_connections, or Pool Size on Supabase"
                )
            }
            Ok(connected) => connected.map_err(|error| anyhow!("{error}")),
            Err(_) => Err(anyhow!("it does not answer")),
        };
        connected.context(self.unusable())
    }

    /// A pooler that hands connections round would break our locks and prepared statements.
    pub async fn require_own_sessions(&self, one: &mut PgConnection) -> anyhow::Result<()> {
        if self.private.is_some() {
            return Ok(());
        }
        let mut other = self.connect().await?;
        let asking = async {
            let ones = backends(one).await?;
            let others = backends(&mut other).await?;
            let is_own = ones == backends(one).await? && ones.len() == 1 && ones != others;
            other.close().await.map(|()| is_own)
        };
        let is_own = tokio::time::timeout(CONNECT_TIMEOUT, asking).await;
        ensure!(
            is_own.context(self.unusable())?.context(self.unusable())?,
            "DATABASE_URL leads to a pooler in transaction mode, which breaks the bot's locks and prepared \
             statements. On Supabase use port 5432, on Neon take -pooler out of the host's name, and in \
             PgBouncer set pool_mode = session"
        );
        Ok(())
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

/// Supabase's pooler has no code of its own for it.
fn is_out_of_connections(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| {
        error.code().as_deref() == Some("53300") || error.message().contains("max clients reached")
    })
}

/// The server processes that answer a few queries. None is prepared, so a pooler passes them on.
async fn backends(connection: &mut PgConnection) -> sqlx::Result<HashSet<i32>> {
    let mut ids = HashSet::new();
    for _ in 0..3 {
        let row = sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(&mut *connection).await?;
        ids.insert(row.try_get(0)?);
    }
    Ok(ids)
}

/// sqlx trusts only the first certificate of `sslrootcert`, so this finds the one that fits.
async fn with_fitting_root(options: PgConnectOptions, url: &str) -> PgConnectOptions {
    let named = url::Url::parse(url).ok().and_then(|url| {
        let names = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
        let (_, file) = url.query_pairs().find(|(name, _)| names.contains(&&**name))?;
        Some(file.into_owned())
    });
    let file = named.or_else(|| std::env::var("PGSSLROOTCERT").ok());
    let bundle = file.and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or_default();
    const END: &str = "-----END CERTIFICATE-----";
    for root in bundle.split_inclusive(END).filter(|part| part.ends_with(END)) {
        let trusting = options.clone().ssl_root_cert_from_pem(root.into());
        match tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(&trusting)).await {
            Ok(Err(sqlx::Error::Tls(_))) => {}
            // Any other failure is reported by the connection that follows.
            _ => return trusting,
        }
    }
    options
}
