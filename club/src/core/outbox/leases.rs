//! Taking posts out of the outbox, one place at a time.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::types::Json;
use sqlx::{Postgres, query, query_scalar};

use crate::core::store::{Result, Store, interval, wait_of};
use crate::core::{Known, Place, PlaceId, Platform, PlayerId};
use crate::message::Message;

/// The database takes any longer wait for the work of a wrong clock.
const LONGEST_HOLD: Duration = Duration::from_hours(1);
const LARGE_BYTES: i32 = 8000;
/// So many answers in a row to one player are a flood, which other posts do not wait for.
const FLOOD: i64 = 3;

/// The right to deliver to one place, until it lapses or another lease replaces it.
pub struct Lease {
    pub place: Place,
    serial: i64,
    /// How many sends here have failed in a row.
    pub failures: i32,
    /// The oldest waiting post, if it came with the lease.
    first: Option<Pending>,
}

pub struct Pending {
    pub id: i64,
    pub key: String,
    pub message: Message,
    pub opens: Option<PlaceId>,
    /// Set if the post is out and only its thread is still to be opened.
    pub posted_id: Option<String>,
    /// Whether it has waited for minutes.
    pub is_late: bool,
    /// Whether it holds a file that may take megabytes.
    pub is_large: bool,
    /// Some of the players that it may name.
    pub known: Vec<Known>,
}

#[derive(Default)]
pub struct Sent {
    /// Whether the lease stands, for another post.
    pub has_more: bool,
    /// The earlier posts on the same topic, by their places and the platform's ids.
    pub outdated: Vec<(PlaceId, String)>,
}

/// Leases places. It keeps its connection between calls, since giving one back costs a round trip.
#[derive(Default)]
pub struct Leaser(Option<PoolConnection<Postgres>>);

impl Leaser {
    /// Leases up to `most` places with posts waiting, those that have waited longest first.
    pub async fn lease(
        &mut self,
        store: &Store,
        platform: Platform,
        most: usize,
        term: Duration,
    ) -> Result<Vec<Lease>> {
        let mut connection = match self.0.take() {
            Some(connection) => connection,
            None => store.pool.acquire().await?,
        };
        // With a plain join, the planner may read every place of the platform. If another lease has come
        // and gone since this statement began, the post that it sees may have been sent, so is left out.
        let query = query!(
            r#"WITH leased AS (
                   UPDATE places SET lease = lease + 1, busy_until = app_now() + $3 WHERE id = ANY(ARRAY(
                       SELECT id
                       FROM (SELECT place_id FROM outbox WHERE state = 'pending' GROUP BY 1 ORDER BY min(id)) waiting,
                       LATERAL (SELECT id FROM places WHERE id = place_id AND platform = $1 AND external_id IS NOT NULL
                                AND NOT closed AND is_free(busy_until) FOR NO KEY UPDATE SKIP LOCKED) free
                       LIMIT $2))
                   RETURNING id, kind, external_id, club_id, parent_id, game_number, linked_id, own_club_id, lease, failures)
               SELECT leased.id AS "id!", kind AS "kind!", external_id, club_id, parent_id, leased.game_number,
                      linked_id, own_club_id, lease AS "lease!", failures AS "failures!",
                      post.id AS "post!", replace(key::text, '-', '') AS "key!", opens_place_id, posted_id,
                      created_at < app_now() - interval '5 minutes' AS "is_late!",
                      CASE WHEN pg_column_size(message) <= $4 AND lease = 1 + (SELECT lease FROM places WHERE id = leased.id)
                           THEN message::text END AS message,
                      (SELECT json_agg(json_build_object('id', players.id, 'name', name, 'level', players.level, 'account', a.external_id))
                       FROM games JOIN players ON players.id IN (white_id, black_id)
                       LEFT JOIN accounts a ON player_id = players.id AND a.platform = $1
                       WHERE number = post.game_number) AS "known: Json<Vec<Known>>"
               FROM leased, LATERAL (
                   SELECT id, key, game_number, message, opens_place_id, posted_id, created_at FROM outbox
                   WHERE place_id = leased.id AND state = 'pending' ORDER BY id LIMIT 1) post"#,
            platform.id(),
            most as i64,
            term as _,
            LARGE_BYTES,
        );
        let rows = query.fetch_all(&mut *connection).await?;
        self.0 = Some(connection);
        let leases = rows.into_iter().map(|row| Lease {
            place: Place {
                id: row.id,
                platform,
                kind: row.kind,
                external_id: row.external_id,
                club: row.club_id,
                parent: row.parent_id,
                game: row.game_number,
                closed: false,
                linked: row.linked_id,
                own_club: row.own_club_id,
            },
            serial: row.lease,
            failures: row.failures,
            // One that cannot be read must fail its own place only, so that is left to `next_post`.
            first: row.message.and_then(|json| serde_json::from_str(&json).ok()).map(|message| {
                Pending {
                    id: row.post,
                    key: row.key,
                    message,
                    opens: row.opens_place_id,
                    posted_id: row.posted_id,
                    is_late: row.is_late,
                    is_large: false,
                    known: row.known.unwrap_or_default().0,
                }
            }),
        });
        Ok(leases.collect())
    }
}

