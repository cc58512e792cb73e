use sqlx::query_scalar;

use crate::core::store::{Result, Tx};
use crate::core::{ClubId, PlayerId};

/// Those against the computer, or those against people.
pub async fn count_running_games(tx: &mut Tx, player: PlayerId, is_practice: bool) -> Result<i64> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games
           WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL AND (level IS NOT NULL) = $2"#,
        player.0,
        is_practice,
    );
    query.fetch_one(tx.db()).await
}

pub async fn count_open_challenges(tx: &mut Tx, challenger: PlayerId) -> Result<i64> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM challenges
           WHERE challenger_id = $1 AND state = 'open' AND expires_at > app_now()"#,
        challenger.0,
    );
    query.fetch_one(tx.db()).await
}

pub async fn count_open_tournaments(tx: &mut Tx, creator: PlayerId, club: ClubId) -> Result<i64> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM tournaments JOIN places ON id = place_id
           WHERE creator_id = $1 AND club_id = $2 AND (state = 'open' OR state = 'running' AND system = 'ladder')"#,
        creator.0,
        club.0,
    );
    query.fetch_one(tx.db()).await
}
