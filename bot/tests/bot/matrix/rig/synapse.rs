use std::sync::{Arc, Weak};

use tokio::sync::Mutex;

use super::script::Script;

/// A homeserver on loopback, which stops when it is dropped.
pub struct Synapse {
    pub url: String,
    log: String,
    script: Script,
}

impl Synapse {
    /// The server that tests share while they overlap, since it is slow to start.
    pub async fn shared() -> Arc<Synapse> {
        static SHARED: Mutex<Weak<Synapse>> = Mutex::const_new(Weak::new());
        let mut shared = SHARED.lock().await;
        let synapse = match shared.upgrade() {
            Some(running) => running,
            None => Synapse::own(10_000.0).await,
        };
        *shared = Arc::downgrade(&synapse);
        synapse
    }

    pub async fn own(messages_per_second: f64) -> Arc<Synapse> {
        let script = Script::run("homeserver.py", &messages_per_second.to_string());
        let place = script.ask("start".into()).await;
        let field = |name: &str| place[name].as_str().unwrap().to_owned();
        Arc::new(Synapse { url: field("url"), log: field("log"), script })
    }

    /// As `kill -9`.
    pub async fn stop(&self) {
        self.script.ask("stop".into()).await;
    }

    pub async fn start(&self) {
        self.script.ask("start".into()).await;
    }

    /// How many of a user's requests have been refused for coming too fast.
    pub fn times_throttled(&self, user: &str) -> usize {
        let (log, requester) = (std::fs::read_to_string(&self.log).unwrap(), format!("{{{user}}}"));
        log.lines().filter(|line| line.contains(&requester) && line.contains(" 429 \"")).count()
    }
}
