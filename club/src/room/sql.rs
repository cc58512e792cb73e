//! What the bot must remember of Matrix rooms.

use std::time::Duration;

use sqlx::{PgConnection, PgExecutor};

use crate::core::store::{Result, Store, Tx};
use crate::core::{GameId, PlaceId, Time};

const LOGIN_LOCK: i64 = 0x6368_6175_6768_7473;
const LOCK_CHECK: Duration = Duration::from_secs(2);
const LOCK_CHECK_TIMEOUT: Duration = Duration::from_secs(20);
/// A holder that stops checking, frozen or cut off, loses the lock. Postgres 13 has only keepalives for that.
const LAPSE_WHEN_SILENT: &str =
    "SELECT set_config(name, '30s', false) FROM pg_settings WHERE name = 'idle_session_timeout'";
/// How many of a room's handled events are remembered.
const EVENTS_KEPT: i64 = 1000;

#[derive(sqlx::FromRow)]
pub struct Room {
    pub direct_with: Option<String>,
    /// The sync token up to which everything has been handled.
    pub position: Option<String>,
    /// Whether events from other servers may still turn up behind that position.
    pub is_in_doubt: bool,
    /// The last event handled, and when it was sent.
    pub cursor_event: Option<String>,
    pub cursor_at: Option<Time>,
}

/// The right to use the Matrix login, which lasts as long as its database connection.
pub struct LoginLock(PgConnection);

impl LoginLock {
    /// Returns when the lock may have passed to another process.
    pub async fn lost(&mut self) {
        while let Ok(Ok(_)) =
            tokio::time::timeout(LOCK_CHECK_TIMEOUT, sqlx::query("SELECT").execute(&mut self.0))
                .await
        {
            tokio::time::sleep(LOCK_CHECK).await;
        }
    }
}

impl Tx {
    pub async fn mark_handled(&mut self, room: &str, event: &str, sent_at: Time) -> Result<()> {
        mark_handled(self.db(), room, event, sent_at).await
    }

    /// Gives a room's place, club and direct chat to the room that has replaced it.
    pub async fn rename_room(
        &mut self,
        place: Option<PlaceId>,
        old: &str,
        new: &str,
    ) -> Result<()> {
        let query = sqlx::query(
            "WITH place AS (UPDATE places SET external_id = $3, closed = false WHERE id = $1),
                  club AS (UPDATE clubs SET external_id = $3 WHERE platform = 'matrix' AND external_id = $2)
             INSERT INTO matrix_rooms (room_id, direct_with)
             SELECT $3, direct_with FROM matrix_rooms WHERE room_id = $2 ON CONFLICT DO NOTHING",
        );
        query.bind(place).bind(old).bind(new).execute(self.db()).await.map(drop)
    }
}

async fn mark_handled(db: impl PgExecutor<'_>, room: &str, event: &str, at: Time) -> Result<()> {
    let query = sqlx::query(
        "WITH noted AS (INSERT INTO matrix_events (room_id, event_id) VALUES ($1, $2) ON CONFLICT DO NOTHING)
         INSERT INTO matrix_rooms (room_id, cursor_event, cursor_at) VALUES ($1, $2, $3)
         ON CONFLICT (room_id) DO UPDATE SET cursor_event = $2, cursor_at = $3",
    );
    query.bind(room).bind(event).bind(at).execute(db).await.map(drop)
}

impl Store {
    pub async fn mark_handled(&self, room: &str, event: &str, sent_at: Time) -> Result<()> {
        mark_handled(&self.pool, room, event, sent_at).await
    }

