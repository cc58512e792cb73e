//! Copying every row out of the database, and into an empty one.
//!
//! The migrations make the schema and the catalogue lists it, so a new table needs no code here.

use std::collections::BTreeMap;

use anyhow::{anyhow, ensure};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::migrate::Migrate;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Postgres, Transaction};

use crate::core::store::Result;
use crate::core::store::database::{APPLICATION_NAME, MIGRATOR};
use crate::upkeep::Unmigrated;

/// Rows are handed over in pieces of about this many bytes.
const PIECE: usize = 1 << 20;

const NO_TIME_LIMITS: &str =
    "SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0";

/// Those that the bot can read, in the schema that the migrations ran in.
const OUR_RELATIONS: &str = "
    SELECT c.oid, c.relname::text AS name, c.relkind FROM pg_class c JOIN pg_class m USING (relnamespace)
    WHERE m.oid = '_sqlx_migrations'::regclass AND c.oid <> m.oid AND has_table_privilege(c.oid, 'SELECT')";

/// Buttons and posts from after a backup must not fit the games that follow its restore. A game
/// between two people on Matrix stays as it is, since its commands are read again. Browsers
/// are signed out, since their players may have done that since.
const SKIP_LOST_NUMBERS: &str = "
    DELETE FROM sign_ins;
    SELECT setval(quote_ident(sequencename), 2 * coalesce(last_value, 0) + 1000)
    FROM pg_sequences WHERE schemaname = current_schema();
    WITH revised AS (
        UPDATE games SET revision = revision + 1000, changed_at = app_now()
        WHERE ended_at IS NULL AND (level IS NOT NULL OR EXISTS (
            SELECT FROM places WHERE id IN (white_place_id, black_place_id) AND platform <> 'matrix'))
        RETURNING number)
    UPDATE engine_jobs SET revision = revision + 1000 WHERE game_number IN (SELECT number FROM revised)";

/// Stored in backups: a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct Contents {
    /// The last migration that had run.
    pub migration: i64,
    /// Each table's columns, in the order in which its rows give them.
    pub tables: BTreeMap<String, Vec<String>>,
    /// The last value of each sequence that has been used.
    pub sequences: BTreeMap<String, i64>,
    /// Whether a bot was running, so that the database has changed since.
    #[serde(default)]
    pub was_in_use: bool,
}

impl Unmigrated {
    /// Fixes the moment that [`Self::copy_out`] shows. `None` if Chaughts has never used the database.
    pub async fn snapshot(&mut self) -> anyhow::Result<Option<Contents>> {
        run(&mut self.connection, NO_TIME_LIMITS).await?;
        // A migration could hide rows from the snapshot until the tables are locked.
        self.connection.lock().await?;
        run(&mut self.connection, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        let Some(migration) = self.migration().await? else { return Ok(None) };
        let db = &mut self.connection;
        let tables = tables(db).await?;
        run(db, format!("LOCK {} IN ACCESS SHARE MODE", list(tables.keys()))).await?;
        db.unlock().await?;
        let bots = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1)",
        );
        let was_in_use = bots.bind(APPLICATION_NAME).fetch_one(&mut *db).await?;
        Ok(Some(Contents { migration, tables, was_in_use, sequences: used_sequences(db).await? }))
    }

    /// Gives whole rows, in the text format of `COPY`.
    pub async fn copy_out(
        &mut self,
        table: &str,
        columns: &[String],
        mut take: impl FnMut(&[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let statement = format!("COPY {} ({}) TO STDOUT", quoted(table), list(columns));
        let mut rows = self.connection.copy_out_raw(&statement).await?;
        let mut piece = Vec::new();
        while let Some(row) = rows.try_next().await? {
            piece.extend_from_slice(&row);
            if piece.len() >= PIECE {
                take(&std::mem::take(&mut piece))?;
            }
        }
        if piece.is_empty() { Ok(()) } else { take(&piece) }
    }

    /// Makes the schema that `contents` had, with no rows. `None` if there are tables already.
    pub async fn begin_loading<'a>(
        &'a mut self,
        contents: &'a Contents,
    ) -> anyhow::Result<Option<Loading<'a>>> {
        run(&mut self.connection, NO_TIME_LIMITS).await?;
        // A bot that starts meanwhile waits for this, until the connection closes.
        self.connection.lock().await?;
        let query = sqlx::query_scalar(
            "SELECT to_regclass('_sqlx_migrations') IS NOT NULL
                 OR EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema())",
        );
        if query.fetch_one(&mut self.connection).await? {
            return Ok(None);
        }
        let mut tx = self.connection.begin().await?;
        MIGRATOR.run_to(contents.migration, &mut *tx).await?;
        let made: Vec<String> = tables(&mut tx).await?.into_keys().collect();
        for table in &made {
            ensure!(contents.tables.contains_key(table), "the backup lacks the table {table}");
        }

        // Without its foreign keys, a table can be filled before those that it refers to.
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT format('ALTER TABLE %I DROP CONSTRAINT %I;', name, conname),
                    format('ALTER TABLE %I ADD CONSTRAINT %I %s;', name, conname, pg_get_constraintdef(k.oid))
             FROM pg_constraint k JOIN ({OUR_RELATIONS}) ours ON ours.oid = conrelid WHERE contype = 'f'"
        )));
        let keys: Vec<(String, String)> = query.fetch_all(&mut *tx).await?;
        let (drop_keys, add_keys): (String, String) = keys.into_iter().unzip();
        // The backup has its own copy of any rows that a migration inserts.
        run(&mut tx, format!("{drop_keys} TRUNCATE {}", list(&made))).await?;
        Ok(Some(Loading { tx, contents, made, add_keys }))
    }
}

