//! What the bot must remember of Matrix rooms.

use std::time::Duration;

use serde_json::Value;
use sqlx::{Connection, PgConnection, PgExecutor, query, query_as, query_scalar};

use crate::core::store::{Result, Store, Tx};
use crate::core::{GameId, PlaceId, Time};

const LOGIN_LOCK: i64 = 0x6368_6175_6768_7473;
const LOCK_CHECK: Duration = Duration::from_secs(2);
const LOCK_CHECK_TIMEOUT: Duration = Duration::from_secs(20);
/// How many of a room's handled events are remembered.
const EVENTS_KEPT: i64 = 1000;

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
        while let Ok(Ok(_)) = tokio::time::timeout(LOCK_CHECK_TIMEOUT, self.0.ping()).await {
            tokio::time::sleep(LOCK_CHECK).await;
        }
    }
}

/// Gives a room's place, club and direct chat to the room that has replaced it.
pub(super) async fn rename(
    tx: &mut Tx,
    place: Option<PlaceId>,
    old: &str,
    new: &str,
) -> Result<()> {
    let query = query!(
        "WITH place AS (UPDATE places SET external_id = $3, closed = false WHERE id = $1),
              club AS (UPDATE clubs SET external_id = $3 WHERE platform = 'matrix' AND external_id = $2)
         INSERT INTO matrix_rooms (room_id, direct_with) SELECT $3, direct_with FROM matrix_rooms WHERE room_id = $2
         ON CONFLICT DO NOTHING",
        place as _, old, new,
    );
    query.execute(tx.db()).await.map(drop)
}

/// An event that has been read.
pub struct Handled<'a> {
    pub room: &'a str,
    pub event: &'a str,
    pub sent_at: Time,
    /// For a message, its thread, or empty for the room itself.
    pub said_in: Option<&'a str>,
}

/// An event that has waited keeps its place in the order of reading.
async fn note_event(
    db: impl PgExecutor<'_>,
    handled: &Handled<'_>,
    waiting: Option<&Value>,
) -> Result<()> {
    let query = query!(
        "WITH noted AS (
             INSERT INTO matrix_events (room_id, event_id, said_in, waiting) VALUES ($1, $2, $4, $5)
             ON CONFLICT (room_id, event_id) DO UPDATE SET said_in = $4, waiting = $5
                 WHERE matrix_events.waiting IS NOT NULL)
         INSERT INTO matrix_rooms (room_id, cursor_event, cursor_at)
         SELECT $1, $2, $3 WHERE NOT EXISTS (SELECT FROM matrix_events WHERE room_id = $1 AND event_id = $2)
         ON CONFLICT (room_id) DO UPDATE SET cursor_event = $2, cursor_at = $3",
        handled.room, handled.event, handled.sent_at, handled.said_in, waiting,
    );
    query.execute(db).await.map(drop)
}

pub async fn mark_handled(store: &Store, handled: &Handled<'_>) -> Result<()> {
    note_event(&store.pool, handled, None).await
}

/// In the transaction that handles it.
pub async fn mark_handled_in(tx: &mut Tx, handled: &Handled<'_>) -> Result<()> {
    note_event(tx.db(), handled, None).await
}

/// Lets the room be read on past an event. `work` is kept until the event is marked as handled.
pub async fn mark_waiting(store: &Store, handled: &Handled<'_>, work: &Value) -> Result<()> {
    note_event(&store.pool, handled, Some(work)).await
}

pub struct Waiting {
    pub event: String,
    pub work: Value,
}

/// In the order in which they were read.
pub async fn waiting(store: &Store, room: &str) -> Result<Vec<Waiting>> {
    let query = query_as!(
        Waiting,
        r#"SELECT event_id AS event, waiting AS "work!" FROM matrix_events
           WHERE room_id = $1 AND waiting IS NOT NULL ORDER BY serial"#,
        room,
    );
    query.fetch_all(&store.pool).await
}

/// For a waiting event that the homeserver no longer shows.
pub async fn stop_waiting(store: &Store, room: &str, event: &str) -> Result<()> {
    let query = query!(
        "UPDATE matrix_events SET waiting = NULL WHERE room_id = $1 AND event_id = $2",
        room,
        event
    );
    query.execute(&store.pool).await.map(drop)
}

/// The latest message that has been read in a thread or, with none, anywhere in the room.
/// With `before`, it is the latest before that event.
pub async fn last_said(
    store: &Store,
    room: &str,
    thread: Option<&str>,
    before: Option<&str>,
) -> Result<Option<String>> {
    let query = query_scalar!(
        "SELECT event_id FROM matrix_events WHERE room_id = $1 AND said_in = coalesce($2, said_in)
             AND serial < ALL (SELECT serial FROM matrix_events WHERE room_id = $1 AND event_id = $3)
         ORDER BY serial DESC LIMIT 1",
        room,
        thread,
        before,
    );
    query.fetch_optional(&store.pool).await
}

