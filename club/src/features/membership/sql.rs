//! A club's settings and members, bars and blocks.

use sqlx::types::Json;
use sqlx::{query, query_scalar};

use super::ClubSettings;
use crate::core::store::{Result, Tx};
use crate::core::{ClubId, Place, PlayerId};

pub async fn club_settings(tx: &mut Tx, club: ClubId) -> Result<ClubSettings> {
    let query = query_scalar!("SELECT settings FROM clubs WHERE id = $1", club.0);
    Ok(query.fetch_one(tx.db()).await?.0)
}

pub async fn save_club_settings(tx: &mut Tx, club: ClubId, settings: &ClubSettings) -> Result<()> {
    let query = query!("UPDATE clubs SET settings = $2 WHERE id = $1", club.0, Json(settings) as _);
    query.execute(tx.db()).await.map(drop)
}

/// Up to two people who have played, challenged, entered an event or been barred in the club, with this name or account.
pub async fn members_named(tx: &mut Tx, club: ClubId, name: &str) -> Result<Vec<PlayerId>> {
    let query = query_scalar!(
        "SELECT DISTINCT id FROM players JOIN accounts ON player_id = id
         WHERE lower($2) IN (lower(name), lower(external_id)) AND is_known_in($1, id) LIMIT 2",
        club.0,
        name,
    );
    query.fetch_all(tx.db()).await
}

/// A linked room keeps its own bars, and has those of the club that it has joined.
pub async fn is_barred(tx: &mut Tx, place: &Place, player: PlayerId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM bars JOIN places ON bars.club_id IN (places.club_id, own_club_id)
                          WHERE player_id = $2 AND id = $1) AS "is_barred!""#,
        place.channel().0,
        player.0,
    );
    query.fetch_one(tx.db()).await
}

/// Barring also ends the player's open challenges, searches, invitations and sign-ins from there.
pub async fn set_barred(
    tx: &mut Tx,
    club: ClubId,
    player: PlayerId,
    is_barred: bool,
) -> Result<()> {
    let query = if is_barred {
        query!(
            "WITH cancelled AS (
                 UPDATE challenges SET state = 'cancelled' WHERE challenger_id = $2 AND state = 'open'
                 AND (SELECT $1 IN (club_id, own_club_id) FROM places WHERE id = channel_of(place_id))),
                  searching AS (DELETE FROM searches USING places
                            WHERE player_id = $2 AND places.id = place_id AND $1 IN (club_id, own_club_id)),
             inviting AS (DELETE FROM invitations USING places WHERE player_id = $2 AND invitations.game_number IS NULL
                              AND places.id = place_id AND $1 IN (club_id, own_club_id)),
             signed_out AS (DELETE FROM sign_ins USING places
                                 WHERE player_id = $2 AND places.id = place_id AND $1 IN (club_id, own_club_id))
             INSERT INTO bars (club_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            club.0, player.0,
        )
    } else {
        query!("DELETE FROM bars WHERE club_id = $1 AND player_id = $2", club.0, player.0)
    };
    query.execute(tx.db()).await.map(drop)
}

pub async fn has_blocked(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM blocks WHERE player_id = $1 AND blocked_id = $2) AS "has_blocked!""#,
        player.0,
        other.0,
    );
    query.fetch_one(tx.db()).await
}

/// Blocking also declines the other's open challenges to the player.
pub async fn set_blocked(
    tx: &mut Tx,
    player: PlayerId,
    other: PlayerId,
    is_blocked: bool,
) -> Result<()> {
    let query = if is_blocked {
        query!(
            "WITH declined AS (
                 UPDATE challenges SET state = 'declined' WHERE state = 'open' AND challenger_id = $2 AND opponent_id = $1)
             INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            player.0, other.0,
        )
    } else {
        query!("DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2", player.0, other.0)
    };
    query.execute(tx.db()).await.map(drop)
}

pub async fn is_known_in(tx: &mut Tx, club: ClubId, player: PlayerId) -> Result<bool> {
    let query = query_scalar!(r#"SELECT is_known_in($1, $2) AS "is_known!""#, club.0, player.0);
    query.fetch_one(tx.db()).await
}
