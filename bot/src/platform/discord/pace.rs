//! Keeping requests within Discord's limits: each route's, the global one, and that on refusals.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::http::RatelimitingBucket;
use tokio::sync::{OwnedMutexGuard, Semaphore, oneshot};
use tokio::time::{Instant, sleep, timeout};

/// A longer wait is left to the caller, who may have better things to do.
pub const SHORT_WAIT: Duration = Duration::from_secs(5);
/// A request that is still unanswered after this long has arrived, if it ever will.
const LONGEST_FLIGHT: Duration = Duration::from_secs(2);
/// Discord bans an address for 10,000 answers of 401, 403 or 429 within this time.
const BAN_WINDOW: Duration = Duration::from_mins(10);
/// At the usual 50 requests a second, this allows a tenth of that.
const REFUSALS_PER_SLOT: usize = 20;
const MOST_REFUSALS: usize = 2000;

pub struct Pacer {
    /// One for each request a second.
    slots: Arc<Semaphore>,
    per_second: usize,
    most_refusals: usize,
    state: Mutex<State>,
}

struct State {
    /// When each route may next be used. One request at a time holds it, so none outruns its headers.
    routes: HashMap<RatelimitingBucket, Arc<tokio::sync::Mutex<Instant>>>,
    paused_until: Instant,
    refusals: VecDeque<Instant>,
}

/// The right to send one request.
pub struct Turn {
    route: OwnedMutexGuard<Instant>,
    _in_flight: oneshot::Sender<()>,
}

impl Turn {
    pub fn hold_route(&mut self, wait: Duration) {
        *self.route = Instant::now() + wait;
    }
}

impl Pacer {
    pub fn new(per_second: usize) -> Pacer {
        let state = State {
            routes: HashMap::new(),
            paused_until: Instant::now(),
            refusals: VecDeque::new(),
        };
        Pacer {
            slots: Arc::new(Semaphore::new(per_second)),
            per_second,
            most_refusals: (per_second * REFUSALS_PER_SLOT).min(MOST_REFUSALS),
            state: Mutex::new(state),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until a request may go. If that is not soon, says how long it will be instead.
    pub async fn turn(&self, bucket: RatelimitingBucket) -> Result<Turn, Duration> {
        let route = self.route(bucket).lock_owned().await;
        wait_until(*route).await?;
        let slot = self.slots.clone().acquire_owned().await;
        while self.paused_until() > Instant::now() {
            wait_until(self.paused_until()).await?;
        }
        // Counted from the answer, no delay on the way can bring too many into one second.
        let (in_flight, answered) = oneshot::channel();
        tokio::spawn(async move {
            let _ = timeout(LONGEST_FLIGHT, answered).await;
            sleep(Duration::from_secs(1)).await;
            drop(slot);
        });
        Ok(Turn { route, _in_flight: in_flight })
    }

    /// Waits until most of the global rate is unused, for a request that must hold up no other.
    pub async fn wait_for_spare_rate(&self) {
        while 2 * self.slots.available_permits() <= self.per_second {
            sleep(Duration::from_secs(1)).await;
        }
    }

    fn route(&self, bucket: RatelimitingBucket) -> Arc<tokio::sync::Mutex<Instant>> {
        let routes = &mut self.state().routes;
        let now = Instant::now();
        routes.retain(|_, route| {
            Arc::strong_count(route) > 1 || route.try_lock().is_ok_and(|free_at| *free_at > now)
        });
        routes.entry(bucket).or_insert_with(|| Arc::new(now.into())).clone()
    }

    fn paused_until(&self) -> Instant {
        self.state().paused_until
    }

    pub fn pause(&self, wait: Duration) {
        let mut state = self.state();
        state.paused_until = state.paused_until.max(Instant::now() + wait);
    }

    /// Whether refusals are far from pausing the posts, for a request that must never do that.
    pub fn can_risk_a_refusal(&self) -> bool {
        let recent = self.state().refusals.iter().filter(|at| at.elapsed() < BAN_WINDOW).count();
        2 * recent < self.most_refusals
    }

    /// Counts an answer that brings a ban nearer, and pauses if there have been too many.
    pub fn count_refusal(&self) {
        let mut state = self.state();
        let now = Instant::now();
        state.refusals.push_back(now);
        state.refusals.retain(|&at| now - at < BAN_WINDOW);
        if let Some(excess) = state.refusals.len().checked_sub(self.most_refusals) {
            tracing::warn!("Discord has refused so many requests that posts pause, to avoid a ban");
            state.paused_until = state.paused_until.max(state.refusals[excess] + BAN_WINDOW);
        }
    }
}

async fn wait_until(time: Instant) -> Result<(), Duration> {
    let wait = time.saturating_duration_since(Instant::now());
    if wait > SHORT_WAIT {
        return Err(wait);
    }
    if !wait.is_zero() {
        sleep(wait).await;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;
    use serenity::http::Route;

    use super::*;

    fn channel(id: u64) -> RatelimitingBucket {
        Route::ChannelMessages { channel_id: ChannelId::new(id) }.ratelimiting_bucket()
    }

    #[tokio::test]
    async fn only_routes_that_are_in_use_or_held_back_are_remembered() {
        let pacer = Pacer::new(1000);
        pacer.turn(channel(1)).await.unwrap().hold_route(Duration::from_hours(1));
        for id in 2..500 {
            pacer.turn(channel(id)).await.unwrap();
        }
        assert_eq!(pacer.state().routes.len(), 2);
        assert!(pacer.turn(channel(1)).await.is_err());
    }

    #[tokio::test]
    async fn requests_pause_after_a_tenth_of_the_refusals_that_bring_a_ban() {
        let pacer = Pacer::new(50);
        for _ in 1..1000 {
            pacer.count_refusal();
        }
        assert!(pacer.turn(channel(1)).await.is_ok());
        pacer.count_refusal();
        assert!(pacer.turn(channel(2)).await.is_err_and(|wait| wait > BAN_WINDOW / 2));
    }
}
