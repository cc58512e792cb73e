//! Joining rooms when invited, apart from the sync loop, since a join can take minutes.

use std::collections::HashSet;
use std::time::Duration;

use chaughts_club::core::store::Store;
use chaughts_club::room;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::{Client, Room, RoomState};
use tokio::time::sleep;

use super::Config;
use super::timeline::is_refusal;

/// The seconds before each new try. After the last, the invitation is declined.
const WAITS: [u64; 7] = [2, 5, 15, 60, 300, 900, 3600];
/// Keeps an invitation from being taken up again before a sync has brought its answer.
const SETTLING: Duration = Duration::from_secs(2);

pub async fn answer_all(config: &Config, client: &Client, store: &Store) {
    let mut updates = client.room_info_notable_update_receiver();
    let mut under_way = HashSet::new();
    let mut answering = FuturesUnordered::new();
    loop {
        for room in client.invited_rooms() {
            if under_way.insert(room.room_id().to_owned()) {
                answering.push(async move {
                    answer(config, &room, store).await;
                    sleep(SETTLING).await;
                    room
                });
            }
        }
        tokio::select! {
            Some(room) = answering.next() => drop(under_way.remove(room.room_id())),
            _ = updates.recv() => {}
            () = sleep(SETTLING) => {}
        }
    }
}

async fn answer(config: &Config, room: &Room, store: &Store) {
    let id = room.room_id().as_str();
    for wait in WAITS.map(Duration::from_secs) {
        let Err(error) = answer_once(config, room, store).await else { return };
        tracing::warn!(room = id, ?wait, "cannot answer an invitation yet: {error:#}");
        sleep(wait).await;
        if room.state() != RoomState::Invited {
            return;
        }
    }
    let declined = decline(room).await;
    tracing::warn!(room = id, is_declined = declined.is_ok(), "gave up on an invitation");
}

async fn answer_once(config: &Config, room: &Room, store: &Store) -> anyhow::Result<()> {
    let inviter = room.invite_details().await?.inviter_id;
    if !may_invite(config, &inviter) {
        tracing::info!(%inviter, "turned down an invitation from someone not in MATRIX_INVITERS");
        return decline(room).await;
    }
    if room.is_direct().await? {
        room::set_direct(store, room.room_id().as_str(), inviter.as_str()).await?;
    }
    match room.join().await {
        Err(error) if is_refusal(&error) => decline(room).await,
        joined => Ok(joined?),
    }
}

/// The SDK's `leave` would also leave any room that the stranger's room names as its predecessor.
async fn decline(room: &Room) -> anyhow::Result<()> {
    room.client().send(leave_room::v3::Request::new(room.room_id().to_owned())).await?;
    Ok(())
}

fn may_invite(config: &Config, user: &UserId) -> bool {
    let names = [user.as_str().to_lowercase(), user.server_name().as_str().to_lowercase()];
    config.inviters.as_ref().is_none_or(|allowed| names.iter().any(|name| allowed.contains(name)))
}
