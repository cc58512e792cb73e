//! Brings a dead server back. It is a thread, so a handle may outlive the runtime that made it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::error::Problem;
use crate::membership::Membership;

const INTERVAL: Duration = Duration::from_secs(2);
const LONGEST_INTERVAL: Duration = Duration::from_secs(60);

/// Watches until it is dropped. Dropping waits for a restart that is under way.
#[derive(Debug)]
pub(crate) struct Watcher {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Watcher {
    pub(crate) fn start(membership: Arc<Membership>) -> Result<Self, Problem> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("postgres-watcher".to_owned())
            .spawn(move || watch(&membership, &stopped))
            .map_err(Problem::Thread)?;
        let thread = Some(thread);
        Ok(Self { stop, thread })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // Either fails only if the thread has panicked, which it has then reported.
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn watch(membership: &Membership, stopped: &Receiver<()>) {
    let mut interval = INTERVAL;
    while stopped.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
        interval = match membership.revive() {
            Ok(()) => INTERVAL,
            Err(problem) => {
                tracing::error!("Cannot restart the private Postgres: {problem}");
                LONGEST_INTERVAL.min(interval * 2)
            }
        };
    }
}
