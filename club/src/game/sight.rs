//! Who may see a game.

use super::Game;
use crate::core::store::Tx;
use crate::core::{Answer, Caller};

impl Caller {
    /// Their own games in this club, or in a direct message all their own; any that is posted in
    /// this channel; and those of channels that they may view.
    pub async fn may_see(&self, tx: &mut Tx, game: &Game) -> Answer<bool> {
        let is_own = game.color_of(self.player.id).is_some();
        if self.place.club.is_none() || is_own && self.place.club == game.club {
            return Ok(is_own);
        }
        for seat in game.seats.0.iter().filter(|_| !self.is_browser) {
            if tx.place(seat.place).await?.channel() == self.place.channel() {
                return Ok(true);
            }
        }
        for thread in tx.threads_of(game.number).await? {
            if self.may_view(tx, thread.channel()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
