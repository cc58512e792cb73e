//! Listening to Discord's gateway through serenity, and noticing when that has gone deaf.
//!
//! serenity connects with no time limit, calls a shard connected while it hangs, and hides most
//! close codes. So each shard has to keep answering, or the whole client is thrown away.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use chaughts_club::core::Shards;
use chaughts_club::jobs::misconfigured;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, ShardId,
    ShardManager, ShardManagerOptions,
};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::runtime::Runtime;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use super::WRONG_TOKEN;
use super::handler::Handler;

/// Only to hear of a new server. It is not privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const GLANCE: Duration = Duration::from_millis(200);
/// Discord answers any heartbeat, and allows a connection 120 messages a minute.
const PROBE_EVERY: Duration = Duration::from_secs(4);
const DEAF_AFTER: Duration = Duration::from_secs(10);
/// How long serenity gets to mend a shard by itself. It doubles while new clients do no better.
const FIRST_PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_PATIENCE: Duration = Duration::from_mins(10);
/// Discord takes one login in five seconds.
const LOGIN_GAP: Duration = Duration::from_secs(6);

pub struct Gateway {
    pub url: String,
    pub token: String,
    pub shards: Shards,
    pub handler: Arc<Handler>,
    pub is_listening: AtomicBool,
}

/// serenity's tasks, on a runtime of their own, since nothing else can stop one that hangs.
struct Tasks(Option<Runtime>);

impl Drop for Tasks {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// The number of each shard's last event. serenity keeps it to itself, but Discord counts a session's events from 1.
type Sequences = Arc<Mutex<HashMap<u32, u64>>>;

/// Why a client has ended.
enum End {
    Stopped,
    Closed(u16),
    Deaf(u16),
}

impl Gateway {
    /// Listens until `stop`, or until Discord closes the connection for a reason that lasts.
    pub async fn run(&self, stop: &CancellationToken) -> anyhow::Result<()> {
        let mut patience = FIRST_PATIENCE;
        loop {
            let ended = self.listen(stop, &mut patience).await;
            self.is_listening.store(false, Ordering::SeqCst);
            let shard = match ended? {
                End::Stopped => return Ok(()),
                End::Closed(code) => {
                    return Err(lasting(code).unwrap_or(anyhow!("closed ({code})")));
                }
                End::Deaf(shard) => shard,
            };
            let diagnosing = async {
                let code = timeout(DEAF_AFTER, self.close_code(shard)).await.ok().flatten();
                if let Some(error) = code.and_then(lasting) {
                    return Err(error);
                }
                tracing::warn!(
                    shard,
                    code,
                    "Discord's gateway is silent, so the bot connects afresh"
                );
                sleep(LOGIN_GAP).await;
                Ok(())
            };
            let Some(diagnosed) = stop.run_until_cancelled(diagnosing).await else { return Ok(()) };
            diagnosed?;
            patience = (2 * patience).min(LONGEST_PATIENCE);
        }
    }

    async fn listen(
        &self,
        stop: &CancellationToken,
        patience: &mut Duration,
    ) -> anyhow::Result<End> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let sequences = Sequences::default();
        let (manager, mut failures) = {
            let _inside = runtime.enter();
            ShardManager::new(self.options(sequences.clone()))
        };
        let _tasks = Tasks(Some(runtime));
        manager.initialize()?;
        Ok(tokio::select! {
            shard = self.watch(&manager, &sequences, patience) => End::Deaf(shard),
            Some(Err(failure)) = failures.next() => End::Closed(match failure {
                GatewayError::InvalidAuthentication => 4004,
                GatewayError::InvalidGatewayIntents => 4013,
                _ => 4014,
            }),
            () = stop.cancelled() => {
                let _ = timeout(LOGIN_GAP, manager.shutdown_all()).await;
                End::Stopped
            }
        })
    }

