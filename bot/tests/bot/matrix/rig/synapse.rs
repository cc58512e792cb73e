use std::net::TcpListener;
use std::sync::{Arc, Weak};

use serde_json::json;
use tokio::sync::Mutex;

use super::script::Script;

/// How many messages a second an account may send. With none, Synapse's own limits hold.
pub type Rate = Option<f64>;
pub const UNLIMITED: Rate = Some(10_000.0);

/// A homeserver on loopback, which stops when it is dropped.
pub struct Synapse {
    pub name: String,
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
            None => Synapse::own(UNLIMITED).await,
        };
        *shared = Arc::downgrade(&synapse);
        synapse
    }

    pub async fn own(rate: Rate) -> Arc<Synapse> {
        Synapse::with_ports(rate, &[]).await
    }

    /// Two that federate with each other alone.
    pub async fn pair(rate: Rate) -> [Arc<Synapse>; 2] {
        let probes = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [one, other] = probes.map(|probe| probe.local_addr().unwrap().port());
        let ports = [[one, other], [other, one]];
        tokio::join!(Synapse::with_ports(rate, &ports[0]), Synapse::with_ports(rate, &ports[1]))
            .into()
    }

    async fn with_ports(rate: Rate, ports: &[u16]) -> Arc<Synapse> {
        let options = json!({"messages_per_second": rate, "ports": ports});
        let script = Script::run("homeserver.py", &options.to_string());
        let place = script.ask("start".into()).await;
        let field = |name: &str| place[name].as_str().unwrap().to_owned();
        Arc::new(Synapse { name: field("name"), url: field("url"), log: field("log"), script })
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
        self.requests(user, " 429 \"")
    }

    /// How many of a user's requests have this in their line of the log.
    pub fn requests(&self, user: &str, part: &str) -> usize {
        let log = std::fs::read_to_string(&self.log).unwrap();
        let requester = format!("{{{user}}}");
        log.lines().filter(|line| line.contains(&requester) && line.contains(part)).count()
    }
}
