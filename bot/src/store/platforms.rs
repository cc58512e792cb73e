use super::{Result, Tx};
use crate::model::{Platform, Time};

impl Tx {
    /// When the platform was last connected with no command left waiting, if ever.
    pub async fn seen_at(&mut self, platform: Platform) -> Result<Option<Time>> {
        let query = sqlx::query_scalar("SELECT seen_at FROM platforms WHERE platform = $1");
        query.bind(platform).fetch_optional(self.db()).await
    }

    /// Records that the platform is seen now, and returns the time before and the new one.
    pub async fn mark_seen(&mut self, platform: Platform) -> Result<(Time, Time)> {
        let lock = sqlx::query_scalar(
            "INSERT INTO platforms VALUES ($1, app_now())
             ON CONFLICT (platform) DO UPDATE SET platform = $1 RETURNING seen_at",
        );
        let before = lock.bind(platform).fetch_one(self.db()).await?;
        let mark = sqlx::query_scalar(
            "UPDATE platforms SET seen_at = app_now() WHERE platform = $1 RETURNING seen_at",
        );
        Ok((before, mark.bind(platform).fetch_one(self.db()).await?))
    }
}