    fn options(&self, sequences: Sequences) -> ShardManagerOptions {
        ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Events { handler: self.handler.clone(), sequences })],
            shard_index: self.shards.first.into(),
            shard_init: self.shards.count() as u32,
            shard_total: self.shards.total.into(),
            ws_url: Arc::new(self.url.clone().into()),
            // The shards take only their token from it.
            http: Arc::new(Http::new(&self.token)),
            intents: INTENTS,
            presence: None,
        }
    }

    /// Keeps `is_listening` true to life. Returns a shard that has been silent for too long.
    async fn watch(
        &self,
        manager: &ShardManager,
        sequences: &Sequences,
        patience: &mut Duration,
    ) -> u16 {
        let shards = self.shards.first..=self.shards.last;
        let mut pulses: Vec<Pulse> = shards.map(Pulse::new).collect();
        let start_up = LOGIN_GAP * (pulses.len() as u32 - 1);
        loop {
            for pulse in &mut pulses {
                pulse.take(manager, sequences).await;
            }
            let is_listening = pulses.iter().all(Pulse::is_alive);
            self.is_listening.store(is_listening, Ordering::SeqCst);
            if is_listening {
                *patience = FIRST_PATIENCE;
            }
            let is_lost = |pulse: &&Pulse| pulse.heard_at.elapsed() > *patience + start_up;
            if let Some(lost) = pulses.iter().find(is_lost) {
                return lost.shard;
            }
            sleep(GLANCE).await;
        }
    }

    /// Logs in once more, only to learn with which code Discord closes the connection, if it does.
    async fn close_code(&self, shard: u16) -> Option<u16> {
        let address = format!("{}/?v={GATEWAY_VERSION}", self.url.trim_end_matches('/'));
        let (mut socket, _) = tokio_tungstenite::connect_async(address).await.ok()?;
        let identify = json!({"op": Opcode::Identify, "d": {
            "token": self.token, "intents": INTENTS, "shard": [shard, self.shards.total],
            "properties": {"os": std::env::consts::OS, "browser": "serenity", "device": "serenity"},
        }});
        let mut identify = Some(Message::text(identify.to_string()));
        loop {
            match (socket.next().await?.ok()?, identify.take()) {
                (Message::Close(frame), _) => return Some(frame?.code.into()),
                (_, Some(identify)) => socket.send(identify).await.ok()?,
                (Message::Text(_), None) => return None,
                _ => {}
            }
        }
    }
}

/// One shard's signs of life.
struct Pulse {
    shard: u16,
    is_connected: bool,
    heard_at: Instant,
    probed_at: Instant,
}

impl Pulse {
    fn new(shard: u16) -> Pulse {
        Pulse { shard, is_connected: false, heard_at: Instant::now(), probed_at: Instant::now() }
    }

    fn is_alive(&self) -> bool {
        self.is_connected && self.heard_at.elapsed() < DEAF_AFTER
    }

    async fn take(&mut self, manager: &ShardManager, sequences: &Sequences) {
        let mut runners = manager.runners.lock().await;
        let runner = runners.get_mut(&ShardId(self.shard.into()));
        let runner = runner.filter(|runner| runner.stage == ConnectionStage::Connected);
        let was_connected = std::mem::replace(&mut self.is_connected, runner.is_some());
        let Some(runner) = runner else { return };
        // serenity sets the latency whenever a heartbeat is answered.
        if runner.latency.take().is_some() || !was_connected {
            self.heard_at = Instant::now();
        }
        if self.probed_at.elapsed() > PROBE_EVERY {
            self.probed_at = Instant::now();
            let last = sequences.lock().await.get(&self.shard.into()).copied();
            let heartbeat = json!({"op": Opcode::Heartbeat, "d": last});
            runner.runner_tx.websocket_message(Message::text(heartbeat.to_string()));
        }
    }
}

/// The error for a close code that connecting again will not mend.
fn lasting(code: u16) -> Option<anyhow::Error> {
    let advice = match code {
        4004 => return Some(misconfigured(WRONG_TOKEN)),
        4010 => "the shard is not valid. Check DISCORD_SHARDS",
        4011 => {
            "the bot needs more shards. Raise the total in DISCORD_SHARDS or, if that is unset, start the bot again"
        }
        4012..=4014 => "it no longer takes this version's login. Upgrade Chaughts",
        _ => return None,
    };
    Some(misconfigured(format!("Discord closed the gateway with code {code}: {advice}")))
}

struct Events {
    handler: Arc<Handler>,
    sequences: Sequences,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let mut sequences = self.sequences.lock().await;
        let last = sequences.entry(context.shard_id.0).or_default();
        *last = if matches!(event, Event::Ready(_)) { 1 } else { *last + 1 };
        drop(sequences);
        match event {
            Event::Ready(event) => tracing::info!(
                bot = event.ready.user.name,
                shard = context.shard_id.0,
                "connected to Discord"
            ),
            // Whether or not serenity could parse it, an interaction is read from its JSON.
            Event::InteractionCreate(event) => {
                let mut payload = json!(event.interaction);
                payload["type"] = Value::from(u8::from(event.interaction.kind()));
                self.handler.clone().receive(payload);
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.handler.clone().receive(event.value);
            }
            Event::GuildCreate(event) => {
                self.handler
                    .clone()
                    .meet(json!({"id": event.guild.id, "joined_at": event.guild.joined_at}));
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                self.handler.clone().meet(event.value)
            }
            Event::Unknown(event) if event.kind == "READY" => {
                tracing::error!(
                    "serenity cannot read Discord's greeting, so the bot cannot stay connected"
                );
            }
            _ => {}
        }
    }
}
