//! The job that starts tournaments on their date, and moves them on after a result.
//!
//! A game's own transaction never touches its tournament. This looks at the results afterwards and
//! does whatever follows from them, so a restart at any point loses nothing.

use sqlx::query_scalar;

use super::{Stage, entries, rounds, season, sql, wording};
use crate::core::store::{Result, Store, Tx};
use crate::core::{Platform, TournamentId};
use crate::message::Text;

pub async fn tick(store: &Store, platform: Platform) -> Result<()> {
    // One that fails must not hold up the others.
    let mut outcome = Ok(());
    for number in with_news(store, platform).await? {
        outcome = react(store, number).await.and(outcome);
    }
    outcome
}

async fn react(store: &Store, number: TournamentId) -> Result<()> {
    let mut tx = store.begin().await?;
    let mut tournament = sql::lock(&mut tx, number).await?;
    let is_due = is_due(&mut tx, number).await?;
    match tournament.stage {
        Stage::Running => rounds::advance(&mut tx, &mut tournament, Text::default()).await?,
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
        _ => {}
    }
    tx.commit().await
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

/// The tournaments on a platform that are due to start, or in which a game has ended or a player has withdrawn.
async fn with_news(store: &Store, platform: Platform) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT number FROM tournaments t JOIN places ON id = place_id
         WHERE platform = $1 AND (state = 'open' AND starts_at <= app_now() AND has_come(starts_at, place_id)
             OR state = 'running' AND progress <>
             (SELECT count(*) FROM games WHERE tournament_number = t.number AND ended_at IS NOT NULL)
             + (SELECT count(*) FROM entrants WHERE tournament_number = t.number AND withdrawn))",
        platform.id(),
    );
    query.fetch_all(&store.pool).await
}
