use sqlx::query;

use super::{Result, Store};
use crate::core::Time;

impl Store {
    /// Deletes the core's records that are kept only for a while.
    pub(crate) async fn prune(&self, now: Time) -> Result<()> {
        for statement in [
            // A platform that is away may bring its last commands again when it is back.
            query!(
                "DELETE FROM events WHERE created_at < $1::timestamptz - interval '7 days'
                 AND (created_at < $1 - interval '90 days' OR platform = 'terminal'
                      OR platform IN (SELECT platform FROM steady_platforms))",
                now,
            ),
            query!("DELETE FROM sign_ins WHERE expires_at < $1", now),
            query!(
                "DELETE FROM outbox WHERE created_at < $1::timestamptz - interval '30 days' AND state <> 'pending'",
                now,
            ),
        ] {
            statement.execute(&self.pool).await?;
        }
        Ok(())
    }

    /// A forgotten player's direct chat is kept only until the last answer has gone out.
    pub(crate) async fn drop_forgotten_chats(&self) -> Result<()> {
        let query = query!(
            "UPDATE places SET external_id = NULL, closed = true WHERE kind = 'direct' AND external_id IS NOT NULL
             AND NOT EXISTS (SELECT FROM accounts a
                             WHERE (a.platform, a.external_id) = (places.platform, places.external_id))
             AND NOT EXISTS (SELECT FROM outbox WHERE place_id = places.id AND state = 'pending')"
        );
        query.execute(&self.pool).await.map(drop)
    }
}
