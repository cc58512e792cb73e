//! What a player has waiting, before they start something new.

use crate::core::store::Tx;
use crate::core::{Answer, Caller, Time};
use crate::game::{self, Game};
use crate::invitation::{self, Invitation};
use crate::pool::{self, Search};

pub struct Door {
    /// The games here in which it is their move, the most urgent first.
    pub waiting: Vec<Game>,
    pub prospects: Prospects,
    pub has_pool: bool,
    pub now: Time,
}

/// Their games that are still to find an opponent, from any club.
pub struct Prospects {
    pub searches: Vec<Search>,
    pub invitations: Vec<Invitation>,
}

impl Prospects {
    pub fn is_empty(&self) -> bool {
        self.searches.is_empty() && self.invitations.is_empty()
    }
}

pub async fn door(tx: &mut Tx, caller: &Caller) -> Answer<Door> {
    let player = caller.player.id;
    let mut waiting = game::running(tx, caller.scope(), false).await?;
    waiting.retain(|game| game.waits_for(player));
    waiting.sort_by_key(|game| game.urgency_for(player));
    let prospects = prospects(tx, caller).await?;
    Ok(Door { waiting, prospects, has_pool: pool::is_open_to(tx, caller).await?, now: tx.now })
}

pub async fn prospects(tx: &mut Tx, caller: &Caller) -> Answer<Prospects> {
    Ok(Prospects {
        searches: pool::searches_of(tx, caller.player.id).await?,
        invitations: invitation::open_of(tx, caller.player.id).await?,
    })
}
