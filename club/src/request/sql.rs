use sqlx::types::Json;

use crate::core::store::{Result, Tx};
use crate::core::{Platform, PlayerId, Reply, Time};

/// What the record of events knows about one that arrives.
pub enum Arrival {
    New(Recent),
    Repeat(Box<Reply>),
}

/// What else the player sent in the minute before an event.
#[derive(sqlx::FromRow)]
pub struct Recent {
    pub commands: i64,
    pub files: i64,
}

impl Tx {
    /// Records an event. If another transaction is handling it, this waits for that one.
    pub async fn record_event(
        &mut self,
        platform: Platform,
        id: &str,
        player: PlayerId,
        sent_at: Time,
        has_file: bool,
    ) -> Result<Arrival> {
        let record = sqlx::query_as(
            "WITH new AS (INSERT INTO events (platform, external_id, player_id, sent_at, has_file)
                          VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING 1)
             SELECT count(*) AS commands, count(*) FILTER (WHERE has_file) AS files FROM events
             WHERE player_id = $3 AND sent_at BETWEEN $4 - interval '1 minute' AND $4 HAVING EXISTS (TABLE new)",
        );
        let record = record.bind(platform).bind(id).bind(player).bind(sent_at).bind(has_file);
        if let Some(recent) = record.fetch_optional(self.db()).await? {
            return Ok(Arrival::New(recent));
        }
        let query =
            sqlx::query_scalar("SELECT reply FROM events WHERE platform = $1 AND external_id = $2");
        let Json(reply) = query.bind(platform).bind(id).fetch_one(self.db()).await?;
        Ok(Arrival::Repeat(reply))
    }

    pub async fn record_reply(
        &mut self,
        platform: Platform,
        id: &str,
        player: PlayerId,
        reply: &Reply,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE events SET reply = $3, player_id = $4 WHERE platform = $1 AND external_id = $2",
        );
        query
            .bind(platform)
            .bind(id)
            .bind(Json(reply))
            .bind(player)
            .execute(self.db())
            .await
            .map(drop)
    }
}
