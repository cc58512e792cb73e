//! Other people's games in a club. Practice games are nobody else's business.

use crate::button::Listing;
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, PlaceId, PlayerId};
use crate::game::{Game, fetch_games};

/// Whose games they are, and whether they are finished.
fn filter(listing: Listing) -> (Option<PlayerId>, bool) {
    match listing {
        Listing::Club => (None, false),
        Listing::Running(player) => (Some(player), false),
        Listing::Finished(player) => (Some(player), true),
    }
}

/// The channels in which these games began.
pub async fn channels(tx: &mut Tx, club: ClubId, listing: Listing) -> Result<Vec<PlaceId>> {
    let (player, is_finished) = filter(listing);
    let query = sqlx::query_scalar!(
        r#"SELECT DISTINCT parent_id AS "channel!: PlaceId" FROM games JOIN places ON game_number = number
           WHERE games.club_id = $1 AND (level IS NULL OR origin = 'vote') AND (ended_at IS NOT NULL AND $3 OR ended_at IS NULL AND NOT $3)
               AND ($2::bigint IS NULL OR white_id = $2 OR black_id = $2)"#,
        club.0,
        player as _,
        is_finished,
    );
    query.fetch_all(tx.db()).await
}

/// Those that began in these channels, newest first.
pub async fn games(
    tx: &mut Tx,
    club: ClubId,
    listing: Listing,
    channels: &[PlaceId],
    skip: i64,
    most: i64,
) -> Result<Vec<Game>> {
    let (player, is_finished) = filter(listing);
    fetch_games!(
        tx,
        "WHERE club_id = $1 AND (level IS NULL OR origin = 'vote') AND (ended_at IS NOT NULL) = $3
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
