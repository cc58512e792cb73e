//! Sending one place's posts, in order but for a flood of answers. No transaction is held while sending.

use std::time::Duration;

use tokio::sync::Semaphore;

use super::{Courier, LEASE, POLL, SendError, while_renewing};
use crate::core::metrics::{self, Outcome};
use crate::core::store::{self, Store};
use crate::core::{Lease, Pending};
use crate::message::{Editing, prepare};
use crate::{clock, play};

const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// About four minutes' worth, so less than makes a board late.
const FAILURES_FOR_GUESTS: i32 = 8;

/// Posts with large files take turns, to bound the memory that they hold.
static LARGE_POSTS: Semaphore = Semaphore::const_new(2);

/// What a delivery leaves waiting in its place.
pub enum Left {
    Nothing,
    MaybePosts,
}

pub async fn deliver<C: Courier>(
    store: &Store,
    courier: &C,
    mut lease: Lease,
) -> store::Result<Left> {
    loop {
        let permit = LARGE_POSTS.try_acquire().ok();
        let Some(pending) = store.next_post(&mut lease, permit.is_some()).await? else {
            let wait = if permit.is_some() { Duration::ZERO } else { POLL };
            return store.release(&lease, wait).await.map(|()| Left::MaybePosts);
        };
        let _permit = permit.filter(|_| pending.is_large);
        let sending = send(store, courier, &lease, &pending);
        let Some(sent) = while_renewing(sending, || store.renew(&lease, LEASE)).await else {
            return Ok(Left::MaybePosts);
        };
        let sent = sent?;
        metrics::count_post(C::PLATFORM, outcome(&sent));
        match sent {
            Ok(id) => {
                let envelope = &pending.message.envelope;
                let is_wanted_later = match envelope.editing {
                    Editing::Never => C::HAS_BUTTONS,
                    Editing::Allowed => true,
                    Editing::IsAnEdit => false,
                };
                let topic = envelope.topic.as_deref().filter(|_| is_wanted_later);
                let sent = store.mark_sent(&lease, pending.id, &id, topic, LEASE).await?;
                for (place, post_id) in &sent.outdated {
                    if *place == lease.place.id {
                        courier.remove_buttons(&lease.place, post_id).await;
                    } else {
                        courier
                            .remove_buttons(&store.begin().await?.place(*place).await?, post_id)
                            .await;
                    }
                }
                if !sent.has_more {
                    return Ok(Left::Nothing);
                }
                lease.failures = 0;
            }
            Err(error) => {
                let wait = handle_failure(store, &mut lease, &pending, error).await?;
                return store.release(&lease, wait).await.map(|()| Left::MaybePosts);
            }
        }
    }
}

/// Returns how long the place must wait.
async fn handle_failure(
    store: &Store,
    lease: &mut Lease,
    pending: &Pending,
    error: SendError,
) -> store::Result<Duration> {
    let place = &lease.place;
    let wait = Duration::from_secs(1 << lease.failures.min(10)).min(LONGEST_WAIT);
    match error {
        SendError::Passing(why) => {
            tracing::warn!(
                place = place.external_id,
                why,
                ?wait,
                "a post failed and will be sent again"
            );
            lease.failures = lease.failures.saturating_add(1);
            if lease.failures > FAILURES_FOR_GUESTS {
                play::places::give_up_guests(store, place.id).await?;
            }
            Ok(wait)
        }
        SendError::Throttled(wait) => Ok(wait),
        SendError::PlaceLost(why) => {
            tracing::warn!(place = place.external_id, why, "cannot post there any more");
            play::places::lose(store, place).await?;
            // Any command opens it again, and refusals count against the whole bot.
            lease.failures = lease.failures.saturating_add(1);
            Ok(wait)
        }
        SendError::Rejected(why) | SendError::FileRefused(why) => {
            tracing::error!(
                place = place.external_id,
                post = pending.id,
                why,
                "a post was set aside"
            );
            play::places::skip_post(store, place.id, pending).await?;
            Ok(Duration::ZERO)
        }
    }
}

fn outcome(sent: &Result<String, SendError>) -> Outcome {
    match sent {
        Ok(_) => Outcome::Done,
        Err(SendError::Passing(_) | SendError::Throttled(_)) => Outcome::Failed,
        Err(_) => Outcome::Refused,
    }
}

/// Returns the post's id. The outer error is the database's, and the inner one the platform's.
async fn send<C: Courier>(
    store: &Store,
    courier: &C,
    lease: &Lease,
    pending: &Pending,
) -> store::Result<Result<String, SendError>> {
    let mut post =
        prepare(store, C::PLATFORM, pending.message.clone(), pending.known.clone()).await?;
    if post.message.envelope.editing == Editing::IsAnEdit {
        let Some(id) = store.posted_on(post.message.envelope.topic.as_deref()).await? else {
            return Ok(Ok(String::new()));
        };
        return Ok(match courier.edit(&lease.place, &pending.key, &id, &post).await {
            Err(error @ (SendError::Passing(_) | SendError::Throttled(_))) => Err(error),
            // The post may have been deleted, which is no reason to give up on the place.
            _ => Ok(id),
        });
    }
    let title = post
        .message
        .thread_title
        .as_ref()
        .map(|title| title.plain(&post.directory))
        .unwrap_or_default();
    if let (Some(thread), Some(_), None) =
        (pending.opens, &post.message.envelope.quiet_thread, &pending.posted_id)
    {
        match courier.open_quiet_thread(&lease.place, &post, &title).await {
            Ok(Some(id)) => {
                return play::places::thread_opened(store, thread, Some(&id))
                    .await
                    .map(|()| Ok(id));
            }
            Ok(None) => {}
            Err(error) => return Ok(Err(error)),
        }
    }
    let mut sent = match &pending.posted_id {
        Some(id) => Ok(id.clone()),
        None => courier.send(&lease.place, &pending.key, &post).await,
    };
    if let Err(SendError::FileRefused(why)) = &sent {
        tracing::warn!(
            place = lease.place.external_id,
            why,
            "a file was refused, so text goes instead"
        );
        post = post.without_file();
        sent = courier.send(&lease.place, &pending.key, &post).await;
    }
    let Ok(posted_id) = sent else { return Ok(sent) };
    if let Some(thread) = pending.opens {
        store.mark_posted(pending.id, &posted_id).await?;

        match courier.open_thread(&lease.place, &posted_id, &title).await {
            Ok(id) => play::places::thread_opened(store, thread, id.as_deref()).await?,
            Err(error) => return Ok(Err(error)),
        }
    }
    if let Some(game) = pending.message.announced_game().filter(|_| pending.is_late) {
        clock::board_arrived_late(store, game, lease.place.id).await?;
    }
    Ok(Ok(posted_id))
}
