//! Watching the outbox, and delivering to many places at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::delivery::{Left, deliver};
use super::{Courier, LEASE, POLL};
use crate::core::Leaser;
use crate::core::store::{self, News, SWEEP, Store};

const MAX_PLACES_AT_ONCE: usize = 64;
const LAST_SENDS: Duration = Duration::from_secs(5);

pub async fn run<C: Courier>(store: &Store, courier: Arc<C>, stop: &CancellationToken) {
    let mut queued = store.subscribe(News::Posts);
    let mut changes = store.subscribe(News::Changes);
    let mut sending = JoinSet::new();
    let mut leaser = Leaser::default();
    let mut is_quiet = false;
    for round in 0_u64.. {
        // One round follows the stop, for what the last commands have queued.
        let is_last_round = stop.is_cancelled();
        while sending.try_join_next().is_some() {}
        match leaser.lease(store, C::PLATFORM, MAX_PLACES_AT_ONCE - sending.len(), LEASE).await {
            Err(error) => store::report("the outbox", &error),
            Ok(leases) => {
                for lease in leases {
                    let store = store.clone();
                    let courier = courier.clone();
                    sending.spawn(async move {
                        let delivered = deliver(&store, &*courier, lease).await;
                        let delivered =
                            delivered.inspect_err(|error| store::report("a delivery", error));
                        matches!(delivered, Ok(Left::Nothing)).then_some(round)
                    });
                }
            }
        }
        if is_last_round {
            break;
        }
        let is_full = sending.len() == MAX_PLACES_AT_ONCE;
        // A place that was leased in an earlier round may have been passed over in this one.
        let may_free_a_post = async {
            while let Some(emptied_in) = sending.join_next().await {
                if is_full || emptied_in.ok().flatten() != Some(round) {
                    return Some(());
                }
            }
            None
        };
        // While posts keep coming, it is not worth asking when the next is due.
        let mut wait = POLL;
        if is_quiet {
            leaser = Leaser::default();
            if let Ok(due_in) = store.next_post_in(C::PLATFORM).await {
                wait = due_in.unwrap_or(SWEEP).max(POLL);
            }
        }
        tokio::select! {
            has_news = queued.wait(wait) => is_quiet = !has_news,
            // Any command may open a place that was closed.
            true = changes.wait(SWEEP), if is_quiet => is_quiet = false,
            Some(()) = may_free_a_post => is_quiet = false,
            () = stop.cancelled() => {}
        }
    }
    let _ = tokio::time::timeout(LAST_SENDS, sending.join_all()).await;
}
