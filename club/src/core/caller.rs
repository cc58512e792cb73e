//! Who gave a command, where, and what they may see from there.

use std::collections::HashMap;

use super::store::{self, Tx};
use super::{Answer, ClubId, Place, PlaceId, Platform, Player, Stop, Time, one_line};
use crate::challenge;
use crate::command::{Command, Origin, Person, Question, Request, Which};
use crate::play::{Game, Scope};

const MAX_NAME_CHARS: usize = 32;

pub struct Caller {
    pub player: Player,
    pub place: Place,
    /// Whether this is a club's place in which boards can be posted.
    pub can_host: bool,
    /// In this channel. See [`Caller::moderates_club`].
    pub is_moderator: bool,
    /// Whether others could read the command.
    pub is_overheard: bool,
    /// Whether the text was not addressed to the bot.
    pub is_bare: bool,
    /// Whether the command, or the thread that it is in, says which game it is for.
    pub names_game: bool,
    pub sent_at: Time,
    /// What the platform has been asked so far.
    answers: HashMap<Question, bool>,
}

impl Caller {
    pub async fn identify(
        tx: &mut Tx,
        request: &Request,
        answers: &HashMap<Question, bool>,
    ) -> store::Result<Caller> {
        let caller = Caller::at(tx, &request.origin).await?;
        Ok(Caller {
            is_overheard: request.posting.is_some() && caller.place.club.is_some(),
            is_bare: request.posting.as_ref().is_some_and(|posting| posting.is_bare),
            names_game: caller.place.game.is_some()
                || matches!(request.command, Ok(Command::Game(Which(Some(_), _), _))),
            sent_at: request.sent_at.unwrap_or(tx.now),
            answers: answers.clone(),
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
            answers: HashMap::new(),
        })
    }

    pub fn club(&self) -> Answer<ClubId> {
        Ok(self.place.club.ok_or_else(challenge::wording::needs_a_club)?)
    }

    pub fn scope(&self) -> Scope {
        Scope { player: self.player.id, club: self.place.club, channel: self.place.channel() }
    }

    fn ask(&self, question: Question) -> Answer<bool> {
        self.answers.get(&question).copied().ok_or(Stop::Unsure(question))
    }

    /// Whether they moderate the whole of the server or room that they are in.
    pub fn moderates_club(&self) -> Answer<bool> {
        Ok(self.is_moderator && self.ask(Question::ModeratesClub)?)
    }

    /// Whether what goes on in a channel may be shown to them here.
    pub async fn may_view(&self, tx: &mut Tx, channel: PlaceId) -> Answer<bool> {
        if channel == self.place.channel() {
            return Ok(true);
        }
        let (here, mut there) = (tx.place(self.place.channel()).await?, tx.place(channel).await?);
        if there.linked == Some(here.id) {
            return Ok(true);
        }
        if here.club.is_none() || here.club != there.club {
            return Ok(false);
        }
        if here.home_club() == there.club && self.moderates_club()? {
            return Ok(true);
        }
        // A linked room is as open to a server's members as its channel is.
        if let Some(linked) = there.linked.filter(|_| there.platform != here.platform) {
            there = tx.place(linked).await?;
        }
        match there.external_id.filter(|_| there.platform == here.platform) {
            Some(id) => self.ask(Question::CanView(id)),
            None => Ok(false),
        }
    }

    /// Their own games in this club, or in a direct message all their own; any that is posted in
    /// this channel; and those of channels that they may view.
    pub async fn may_see(&self, tx: &mut Tx, game: &Game) -> Answer<bool> {
        let is_own = game.color_of(self.player.id).is_some();
        if self.place.club.is_none() || is_own && self.place.club == game.club {
            return Ok(is_own);
        }
        for seat in game.seats.0 {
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
