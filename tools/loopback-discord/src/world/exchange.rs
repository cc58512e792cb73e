//! One interaction, from its dispatch to its final answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::World;
use crate::message::Message;

/// Numbered as Discord's interaction types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Command = 2,
    Button = 3,
    Autocomplete = 4,
}

pub(crate) struct Exchange {
    pub kind: Kind,
    pub user: u64,
    pub channel: u64,
    pub event: Value,
    /// The message behind `@original`. It starts as the one whose button was pressed.
    pub original: Option<u64>,
    /// In real time, so that moving the clock leaves the 3-second rule alone.
    pub first_sent: Option<Instant>,
    /// In Discord's time.
    pub token_issued: Duration,
    /// Repeats of the event whose second response is still to be excused.
    pub repeats: usize,
    /// An outage or a refusal that the test set up got in the way, so the bot is not to blame.
    pub disturbed: bool,
    /// How long the first response took.
    pub acknowledged: Option<Duration>,
    pub answer: Option<Arc<Message>>,
    pub suggestions: Option<Vec<(String, String)>>,
}

pub(crate) fn token_for(id: u64) -> String {
    format!("interaction-{id}")
}

pub(crate) fn id_in(token: &str) -> Option<u64> {
    token.strip_prefix("interaction-")?.parse().ok()
}

impl World {
    pub fn exchange(&mut self, id: u64) -> &mut Exchange {
        self.exchanges.get_mut(&id).expect("interactions are never forgotten")
    }

    pub fn dispatch(&mut self, id: u64) {
        let guild = self.guild_of(self.exchanges[&id].channel);
        let now = self.clock.now();
        let connected = self.sessions.any_live(guild);
        let exchange = self.exchange(id);
        if exchange.first_sent.is_some() {
            exchange.repeats += 1;
        } else {
            exchange.first_sent = Some(Instant::now());
            exchange.token_issued = now;
        }
        exchange.disturbed |= !connected;
        let event = exchange.event.to_string();
        self.sessions.broadcast(guild, "INTERACTION_CREATE", event.into());
    }

    pub fn cut_gateway(&mut self) {
        self.sessions.disconnect_all();
        for exchange in self.exchanges.values_mut() {
            exchange.disturbed |= exchange.first_sent.is_some() && exchange.acknowledged.is_none();
        }
    }

    /// Interactions in flight keep their tokens, or each test would race with the bot.
    pub fn advance_clock(&mut self, by: Duration) {
        self.clock.advance(by);
        for exchange in self.exchanges.values_mut().filter(|exchange| exchange.answer.is_none()) {
            exchange.token_issued += by;
        }
    }
}
