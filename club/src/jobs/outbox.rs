//! Watching the outbox, and delivering to many places at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::delivery::{Left, deliver};
use super::{Courier, LEASE, POLL};
use crate::core::Leaser;
use crate::core::store::{self, Store, Work};

const MAX_PLACES_AT_ONCE: usize = 64;
const LAST_SENDS: Duration = Duration::from_secs(5);

pub async fn run<C: Courier>(store: &Store, courier: Arc<C>, stop: &CancellationToken) {
    let mut queued = store.watch(Work::Posts);
    let mut sending = JoinSet::new();
    let mut leaser = Leaser::default();
    for round in 0_u64.. {
        // One round follows the stop, for what the last commands have queued.
        let is_last_round = stop.is_cancelled();
        queued.mark_unchanged();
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
        tokio::select! {
            _ = queued.changed() => {}
            Some(()) = may_free_a_post => {}
            () = tokio::time::sleep(POLL) => leaser = Leaser::default(),
            () = stop.cancelled() => {}
        }
    }
    let _ = tokio::time::timeout(LAST_SENDS, sending.join_all()).await;
}
