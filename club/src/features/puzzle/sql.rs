use std::time::Duration;

use crate::core::Time;
use chaughts_rules::Variant;
use chrono_tz::Tz;
use sqlx::{query, query_scalar};

use crate::core::store::{Result, SWEEP, Store, Tx, columns, wait_of};
use crate::core::{PlaceId, Platform, PlayerId};

pub async fn lessons_done(tx: &mut Tx, player: PlayerId) -> Result<Vec<i32>> {
    let query = query_scalar!("SELECT lesson FROM lessons_done WHERE player_id = $1", player.0);
    query.fetch_all(tx.db()).await
}

pub async fn add_lesson_done(tx: &mut Tx, player: PlayerId, lesson: i32) -> Result<()> {
    let query = query!(
        "INSERT INTO lessons_done (player_id, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        player.0,
        lesson,
    );
    query.execute(tx.db()).await.map(drop)
}

/// The puzzles that a player has seen, the latest last.
pub async fn seen(tx: &mut Tx, player: PlayerId) -> Result<Vec<i32>> {
    let query = query_scalar!(
        "SELECT puzzle FROM puzzle_tries WHERE player_id = $1 ORDER BY seen_at",
        player.0
    );
    query.fetch_all(tx.db()).await
}

/// Locks the player's row for a puzzle, and returns how many right moves they have made in it.
pub async fn mark_seen(tx: &mut Tx, player: PlayerId, puzzle: i32) -> Result<usize> {
    let query = query_scalar!(
        "INSERT INTO puzzle_tries (player_id, puzzle) VALUES ($1, $2)
         ON CONFLICT (player_id, puzzle) DO UPDATE SET seen_at = app_now() RETURNING step",
        player.0,
        puzzle,
    );
    Ok(query.fetch_one(tx.db()).await? as usize)
}

/// How many right moves the player has made in a puzzle.
pub async fn step(tx: &mut Tx, player: PlayerId, puzzle: i32) -> Result<usize> {
    let query = query_scalar!(
        "SELECT step FROM puzzle_tries WHERE player_id = $1 AND puzzle = $2",
        player.0,
        puzzle,
    );
    Ok(query.fetch_optional(tx.db()).await?.unwrap_or(0) as usize)
}

