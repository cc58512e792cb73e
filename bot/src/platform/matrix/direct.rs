//! Finding or starting the bot's direct chat with a person.

use chaughts_club::core::store::Store;
use chaughts_club::room;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::api::client::room::create_room::v3::{Request, RoomPreset};
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::events::InitialStateEvent;
use matrix_sdk::ruma::events::room::encryption::RoomEncryptionEventContent;
use matrix_sdk::ruma::{RoomId, UserId};
use matrix_sdk::{Client, Room, RoomMemberships, RoomState};
use tokio::sync::Mutex;

use super::people;

/// Keeps two people from being given the same empty room.
static CLAIMING: Mutex<()> = Mutex::const_new(());

pub fn joined(client: &Client, room: &str) -> Option<Room> {
    client.get_room(&RoomId::parse(room).ok()?).filter(|room| room.state() == RoomState::Joined)
}

/// A room that only the bot and this person are in, `preferred` if that is one.
pub async fn room(
    client: &Client,
    store: &Store,
    user: &UserId,
    preferred: &str,
) -> anyhow::Result<Room> {
    let known = room::direct_with(store, user.as_str()).await?;
    let rooms = [preferred].into_iter().chain(known.iter().map(String::as_str));
    let mut vacant = None;
    for room in rooms.filter_map(|room| joined(client, room)) {
        if room.successor_room().is_some() {
            continue;
        }
        if people::is_direct_chat(&room, store, user).await? {
            return Ok(room);
        }
        if known.iter().any(|id| id == room.room_id().as_str())
            && is_ours_with(&room, user, RoomMemberships::ACTIVE).await?
        {
            vacant = Some(room);
        }
    }
    let room = match vacant {
        Some(room) => room,
        None => claim_room(client, store, user).await?,
    };
    room.mark_members_missing();
    if !people::is_direct_chat(&room, store, user).await? {
        room.invite_user_by_id(user).await?;
    }
    Ok(room)
}

/// Whether the person's account or server takes no invitation from the bot.
pub fn is_refused(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().and_then(matrix_sdk::Error::client_api_error_kind);
    matches!(kind, Some(ErrorKind::InviteBlocked | ErrorKind::Forbidden))
}

async fn claim_room(client: &Client, store: &Store, user: &UserId) -> anyhow::Result<Room> {
    let _claiming = CLAIMING.lock().await;
    let room = match unclaimed_room(client, store, user).await? {
        Some(room) => room,
        None => {
            let encryption = RoomEncryptionEventContent::with_recommended_defaults();
            let mut request = Request::new();
            // The trusted preset would make the person a creator too, and the room no longer only ours.
            request.preset = Some(RoomPreset::PrivateChat);
            request.initial_state =
                vec![InitialStateEvent::with_empty_state_key(encryption).to_raw_any()];
            // Only an invitation that is made with the room can mark it as a direct chat.
            request.invite = vec![user.to_owned()];
            request.is_direct = true;
            // Each of the SDK's own tries could make another.
            let creating =
                client.send(request).with_request_config(RequestConfig::new().disable_retry());
            let created = creating.await.map_err(matrix_sdk::Error::from)?;
            client.await_room_remote_echo(&created.room_id).await
        }
    };
    room::set_direct(store, room.room_id().as_str(), user.as_str()).await?;
    Ok(room)
}

/// One that was made although the answer was an error, or never came. It is empty, or has this person.
async fn unclaimed_room(
    client: &Client,
    store: &Store,
    user: &UserId,
) -> anyhow::Result<Option<Room>> {
    for room in client.joined_rooms() {
        if room.active_members_count() <= 2
            && room.encryption_state().is_encrypted()
            && is_ours_with(&room, user, RoomMemberships::all()).await?
            && room::get(store, room.room_id().as_str())
                .await?
                .is_none_or(|known| known.direct_with.is_none())
        {
            return Ok(Some(room));
        }
    }
    Ok(None)
}

/// Whether the bot made the room, and nobody but this person has any of these memberships.
async fn is_ours_with(
    room: &Room,
    user: &UserId,
    memberships: RoomMemberships,
) -> matrix_sdk::Result<bool> {
    let me = room.own_user_id();
    if room.creators().is_none_or(|creators| creators != [me]) {
        return Ok(false);
    }
    Ok(room.members(memberships).await?.iter().all(|member| [me, user].contains(&member.user_id())))
}
