//! Counting what each of many does in the present minute.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Rates<K> {
    pub most: u32,
    counted: Mutex<(Instant, HashMap<K, u32>)>,
}

impl<K: Eq + Hash> Rates<K> {
    pub fn new(most: u32) -> Rates<K> {
        Rates { most, counted: Mutex::new((Instant::now(), HashMap::new())) }
    }

    /// Counts one more.
    pub fn allows(&self, who: K) -> bool {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        if counted.0.elapsed() >= MINUTE {
            *counted = (Instant::now(), HashMap::new());
        }
        let count = counted.1.entry(who).or_default();
        *count = count.saturating_add(1);
        *count <= self.most
    }
}
