use crate::core::store::{Result, Store};

/// The work that is waiting, in all processes.
pub struct Backlog {
    /// Leaves out those for places that refuse the bot.
    pub posts: i64,
    pub oldest_post_seconds: i64,
    pub engine_jobs: i64,
    pub running_games: i64,
}

impl Store {
    pub async fn backlog(&self) -> Result<Backlog> {
        let query = sqlx::query_as!(
            Backlog,
            r#"SELECT count(*) AS "posts!",
                      coalesce(extract(epoch FROM app_now() - min(created_at)), 0)::bigint AS "oldest_post_seconds!",
                      (SELECT count(*) FROM engine_jobs) AS "engine_jobs!",
                      (SELECT count(*) FROM games WHERE ended_at IS NULL) AS "running_games!"
               FROM outbox JOIN places ON places.id = place_id WHERE state = 'pending' AND NOT closed"#,
        );
        query.fetch_one(&self.pool).await
    }
}
