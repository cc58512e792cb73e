//! Telling open pages of changes. One query looks after all of them, whichever process made the change.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::response::sse::Event;
use chaughts_club::browser::roster::Claim;
use chaughts_club::browser::{self, Watched};
use chaughts_club::core::{PlayerId, store};
use futures_util::future::join_all;
use futures_util::{Stream, stream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::Site;
use super::turns::lock;

const POLL: Duration = Duration::from_millis(400);
/// The stamp is sent again after this long, by which a page knows that it is still connected.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Anyone can change a list or a tournament, so its page loads again no more often than this.
const LISTS_REST: Duration = Duration::from_secs(2);
/// How often a spectator's right to watch is checked, and how long that may take.
const CHECK: Duration = Duration::from_secs(5);
/// Then the page asks again, and its sign-in is checked again.
const LIFETIME: Duration = Duration::from_secs(600);
pub const MOST_FOR_A_PLAYER: usize = 20;

#[derive(Default)]
pub struct Watchers {
    stamps: Mutex<HashMap<Watched, watch::Sender<Option<i64>>>>,
    /// Each of a player's streams holds a clone.
    players: Mutex<HashMap<PlayerId, Arc<()>>>,
}

impl Watchers {
    /// Nothing if the player has too many already.
    pub fn stream(
        &self,
        player: PlayerId,
        watched: Watched,
    ) -> Option<impl Stream<Item = Result<Event, Infallible>> + use<>> {
        let held = lock(&self.players).entry(player).or_default().clone();
        if Arc::strong_count(&held) > MOST_FOR_A_PLAYER + 1 {
            return None;
        }
        let mut stamp = lock(&self.stamps).entry(watched).or_default().subscribe();
        if stamp.borrow().is_some() {
            stamp.mark_changed();
        }
        // Pages that connected together, after a restart, should not all come back together.
        let end = Instant::now() + LIFETIME.mul_f32(0.5 + fastrand::f32() / 2.0);
        let rest = if matches!(watched, Watched::Game(_)) { Duration::ZERO } else { LISTS_REST };
        let first = (stamp, held, Instant::now());
        Some(stream::unfold(first, move |(mut stamp, held, rested_at)| async move {
            sleep_until(rested_at).await;
            let _ = timeout(HEARTBEAT, stamp.changed()).await;
            let event = match *stamp.borrow_and_update() {
                Some(stamp) => Event::default().data(stamp.to_string()),
                None => Event::default().comment(""),
            };
            (Instant::now() < end).then_some((Ok(event), (stamp, held, Instant::now() + rest)))
        }))
    }
}

/// Waits until the platform no longer confirms all that a spectator's right to watch rests on.
pub(super) async fn lapse(site: Arc<Site>, grounds: Vec<Claim>) {
    loop {
        sleep(CHECK).await;
        let checks = grounds.iter().map(|claim| site.platforms.confirm_within(CHECK, claim));
        if join_all(checks).await.iter().any(|answer| *answer != Some(true)) {
            return;
        }
    }
}

pub(super) async fn poll(site: Arc<Site>) {
    let Watchers { stamps, players } = &site.watchers;
    loop {
        sleep(POLL).await;
        lock(players).retain(|_, held| Arc::strong_count(held) > 1);
        lock(stamps).retain(|_, stamp| !stamp.is_closed());
        let watched: Vec<Watched> = lock(stamps).keys().copied().collect();
        if watched.is_empty() {
            continue;
        }
        match browser::stamps(&site.store, &watched).await {
            Ok(found) => {
                for (watched, stamp) in lock(stamps).iter() {
                    let Some(&new) = found.get(watched) else { continue };
                    stamp.send_if_modified(|old| old.replace(new) != Some(new));
                }
            }
            Err(error) => {
                store::report("the web board", &error);
                sleep(5 * POLL).await;
            }
        }
    }
}
