//! Who gave a command, where, and what they may see from there.

use std::collections::HashMap;

use super::store::{self, Tx};
use super::{
    Answer, Arrival, ClubId, Desk, Language, Place, PlaceId, Platform, Player, PlayerId, Stop, Time,
};
use crate::message::{Message, one_line};

const MAX_NAME_CHARS: usize = 32;

pub struct Caller {
    pub player: Player,
    pub place: Place,
    /// Whether this is a club's place in which boards can be posted.
    pub can_host: bool,
    /// In this channel. See [`Caller::moderates_club`].
    pub is_moderator: bool,
    /// Whether the request came through this channel, which shows that they are still in the club
    /// and can see the channel. Otherwise the platform is asked.
    pub is_in_channel: bool,
    /// Whether others could read the command.
    pub is_overheard: bool,
    /// Whether the text was not addressed to the bot.
    pub is_bare: bool,
    /// Whether the command, or the thread that it is in, says which game it is for.
    pub names_game: bool,
    /// Set where the reply is posted: the platform's own note of the command.
    pub reply_to: Option<String>,
    pub sent_at: Time,
    pub policy: Policy,
    /// Their app's or else this club's. See [`Caller::language`].
    pub(crate) language_here: Option<Language>,
    /// Their open private board, wherever it is.
    pub desk: Option<Desk>,
    /// What the platform has been asked so far.
    pub(crate) answers: HashMap<Question, bool>,
}

impl Caller {
    pub(crate) async fn at(
        tx: &mut Tx,
        origin: &Origin,
        arrival: &Arrival,
    ) -> store::Result<Caller> {
        let player = arrival.player.clone();
        let mut place = arrival.place.clone();
        let can_post = origin.venue.as_ref().is_none_or(|venue| venue.can_post);
        if place.closed && can_post {
            tx.set_closed(place.id, false).await?;
            place.closed = false;
        }
        Ok(Caller {
            can_host: can_post && place.club.is_some(),
            is_moderator: origin.venue.as_ref().is_some_and(|venue| venue.is_moderator),
            is_in_channel: true,
            desk: arrival.desk.clone(),
            ..Caller::away(player, place, origin.language.or(arrival.club_language), tx.now)
        })
    }

    /// Someone who looks at a channel from outside the chat.
    pub(crate) fn away(
        player: Player,
        place: Place,
        language: Option<Language>,
        now: Time,
    ) -> Caller {
        Caller {
            player,
            place,
            can_host: false,
            is_moderator: false,
            is_in_channel: false,
            is_overheard: false,
            is_bare: false,
            names_game: false,
            reply_to: None,
            sent_at: now,
            policy: Policy::default(),
            language_here: language,
            desk: None,
            answers: HashMap::new(),
        }
    }

    /// The same player as if they spoke in a place's channel, if the platform says that they are in it.
    pub async fn as_in(&self, tx: &mut Tx, place: PlaceId) -> Answer<Option<Caller>> {
        let place = tx.place(place).await?;
        let channel = tx.place(place.channel()).await?;
        let id = channel.external_id.clone().filter(|_| channel.platform == self.place.platform);
        let Some(id) = id else { return Ok(None) };
        Ok(self.ask(Question::IsIn(id))?.then(|| Caller {
            is_in_channel: true,
            answers: self.answers.clone(),
            ..Caller::away(self.player.clone(), channel, self.language_here, self.sent_at)
        }))
    }

    pub fn club(&self) -> Answer<ClubId> {
        let club = self.place.club.ok_or_else(needs_a_club)?;
        if !self.is_member()? {
            return Err(Message::new(say!("web-not-a-member")).into());
        }
        Ok(club)
    }

    pub fn scope(&self) -> Scope {
        Scope { player: self.player.id, club: self.place.club, channel: self.place.channel() }
    }

    fn ask(&self, question: Question) -> Answer<bool> {
        self.answers.get(&question).copied().ok_or(Stop::Unsure(question))
    }

