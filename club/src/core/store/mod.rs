//! The database and its transactions. Each feature has its queries in its own `sql`.

pub(crate) mod columns;
pub(crate) mod database;
pub(crate) mod location;
mod news;
mod pruning;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use sqlx::{PgConnection, PgPool, Postgres, Transaction};

use self::news::Wakers;
use super::{Language, PlaceId, Time};

pub use self::database::Database;
pub use self::location::Location;
pub use self::news::{News, SWEEP, Subscription};

pub type Error = sqlx::Error;
pub type Result<T> = sqlx::Result<T>;

/// For a record that another one promises.
pub const MISSING: Error = Error::RowNotFound;

#[derive(Clone)]
pub struct Store {
    pub(crate) pool: PgPool,
    wakers: Arc<Wakers>,
    /// The web board's public address, with no slash at its end, if there is a web board.
    pub web_url: Option<Arc<str>>,
}

/// One transaction. It rolls back unless it is committed.
pub struct Tx {
    transaction: Transaction<'static, Postgres>,
    /// When it began.
    pub now: Time,
    /// The places that will get a post because of it.
    pub(crate) told: Vec<PlaceId>,
    told_and_kept: usize,
    /// Those that it has learnt, so that a move needs no query for them.
    pub(in crate::core) languages: HashMap<PlaceId, Language>,
    /// As [`Store::web_url`].
    pub(crate) web_url: Option<Arc<str>>,
    wakers: Arc<Wakers>,
    /// What its commit is news of.
    news: HashSet<News>,
}

impl Store {
    pub(crate) async fn begin(&self) -> Result<Tx> {
        self.begin_untimed().await?.timed().await
    }

    /// It sees the database at one moment, and Postgres lets it neither write nor lock a row.
    pub(crate) async fn begin_reading(&self) -> Result<Tx> {
        let begun = self.pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        Tx { news: HashSet::new(), ..self.wrap(begun) }.timed().await
    }

    /// For a caller that reads the time with its first query, and sets it.
    pub(in crate::core) async fn begin_untimed(&self) -> Result<Tx> {
        Ok(self.wrap(self.pool.begin().await?))
    }

    fn wrap(&self, transaction: Transaction<'static, Postgres>) -> Tx {
        Tx {
            transaction,
            now: Time::UNIX_EPOCH,
            told: Vec::new(),
            told_and_kept: 0,
            languages: HashMap::new(),
            web_url: self.web_url.clone(),
            wakers: self.wakers.clone(),
            news: HashSet::from([News::Changes]),
        }
    }
}

impl Tx {
    async fn timed(mut self) -> Result<Tx> {
        let query = sqlx::query_scalar!(r#"SELECT app_now() AS "now!""#);
        self.now = query.fetch_one(self.db()).await?;
        Ok(self)
    }

    pub(crate) async fn commit(self) -> Result<()> {
        // A commit that seems to fail may have been made all the same.
        let committed = self.transaction.commit().await;
        for news in self.news {
            self.wakers.spread(news);
        }
        committed
    }

    /// For a change that nobody waits for.
    pub(crate) async fn commit_quietly(self) -> Result<()> {
        self.transaction.commit().await
    }

    /// What has been done so far stays, even if the command is then refused.
    pub(crate) async fn keep_so_far(&mut self) -> Result<()> {
        self.told_and_kept = self.told.len();
        sqlx::query!("SAVEPOINT command").execute(self.db()).await.map(drop)
    }

    /// Undoes all since the last [`Tx::keep_so_far`].
    pub(crate) async fn roll_back(&mut self) -> Result<()> {
        self.told.truncate(self.told_and_kept);
        self.languages.clear();
        sqlx::query!("ROLLBACK TO command").execute(self.db()).await.map(drop)
    }

    /// For what has no row to lock. It is held until this transaction ends.
    pub(crate) async fn lock_named(&mut self, name: &str) -> Result<()> {
        let query =
            sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))", name);
        query.execute(self.db()).await.map(drop)
    }

    pub(crate) fn wake(&mut self, news: News) {
        self.news.insert(news);
    }

    pub(crate) fn db(&mut self) -> &mut PgConnection {
        &mut self.transaction
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> Result<serde_json::Value> {
    serde_json::to_value(value).map_err(|error| Error::Encode(error.into()))
}

/// Whether two transactions made the same record at once, so that a new try finds it made.
pub fn is_collision(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}

/// Whether the fault lies in the data or in our SQL, so that trying again cannot help.
pub fn is_lasting(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Database(_) => {
            is_bad_data(error) || has_class(error, &["0A", "21", "2F", "42", "P0"])
        }
        sqlx::Error::Decode(_)
        | sqlx::Error::ColumnDecode { .. }
        | sqlx::Error::ColumnNotFound(_)
        | sqlx::Error::ColumnIndexOutOfBounds { .. }
        | sqlx::Error::TypeNotFound { .. }
        | sqlx::Error::Encode(_)
        | sqlx::Error::RowNotFound => true,
        _ => false,
    }
}

/// Whether Postgres refused these particular values.
pub fn is_bad_data(error: &sqlx::Error) -> bool {
    has_class(error, &["22", "23", "54"])
}

/// Whether Postgres has run out of disk or memory.
pub fn is_full(error: &sqlx::Error) -> bool {
    has_class(error, &["531", "532", "534"])
}

fn has_class(error: &sqlx::Error, classes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| classes.iter().any(|class| code.starts_with(class)))
}

/// Logs why a job could not be done, as an outage only if it is one.
pub fn report(job: &str, error: &sqlx::Error) {
    if is_lasting(error) {
        tracing::error!(%error, "{job} failed, by a fault in Chaughts or its tables");
    } else {
        tracing::warn!(%error, "{job} must wait for the database");
    }
}

/// sqlx refuses to send a span of time that is not whole microseconds.
pub(crate) fn interval(span: Duration) -> Duration {
    Duration::from_micros(span.as_micros() as u64)
}

/// The time from now to what is due in so many seconds, which may have passed.
pub(crate) fn wait_of(seconds: Option<f64>) -> Option<Duration> {
    seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default())
}