/// Returns whether they are on. With no value, nothing changes.
pub(super) async fn set_captions(
    tx: &mut Tx,
    place: PlaceId,
    are_on: Option<bool>,
) -> Result<bool> {
    if let Some(are_on) = are_on {
        let query =
            query!("UPDATE places SET hides_captions = NOT $2 WHERE id = $1", place.0, are_on);
        query.execute(tx.db()).await?;
    }
    let query = query_scalar!(r#"SELECT NOT captions_are_hidden($1) AS "are_on!""#, place.0);
    query.fetch_one(tx.db()).await
}

pub async fn hides_captions(store: &Store, place: PlaceId) -> Result<bool> {
    let query = query_scalar!(r#"SELECT captions_are_hidden($1) AS "hides!""#, place.0);
    query.fetch_one(&store.pool).await
}

/// Has no number of this person's answer anything there, until they are shown new choices.
pub async fn spend_menu(tx: &mut Tx, room: &str, thread: &str, person: &str) -> Result<()> {
    note_menu(tx.db(), room, thread, person, "").await
}

/// Has no further number answer this post, unless it is sent as a reply.
pub async fn close_question(tx: &mut Tx, room: &str, event: &str) -> Result<()> {
    let query = query!(
        "UPDATE matrix_menus SET event_id = '' WHERE room_id = $1 AND event_id = $2",
        room,
        event
    );
    query.execute(tx.db()).await.map(drop)
}

/// The events that are remembered as handled or waiting, in the order in which they were read.
pub async fn remembered(store: &Store, room: &str) -> Result<Vec<String>> {
    query_scalar!("SELECT event_id FROM matrix_events WHERE room_id = $1 ORDER BY serial", room)
        .fetch_all(&store.pool)
        .await
}

/// Those of these events that have been handled, or are waiting.
pub async fn handled_among(store: &Store, room: &str, events: &[&str]) -> Result<Vec<String>> {
    let query = query_scalar!(
        "SELECT event_id FROM matrix_events WHERE room_id = $1 AND event_id = ANY($2)",
        room,
        events as _,
    );
    query.fetch_all(&store.pool).await
}

/// Of the events sent before then, it is no longer known which were handled: commands are
/// remembered for a week, and talk only while it is among the latest.
pub async fn handled_known_since(store: &Store, room: &str) -> Result<Option<Time>> {
    let query = query_scalar!(
        r#"SELECT greatest(read_at, app_now() - interval '6 days') AS "since!" FROM matrix_events
           WHERE room_id = $1 ORDER BY serial LIMIT 1"#,
        room,
    );
    query.fetch_optional(&store.pool).await
}

pub async fn save_position(
    store: &Store,
    room: &str,
    position: &str,
    is_in_doubt: bool,
) -> Result<()> {
    let query = query!(
        "WITH pruned AS (DELETE FROM matrix_events WHERE room_id = $1 AND serial <= (
             SELECT serial FROM matrix_events WHERE room_id = $1 ORDER BY serial DESC OFFSET $3 LIMIT 1)
             AND serial < ALL (SELECT serial FROM matrix_events WHERE room_id = $1 AND waiting IS NOT NULL))
         INSERT INTO matrix_rooms (room_id, position, is_in_doubt) VALUES ($1, $2, $4)
         ON CONFLICT (room_id) DO UPDATE SET position = $2, is_in_doubt = matrix_rooms.is_in_doubt OR $4",
        room, position, EVENTS_KEPT, is_in_doubt,
    );
    query.execute(&store.pool).await.map(drop)
}

pub async fn clear_doubt(store: &Store, room: &str) -> Result<()> {
    let query = query!("UPDATE matrix_rooms SET is_in_doubt = false WHERE room_id = $1", room);
    query.execute(&store.pool).await.map(drop)
}

