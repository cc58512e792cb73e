use sqlx::types::Json;

use super::{Result, Tx};
use crate::model::{Platform, PlayerId, Time};
use crate::view::Reply;

/// What the record of events knows about one that arrives.
pub enum Arrival {
    /// With how many others the player sent in the minute before it.
    New(i64),
    Repeat(Box<Reply>),
}

impl Tx {
    /// Records an event. If another transaction is handling it, this waits for that one.
    pub async fn record_event(
        &mut self,
        platform: Platform,
        id: &str,
        player: PlayerId,
        sent_at: Time,
    ) -> Result<Arrival> {
        let record = sqlx::query_scalar(
            "INSERT INTO events (platform, external_id, player_id, sent_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING
             RETURNING (SELECT count(*) FROM events WHERE player_id = $3 AND sent_at BETWEEN $4 - interval '1 minute' AND $4)",
        );
        let record = record.bind(platform).bind(id).bind(player).bind(sent_at);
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