impl Store {
    /// How long it is until a place with waiting posts is free, whoever holds it now.
    pub(crate) async fn next_post_in(&self, platform: Platform) -> Result<Option<Duration>> {
        let query = query_scalar!(
            "SELECT date_part('epoch', min(greatest(busy_until, app_now())) - app_now())
             FROM (SELECT DISTINCT place_id FROM outbox WHERE state = 'pending') waiting,
             LATERAL (SELECT busy_until FROM places WHERE id = place_id AND platform = $1
                      AND external_id IS NOT NULL AND NOT closed AND busy_until < 'infinity' LIMIT 1) place",
            platform.id(),
        );
        query.fetch_one(&self.pool).await.map(wait_of)
    }

    /// The post to send next, unless the lease was lost or it is large and may not be. That is the
    /// place's oldest, or the first one behind a flood.
    pub(crate) async fn next_post(
        &self,
        lease: &mut Lease,
        may_be_large: bool,
    ) -> Result<Option<Pending>> {
        let oldest = match lease.first.take() {
            Some(first) => Some(first),
            None => self.waiting_post(lease, None, may_be_large).await?,
        };
        let Some(oldest) = oldest else { return Ok(None) };
        let Some(player) = oldest.message.envelope.answered_player() else {
            return Ok(Some(oldest));
        };
        let Some(other) = self.post_behind_flood(lease.place.id, player).await? else {
            return Ok(Some(oldest));
        };
        Ok(self.waiting_post(lease, Some(other), may_be_large).await?.or(Some(oldest)))
    }

