use std::time::Duration;

use sqlx::{query, query_scalar};

use crate::core::store::{Result, SWEEP, Store, Tx, wait_of};
use crate::core::{GameId, PlaceId, Platform, PlayerId, Time};
use crate::game::{Game, fetch_games};

/// A channel whose week is over, and when that began. Its next week begins now. An end that is over
/// eight days off was set by a wrong clock.
pub async fn take_due(tx: &mut Tx, platform: Platform) -> Result<Option<(PlaceId, Time)>> {
    let query = query!(
        r#"UPDATE channel_news SET digest_at = $2::timestamptz + interval '168 hours' FROM (
               SELECT place_id, digest_at FROM channel_news
               WHERE (digest_at <= $2 AND has_come(digest_at, place_id) OR digest_at > $2 + interval '8 days')
                   AND (SELECT platform FROM places WHERE id = place_id) = $1
               LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED) due
           WHERE channel_news.place_id = due.place_id
           RETURNING channel_news.place_id, due.digest_at - interval '168 hours' AS "since!""#,
        platform.id(),
        tx.now,
    );
    Ok(query.fetch_optional(tx.db()).await?.map(|row| (row.place_id, row.since)))
}

/// How long it is until [`take_due`] finds one, if that is before the next sweep.
pub async fn due_in(store: &Store, platform: Platform) -> Result<Option<Duration>> {
    let query = query_scalar!(
        "SELECT min(seconds) FROM (
             (SELECT date_part('epoch', digest_at - app_now()) AS seconds FROM channel_news
              WHERE digest_at < app_now() + $2 AND (SELECT platform FROM places WHERE id = place_id) = $1
              ORDER BY digest_at LIMIT 1)
             UNION ALL
             (SELECT 0 FROM channel_news
              WHERE digest_at > app_now() + interval '8 days' AND (SELECT platform FROM places WHERE id = place_id) = $1
              ORDER BY digest_at LIMIT 1)) due",
        platform.id(),
        SWEEP as _,
    );
    query.fetch_one(&store.pool).await.map(wait_of)
}

/// Until its next game begins.
pub async fn rest(tx: &mut Tx, channel: PlaceId) -> Result<()> {
    let query = query!("UPDATE channel_news SET digest_at = NULL WHERE place_id = $1", channel.0);
    query.execute(tx.db()).await.map(drop)
}

/// The games between people in a channel, or the one linked with it, that are running or were decided since then.
pub async fn games_since(tx: &mut Tx, channel: PlaceId, since: Time) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE number = ANY(ARRAY(SELECT game_number FROM places WHERE parent_id IN ($1, (SELECT linked_id FROM places WHERE id = $1))))
             AND level IS NULL AND (ended_at IS NULL OR ended_at > $2 AND ending NOT IN ('aborted', 'abandoned', 'annulled'))
         ORDER BY ended_at, number",
        channel.0,
        since,
    )
}

pub async fn count_moves(tx: &mut Tx, games: &[i64], since: Time) -> Result<i64> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM moves WHERE game_number = ANY($1) AND played_at > $2"#,
        games,
        since
    );
    query.fetch_one(tx.db()).await
}

/// Its game and its ply. A written move has an x for each piece that it takes.
pub async fn longest_chain(
    tx: &mut Tx,
    games: &[i64],
    since: Time,
) -> Result<Option<(GameId, i32)>> {
    let query = query!(
        "SELECT game_number, ply FROM moves WHERE game_number = ANY($1) AND played_at > $2 AND text LIKE '%x%x%'
         ORDER BY length(text) - length(replace(text, 'x', '')) DESC, played_at LIMIT 1",
        games,
        since,
    );
    Ok(query.fetch_optional(tx.db()).await?.map(|row| (GameId(row.game_number), row.ply)))
}

/// Those who have gained most in the club's own ratings by these games.
pub async fn climbers(tx: &mut Tx, games: &[i64], most: i64) -> Result<Vec<(PlayerId, f32)>> {
    let query = query!(
        r#"SELECT player AS "player!: PlayerId", sum(after - before) AS "gain!"
           FROM games, unnest(ARRAY[white_id, black_id], ratings_before, ratings_after) seat (player, before, after)
           WHERE number = ANY($1) AND origin IS NULL AND EXISTS (SELECT FROM accounts WHERE player_id = player)
           GROUP BY 1 HAVING sum(after - before) >= 1 ORDER BY 2 DESC, 1 LIMIT $2"#,
        games,
        most,
    );
    query.map(|row| (row.player, row.gain)).fetch_all(tx.db()).await
}