pub async fn try_login_lock(store: &Store) -> Result<Option<LoginLock>> {
    let mut connection = store.pool.acquire().await?.detach();
    // A holder that stops checking, frozen or cut off, loses the lock. Postgres 13 has only keepalives for that.
    let lapse = query!(
        "SELECT set_config(name, '30s', false) FROM pg_settings WHERE name = 'idle_session_timeout'"
    );
    lapse.fetch_optional(&mut connection).await?;
    let query = query_scalar!(r#"SELECT pg_try_advisory_lock($1) AS "is_ours!""#, LOGIN_LOCK);
    Ok(query.fetch_one(&mut connection).await?.then_some(LoginLock(connection)))
}

pub async fn get(store: &Store, room: &str) -> Result<Option<Room>> {
    let query = query_as!(
        Room,
        "SELECT direct_with, position, is_in_doubt, cursor_event, cursor_at FROM matrix_rooms WHERE room_id = $1",
        room,
    );
    query.fetch_optional(&store.pool).await
}

/// The room's reader may have recorded it first, while the bot was still creating it.
pub async fn set_direct(store: &Store, room: &str, with: &str) -> Result<()> {
    let query = query!(
        "INSERT INTO matrix_rooms (room_id, direct_with) VALUES ($1, $2)
         ON CONFLICT (room_id) DO UPDATE SET direct_with = $2",
        room,
        with,
    );
    query.execute(&store.pool).await.map(drop)
}

/// A person's direct chats with the bot, the one last used first.
pub async fn direct_with(store: &Store, with: &str) -> Result<Vec<String>> {
    let query = query_scalar!(
        "SELECT room_id FROM matrix_rooms WHERE direct_with = $1 ORDER BY cursor_at DESC",
        with
    );
    query.fetch_all(&store.pool).await
}

/// A thread that the bot opened.
pub struct Thread {
    /// With none, a match's two games share it.
    pub game: Option<GameId>,
}

pub async fn thread(store: &Store, address: &str) -> Result<Option<Thread>> {
    let query = query_as!(
        Thread,
        "SELECT game_number AS game FROM places WHERE platform = 'matrix' AND external_id = $1 AND kind = 'thread'",
        address
    );
    query.fetch_optional(&store.pool).await
}

pub async fn set_menu(
    store: &Store,
    room: &str,
    thread: &str,
    addressee: &str,
    event: &str,
) -> Result<()> {
    note_menu(&store.pool, room, thread, addressee, event).await
}

async fn note_menu(
    db: impl PgExecutor<'_>,
    room: &str,
    thread: &str,
    addressee: &str,
    event: &str,
) -> Result<()> {
    let query =
        query!(
        "INSERT INTO matrix_menus (room_id, thread, addressee, event_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (room_id, thread, addressee) DO UPDATE SET event_id = $4, serial = DEFAULT",
        room, thread, addressee, event,
    );
    query.execute(db).await.map(drop)
}

pub struct LatestMenu {
    /// Empty for the room itself.
    pub thread: String,
    /// Empty if it has been answered.
    pub event: String,
    /// Whether it is an answer to the person, rather than a post to everyone.
    pub is_theirs: bool,
}

/// The newest post with choices there, among those to this person and those to everyone.
pub async fn menu(
    store: &Store,
    room: &str,
    thread: &str,
    person: &str,
) -> Result<Option<LatestMenu>> {
    let query = query_as!(
        LatestMenu,
        r#"SELECT thread, event_id AS event, addressee <> '' AS "is_theirs!" FROM matrix_menus
           WHERE room_id = $1 AND thread = $2 AND addressee IN ($3, '') ORDER BY serial DESC LIMIT 1"#,
        room,
        thread,
        person,
    );
    query.fetch_optional(&store.pool).await
}

/// The posts with choices, to this person or to everyone, that have come elsewhere in the room since
/// the last one in this thread. The newest is first.
pub async fn menus_since(
    store: &Store,
    room: &str,
    thread: &str,
    person: &str,
) -> Result<Vec<LatestMenu>> {
    let query = query_as!(
        LatestMenu,
        r#"SELECT thread, event_id AS event, addressee <> '' AS "is_theirs!" FROM matrix_menus
           WHERE room_id = $1 AND addressee IN ($3, '') AND serial > ALL (
               SELECT serial FROM matrix_menus WHERE room_id = $1 AND thread = $2 AND addressee IN ($3, ''))
           ORDER BY serial DESC"#,
        room,
        thread,
        person,
    );
    query.fetch_all(&store.pool).await
}

/// Gives up on what still waits in a room that is no longer read.
pub(crate) async fn prune(store: &Store, now: Time) -> Result<()> {
    let query = query!(
        "UPDATE matrix_events SET waiting = NULL
         WHERE waiting IS NOT NULL AND read_at < $1::timestamptz - interval '30 days'",
        now,
    );
    query.execute(&store.pool).await.map(drop)
}

/// Removes what names a forgotten player.
pub(crate) async fn drop_forgotten(store: &Store) -> Result<()> {
    let query = query!(
        "WITH menus AS (
             DELETE FROM matrix_menus WHERE addressee <> ''
             AND NOT EXISTS (SELECT FROM accounts WHERE platform = 'matrix' AND external_id = addressee))
        UPDATE matrix_rooms SET direct_with = NULL WHERE direct_with IS NOT NULL AND cursor_event IS NOT NULL
             AND NOT EXISTS (SELECT FROM places WHERE platform = 'matrix' AND external_id = direct_with)
             AND NOT EXISTS (SELECT FROM accounts WHERE platform = 'matrix' AND external_id = direct_with)"
    );
    query.execute(&store.pool).await.map(drop)
}