    fn is_member(&self) -> Answer<bool> {
        Ok(self.is_in_channel || self.ask(Question::IsMember)?)
    }

    /// Whether they moderate the whole of the server or room that they are in.
    pub fn moderates_club(&self) -> Answer<bool> {
        Ok(self.is_moderator && self.ask(Question::ModeratesClub)?)
    }

    /// Whether what goes on in a channel may be shown to them here.
    pub async fn may_view(&self, tx: &mut Tx, channel: PlaceId) -> Answer<bool> {
        if self.place.club.is_some() && !self.is_member()? {
            return Ok(false);
        }
        // A room is a whole club, so its members can see it.
        let knows_here = self.is_in_channel || !self.place.platform.hosts_links();
        if channel == self.place.channel() && knows_here {
            return Ok(true);
        }
        let here = tx.place(self.place.channel()).await?;
        let mut there = tx.place(channel).await?;
        if there.linked == Some(here.id) && knows_here {
            return Ok(true);
        }
        if here.club.is_none() || here.club != there.club {
            return Ok(false);
        }
        if here.home_club() == there.club && self.moderates_club()? {
            return Ok(true);
        }
        // A linked room is as open to a server's members as its channel is.
        if let Some(linked) =
            there.linked.filter(|_| !there.platform.hosts_links() && here.platform.hosts_links())
        {
            there = tx.place(linked).await?;
        }
        match there.external_id.filter(|_| there.platform == here.platform) {
            Some(id) => self.ask(Question::CanView(id)),
            None => Ok(false),
        }
    }
}

pub(super) fn tidy_name(person: &Person) -> String {
    let name: String = one_line(&person.name).chars().take(MAX_NAME_CHARS).collect();
    Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("someone").to_owned()
}

pub async fn player_for(tx: &mut Tx, platform: Platform, person: &Person) -> store::Result<Player> {
    tx.player_for(platform, &person.account, &tidy_name(person)).await
}

/// What the operator has set for everyone.
#[derive(Clone, Default)]
pub struct Policy {
    /// How many commands a player may give in a minute, if that is limited.
    pub commands_per_minute: Option<u32>,
    pub privacy_url: Option<String>,
    pub is_pool_off: bool,
}

/// A player, and where they look from.
#[derive(Clone, Copy)]
pub struct Scope {
    pub player: PlayerId,
    /// With none, this is a direct message, where all the player's games are seen.
    pub club: Option<ClubId>,
    pub channel: PlaceId,
}

/// Somebody on the platform that a request came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub account: String,
    pub name: String,
    pub is_this_bot: bool,
}

/// Somebody picked on this platform, or a member of the club by name, from any platform.
#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Person(Person),
    Named(String),
}

pub struct Origin {
    pub platform: Platform,
    pub sender: Person,
    /// That of their app or browser, if it says so and we have it.
    pub language: Option<Language>,
    /// The platform's ids for the club and the place. With none, this is a direct message.
    pub venue: Option<Venue>,
}

pub struct Venue {
    pub club: String,
    pub place: String,
    /// A thread within the place. Only the bot's own count.
    pub thread: Option<String>,
    /// Whether the platform would let the bot post a board there.
    pub can_post: bool,
    /// Whether the sender has the platform's own moderator rights there.
    pub is_moderator: bool,
}

/// Something about the sender that only the platform knows, and that it costs a request to learn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// With the platform's id for a channel of this club.
    CanView(String),
    /// Whether their moderator rights hold in the whole club, and not only here.
    ModeratesClub,
    /// Whether they are still in this server or room. It is asked only for a browser.
    IsMember,
    /// Whether they are in the Matrix room with this id. It is asked only in a direct chat.
    IsIn(String),
}

pub fn needs_a_club() -> Message {
    Message::new(say!("general-needs-a-club"))
}

pub fn cannot_post_here() -> Message {
    Message::new(say!("general-cannot-post-here"))
}

pub fn failed() -> Message {
    Message::new(say!("general-failed"))
}
