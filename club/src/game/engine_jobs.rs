use std::time::Duration;

use super::Game;
use crate::core::store::{Result, Store, Tx, Work};
use crate::core::{GameId, PlaceId, Platform, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Task {
    Move,
    Hint,
    Review,
}

#[derive(sqlx::FromRow)]
pub struct Job {
    pub id: i64,
    pub task: Task,
    #[sqlx(rename = "game_number")]
    pub game: GameId,
    pub revision: i32,
    #[sqlx(rename = "player_id")]
    pub player: PlayerId,
    #[sqlx(rename = "place_id")]
    pub place: PlaceId,
}

impl Tx {
    /// Asking again for a job that is waiting adds nothing.
    pub async fn add_job(
        &mut self,
        task: Task,
        game: &Game,
        player: PlayerId,
        place: PlaceId,
    ) -> Result<()> {
        self.wake(Work::Thinking);
        let query = sqlx::query(
            "INSERT INTO engine_jobs (task, game_number, revision, player_id, place_id, round)
             SELECT $1, $2, $3, $4, $5, coalesce(max(round) FILTER (WHERE player_id = $4) + 1, min(round), 0)
             FROM engine_jobs WHERE task <> 'review' ON CONFLICT DO NOTHING",
        );
        query
            .bind(task)
            .bind(game.number)
            .bind(game.revision)
            .bind(player)
            .bind(place)
            .execute(self.db())
            .await
            .map(drop)
    }

    pub async fn is_waiting_for(&mut self, task: Task, player: PlayerId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM engine_jobs WHERE player_id = $1 AND task = $2)",
        );
        query.bind(player).bind(task).fetch_one(self.db()).await
    }

    /// Deletes a job, and says whether it was still to be done.
    pub async fn take_job(&mut self, id: i64) -> Result<bool> {
        let deleted = sqlx::query("DELETE FROM engine_jobs WHERE id = $1")
            .bind(id)
            .execute(self.db())
            .await?;
        Ok(deleted.rows_affected() == 1)
    }
}

impl Store {
    /// Leases the next job for a platform. Players take turns, and reviews, which take longest, come last.
    pub async fn lease_job(
        &self,
        platform: Platform,
        may_review: bool,
        term: Duration,
    ) -> Result<Option<Job>> {
        let query = sqlx::query_as(
            "UPDATE engine_jobs SET busy_until = app_now() + $2 WHERE id = (
                 SELECT job.id FROM engine_jobs job JOIN places ON places.id = place_id
                 WHERE platform = $1 AND is_free(job.busy_until) AND ($3 OR task <> 'review')
                 ORDER BY task = 'review', round, job.id LIMIT 1 FOR UPDATE OF job SKIP LOCKED)
             RETURNING *",
        );
        query.bind(platform).bind(term).bind(may_review).fetch_optional(&self.pool).await
    }

    pub async fn renew_job(&self, id: i64, term: Duration) -> Result<()> {
        let query = sqlx::query("UPDATE engine_jobs SET busy_until = app_now() + $2 WHERE id = $1");
        query.bind(id).bind(term).execute(&self.pool).await.map(drop)
    }
}
