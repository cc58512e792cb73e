//! The secrets by which a browser is known. Only their hashes are stored.

use sha2::{Digest, Sha256};
use sqlx::query;

use super::store::{Error, Result, Store, Tx};
use super::{PlaceId, Platform, PlayerId};
use crate::message::one_line;

pub const LINK_MINUTES: i32 = 10;
pub const COOKIE_DAYS: i32 = 30;

pub(crate) fn new_secret() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| Error::Io(error.into()))?;
    Ok(hex::encode(bytes))
}

pub(crate) fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

impl Store {
    /// Made only when its message is sent, so that no stored message holds it.
    pub(crate) async fn new_sign_in_link(
        &self,
        player: PlayerId,
        place: PlaceId,
    ) -> Result<String> {
        let secret = new_secret()?;
        let query = query!(
            "INSERT INTO sign_ins (player_id, place_id, hash, is_link, expires_at)
             SELECT player_id, $2, $3, true, app_now() + make_interval(mins => $4) FROM accounts WHERE player_id = $1 LIMIT 1",
            player.0,
            place.0,
            hash(&secret),
            LINK_MINUTES,
        );
        query.execute(&self.pool).await.map(|_| secret)
    }

    /// Keeps what a server or room is called, for the web board to show.
    pub async fn name_club(&self, platform: Platform, club: &str, name: &str) -> Result<()> {
        let query = query!(
            "UPDATE clubs SET name = left($3, 100) WHERE platform = $1 AND external_id = $2",
            platform.id(),
            club,
            one_line(name),
        );
        query.execute(&self.pool).await.map(drop)
    }
}

impl Tx {
    /// Ends all of the player's cookies and unused links.
    pub(crate) async fn sign_out(&mut self, player: PlayerId) -> Result<()> {
        let query = query!("DELETE FROM sign_ins WHERE player_id = $1", player.0);
        query.execute(self.db()).await.map(drop)
    }
}
