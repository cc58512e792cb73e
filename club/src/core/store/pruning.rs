use sqlx::query;

use super::{Result, Store};

impl Store {
    /// Deletes the core's records that are kept only for a while.
    pub(crate) async fn prune(&self) -> Result<()> {
        for statement in [
            query!("DELETE FROM events WHERE created_at < app_now() - interval '7 days'"),
            query!("DELETE FROM sign_ins WHERE expires_at < app_now()"),
            query!("DELETE FROM outbox WHERE created_at < app_now() - interval '30 days' AND state <> 'pending'"),
            // A forgotten player's direct chat is kept only until the last answer has gone out.
            query!(
                "UPDATE places SET external_id = NULL, closed = true WHERE kind = 'direct' AND external_id IS NOT NULL
                 AND NOT EXISTS (SELECT FROM accounts a
                                 WHERE (a.platform, a.external_id) = (places.platform, places.external_id))
                 AND NOT EXISTS (SELECT FROM outbox WHERE place_id = places.id AND state = 'pending')"
            ),
        ] {
            statement.execute(&self.pool).await?;
        }
        Ok(())
    }
}
