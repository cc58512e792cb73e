//! The job that starts tournaments on their date, and moves them on after a result.
//!
//! A game's own transaction never touches its tournament. This looks at the results afterwards and
//! does whatever follows from them, so a restart at any point loses nothing.

use std::time::Duration;

use sqlx::{query, query_scalar};

use super::{Stage, entries, ladder, rounds, season, sql, wording};
use crate::core::store::{News, Result, SWEEP, Store, Tx, wait_of};
use crate::core::{Platform, TournamentId};
use crate::message::Text;

pub async fn due_in(store: &Store, platform: Platform) -> Result<Option<Duration>> {
    if !with_news(store, platform).await?.is_empty() {
        return Ok(Some(Duration::ZERO));
    }
    let query = query_scalar!(
        "SELECT date_part('epoch', min(due) - app_now()) FROM (
             SELECT starts_at AS due, place_id FROM tournaments WHERE state = 'open' AND starts_at < app_now() + $2
             UNION ALL
             SELECT sinks_at, place_id FROM tournaments WHERE state = 'running' AND sinks_at < app_now() + $2) dated
         WHERE (SELECT platform FROM places WHERE id = place_id) = $1",
        platform.id(),
        SWEEP as _,
    );
    Ok(wait_of(query.fetch_optional(&store.pool).await?.flatten()))
}

pub async fn tick(store: &Store, platform: Platform) -> Result<()> {
    // One that fails must not hold up the others.
    let mut outcome = Ok(());
    for number in with_news(store, platform).await? {
        outcome = react(store, number).await.and(outcome);
    }
    outcome
}

/// Finds the results that came with no mark, as from an edit by hand.
pub async fn mark_missed_news(store: &Store) -> Result<()> {
    let query = query!(
        "UPDATE entrants SET is_news = true WHERE id IN (
             SELECT (SELECT min(id) FROM entrants WHERE tournament_number = t.number)
             FROM tournaments t WHERE state = 'running' AND progress <>
                 (SELECT count(*) FROM games WHERE tournament_number = t.number AND ended_at IS NOT NULL)
                 + (SELECT count(*) FROM entrants WHERE tournament_number = t.number AND withdrawn))"
    );
    query.execute(&store.pool).await?;
    store.spread(News::Changes);
    Ok(())
}

async fn react(store: &Store, number: TournamentId) -> Result<()> {
    let mut tx = store.begin().await?;
    sql::lock(&mut tx, number).await?;
    let has_moved_on = take_news(&mut tx, number).await?;
    // Read again, so that it has every result whose news was taken.
    let mut tournament = sql::lock(&mut tx, number).await?;
    let is_due = is_due(&mut tx, number).await?;
    match tournament.stage {
        Stage::Running if tournament.is_ladder() => ladder::advance(&mut tx, tournament).await?,
        Stage::Running if has_moved_on => {
            rounds::advance(&mut tx, &mut tournament, Text::default()).await?;
        }
        Stage::Open if is_due && tournament.entrants.len() >= 2 => {
            rounds::start(&mut tx, &tournament).await?;
        }
        Stage::Open if is_due => {
            tournament.stage = Stage::Cancelled;
            sql::save(&mut tx, &tournament).await?;
            entries::publish(&mut tx, &tournament).await?;
            rounds::announce(&mut tx, &tournament, &wording::called_off(&tournament)).await?;
            season::announce_next(&mut tx, &tournament).await?;
        }
        _ => return tx.commit_quietly().await,
    }
    tx.commit().await
}

/// Says whether there is a result or a withdrawal that no command has acted on meanwhile.
async fn take_news(tx: &mut Tx, number: TournamentId) -> Result<bool> {
    let query = query_scalar!(
        r#"WITH results AS (UPDATE games SET is_news = false WHERE number = ANY(ARRAY(
                                SELECT number FROM games WHERE tournament_number = $1 AND is_news FOR NO KEY UPDATE SKIP LOCKED))),
                withdrawals AS (UPDATE entrants SET is_news = false WHERE tournament_number = $1 AND is_news)
           SELECT progress <> (SELECT count(*) FROM games WHERE tournament_number = $1 AND ended_at IS NOT NULL)
                            + (SELECT count(*) FROM entrants WHERE tournament_number = $1 AND withdrawn) AS "has_moved_on!"
           FROM tournaments WHERE number = $1"#,
        number.0,
    );
    query.fetch_one(tx.db()).await
}

/// A date waits for the joins that were sent before it, and for a clock that can be trusted.
async fn is_due(tx: &mut Tx, number: TournamentId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT has_come(starts_at, place_id) AND starts_at <= $2 AS "is_due!" FROM tournaments WHERE number = $1"#,
        number.0,
        tx.now,
    );
    query.fetch_one(tx.db()).await
}

/// The tournaments on a platform whose date has come, or in which a game has ended or a player has withdrawn.
async fn with_news(store: &Store, platform: Platform) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT number FROM tournaments WHERE (SELECT platform FROM places WHERE id = place_id) = $1 AND number = ANY(ARRAY(
             SELECT number FROM tournaments WHERE state = 'open' AND starts_at <= app_now() AND has_come(starts_at, place_id)
             UNION ALL SELECT number FROM tournaments WHERE state = 'running' AND sinks_at <= app_now() AND has_come(sinks_at, place_id)
             UNION ALL SELECT tournament_number FROM games WHERE is_news
             UNION ALL SELECT tournament_number FROM entrants WHERE is_news))",
        platform.id(),
    );
    query.fetch_all(&store.pool).await
}
