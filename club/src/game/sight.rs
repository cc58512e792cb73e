//! Who may see a game.

use super::{Game, votes};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};

impl Caller {
    /// Their own games in this club, or in a direct message all their own; any that is posted in
    /// this channel; and those of channels that they may view. Their own need no word from the platform.
    pub async fn may_see(&self, tx: &mut Tx, game: &Game) -> Answer<bool> {
        let is_own = game.color_of(self.player.id).is_some();
        if self.place.club.is_none() && game.voters().is_some() {
            return Ok(votes::is_admitted(tx, game, self.player.id).await?);
        }
        let is_at_home = self.place.club == game.club || game.kind.is_between_clubs();
        if self.place.club.is_none() || is_own && is_at_home {
            return Ok(is_own);
        }
        if game.learner().is_some() && !is_own {
            // A practice game is private, except to those who are reading its posts.
            let is_posted_here = game.seats.0.iter().any(|seat| seat.place == self.place.id);
            return Ok(is_posted_here && self.is_in_channel);
        }
        if is_own || self.is_in_channel {
            for seat in &game.seats.0 {
                if tx.place(seat.place).await?.channel() == self.place.channel() {
                    return Ok(true);
                }
            }
        }
        for thread in tx.threads_of(game.number).await? {
            let began_here = thread.channel() == self.place.channel();
            if is_own && began_here || self.may_view(tx, thread.channel()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
