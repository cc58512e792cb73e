//! All SQL. Nearly everything is a method of [`Tx`], in a file for each table.

mod analyses;
mod backlog;
mod challenges;
mod checkup;
mod clubs;
mod columns;
mod database;
mod engine_jobs;
mod events;
mod games;
mod links;
mod matrix;
mod moves;
mod outbox;
mod places;
mod platforms;
mod players;
mod privacy;
mod pruning;
mod ratings;
mod results;
mod tournaments;
mod transfer;
mod unmigrated;

use sqlx::postgres::PgListener;
use sqlx::{PgConnection, PgPool, Postgres, Transaction};

pub use backlog::Backlog;
pub use checkup::{Coverage, Server, Waiting};
pub use database::Database;
pub use engine_jobs::{Job, Task};
pub use events::Arrival;
pub use games::Scope;
pub use links::Code;
pub use matrix::{LoginLock, Room};
pub use outbox::{Lease, Pending};
pub use ratings::{Ranked, RatedGame};
pub use results::{HeadToHead, SideTally, WholeGame};
pub use transfer::{Contents, Loading};
pub use unmigrated::{Location, Unmigrated, newest_migration};

use crate::model::Time;

pub type Result<T> = sqlx::Result<T>;

#[derive(Clone)]
pub struct Store(PgPool);

/// One transaction. It rolls back unless it is committed.
pub struct Tx {
    transaction: Transaction<'static, Postgres>,
    /// When it began.
    pub now: Time,
}

impl Store {
    /// Hears of each commit that notifies this channel.
    pub async fn listen(&self, channel: &str) -> Result<PgListener> {
        let mut listener = PgListener::connect_with(&self.0).await?;
        listener.listen(channel).await?;
        Ok(listener)
    }

    pub async fn begin(&self) -> Result<Tx> {
        let mut transaction = self.0.begin().await?;
        let now = sqlx::query_scalar("SELECT app_now()").fetch_one(&mut *transaction).await?;
        Ok(Tx { transaction, now })
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        self.transaction.commit().await
    }

    fn db(&mut self) -> &mut PgConnection {
        &mut self.transaction
    }
}

/// Whether two transactions made the same record at once, so that a new try finds it made.
pub fn is_collision(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}

/// Whether the fault lies in the data, so that trying again cannot help.
pub fn is_lasting(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Database(error) => error.code().is_some_and(|code| {
            code.starts_with("22") || code.starts_with("23") || code.starts_with("54")
        }),
        sqlx::Error::Decode(_)
        | sqlx::Error::ColumnDecode { .. }
        | sqlx::Error::Encode(_)
        | sqlx::Error::RowNotFound => true,
        _ => false,
    }
}
