use super::{Result, Store};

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
        statements.execute(&self.pool).await.map(drop)
    }
}
