//! The one post with which the bot introduces itself to a club.

use sqlx::{query, query_scalar};

use super::wording;
use crate::core::store::{Result, Store, Tx};
use crate::core::{Answer, Caller, ClubId, Language, Platform, Stop, Time};

/// For a platform that names every server at each connection. One that the bot had joined before it
/// could welcome anyone is not new.
pub async fn is_due(
    store: &Store,
    platform: Platform,
    club: &str,
    joined_at: Time,
) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT NOT EXISTS (SELECT FROM platforms WHERE platform = $1 AND welcomes_from > $3)
               AND NOT EXISTS (SELECT FROM clubs WHERE platform = $1 AND external_id = $2 AND is_welcomed) AS "is_due!""#,
        platform.id(),
        club,
        joined_at,
    );
    query.fetch_one(&store.pool).await
}

/// `club` and `channel` are the platform's ids.
pub async fn post(
    store: &Store,
    platform: Platform,
    club: &str,
    channel: &str,
    language: Option<Language>,
) -> Result<()> {
    let mut tx = store.begin().await?;
    let place = tx.place_for(platform, Some(club), channel).await?;
    if let Some(club) = place.home_club()
        && take_turn(&mut tx, club).await?
    {
        let mut welcome = wording::welcome(platform);
        welcome.language = language;
        tx.post(place.id, &welcome).await?;
    }
    tx.commit().await
}

/// For a platform where the bot is invited by somebody.
pub(super) async fn answer_invitation(tx: &mut Tx, caller: &Caller) -> Answer {
    match caller.place.home_club() {
        None => Ok(wording::greeting().into()),
        Some(club) if take_turn(tx, club).await? => {
            Ok(wording::welcome(caller.place.platform).into())
        }
        Some(_) => Err(Stop::Ignored),
    }
}

/// Marks the club as welcomed, and says whether it had neither a welcome nor a game before.
async fn take_turn(tx: &mut Tx, club: ClubId) -> Result<bool> {
    let query = query!(
        r#"UPDATE clubs SET is_welcomed = true WHERE id = $1 AND NOT is_welcomed
           RETURNING EXISTS (SELECT FROM places WHERE club_id = $1 AND game_number IS NOT NULL) AS "has_games!""#,
        club.0,
    );
    Ok(query.fetch_optional(tx.db()).await?.is_some_and(|row| !row.has_games))
}
