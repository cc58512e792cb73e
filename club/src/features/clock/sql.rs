use std::collections::HashMap;
use std::time::Duration;

use chrono::TimeDelta;
use sqlx::{query, query_scalar};

use super::CHALLENGE_LIFETIME;
use crate::core::store::{Result, Store, Tx};
use crate::core::{GameId, PlaceId, Platform, PlayerId, Shards, Time};
use crate::game::{Game, fetch_games};

pub async fn now(tx: &mut Tx) -> Result<Time> {
    query_scalar!(r#"SELECT app_now() AS "now!""#).fetch_one(tx.db()).await
}

/// The time by which the games' clocks are set. It is ahead of a clock that has just gone back.
pub async fn game_time(tx: &mut Tx) -> Result<Time> {
    let query =
        query_scalar!(r#"SELECT greatest($1, max(seen_at)) AS "time!" FROM platforms"#, tx.now);
    query.fetch_one(tx.db()).await
}

/// The present, or in an outage the time up to which the platform's commands have been read.
pub async fn read_until(tx: &mut Tx, platform: Platform) -> Result<Time> {
    let query = query_scalar!(r#"SELECT read_until($1) AS "time!""#, platform.id());
    query.fetch_one(tx.db()).await
}

/// Whether what cannot be undone may happen by date on this platform. A terminal never waits,
/// since it is closed most of the time.
pub async fn is_steady(tx: &mut Tx, platform: Platform) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT $1 = 'terminal' OR steady_until($1, $1) IS NOT NULL AS "is_steady!""#,
        platform.id(),
    );
    query.fetch_one(tx.db()).await
}

/// The time, if this platform's jobs may go by it in what concerns every platform.
pub async fn trusted_time(store: &Store, platform: Platform) -> Result<Option<Time>> {
    let query = query_scalar!(
        r#"SELECT app_now() AS "now!" WHERE NOT EXISTS (
               SELECT FROM platforms WHERE steady_until($1, $1) IS NULL
                   OR platform <> 'terminal' AND steady_until($1, platform) IS NULL)"#,
        platform.id(),
    );
    query.fetch_optional(&store.pool).await
}

pub async fn mark_outage(tx: &mut Tx, platform: Platform, from: Time, to: Time) -> Result<()> {
    let query = query!(
        "UPDATE platforms SET unsteady_from = $2, steady_since = $3 WHERE platform = $1",
        platform.id(),
        from,
        to,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Moves the ends of a platform's challenges, searches and invitations that are open at `open_at`, and
/// the marks of its unread places, so that a leap of its time counts for none of them.
pub async fn shift_waits(
    tx: &mut Tx,
    platform: Platform,
    open_at: Time,
    by: TimeDelta,
) -> Result<()> {
    let latest_end = open_at + by.max(TimeDelta::zero()) + CHALLENGE_LIFETIME;
    // In seconds, since Postgres would add an interval's days by the session's time zone.
    let query = query!(
        "WITH unread AS (UPDATE places SET unread_since = unread_since + make_interval(secs => $3)
                         WHERE platform = $1 AND unread_since IS NOT NULL),
         searching AS (UPDATE searches SET expires_at = least(expires_at + make_interval(secs => $3), $4)
                       FROM places WHERE places.id = place_id AND platform = $1 AND expires_at > $2),
         inviting AS (UPDATE invitations SET expires_at = least(expires_at + make_interval(secs => $3), $4)
                      FROM places WHERE places.id = place_id AND platform = $1 AND expires_at > $2)
         UPDATE challenges SET expires_at = least(expires_at + make_interval(secs => $3), $4)
         FROM places WHERE id = place_id AND platform = $1 AND state = 'open' AND expires_at > $2",
        platform.id(),
        open_at,
        by.as_seconds_f64(),
        latest_end,
    );
    query.execute(tx.db()).await.map(drop)
}

/// When the whole platform was last connected with no command left waiting, if ever.
pub async fn seen_at(tx: &mut Tx, platform: Platform) -> Result<Option<Time>> {
    let query = query_scalar!("SELECT seen_at FROM platforms WHERE platform = $1", platform.id());
    query.fetch_optional(tx.db()).await
}

/// Records that these shards are seen now. Returns when the whole platform was last seen,
/// before and after.
pub async fn mark_seen(tx: &mut Tx, platform: Platform, shards: Shards) -> Result<(Time, Time)> {
    let lock = query_scalar!(
        "INSERT INTO platforms (platform, seen_at) VALUES ($1, app_now())
         ON CONFLICT (platform) DO UPDATE SET platform = $1 RETURNING seen_at",
        platform.id(),
    );
    let before = lock.fetch_one(tx.db()).await?;
    let [first, last, total] = [shards.first, shards.last, shards.total].map(i32::from);
    let ours = query!(
        "WITH retired AS (
             DELETE FROM shards WHERE platform = $1 AND total <> $4 AND seen_at < app_now() - interval '1 minute')
         INSERT INTO shards (platform, total, shard, seen_at) SELECT $1, $4, generate_series($2::int, $3), app_now()
         ON CONFLICT (platform, total, shard) DO UPDATE SET seen_at = excluded.seen_at",
        platform.id(), first, last, total,
    );
    ours.execute(tx.db()).await?;
    let whole = query_scalar!(
        "UPDATE platforms SET seen_at = greatest(seen_at,
             (SELECT min(seen_at) FROM shards WHERE platform = $1 AND total = $2 HAVING count(*) = $2))
         WHERE platform = $1 RETURNING seen_at",
        platform.id(), total,
    );
    Ok((before, whole.fetch_one(tx.db()).await?))
}

