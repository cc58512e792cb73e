//! Other people's games in a club. Practice games are nobody else's business.

use crate::core::command::Shelf;
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, PlaceId, PlayerId};
use crate::game::{Game, fetch_games};

/// Whose games they are, and whether they are finished.
fn filter(shelf: Shelf) -> (Option<PlayerId>, bool) {
    match shelf {
        Shelf::Club => (None, false),
        Shelf::Running(player) => (Some(player), false),
        Shelf::Finished(player) => (Some(player), true),
    }
}

/// The channels in which these games began.
pub async fn channels(tx: &mut Tx, club: ClubId, shelf: Shelf) -> Result<Vec<PlaceId>> {
    let (player, is_finished) = filter(shelf);
    let query = sqlx::query_scalar!(
        r#"SELECT DISTINCT parent_id AS "channel!: PlaceId" FROM games JOIN places ON game_number = number
           WHERE games.club_id = $1 AND level IS NULL AND (ended_at IS NOT NULL) = $3
               AND ($2::bigint IS NULL OR white_id = $2 OR black_id = $2)"#,
        club.0,
        player as _,
        is_finished,
    );
    query.fetch_all(tx.db().await?).await
}

/// Those that began in these channels, newest first.
pub async fn games(
    tx: &mut Tx,
    club: ClubId,
    shelf: Shelf,
    channels: &[PlaceId],
    skip: i64,
    most: i64,
) -> Result<Vec<Game>> {
    let (player, is_finished) = filter(shelf);
    fetch_games!(
        tx,
        "WHERE club_id = $1 AND level IS NULL AND (ended_at IS NOT NULL) = $3
             AND ($2::bigint IS NULL OR white_id = $2 OR black_id = $2)
             AND EXISTS (SELECT FROM places WHERE game_number = number AND parent_id = ANY($4))
         ORDER BY ended_at DESC, number DESC OFFSET $5 LIMIT $6",
        club.0,
        player as _,
        is_finished,
        channels as _,
        skip,
        most,
    )
}
