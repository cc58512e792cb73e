use std::time::Duration;

use chaughts_rules::Layout;
use sqlx::{query, query_as, query_scalar};

use super::Search;
use crate::core::store::{Result, SWEEP, Store, Tx, columns, wait_of};
use crate::core::{ClubId, PlaceId, Platform, PlayerId, Time};
use crate::game::Seat;

/// How many searches on each side of a rating are compared, at each pace.
const NEIGHBOURS: i64 = 4;

struct SearchRow {
    id: i64,
    player_id: PlayerId,
    place_id: PlaceId,
    variant: String,
    days_per_move: i16,
    rating: f64,
    expires_at: Time,
    is_called_off: bool,
}

impl SearchRow {
    fn read(self) -> Result<Search> {
        Ok(Search {
            id: self.id,
            player: self.player_id,
            place: self.place_id,
            layout: columns::layout(&self.variant)?,
            days: self.days_per_move,
            rating: self.rating,
            expires_at: self.expires_at,
            is_called_off: self.is_called_off,
        })
    }
}

/// Two searches for one game take turns, so the later one sees the earlier.
pub async fn lock(tx: &mut Tx, layout: Layout) -> Result<()> {
    tx.lock_named(&format!("pool {layout}")).await
}

pub async fn add(
    tx: &mut Tx,
    seat: Seat,
    layout: Layout,
    days: i16,
    rating: f64,
    expires_at: Time,
) -> Result<Search> {
    let query = query_as!(
        SearchRow,
        "INSERT INTO searches (player_id, place_id, variant, days_per_move, rating, expires_at) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (player_id, variant) DO UPDATE SET place_id = $2, days_per_move = $4, rating = $5, expires_at = $6,
             is_called_off = false
         RETURNING *",
        seat.player.0,
        seat.place.0,
        layout.id(),
        days,
        rating,
        expires_at,
    );
    query.try_map(SearchRow::read).fetch_one(tx.db()).await
}

/// Of the nearest ratings, someone whom the player has not met in the pool for a month, and then the
/// nearest. Only those who cannot play them are passed over, so if anyone can, someone is found.
pub async fn best_opponent(tx: &mut Tx, search: &Search, paces: &[i16]) -> Result<Option<Search>> {
    let query = query_as!(
        SearchRow,
        "WITH unwanted AS (
             SELECT ARRAY(SELECT $1::bigint UNION SELECT blocked_id FROM blocks WHERE player_id = $1
                          UNION SELECT player_id FROM blocks WHERE blocked_id = $1) AS players),
         near AS (
             SELECT found.id FROM unwanted, unnest($3::smallint[]) pace, LATERAL (
                 (SELECT id FROM searches WHERE variant = $2 AND days_per_move = pace AND rating >= $4
                      AND player_id <> ALL(players) AND is_ready(searches) ORDER BY rating, id LIMIT $5)
                 UNION ALL
                 (SELECT id FROM searches WHERE variant = $2 AND days_per_move = pace AND rating < $4
                      AND player_id <> ALL(players) AND is_ready(searches) ORDER BY rating DESC, id DESC LIMIT $5)) found)
         SELECT * FROM searches WHERE id = ANY(ARRAY(TABLE near))
         ORDER BY player_id = ANY(ARRAY(
                      SELECT white_id + black_id - $1 FROM games WHERE (white_id = $1 OR black_id = $1) AND origin = 'pool'
                          AND (ended_at IS NULL OR ended_at > app_now() - interval '30 days'))),
                  abs(rating - $4), id
         LIMIT 1",
        search.player.0,
        search.layout.id(),
        paces,
        search.rating,
        NEIGHBOURS,
    );
    query.try_map(SearchRow::read).fetch_optional(tx.db()).await
}

