//! Sending one place's posts, in order. No transaction is held while sending.

use std::time::Duration;

use super::{Courier, SendError};
use crate::metrics::{self, Outcome};
use crate::service::{self, places};
use crate::store::{self, Lease, Pending, Store};
use crate::view;

/// Longer than a post may take, so that nobody else sends it meanwhile.
pub const LEASE: Duration = Duration::from_secs(20);
const SEND_TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub async fn deliver<C: Courier>(
    store: &Store,
    courier: &C,
    mut lease: Lease,
) -> store::Result<()> {
    while let Some(pending) = store.next_post(&lease, LEASE).await? {
        let place = &lease.place;
        let sending = tokio::time::timeout(SEND_TIMEOUT, send(store, courier, &lease, &pending));
        let sent = sending
            .await
            .unwrap_or_else(|_| Ok(Err(SendError::Passing("no answer in time".to_owned()))))?;
        metrics::count_post(C::PLATFORM, outcome(&sent));
        match sent {
            Ok(()) => lease.failures = 0,
            Err(SendError::Passing(why)) => {
                let wait = Duration::from_secs(1 << lease.failures.min(10)).min(LONGEST_WAIT);
                tracing::warn!(
                    place = place.external_id,
                    why,
                    ?wait,
                    "a post failed and will be sent again"
                );
                lease.failures = lease.failures.saturating_add(1);
                return store.release(&lease, wait).await;
            }
            Err(SendError::Throttled(wait)) => return store.release(&lease, wait).await,
            Err(SendError::PlaceLost(why)) => {
                tracing::warn!(place = place.external_id, why, "cannot post there any more");
                places::lose(store, place).await?;
            }
            Err(SendError::Rejected(why)) => {
                tracing::error!(
                    place = place.external_id,
                    post = pending.id,
                    why,
                    "a post was set aside"
                );
                if let Some(thread) = pending.opens {
                    places::thread_opened(store, thread, None).await?;
                }
                let mut tx = store.begin().await?;
                tx.set_posts_aside(place.id, Some(pending.id)).await?;
                if let Some(stand_in) = view::play::could_not_post(&pending.message) {
                    tx.post(place.id, &stand_in).await?;
                }
                tx.commit().await?;
            }
        }
    }
    store.release(&lease, Duration::ZERO).await
}

fn outcome(sent: &Result<(), SendError>) -> Outcome {
    match sent {
        Ok(()) => Outcome::Done,
        Err(SendError::Passing(_) | SendError::Throttled(_)) => Outcome::Failed,
        Err(SendError::PlaceLost(_) | SendError::Rejected(_)) => Outcome::Refused,
    }
}

/// The outer error is the database's, and the inner one the platform's.
async fn send<C: Courier>(
    store: &Store,
    courier: &C,
    lease: &Lease,
    pending: &Pending,
) -> store::Result<Result<(), SendError>> {
    let post = service::prepare(store, C::PLATFORM, pending.message.clone()).await?;
    let posted_id = match &pending.posted_id {
        Some(id) => id.clone(),
        None => match courier.send(&lease.place, &pending.key, &post).await {
            Ok(id) => id,
            Err(error) => return Ok(Err(error)),
        },
    };
    if let Some(thread) = pending.opens {
        store.mark_posted(pending.id, &posted_id, false).await?;
        let title =
            post.message.thread_title.as_ref().unwrap_or(&post.message.text).plain(&post.directory);
        match courier.open_thread(&lease.place, &posted_id, &title).await {
            Ok(id) => places::thread_opened(store, thread, id.as_deref()).await?,
            Err(error) => return Ok(Err(error)),
        }
    }
    if let Some(game) =
        pending.message.game.filter(|_| pending.is_late && pending.message.board.is_some())
    {
        service::clock::board_arrived_late(store, game, lease.place.id).await?;
    }
    store.mark_posted(pending.id, &posted_id, true).await.map(Ok)
}
