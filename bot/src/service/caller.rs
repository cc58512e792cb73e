//! Who gave a command, and where.

use super::Answer;
use crate::command::{Origin, Person};
use crate::model::{ClubId, Game, Place, Platform, Player, Time};
use crate::store::{self, Tx};
use crate::view;

const MAX_NAME_CHARS: usize = 32;

pub struct Caller {
    pub player: Player,
    pub place: Place,
    /// Whether this is a club's place in which boards can be posted.
    pub can_host: bool,
    pub sent_at: Time,
}

impl Caller {
    pub async fn identify(
        tx: &mut Tx,
        origin: &Origin,
        sent_at: Option<Time>,
    ) -> store::Result<Caller> {
        let player = player_for(tx, origin.platform, &origin.sender).await?;
        let mut place = match &origin.venue {
            Some(venue) => tx.place_for(origin.platform, Some(&venue.club), &venue.place).await?,
            None => tx.place_for(origin.platform, None, &origin.sender.account).await?,
        };
        let can_post = origin.venue.as_ref().is_none_or(|venue| venue.can_post);
        if place.closed && can_post {
            tx.set_closed(place.id, false).await?;
            place.closed = false;
        }
        Ok(Caller {
            player,
            can_host: can_post && place.club.is_some(),
            place,
            sent_at: sent_at.unwrap_or(tx.now),
        })
    }

    pub fn club(&self) -> Answer<ClubId> {
        Ok(self.place.club.ok_or_else(view::challenge::needs_a_club)?)
    }

    /// Within a club, its games can be seen and no others. In a direct message, one's own.
    pub fn may_see(&self, game: &Game) -> bool {
        match self.place.club {
            Some(club) => club == game.club,
            None => game.color_of(self.player.id).is_some(),
        }
    }
}

pub async fn player_for(tx: &mut Tx, platform: Platform, person: &Person) -> store::Result<Player> {
    // Line breaks and changes of direction would let a name disguise the text around it.
    let is_shown = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = person.name.chars().filter(is_shown).take(MAX_NAME_CHARS).collect();
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("someone");
    tx.player_for(platform, &person.account, name).await
}