    /// Those of these events that have been handled.
    pub async fn handled_among(&self, room: &str, events: &[&str]) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT event_id FROM matrix_events WHERE room_id = $1 AND event_id = ANY($2)",
        );
        query.bind(room).bind(events).fetch_all(&self.pool).await
    }

    /// Of the events sent before then, it is no longer known which were handled: commands are
    /// remembered for a week, and talk only while it is among the latest.
    pub async fn handled_known_since(&self, room: &str) -> Result<Option<Time>> {
        let query = sqlx::query_scalar(
            "SELECT greatest(read_at, app_now() - interval '6 days') FROM matrix_events
             WHERE room_id = $1 ORDER BY serial LIMIT 1",
        );
        query.bind(room).fetch_optional(&self.pool).await
    }

    pub async fn save_position(&self, room: &str, position: &str, is_in_doubt: bool) -> Result<()> {
        let query = sqlx::query(
            "WITH pruned AS (DELETE FROM matrix_events WHERE room_id = $1 AND serial <= (
                 SELECT serial FROM matrix_events WHERE room_id = $1 ORDER BY serial DESC OFFSET $3 LIMIT 1))
             INSERT INTO matrix_rooms (room_id, position, is_in_doubt) VALUES ($1, $2, $4)
             ON CONFLICT (room_id) DO UPDATE SET position = $2, is_in_doubt = matrix_rooms.is_in_doubt OR $4",
        );
        let query = query.bind(room).bind(position).bind(EVENTS_KEPT).bind(is_in_doubt);
        query.execute(&self.pool).await.map(drop)
    }

    pub async fn clear_doubt(&self, room: &str) -> Result<()> {
        let query = sqlx::query("UPDATE matrix_rooms SET is_in_doubt = false WHERE room_id = $1");
        query.bind(room).execute(&self.pool).await.map(drop)
    }

    pub async fn try_login_lock(&self) -> Result<Option<LoginLock>> {
        let mut connection = self.pool.acquire().await?.detach();
        sqlx::query(LAPSE_WHEN_SILENT).execute(&mut connection).await?;
        let query = sqlx::query_scalar("SELECT pg_try_advisory_lock($1)");
        let is_ours: bool = query.bind(LOGIN_LOCK).fetch_one(&mut connection).await?;
        Ok(is_ours.then_some(LoginLock(connection)))
    }

    pub async fn room(&self, room: &str) -> Result<Option<Room>> {
        sqlx::query_as("SELECT * FROM matrix_rooms WHERE room_id = $1")
            .bind(room)
            .fetch_optional(&self.pool)
            .await
    }

    /// The room's reader may have recorded it first, while the bot was still creating it.
    pub async fn set_direct_room(&self, room: &str, with: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO matrix_rooms (room_id, direct_with) VALUES ($1, $2)
             ON CONFLICT (room_id) DO UPDATE SET direct_with = $2",
        );
        query.bind(room).bind(with).execute(&self.pool).await.map(drop)
    }

    /// A person's direct chats with the bot, the one last used first.
    pub async fn direct_rooms(&self, with: &str) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT room_id FROM matrix_rooms WHERE direct_with = $1 ORDER BY cursor_at DESC",
        );
        query.bind(with).fetch_all(&self.pool).await
    }

    pub async fn thread_game(&self, thread: &str) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_number FROM places WHERE platform = 'matrix' AND external_id = $1",
        );
        query.bind(thread).fetch_optional(&self.pool).await.map(Option::flatten)
    }

    pub async fn set_menu(
        &self,
        room: &str,
        thread: &str,
        addressee: &str,
        event: &str,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO matrix_menus (room_id, thread, addressee, event_id) VALUES ($1, $2, $3, $4)
             ON CONFLICT (room_id, thread, addressee) DO UPDATE SET event_id = $4, serial = DEFAULT",
        );
        query
            .bind(room)
            .bind(thread)
            .bind(addressee)
            .bind(event)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// The newest post with choices there, among those to this person and those to everyone.
    pub async fn menu(&self, room: &str, thread: &str, person: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT event_id FROM matrix_menus WHERE room_id = $1 AND thread = $2 AND addressee IN ($3, '')
             ORDER BY serial DESC LIMIT 1",
        );
        query.bind(room).bind(thread).bind(person).fetch_optional(&self.pool).await
    }
}
