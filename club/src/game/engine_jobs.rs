use std::time::Duration;

use sqlx::{query, query_as};

use super::Game;
use crate::core::store::{Result, Store, Tx, Work};
use crate::core::{GameId, PlaceId, Platform, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Task {
    Move,
    /// Hints and reviews are given at once, but a stored job may still ask for one.
    Hint,
    Review,
}

pub struct Job {
    pub id: i64,
    pub task: Task,
    pub game: GameId,
    pub revision: i32,
    pub player: PlayerId,
    /// The player's on this platform.
    pub account: Option<String>,
    pub place: PlaceId,
}

/// Asking again for a job that is waiting adds nothing.
pub async fn add_job(
    tx: &mut Tx,
    task: Task,
    game: &Game,
    player: PlayerId,
    place: PlaceId,
) -> Result<()> {
    tx.wake(Work::Thinking);
    tx.told.push(place);
    let query = query!(
        "INSERT INTO engine_jobs (task, game_number, revision, player_id, place_id, round)
         SELECT $1, $2, $3, $4::bigint, $5, coalesce(max(round) FILTER (WHERE player_id = $4) + 1, min(round), 0)
         FROM engine_jobs WHERE task <> 'review' ON CONFLICT DO NOTHING",
        task as _, game.number.0, game.revision, player.0, place.0,
    );
    query.execute(tx.db().await?).await.map(drop)
}

/// Deletes a job, and says whether it was still to be done.
pub async fn take_job(tx: &mut Tx, id: i64) -> Result<bool> {
    let deleted =
        query!("DELETE FROM engine_jobs WHERE id = $1", id).execute(tx.db().await?).await?;
    Ok(deleted.rows_affected() == 1)
}

/// Leases a platform's next job that is for none of the `busy` players. Players take turns.
pub async fn lease_job(
    store: &Store,
    platform: Platform,
    busy: &[PlayerId],
    term: Duration,
) -> Result<Option<Job>> {
    let query = query_as!(
        Job,
        "UPDATE engine_jobs SET busy_until = app_now() + $2 WHERE id = (
             SELECT job.id FROM engine_jobs job JOIN places ON places.id = place_id
             WHERE platform = $1 AND is_free(job.busy_until) AND job.player_id <> ALL($3)
             ORDER BY task = 'review', round, job.id LIMIT 1 FOR UPDATE OF job SKIP LOCKED)
         RETURNING id, task, game_number AS game, revision, player_id AS player, place_id AS place,
             (SELECT external_id FROM accounts WHERE player_id = engine_jobs.player_id AND platform = $1) AS account",
        platform.id(),
        term as _,
        busy as _,
    );
    query.fetch_optional(&store.pool).await
}

pub async fn renew_job(store: &Store, id: i64, term: Duration) -> Result<()> {
    let query =
        query!("UPDATE engine_jobs SET busy_until = app_now() + $2 WHERE id = $1", id, term as _);
    query.execute(&store.pool).await.map(drop)
}
