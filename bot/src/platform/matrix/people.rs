//! Who is in a room, and what they may do there.

use chaughts_club::core::store::Store;
use chaughts_club::core::{Origin, Person, Platform, Venue};
use chaughts_club::room;
use matrix_sdk::ruma::UserId;
use matrix_sdk::{Room, RoomMemberships};

use super::address::Address;

pub async fn origin(
    room: &Room,
    store: &Store,
    sender: &UserId,
    thread: Option<&str>,
) -> anyhow::Result<Origin> {
    let id = room.room_id().to_string();
    let venue = Venue {
        thread: thread.map(|_| Address { room: &id, thread }.stored()),
        club: id.clone(),
        place: id,
        can_post: true,
        is_moderator: room.power_levels().await.is_ok_and(|levels| levels.user_can_kick(sender)),
    };
    let is_direct = is_direct_chat(room, store, sender).await?;
    Ok(Origin {
        platform: Platform::Matrix,
        sender: person(room, sender).await?,
        language: None,
        venue: (!is_direct).then_some(venue),
    })
}

/// Whether the room was made as this person's direct chat with the bot, and nobody else is in it.
pub async fn is_direct_chat(room: &Room, store: &Store, with: &UserId) -> anyhow::Result<bool> {
    let known = room::get(store, room.room_id().as_str()).await?;
    if known.and_then(|known| known.direct_with).as_deref() != Some(with.as_str()) {
        return Ok(false);
    }
    let members = room.members(RoomMemberships::ACTIVE).await?;
    let mut others =
        members.iter().map(|member| member.user_id()).filter(|user| *user != room.own_user_id());
    Ok(others.next() == Some(with) && others.next().is_none())
}

async fn person(room: &Room, user: &UserId) -> matrix_sdk::Result<Person> {
    let member = room.get_member(user).await?;
    let name = member.as_ref().map_or(user.localpart(), |member| member.name());
    Ok(Person {
        account: user.to_string(),
        name: name.to_owned(),
        is_this_bot: user == room.own_user_id(),
    })
}

/// The person with this Matrix id, or the one member who goes by this name.
pub async fn find(room: &Room, name: &str) -> matrix_sdk::Result<Option<Person>> {
    let wanted = name.trim_start_matches('@').to_lowercase();
    let members = room.members(RoomMemberships::ACTIVE).await?;
    let by_id =
        members.iter().find(|member| member.user_id().as_str()[1..].to_lowercase() == wanted);
    let mut by_name = members.iter().filter(|member| {
        member.name().to_lowercase() == wanted || member.user_id().localpart() == wanted
    });
    let user = match (by_id, UserId::parse(name), by_name.next(), by_name.next()) {
        (Some(member), ..) | (None, Err(_), Some(member), None) => member.user_id().to_owned(),
        (None, Ok(absent), ..) => absent,
        _ => return Ok(None),
    };
    person(room, &user).await.map(Some)
}
