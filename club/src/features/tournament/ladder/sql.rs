use sqlx::{query, query_scalar};

use crate::core::store::{Result, Tx};
use crate::core::{PlaceId, Time, TournamentId};

pub async fn start(tx: &mut Tx, ladder: TournamentId) -> Result<()> {
    let query = query!(
        "UPDATE tournaments SET state = 'running', starts_at = app_now(), sinks_at = app_now() + interval '168 hours'
         WHERE number = $1",
        ladder.0,
    );
    query.execute(tx.db()).await.map(drop)
}

pub async fn put_at_the_bottom(
    tx: &mut Tx,
    ladder: TournamentId,
    seed: usize,
    channel: PlaceId,
) -> Result<()> {
    let query = query!(
        "UPDATE entrants SET place_id = $3, withdrawn = false, joined_at = app_now(),
             rung = (SELECT max(rung) + 1 FROM entrants WHERE tournament_number = $1)
         WHERE tournament_number = $1 AND seed = $2",
        ladder.0,
        seed as i32,
        channel.0,
    );
    query.execute(tx.db()).await.map(drop)
}

/// `seeds` are from the top.
pub async fn save_rungs(tx: &mut Tx, ladder: TournamentId, seeds: &[usize]) -> Result<()> {
    let seeds: Vec<i32> = seeds.iter().map(|&seed| seed as i32).collect();
    let query = query!(
        "UPDATE entrants SET rung = array_position($2, seed) WHERE tournament_number = $1 AND seed = ANY($2)",
        ladder.0,
        &seeds,
    );
    query.execute(tx.db()).await.map(drop)
}

pub async fn end_of_last_match(
    tx: &mut Tx,
    ladder: TournamentId,
    challenger: usize,
    defender: usize,
) -> Result<Option<Time>> {
    let query = query_scalar!(
        "SELECT max(ended_at) FROM fixtures JOIN games ON number IN (first_game, second_game)
         WHERE fixtures.tournament_number = $1 AND first_seed = $2 AND second_seed = $3",
        ladder.0,
        challenger as i32,
        defender as i32,
    );
    query.fetch_one(tx.db()).await
}

/// Says whether another week is over. The weeks of an outage count as one.
pub async fn take_week(tx: &mut Tx, ladder: TournamentId) -> Result<bool> {
    let query = query!(
        "UPDATE tournaments SET sinks_at = $2::timestamptz + interval '168 hours'
         WHERE number = $1 AND sinks_at <= $2 AND has_come(sinks_at, place_id)",
        ladder.0,
        tx.now,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

/// Those who have since then not joined, had a match or been on vacation.
pub async fn idle_seeds(tx: &mut Tx, ladder: TournamentId, since: Time) -> Result<Vec<usize>> {
    let query = query_scalar!(
        r#"SELECT seed AS "seed!" FROM entrants JOIN players ON players.id = player_id
           WHERE tournament_number = $1 AND NOT withdrawn AND joined_at < $2
               AND coalesce((vacation -> 'absences' -> -1 ->> 'until')::timestamptz < $2, true)
               AND NOT EXISTS (SELECT FROM games WHERE games.tournament_number = $1 AND player_id IN (white_id, black_id)
                                   AND coalesce(ended_at >= $2, true))"#,
        ladder.0,
        since,
    );
    Ok(query.fetch_all(tx.db()).await?.into_iter().map(|seed| seed as usize).collect())
}
