//! Sending one place's posts, in order. No transaction is held while sending.

use std::time::Duration;

use super::{Courier, SendError};
use crate::metrics::{self, Outcome};
use crate::service::{self, places};
use crate::store::{self, Lease, Pending, Store};

/// Longer than a post may take, so that nobody else sends it meanwhile.
pub const LEASE: Duration = Duration::from_secs(20);
const SEND_TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub async fn deliver<C: Courier>(
    store: &Store,
    courier: &C,
    mut lease: Lease,
) -> store::Result<()> {
    while let Some(pending) = store.next_post(&lease).await? {
        let sending = tokio::time::timeout(SEND_TIMEOUT, send(store, courier, &lease, &pending));
        let sent = sending
            .await
            .unwrap_or_else(|_| Ok(Err(SendError::Passing("no answer in time".to_owned()))))?;
        metrics::count_post(C::PLATFORM, outcome(&sent));
        match sent {
            Ok(id) if store.mark_sent(&lease, pending.id, &id, LEASE).await? => lease.failures = 0,
            Ok(_) => return Ok(()),
            Err(error) => {
                let wait = handle_failure(store, &mut lease, &pending, error).await?;
                return store.release(&lease, wait).await;
            }
        }
    }
    store.release(&lease, Duration::ZERO).await
}

/// Returns how long the place must wait.
async fn handle_failure(
    store: &Store,
    lease: &mut Lease,
    pending: &Pending,
    error: SendError,
) -> store::Result<Duration> {
    let place = &lease.place;
    match error {
        SendError::Passing(why) => {
            let wait = Duration::from_secs(1 << lease.failures.min(10)).min(LONGEST_WAIT);
            tracing::warn!(
                place = place.external_id,
                why,
                ?wait,
                "a post failed and will be sent again"
            );
            lease.failures = lease.failures.saturating_add(1);
            return Ok(wait);
        }
        SendError::Throttled(wait) => return Ok(wait),
        SendError::PlaceLost(why) => {
            tracing::warn!(place = place.external_id, why, "cannot post there any more");
            places::lose(store, place).await?;
        }
        SendError::Rejected(why) => {
            tracing::error!(
                place = place.external_id,
                post = pending.id,
                why,
                "a post was set aside"
            );
            places::skip_post(store, place.id, pending).await?;
        }
    }
    Ok(Duration::ZERO)
}

fn outcome(sent: &Result<String, SendError>) -> Outcome {
    match sent {
        Ok(_) => Outcome::Done,
        Err(SendError::Passing(_) | SendError::Throttled(_)) => Outcome::Failed,
        Err(SendError::PlaceLost(_) | SendError::Rejected(_)) => Outcome::Refused,
    }
}

/// Returns the post's id. The outer error is the database's, and the inner one the platform's.
async fn send<C: Courier>(
    store: &Store,
    courier: &C,
    lease: &Lease,
    pending: &Pending,
) -> store::Result<Result<String, SendError>> {
    let post = service::prepare(store, C::PLATFORM, pending.message.clone()).await?;
    let posted_id = match &pending.posted_id {
        Some(id) => id.clone(),
        None => match courier.send(&lease.place, &pending.key, &post).await {
            Ok(id) => id,
            Err(error) => return Ok(Err(error)),
        },
    };
    if let Some(thread) = pending.opens {
        store.mark_posted(pending.id, &posted_id).await?;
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
    Ok(Ok(posted_id))
}
