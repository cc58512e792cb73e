use sqlx::types::Json;

use super::{Result, Store, Tx};
use crate::model::{Platform, PlayerId};
use crate::view::Reply;

impl Tx {
    /// Records an event, or returns its reply if it has been handled. If another transaction is
    /// handling it, this waits for that one.
    pub async fn record_event(&mut self, platform: Platform, id: &str) -> Result<Option<Reply>> {
        let query = sqlx::query(
            "INSERT INTO events (platform, external_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        if query.bind(platform).bind(id).execute(self.db()).await?.rows_affected() == 1 {
            return Ok(None);
        }
        let query =
            sqlx::query_scalar("SELECT reply FROM events WHERE platform = $1 AND external_id = $2");
        let Json(reply) = query.bind(platform).bind(id).fetch_one(self.db()).await?;
        Ok(Some(reply))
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

impl Store {
    /// Deletes what is kept only for a while. Games and challenges are never deleted.
    pub async fn prune(&self) -> Result<()> {
        let statements = sqlx::raw_sql(
            "DELETE FROM events WHERE created_at < app_now() - interval '7 days';
             DELETE FROM link_codes WHERE expires_at < app_now();
             DELETE FROM imports WHERE created_at < app_now() - interval '30 days';
             -- A forgotten player's direct chat is kept only until the last answer has gone out.
             WITH unknown AS (
                 UPDATE places SET external_id = NULL, closed = true WHERE kind = 'direct' AND external_id IS NOT NULL
                 AND NOT EXISTS (SELECT FROM accounts a WHERE (a.platform, a.external_id) = (places.platform, places.external_id))
                 AND NOT EXISTS (SELECT FROM outbox WHERE place_id = places.id AND state = 'pending'))
             DELETE FROM matrix_menus WHERE addressee <> ''
             AND NOT EXISTS (SELECT FROM accounts WHERE platform = 'matrix' AND external_id = addressee);
             UPDATE matrix_rooms SET direct_with = NULL WHERE direct_with IS NOT NULL AND cursor_event IS NOT NULL
             AND NOT EXISTS (SELECT FROM places WHERE platform = 'matrix' AND external_id = direct_with)
             AND NOT EXISTS (SELECT FROM accounts WHERE platform = 'matrix' AND external_id = direct_with);
             DELETE FROM analyses WHERE created_at < app_now() - interval '30 days';
             DELETE FROM outbox WHERE created_at < app_now() - interval '30 days' AND state <> 'pending'",
        );
        statements.execute(&self.0).await.map(drop)
    }
}
