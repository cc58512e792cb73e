//! Who gave a command, and where.

use super::Answer;
use crate::command::{Command, Origin, Person, Request, Which};
use crate::model::{ClubId, Game, Place, Platform, Player, Time};
use crate::store::{self, Scope, Tx};
use crate::view;

const MAX_NAME_CHARS: usize = 32;

pub struct Caller {
    pub player: Player,
    pub place: Place,
    /// Whether this is a club's place in which boards can be posted.
    pub can_host: bool,
    pub is_moderator: bool,
    /// Whether others could read the command.
    pub is_overheard: bool,
    /// Whether the text was not addressed to the bot.
    pub is_bare: bool,
    /// Whether the command, or the thread that it is in, says which game it is for.
    pub names_game: bool,
    pub sent_at: Time,
}

impl Caller {
    pub async fn identify(tx: &mut Tx, request: &Request) -> store::Result<Caller> {
        let caller = Caller::at(tx, &request.origin).await?;
        Ok(Caller {
            is_overheard: request.posting.is_some() && caller.place.club.is_some(),
            is_bare: request.posting.as_ref().is_some_and(|posting| posting.is_bare),
            names_game: caller.place.game.is_some()
                || matches!(request.command, Ok(Command::Game(Which(Some(_), _), _))),
            sent_at: request.sent_at.unwrap_or(tx.now),
            ..caller
        })
    }

    pub async fn at(tx: &mut Tx, origin: &Origin) -> store::Result<Caller> {
        let player = player_for(tx, origin.platform, &origin.sender).await?;
        let mut place = place_for(tx, origin).await?;
        let can_post = origin.venue.as_ref().is_none_or(|venue| venue.can_post);
        if place.closed && can_post {
            tx.set_closed(place.id, false).await?;
            place.closed = false;
        }
        Ok(Caller {
            player,
            can_host: can_post && place.club.is_some(),
            place,
            is_moderator: origin.venue.as_ref().is_some_and(|venue| venue.is_moderator),
            is_overheard: false,
            is_bare: false,
            names_game: false,
            sent_at: tx.now,
        })
    }

    pub fn club(&self) -> Answer<ClubId> {
        Ok(self.place.club.ok_or_else(view::challenge::needs_a_club)?)
    }

    pub fn scope(&self) -> Scope {
        Scope { player: self.player.id, club: self.place.club, channel: self.place.channel() }
    }

    /// In a club: its games, and any other that is played in this channel, as happens around a
    /// link. In a direct message: one's own.
    pub async fn may_see(&self, tx: &mut Tx, game: &Game) -> store::Result<bool> {
        let Some(club) = self.place.club else {
            return Ok(game.color_of(self.player.id).is_some());
        };
        if Some(club) == game.club {
            return Ok(true);
        }
        for seat in game.seats.0 {
            if tx.place(seat.place).await?.channel() == self.place.channel() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

async fn place_for(tx: &mut Tx, origin: &Origin) -> store::Result<Place> {
    let Some(venue) = &origin.venue else {
        return tx.place_for(origin.platform, None, &origin.sender.account).await;
    };
    if let Some(thread) = &venue.thread
        && let Some(place) = tx.find_place(origin.platform, thread).await?
    {
        return Ok(place);
    }
    tx.place_for(origin.platform, Some(&venue.club), &venue.place).await
}

pub async fn player_for(tx: &mut Tx, platform: Platform, person: &Person) -> store::Result<Player> {
    let name: String = one_line(&person.name).chars().take(MAX_NAME_CHARS).collect();
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("someone");
    tx.player_for(platform, &person.account, name).await
}

/// Line breaks and changes of direction would let a name disguise the text around it.
pub fn one_line(name: &str) -> String {
    name.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "",
    )
}