/// When each platform was last seen.
pub async fn lock_sightings(tx: &mut Tx) -> Result<HashMap<Platform, Time>> {
    let query = query!("SELECT platform, seen_at FROM platforms ORDER BY 1 FOR UPDATE");
    let rows = query.fetch_all(tx.db()).await?;
    Ok(rows.into_iter().map(|row| (row.platform, row.seen_at)).collect())
}

/// Brings every mark and lease that lies in the future back to the present.
pub async fn rewind(tx: &mut Tx, now: Time) -> Result<()> {
    for statement in [
        query!(
            "UPDATE platforms SET seen_at = least(seen_at, $1), unsteady_from = $1, steady_since = $1",
            now
        ),
        query!("UPDATE shards SET seen_at = $1 WHERE seen_at > $1", now),
        query!("UPDATE places SET busy_until = $1 WHERE busy_until > $1", now),
        query!("UPDATE engine_jobs SET busy_until = $1 WHERE busy_until > $1", now),
        query!("UPDATE events SET created_at = $1 WHERE created_at > $1", now),
        query!("UPDATE outbox SET created_at = $1 WHERE created_at > $1", now),
    ] {
        statement.execute(tx.db()).await?;
    }
    Ok(())
}

/// Those who have a vacation that begins after this time.
pub async fn players_away_after(tx: &mut Tx, time: Time) -> Result<Vec<PlayerId>> {
    let query = query_scalar!(
        "SELECT id FROM players WHERE (vacation -> 'absences' -> -1 ->> 'from')::timestamptz > $1 ORDER BY id",
        time,
    );
    query.fetch_all(tx.db()).await
}

/// Those who have a vacation that was put back with the clock.
pub async fn players_put_back(tx: &mut Tx) -> Result<Vec<PlayerId>> {
    let query = query_scalar!(
        "SELECT id FROM players WHERE vacation @? '$.absences[*].seconds_put_back' ORDER BY id"
    );
    query.fetch_all(tx.db()).await
}

/// Marks these places as unread. Returns those that are marked but not among them, each with
/// the time of its mark.
pub async fn mark_unread(
    tx: &mut Tx,
    platform: Platform,
    external_ids: &[String],
    since: Time,
) -> Result<Vec<(PlaceId, Time)>> {
    let query = query!(
        r#"WITH marked AS (UPDATE places SET unread_since = $3
                           WHERE platform = $1 AND external_id = ANY($2) AND unread_since IS NULL)
           SELECT id, unread_since AS "since!" FROM places
           WHERE platform = $1 AND unread_since IS NOT NULL AND coalesce(external_id, '') <> ALL($2)"#,
        platform.id(),
        external_ids,
        since,
    );
    query.map(|row| (row.id, row.since)).fetch_all(tx.db()).await
}

pub async fn unmark_unread(tx: &mut Tx, place: PlaceId) -> Result<()> {
    let query = query!("UPDATE places SET unread_since = NULL WHERE id = $1", place.0);
    query.execute(tx.db()).await.map(drop)
}

/// Whether these shards, or with none the whole platform, have been seen within `span`.
pub async fn is_seen(
    store: &Store,
    platform: Platform,
    shards: Option<Shards>,
    span: Duration,
) -> Result<bool> {
    // A process marks all its shards together, so the first stands for them.
    let (first, total) =
        shards.map(|shards| (i32::from(shards.first), i32::from(shards.total))).unzip();
    let query = query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM platforms WHERE platform = $1 AND seen_at > app_now() - $2::interval
               UNION ALL
               SELECT FROM shards WHERE (platform, shard, total) = ($1, $3, $4) AND seen_at > app_now() - $2
           ) AS "is_seen!""#,
        platform.id(),
        span as _,
        first,
        total,
    );
    query.fetch_one(&store.pool).await
}

/// The running games whose player to move is on this platform.
pub async fn lock_games_waiting_on(tx: &mut Tx, platform: Platform) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE ended_at IS NULL AND EXISTS (SELECT FROM places WHERE id = turn_place_id AND platform = $1)
         ORDER BY number FOR NO KEY UPDATE",
        platform.id(),
    )
}

pub async fn lock_running_games(tx: &mut Tx) -> Result<Vec<Game>> {
    fetch_games!(tx, "WHERE ended_at IS NULL ORDER BY number FOR NO KEY UPDATE",)
}

/// The running games whose next move may be waiting, unread, in this place.
pub async fn lock_games_unread_at(tx: &mut Tx, place: PlaceId) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE number IN (SELECT number FROM unread_games WHERE place_id = $1) ORDER BY number FOR NO KEY UPDATE",
        place.0,
    )
}

pub async fn may_have_unread_move(tx: &mut Tx, game: GameId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM unread_games WHERE number = $1) AS "may!""#,
        game.0
    );
    query.fetch_one(tx.db()).await
}

pub async fn has_game_due(tx: &mut Tx, platform: Platform, by: Time) -> Result<bool> {
    let query = query_scalar!(
        "SELECT number FROM games WHERE ended_at IS NULL AND next_notice_at <= $2
             AND (SELECT platform FROM places WHERE id = turn_place_id) = $1
         ORDER BY next_notice_at LIMIT 1",
        platform.id(),
        by,
    );
    Ok(query.fetch_optional(tx.db()).await?.is_some())
}

/// A game whose player to move is on this platform, and whose clock was due a look by this time.
pub async fn lock_game_due(tx: &mut Tx, platform: Platform, by: Time) -> Result<Option<Game>> {
    let mut games = fetch_games!(
        tx,
        "WHERE ended_at IS NULL AND next_notice_at <= $2
             AND EXISTS (SELECT FROM places WHERE id = turn_place_id AND platform = $1)
             AND number NOT IN (SELECT number FROM unread_games)
         ORDER BY next_notice_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED",
        platform.id(),
        by,
    )?;
    Ok(games.pop())
}