    /// The oldest waiting post that does not answer this player, if a flood is ahead of it.
    async fn post_behind_flood(&self, place: PlaceId, player: PlayerId) -> Result<Option<i64>> {
        let query = query_scalar!(
            "SELECT id FROM (
                 SELECT id FROM outbox WHERE place_id = $1 AND state = 'pending'
                     AND answered_player IS DISTINCT FROM $2
                 ORDER BY id LIMIT 1) other
             WHERE $3 <= (SELECT count(*) FROM outbox WHERE place_id = $1 AND state = 'pending' AND id < other.id)",
            place.0,
            player.0,
            FLOOD,
        );
        query.fetch_optional(&self.pool).await
    }

    /// The one with this id or, with none, the oldest.
    async fn waiting_post(
        &self,
        lease: &Lease,
        id: Option<i64>,
        may_be_large: bool,
    ) -> Result<Option<Pending>> {
        let query = query!(
            r#"SELECT id, replace(key::text, '-', '') AS "key!", message, opens_place_id, posted_id,
                      created_at < app_now() - interval '5 minutes' AS "is_late!",
                      pg_column_size(message) > $4 AS "is_large!"
               FROM outbox WHERE id = coalesce($5, (SELECT min(id) FROM outbox WHERE place_id = $1 AND state = 'pending'))
                   AND place_id = $1 AND state = 'pending'
                   AND EXISTS (SELECT FROM places WHERE id = $1 AND lease = $2 AND NOT closed)
                   AND ($3 OR pg_column_size(message) <= $4)"#,
            lease.place.id.0,
            lease.serial,
            may_be_large,
            LARGE_BYTES,
            id,
        );
        Ok(query.fetch_optional(&self.pool).await?.map(|row| Pending {
            id: row.id,
            key: row.key,
            message: row.message.0,
            opens: row.opens_place_id,
            posted_id: row.posted_id,
            is_late: row.is_late,
            is_large: row.is_large,
            known: Vec::new(),
        }))
    }

    /// Returns whether the lease still stands.
    pub(crate) async fn renew(&self, lease: &Lease, term: Duration) -> Result<bool> {
        let query = query!(
            "UPDATE places SET busy_until = app_now() + $3 WHERE id = $1 AND lease = $2 AND isfinite(busy_until)",
            lease.place.id.0,
            lease.serial,
            term as _,
        );
        Ok(query.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// The platform's id for the post on a topic, unless it was never sent or is long gone.
    pub(crate) async fn posted_on(&self, topic: Option<&str>) -> Result<Option<String>> {
        let query = query!("SELECT posted_id FROM outbox WHERE topic = $1", topic);
        Ok(query.fetch_optional(&self.pool).await?.and_then(|row| row.posted_id))
    }

    /// Records the platform's id for a post whose thread is still to be opened.
    pub(crate) async fn mark_posted(&self, post: i64, posted_id: &str) -> Result<()> {
        let query = query!("UPDATE outbox SET posted_id = $2 WHERE id = $1", post, posted_id);
        query.execute(&self.pool).await.map(drop)
    }

    /// Completes a post, whose text then goes. If another is waiting, this renews the lease;
    /// otherwise it ends it.
    pub(crate) async fn mark_sent(
        &self,
        lease: &Lease,
        post: i64,
        posted_id: &str,
        topic: Option<&str>,
        term: Duration,
    ) -> Result<Sent> {
        let query = query!(
            r#"WITH sent AS (UPDATE outbox SET posted_id = $4, state = 'sent', topic = $6, message = 'null',
                                 answered_player = NULL, players = '{}', waiting_topic = NULL WHERE id = $3),
                    outdated AS (UPDATE outbox SET topic = NULL WHERE topic = $6 AND id <> $3 RETURNING place_id, posted_id)
               UPDATE places SET failures = 0, busy_until = CASE
                   WHEN EXISTS (SELECT FROM outbox WHERE place_id = $1 AND state = 'pending' AND id <> $3)
                   THEN app_now() + $5 ELSE '-infinity' END
               WHERE id = $1 AND lease = $2
               RETURNING isfinite(busy_until) AS "has_more!",
                   (SELECT json_agg(json_build_array(place_id, posted_id)) FROM outdated)
                       AS "outdated: Json<Vec<(PlaceId, String)>>""#,
            lease.place.id.0,
            lease.serial,
            post,
            posted_id,
            term as _,
            topic,
        );
        let row = query.fetch_optional(&self.pool).await?;
        Ok(row.map_or_else(Sent::default, |row| Sent {
            has_more: row.has_more,
            outdated: row.outdated.unwrap_or_default().0,
        }))
    }

    /// Ends a lease. After a failure, `wait` holds the place back.
    pub(crate) async fn release(&self, lease: &Lease, wait: Duration) -> Result<()> {
        let query = query!(
            "UPDATE places SET busy_until = app_now() + $3, failures = $4, lease = lease + 1 WHERE id = $1 AND lease = $2",
            lease.place.id.0,
            lease.serial,
            interval(wait.min(LONGEST_HOLD)) as _,
            lease.failures,
        );
        query.execute(&self.pool).await.map(drop)
    }
}
