use std::time::Duration;

use sqlx::{query, query_as};

use super::Game;
use crate::core::store::{News, Result, Store, Tx};
use crate::core::{GameId, PlaceId, Platform, PlayerId};

/// A move that the computer has yet to find.
pub struct Job {
    pub id: i64,
    pub game: GameId,
    pub revision: i32,
    pub player: PlayerId,
    /// The player's on this platform.
    pub account: Option<String>,
}

/// Asking again for a job that is waiting adds nothing.
pub async fn add_job(tx: &mut Tx, game: &Game, player: PlayerId, place: PlaceId) -> Result<()> {
    tx.wake(News::Thinking);
    tx.told.push(place);
    let query = query!(
        "INSERT INTO engine_jobs (game_number, revision, player_id, place_id, round)
         SELECT $1, $2, $3::bigint, $4, coalesce(max(round) FILTER (WHERE player_id = $3) + 1, min(round), 0)
         FROM engine_jobs ON CONFLICT DO NOTHING",
        game.number.0, game.revision, player.0, place.0,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Deletes a job, and says whether it was still to be done.
pub async fn take_job(tx: &mut Tx, id: i64) -> Result<bool> {
    let deleted = query!("DELETE FROM engine_jobs WHERE id = $1", id).execute(tx.db()).await?;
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
             ORDER BY round, job.id LIMIT 1 FOR UPDATE OF job SKIP LOCKED)
         RETURNING id, game_number AS game, revision, player_id AS player,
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

/// Whether any job on this platform is still to be done, leased or not.
pub async fn has_jobs(store: &Store, platform: Platform) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM engine_jobs JOIN places ON places.id = place_id WHERE platform = $1) AS "has!""#,
        platform.id(),
    );
    query.fetch_one(&store.pool).await
}
