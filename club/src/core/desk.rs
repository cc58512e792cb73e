//! The private board that a player has open, so that a typed move can be played on it.

use chaughts_rules::{Position, Variant};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::store::{Result, Store, Tx};
use super::{Caller, PlaceId, Platform};
use crate::button::Opened;
use crate::message::Audience;

/// Stored with the player: a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub board: Opened,
    variant: Variant,
    fen: String,
    /// Where they see it. With none, in a direct chat.
    place: Option<PlaceId>,
    /// Whether they have solved it, or turned to a game. Then only a move that is legal on it can be for it.
    pub is_set_aside: bool,
}

impl Desk {
    pub fn position(&self) -> Option<Position> {
        Position::from_fen(self.variant, &self.fen).ok()
    }
}

impl Caller {
    /// Their open board, if this is where they see it.
    pub fn desk_here(&self) -> Option<&Desk> {
        let here = self.place.club.map(|_| self.place.id);
        self.desk.as_ref().filter(|desk| desk.place == here)
    }
}

impl Store {
    /// The board that someone has open in a channel, and has not put aside.
    pub(crate) async fn desk_in(
        &self,
        platform: Platform,
        account: &str,
        channel: &str,
    ) -> Result<Option<Desk>> {
        let query = sqlx::query!(
            "SELECT desk, places.id FROM players JOIN accounts ON player_id = players.id JOIN places USING (platform)
             WHERE platform = $1 AND accounts.external_id = $2 AND places.external_id = $3",
            platform.id(),
            account,
            channel,
        );
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        Ok(row
            .desk
            .map(|desk| desk.0)
            .filter(|desk| desk.place == Some(row.id) && !desk.is_set_aside))
    }
}

impl Tx {
    pub(crate) async fn open_desk(
        &mut self,
        caller: &Caller,
        board: Opened,
        position: &Position,
        audience: Audience,
    ) -> Result<()> {
        let is_sent_away = audience == Audience::Secret && caller.is_overheard;
        let place = caller.place.club.filter(|_| !is_sent_away).map(|_| caller.place.id);
        let desk = Desk {
            board,
            variant: position.variant(),
            fen: position.to_string(),
            place,
            is_set_aside: false,
        };
        self.set_desk(caller, Some(desk)).await
    }

    pub(crate) async fn set_desk_aside(&mut self, caller: &Caller) -> Result<Option<Desk>> {
        let desk = caller.desk.clone().map(|desk| Desk { is_set_aside: true, ..desk });
        self.set_desk(caller, desk.clone()).await.map(|()| desk)
    }

    pub(crate) async fn set_desk(&mut self, caller: &Caller, desk: Option<Desk>) -> Result<()> {
        if desk == caller.desk {
            return Ok(());
        }
        let query = sqlx::query!(
            "UPDATE players SET desk = $2 WHERE id = $1",
            caller.player.id.0,
            desk.map(Json) as _,
        );
        query.execute(self.db()).await.map(drop)
    }
}