/// A restore under way. Nothing of it stays unless it is committed.
pub struct Loading<'a> {
    tx: Transaction<'a, Postgres>,
    contents: &'a Contents,
    made: Vec<String>,
    add_keys: String,
}

impl Loading<'_> {
    /// Tables in the backup that no migration makes. They are left out.
    pub fn foreign_tables(&self) -> Vec<String> {
        self.contents.tables.keys().filter(|table| !self.made.contains(table)).cloned().collect()
    }

    pub async fn copy_in(&mut self, table: &str, rows: &[u8]) -> anyhow::Result<()> {
        if !self.made.iter().any(|made| made == table) {
            return Ok(());
        }
        let columns = list(&self.contents.tables[table]);
        let statement = format!("COPY {} ({columns}) FROM STDIN", quoted(table));
        let copying = async {
            let mut copy = self.tx.copy_in_raw(&statement).await?;
            copy.send(rows).await?;
            copy.finish().await
        };
        copying.await.map(drop).map_err(|error| anyhow!("cannot load the table {table}: {error}"))
    }

    /// Checks the foreign keys, sets the sequences, and runs the migrations that are newer.
    pub async fn complete(&mut self) -> anyhow::Result<()> {
        run(&mut self.tx, self.add_keys.clone()).await?;
        for (name, last) in &self.contents.sequences {
            let query = sqlx::query("SELECT setval(to_regclass(quote_ident($1)), $2)");
            query.bind(name).bind(last).execute(&mut *self.tx).await?;
        }
        run(&mut self.tx, format!("ANALYZE {}", list(&self.made))).await?;
        Ok(MIGRATOR.run(&mut *self.tx).await?)
    }

    pub async fn skip_lost_numbers(&mut self) -> Result<()> {
        run(&mut self.tx, SKIP_LOST_NUMBERS).await
    }

    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await
    }
}

async fn tables(db: &mut PgConnection) -> Result<BTreeMap<String, Vec<String>>> {
    let query = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT name, array_agg(attname::text ORDER BY attnum)
         FROM ({OUR_RELATIONS}) ours JOIN pg_attribute ON attrelid = oid
         WHERE relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY name"
    )));
    Ok(query.fetch_all(db).await?.into_iter().collect())
}

/// Sequences ignore snapshots, so each is at or past every value that the rows hold.
async fn used_sequences(db: &mut PgConnection) -> Result<BTreeMap<String, i64>> {
    let query = sqlx::query_scalar(AssertSqlSafe(format!(
        "SELECT name FROM ({OUR_RELATIONS}) ours WHERE relkind = 'S'"
    )));
    let names: Vec<String> = query.fetch_all(&mut *db).await?;
    let mut used = BTreeMap::new();
    for name in names {
        // The view pg_sequences would show a sequence that may not be read as an unused one.
        let statement = format!("SELECT last_value FROM {} WHERE is_called", quoted(&name));
        let last = sqlx::query_scalar(AssertSqlSafe(statement)).fetch_optional(&mut *db).await?;
        used.extend(last.map(|last: i64| (name, last)));
    }
    Ok(used)
}

async fn run(db: &mut PgConnection, statements: impl Into<String>) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(statements.into())).execute(db).await.map(drop)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    names.into_iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}
