//! What a club asks of anyone who starts something in it, and finding its members.

mod model;
mod sql;
pub(crate) mod wording;

pub use self::model::ClubSettings;
pub use self::sql::{
    club_settings, has_blocked, is_barred, is_known_in, save_club_settings, set_barred, set_blocked,
};
use crate::core::caller::{self, player_for};
use crate::core::store::{self, Tx};
use crate::core::{Answer, Caller, ClubId, PlaceId, PlayerId, Who};
use crate::game::Seat;
use crate::message::Message;

/// The club whose settings and bars a moderator here controls. A linked room keeps its own.
pub async fn own_club(tx: &mut Tx, caller: &Caller) -> store::Result<Option<ClubId>> {
    Ok(tx.place(caller.place.channel()).await?.home_club())
}

pub async fn settings(tx: &mut Tx, caller: &Caller) -> store::Result<ClubSettings> {
    settings_of(tx, caller.place.channel()).await
}

/// A linked room is out if either it or the server is.
pub async fn is_in_pool(tx: &mut Tx, channel: PlaceId) -> store::Result<bool> {
    let channel = tx.place(channel).await?;
    for club in channel.club.into_iter().chain(channel.own_club) {
        if !club_settings(tx, club).await?.is_in_pool {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A linked room has its own.
pub async fn settings_of(tx: &mut Tx, channel: PlaceId) -> store::Result<ClubSettings> {
    match tx.place(channel).await?.home_club() {
        Some(club) => sql::club_settings(tx, club).await,
        None => Ok(ClubSettings::default()),
    }
}

pub async fn check_not_barred(tx: &mut Tx, caller: &Caller) -> Answer<()> {
    if sql::is_barred(tx, &caller.place, caller.player.id).await? {
        return Err(wording::you_are_barred().into());
    }
    Ok(())
}

/// Where something that the caller starts is posted: here, or in the club's game channel.
pub async fn venue(tx: &mut Tx, caller: &Caller, settings: &ClubSettings) -> Answer<PlaceId> {
    caller.club()?;
    check_not_barred(tx, caller).await?;
    match settings.game_channel {
        Some(channel) if channel != caller.place.channel() && !tx.place(channel).await?.closed => {
            Ok(channel)
        }
        _ if !caller.can_host => Err(caller::cannot_post_here().into()),
        _ if !caller.may_view(tx, caller.place.channel()).await? => {
            Err(wording::channel_out_of_sight().into())
        }
        _ => Ok(caller.place.id),
    }
}

/// The channel or direct chat in which the caller gets a game that they start.
pub async fn seat(tx: &mut Tx, caller: &Caller) -> Answer<Seat> {
    let mut place = caller.place.id;
    if caller.place.club.is_some() {
        let settings = settings(tx, caller).await?;
        let venue = venue(tx, caller, &settings).await?;
        place = tx.place(venue).await?.channel();
    }
    Ok(Seat { player: caller.player.id, place })
}

pub async fn is_either_blocked(tx: &mut Tx, one: PlayerId, other: PlayerId) -> store::Result<bool> {
    Ok(has_blocked(tx, one, other).await? || has_blocked(tx, other, one).await?)
}

/// A place, and the channel linked with it.
pub async fn with_linked(tx: &mut Tx, place: PlaceId) -> store::Result<Vec<PlaceId>> {
    let channel = tx.place(place).await?.channel();
    Ok([place].into_iter().chain(tx.place(channel).await?.linked).collect())
}

/// Posts in a place, and in the channel linked with it.
pub async fn spread(tx: &mut Tx, place: PlaceId, message: &Message) -> store::Result<()> {
    for place in with_linked(tx, place).await? {
        tx.post(place, message).await?;
    }
    Ok(())
}

pub async fn find_player(tx: &mut Tx, caller: &Caller, who: &Who) -> Answer<PlayerId> {
    match who {
        Who::Person(person) if person.is_this_bot => {
            Err(wording::no_such_member(&person.name).into())
        }
        Who::Person(person) => Ok(player_for(tx, caller.place.platform, person).await?.id),
        Who::Named(name) => match sql::members_named(tx, caller.club()?, name).await?[..] {
            [only] => Ok(only),
            [] => Err(wording::no_such_member(name).into()),
            _ => Err(wording::several_members(name).into()),
        },
    }
}
