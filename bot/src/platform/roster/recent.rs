//! A platform's recent answers, which all who ask the same thing share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::timeout;

/// An older answer is asked for again, and is used meanwhile.
const FRESH: Duration = Duration::from_secs(30);
/// With the time that an open page takes to notice, this ends access within a minute.
const USABLE: Duration = Duration::from_secs(45);
const AFTER_FAILURE: Duration = Duration::from_secs(5);
const LONGEST_LOOK_UP: Duration = Duration::from_secs(15);

pub struct Recent<K, V>(Mutex<HashMap<K, watch::Sender<Entry<V>>>>);

struct Entry<V> {
    /// With the time at which it was asked for.
    answer: Option<(Instant, V)>,
    /// None while a look-up is under way.
    next_try: Option<Instant>,
}

impl<V> Entry<V> {
    fn usable(&self) -> Option<&V> {
        self.answer.as_ref().filter(|(at, _)| at.elapsed() < USABLE).map(|(_, answer)| answer)
    }

    fn is_due(&self) -> bool {
        self.next_try.is_some_and(|at| at <= Instant::now())
    }
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Recent(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone + Send + Sync + 'static> Recent<K, V> {
    /// `look_up` is run if the answer is old and `may_ask` agrees. It goes on if the caller gives up.
    pub async fn get(
        &self,
        key: K,
        may_ask: impl FnOnce() -> bool,
        look_up: impl Future<Output = Option<V>> + Send + 'static,
    ) -> Option<V> {
        let mut changes = {
            let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if !entries.contains_key(&key) {
                entries.retain(|_, entry| {
                    let entry = entry.borrow();
                    entry.usable().is_some() || !entry.is_due()
                });
            }
            let unasked = Entry { answer: None, next_try: Some(Instant::now()) };
            let entry = entries.entry(key).or_insert_with(|| watch::Sender::new(unasked));
            if entry.borrow().is_due() && may_ask() {
                entry.send_modify(|entry| entry.next_try = None);
                tokio::spawn(renew(entry.clone(), look_up));
            }
            entry.subscribe()
        };
        let settled =
            changes.wait_for(|entry| entry.usable().is_some() || entry.next_try.is_some());
        settled.await.ok()?.usable().cloned()
    }
}

async fn renew<V>(entry: watch::Sender<Entry<V>>, look_up: impl Future<Output = Option<V>>) {
    let asked_at = Instant::now();
    let found = timeout(LONGEST_LOOK_UP, look_up).await.ok().flatten();
    entry.send_modify(|entry| match found {
        Some(found) => {
            entry.answer = Some((asked_at, found));
            entry.next_try = Some(asked_at + FRESH);
        }
        None => entry.next_try = Some(Instant::now() + AFTER_FAILURE),
    });
}
