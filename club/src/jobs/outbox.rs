//! Watching the outbox, and delivering to many places at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::delivery::deliver;
use super::{Courier, LEASE, POLL};
use crate::core::store::{self, Store, Work};

const MAX_PLACES_AT_ONCE: usize = 64;
const LAST_SENDS: Duration = Duration::from_secs(5);

pub async fn run<C: Courier>(store: &Store, courier: Arc<C>, stop: &CancellationToken) {
    let mut queued = store.watch(Work::Posts);
    let mut sending = JoinSet::new();

    loop {
        // One round follows the stop, for what the last commands have queued.
        let is_last_round = stop.is_cancelled();
        queued.mark_unchanged();
        while sending.try_join_next().is_some() {}
        match store.lease_places(C::PLATFORM, MAX_PLACES_AT_ONCE - sending.len(), LEASE).await {
            Err(error) => store::report("the outbox", &error),
            Ok(leases) => {
                for lease in leases {
                    let (store, courier) = (store.clone(), courier.clone());
                    sending.spawn(async move {
                        if let Err(error) = deliver(&store, &*courier, lease).await {
                            store::report("a delivery", &error);
                        }
                    });
                }
            }
        }
        if is_last_round {
            break;
        }
        tokio::select! {
            _ = queued.changed() => {}
            Some(_) = sending.join_next() => {}
            () = tokio::time::sleep(POLL) => {}
            () = stop.cancelled() => {}
        }
    }

    let _ = tokio::time::timeout(LAST_SENDS, sending.join_all()).await;
}
