//! Joining rooms when invited.

use matrix_sdk::ruma::UserId;

use matrix_sdk::{Client, Room};

use super::Config;
use super::timeline::is_refusal;
use crate::store::Store;

/// An invitation that cannot be answered now is tried again after the next sync.
pub async fn answer(config: &Config, client: &Client, store: &Store) {
    for room in client.invited_rooms() {
        if let Err(error) = answer_one(config, &room, store).await {
            tracing::warn!(
                room = room.room_id().as_str(),
                "cannot answer an invitation: {error:#}"
            );
        }
    }
}

async fn answer_one(config: &Config, room: &Room, store: &Store) -> anyhow::Result<()> {
    let inviter = room.invite_details().await?.inviter_id;
    if !may_invite(config, &inviter) {
        tracing::info!(%inviter, "turned down an invitation from someone not in MATRIX_INVITERS");
        return Ok(room.leave().await?);
    }
    if room.is_direct().await? {
        store.set_direct_room(room.room_id().as_str(), inviter.as_str()).await?;
    }
    match room.join().await {
        Err(error) if is_refusal(&error) => Ok(room.leave().await?),
        joined => Ok(joined?),
    }
}

fn may_invite(config: &Config, user: &UserId) -> bool {
    let names = [user.as_str().to_lowercase(), user.server_name().as_str().to_lowercase()];
    config.inviters.as_ref().is_none_or(|allowed| names.iter().any(|name| allowed.contains(name)))
}
