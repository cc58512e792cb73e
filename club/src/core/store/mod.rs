//! The database and its transactions. Each feature's queries are methods of [`Tx`] in its own `sql`.

mod backlog;
pub(crate) mod checkup;
pub(crate) mod columns;
pub(crate) mod database;
pub(crate) mod location;
mod pruning;
mod transfer;
mod unmigrated;

use std::time::Duration;

use sqlx::{PgConnection, PgPool, Postgres, Transaction};
use tokio::sync::watch;

use super::Time;

pub use self::backlog::Backlog;
pub use self::checkup::{Coverage, Server, Waiting};
pub use self::database::Database;
pub use self::location::Location;
pub use self::transfer::{Contents, Loading};
pub use self::unmigrated::{Unmigrated, newest_migration};

pub type Error = sqlx::Error;
pub type Result<T> = sqlx::Result<T>;

/// For a record that another one promises.
pub const MISSING: Error = Error::RowNotFound;

/// What a transaction can queue for the jobs.
#[derive(Clone, Copy)]
pub enum Work {
    Posts,
    Thinking,
}

#[derive(Clone)]
pub struct Store {
    pub(crate) pool: PgPool,
    /// One for each kind of [`Work`].
    bells: [watch::Sender<()>; 2],
}

/// One transaction. It rolls back unless it is committed.
pub struct Tx {
    transaction: Transaction<'static, Postgres>,
    /// When it began.
    pub now: Time,
    bells: [watch::Sender<()>; 2],
    has_queued: [bool; 2],
}

impl Store {
    /// Changes when this process commits such work. What others queue is found by polling, since
    /// `NOTIFY` would make all commits wait for each other.
    pub fn watch(&self, work: Work) -> watch::Receiver<()> {
        self.bells[work as usize].subscribe()
    }

    pub async fn begin(&self) -> Result<Tx> {
        let mut transaction = self.pool.begin().await?;
        let now = sqlx::query_scalar("SELECT app_now()").fetch_one(&mut *transaction).await?;
        Ok(Tx { transaction, now, bells: self.bells.clone(), has_queued: [false; 2] })
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        self.transaction.commit().await?;
        for (bell, has_queued) in self.bells.iter().zip(self.has_queued) {
            if has_queued {
                bell.send_replace(());
            }
        }
        Ok(())
    }

    pub(crate) fn wake(&mut self, work: Work) {
        self.has_queued[work as usize] = true;
    }

    pub(crate) fn db(&mut self) -> &mut PgConnection {
        &mut self.transaction
    }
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