pub async fn set_step(tx: &mut Tx, player: PlayerId, puzzle: i32, step: usize) -> Result<()> {
    let query = query!(
        "UPDATE puzzle_tries SET step = $3 WHERE player_id = $1 AND puzzle = $2",
        player.0,
        puzzle,
        step as i32,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Returns whether its solution has ever been shown to them.
pub async fn note_shown(
    tx: &mut Tx,
    player: PlayerId,
    puzzle: i32,
    is_shown: bool,
) -> Result<bool> {
    let query = query_scalar!(
        "UPDATE puzzle_tries SET was_shown = was_shown OR $3 WHERE player_id = $1 AND puzzle = $2 RETURNING was_shown",
        player.0,
        puzzle,
        is_shown,
    );
    query.fetch_one(tx.db()).await
}

/// Returns whether there was none yet.
pub async fn set_first_outcome(
    tx: &mut Tx,
    player: PlayerId,
    puzzle: i32,
    outcome: &str,
) -> Result<bool> {
    let query = query!(
        "UPDATE puzzle_tries SET outcome = $3 WHERE player_id = $1 AND puzzle = $2 AND outcome IS NULL",
        player.0,
        puzzle,
        outcome,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

pub async fn switch_daily(
    tx: &mut Tx,
    channel: PlaceId,
    moderator: PlayerId,
    is_on: bool,
    variant: Option<Variant>,
) -> Result<()> {
    let query = query!(
        "INSERT INTO daily_channels (place_id, is_on, variant, moderator_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (place_id) DO UPDATE SET is_on = $2, variant = $3, moderator_id = $4,
             next_at = greatest(daily_channels.next_at, app_now()), first_at = greatest(daily_channels.next_at, app_now())",
        channel.0, is_on, variant.map(Variant::id), moderator.0,
    );
    query.execute(tx.db()).await.map(drop)
}

pub struct DailyChannel {
    pub place: PlaceId,
    pub variant: Option<Variant>,
    pub first_at: Time,
    /// That of the moderator who turned it on.
    pub zone: Tz,
}

/// A channel that is due. A time that is over two days off was set by a wrong clock.
pub async fn lock_due_channel(tx: &mut Tx, platform: Platform) -> Result<Option<DailyChannel>> {
    let query = query!(
        "SELECT place_id, variant, first_at, (SELECT settings ->> 'time_zone' FROM players WHERE id = moderator_id) AS zone
         FROM daily_channels JOIN places ON places.id = place_id
         WHERE is_on AND platform = $1 AND NOT closed AND (next_at <= $2 OR next_at > $2 + interval '48 hours')
         LIMIT 1 FOR UPDATE OF daily_channels SKIP LOCKED",
        platform.id(),
        tx.now,
    );
    let Some(row) = query.fetch_optional(tx.db()).await? else { return Ok(None) };
    Ok(Some(DailyChannel {
        place: PlaceId(row.place_id),
        variant: row.variant.as_deref().map(columns::variant).transpose()?,
        first_at: row.first_at,
        zone: row.zone.and_then(|name| name.parse().ok()).unwrap_or(Tz::UTC),
    }))
}

/// How long it is until [`lock_due_channel`] finds one, if that is before the next sweep.
pub async fn next_daily_in(store: &Store, platform: Platform) -> Result<Option<Duration>> {
    let query = query_scalar!(
        "SELECT min(seconds) FROM (
             (SELECT date_part('epoch', next_at - app_now()) AS seconds FROM daily_channels
              WHERE is_on AND next_at < app_now() + $2 AND (SELECT platform = $1 AND NOT closed FROM places WHERE id = place_id)
              ORDER BY next_at LIMIT 1)
             UNION ALL
             (SELECT 0 FROM daily_channels WHERE is_on AND next_at > app_now() + interval '48 hours'
                  AND (SELECT platform = $1 AND NOT closed FROM places WHERE id = place_id)
              ORDER BY next_at LIMIT 1)) due",
        platform.id(),
        SWEEP as _,
    );
    query.fetch_one(&store.pool).await.map(wait_of)
}

pub async fn set_next_daily(tx: &mut Tx, channel: PlaceId, at: Time) -> Result<()> {
    let query = query!("UPDATE daily_channels SET next_at = $2 WHERE place_id = $1", channel.0, at);
    query.execute(tx.db()).await.map(drop)
}

/// The latest last.
pub async fn daily_puzzles_in(tx: &mut Tx, channel: PlaceId) -> Result<Vec<i32>> {
    let query = query_scalar!(
        "SELECT puzzle FROM daily_puzzles WHERE place_id = $1 ORDER BY id",
        channel.0
    );
    query.fetch_all(tx.db()).await
}

pub async fn add_daily(tx: &mut Tx, channel: PlaceId, puzzle: i32) -> Result<i64> {
    let query = query_scalar!(
        "INSERT INTO daily_puzzles (place_id, puzzle) VALUES ($1, $2) RETURNING id",
        channel.0,
        puzzle,
    );
    query.fetch_one(tx.db()).await
}

pub async fn daily_puzzle(tx: &mut Tx, id: i64) -> Result<Option<i32>> {
    let query = query_scalar!("SELECT puzzle FROM daily_puzzles WHERE id = $1", id);
    query.fetch_optional(tx.db()).await
}

/// Whether its channel has had no later one, whose post would give its solution.
pub async fn is_todays(tx: &mut Tx, id: i64) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT NOT EXISTS (SELECT FROM daily_puzzles own JOIN daily_puzzles later USING (place_id)
                              WHERE own.id = $1 AND later.id > $1) AS "is_todays!""#,
        id,
    );
    query.fetch_one(tx.db()).await
}

/// Its channel, and the number of the puzzle of the day before. With the lock, the post's
/// changes are queued in order.
pub async fn lock_daily(tx: &mut Tx, id: i64) -> Result<(PlaceId, Option<i32>)> {
    let query = query!(
        "SELECT place_id, (SELECT puzzle FROM daily_puzzles WHERE id = daily_before(own.id)) AS before
         FROM daily_puzzles own WHERE id = $1 FOR NO KEY UPDATE",
        id,
    );
    let row = query.fetch_one(tx.db()).await?;
    Ok((PlaceId(row.place_id), row.before))
}

/// Says whether they were not counted before.
pub async fn add_daily_solver(tx: &mut Tx, id: i64, player: PlayerId) -> Result<bool> {
    let query = query!(
        "INSERT INTO daily_solvers (daily_id, player_id, streak) VALUES ($1, $2, 1 + coalesce(
             (SELECT streak FROM daily_solvers WHERE player_id = $2 AND daily_id = daily_before($1)), 0))
         ON CONFLICT DO NOTHING",
        id,
        player.0,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

pub async fn delete_daily_solver(tx: &mut Tx, player: PlayerId) -> Result<()> {
    query!("DELETE FROM daily_solvers WHERE player_id = $1", player.0)
        .execute(tx.db())
        .await
        .map(drop)
}

pub struct DailySolver {
    pub player: PlayerId,
    pub streak: i32,
    pub is_named: bool,
}

/// In the order in which they solved it.
pub async fn daily_solvers(tx: &mut Tx, id: i64) -> Result<Vec<DailySolver>> {
    let query = sqlx::query_as!(
        DailySolver,
        r#"SELECT id AS player, streak, NOT settings @> '{"solves_unnamed": true}' AS "is_named!"
           FROM daily_solvers JOIN players ON id = player_id WHERE daily_id = $1 ORDER BY solved_order"#,
        id,
    );
    query.fetch_all(tx.db()).await
}

/// The puzzles that the player has solved and that are still their channels' latest.
pub async fn solved_today(tx: &mut Tx, player: PlayerId) -> Result<Vec<i64>> {
    let query = query_scalar!(
        "SELECT id FROM daily_solvers JOIN daily_puzzles own ON id = daily_id WHERE player_id = $1
             AND NOT EXISTS (SELECT FROM daily_puzzles WHERE place_id = own.place_id AND id > own.id) ORDER BY id",
        player.0,
    );
    query.fetch_all(tx.db()).await
}

/// Whether its moderators have turned a puzzle of its own on, or off.
pub async fn has_own_daily(tx: &mut Tx, channel: PlaceId) -> Result<bool> {
    let query = query_scalar!("SELECT is_on FROM daily_channels WHERE place_id = $1", channel.0);
    Ok(query.fetch_optional(tx.db()).await?.is_some())
}