/// Says whether it was still there, and still that player's.
pub async fn take(tx: &mut Tx, search: &Search) -> Result<bool> {
    let query =
        query!("DELETE FROM searches WHERE id = $1 AND player_id = $2", search.id, search.player.0);
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

/// The search as it is now, if a game could begin for it.
pub async fn lock_ready(tx: &mut Tx, search: &Search) -> Result<Option<Search>> {
    let query = query_as!(
        SearchRow,
        "SELECT * FROM searches WHERE id = $1 AND player_id = $2 AND is_ready(searches) FOR UPDATE",
        search.id,
        search.player.0,
    );
    query.try_map(SearchRow::read).fetch_optional(tx.db()).await
}

/// Oldest first.
pub async fn all(store: &Store) -> Result<Vec<Search>> {
    let query = query_as!(SearchRow, "SELECT * FROM searches ORDER BY id");
    query.try_map(SearchRow::read).fetch_all(&store.pool).await
}

/// In the order in which their pools must be locked.
pub async fn searches_of(tx: &mut Tx, player: PlayerId) -> Result<Vec<Search>> {
    let query = query_as!(
        SearchRow,
        "SELECT * FROM searches WHERE player_id = $1 AND NOT is_called_off ORDER BY variant",
        player.0,
    );
    query.try_map(SearchRow::read).fetch_all(tx.db()).await
}

/// Those of these games in which someone is waiting who could play this player at this pace.
pub async fn layouts_wanted(
    tx: &mut Tx,
    player: PlayerId,
    layouts: &[Layout],
    days: i16,
) -> Result<Vec<Layout>> {
    let ids: Vec<String> = layouts.iter().map(|layout| layout.id().to_owned()).collect();
    let query = query_scalar!(
        r#"SELECT wanted AS "id!" FROM unnest($2::text[]) wanted, LATERAL (
               SELECT FROM searches WHERE variant = wanted AND days_per_move = ANY($3) AND player_id <> $1 AND is_ready(searches)
                   AND NOT EXISTS (SELECT FROM blocks WHERE (blocks.player_id, blocked_id) = ($1, searches.player_id)
                                       OR (blocks.player_id, blocked_id) = (searches.player_id, $1))
               LIMIT 1) someone"#,
        player.0,
        &ids,
        &super::paces_near(days),
    );
    query.fetch_all(tx.db()).await?.iter().map(|id| columns::layout(id)).collect()
}

/// Says whether they were looking.
pub async fn stop_looking(tx: &mut Tx, player: PlayerId) -> Result<bool> {
    let query = query!("DELETE FROM searches WHERE player_id = $1", player.0);
    Ok(query.execute(tx.db()).await?.rows_affected() > 0)
}

/// Set while the player must stay out of the pool.
pub async fn wait_until(tx: &mut Tx, player: PlayerId) -> Result<Option<Time>> {
    let query = query_scalar!("SELECT pool_wait_until($1)", player.0);
    Ok(query.fetch_one(tx.db()).await?.filter(|&until| until > tx.now))
}

pub async fn owes_first_moves(tx: &mut Tx, player: PlayerId) -> Result<bool> {
    query_scalar!(r#"SELECT owes_first_moves($1) AS "owes!""#, player.0).fetch_one(tx.db()).await
}

/// Ends the searches from a club now. The timer tells their players.
pub async fn end_in_club(tx: &mut Tx, club: ClubId) -> Result<()> {
    let query = query!(
        "UPDATE searches SET expires_at = least(expires_at, $2), is_called_off = true FROM places
         WHERE places.id = place_id AND $1 IN (club_id, own_club_id)",
        club.0,
        tx.now,
    );
    query.execute(tx.db()).await.map(drop)
}

/// As [`end_in_club`], for when the operator has turned the pool off.
pub async fn end_all(store: &Store) -> Result<()> {
    let query = query!(
        "UPDATE searches SET expires_at = least(expires_at, app_now()), is_called_off = true"
    );
    query.execute(&store.pool).await.map(drop)
}

/// One player's searches from one place, once the first has ended. Those begun within the hour after it end too.
pub async fn take_expired(tx: &mut Tx, platform: Platform) -> Result<Vec<Search>> {
    let query = query_as!(
        SearchRow,
        "DELETE FROM searches WHERE expires_at <= $2::timestamptz + interval '1 hour' AND (player_id, place_id) = (
             SELECT player_id, place_id FROM searches
             WHERE expires_at <= $2 AND has_come(expires_at, place_id) AND (SELECT platform FROM places WHERE id = place_id) = $1
             LIMIT 1 FOR UPDATE SKIP LOCKED)
         RETURNING *",
        platform.id(),
        tx.now,
    );
    query.try_map(SearchRow::read).fetch_all(tx.db()).await
}

/// How long it is until the next search on this platform ends, if that is before the next sweep.
pub async fn expiry_in(store: &Store, platform: Platform) -> Result<Option<Duration>> {
    let query = query_scalar!(
        "SELECT date_part('epoch', expires_at - app_now()) FROM searches
         WHERE expires_at < app_now() + $2 AND (SELECT platform FROM places WHERE id = place_id) = $1
         ORDER BY expires_at LIMIT 1",
        platform.id(),
        SWEEP as _,
    );
    Ok(wait_of(query.fetch_optional(&store.pool).await?.flatten()))
}
