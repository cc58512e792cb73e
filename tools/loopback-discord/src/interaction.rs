//! Acting as a user: commands, buttons and autocomplete.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use crate::world::exchange::{Exchange, Kind};
use crate::{Discord, Message};

/// Something that a user does. The bot hears nothing until it is sent.
#[derive(Clone)]
#[must_use = "call send, answer or suggestions"]
pub struct Interaction {
    discord: Discord,
    id: u64,
}

impl Discord {
    /// A slash command. `name` may be `"group sub"`, and a user option takes the user's id.
    ///
    /// Panics unless the command is registered for that place and the options fit it.
    #[track_caller]
    pub fn slash(&self, user: u64, channel: u64, name: &str, options: Value) -> Interaction {
        self.interaction(
            self.shared.update(|world| world.invoke(user, channel, name, &options, None)),
        )
    }

    /// A request for suggestions while `focused` is being typed. Required options may be missing.
    ///
    /// Panics as [`slash`](Self::slash) does, and unless that option has autocomplete.
    #[track_caller]
    pub fn autocomplete(
        &self,
        user: u64,
        channel: u64,
        name: &str,
        options: Value,
        focused: &str,
    ) -> Interaction {
        self.interaction(
            self.shared.update(|world| world.invoke(user, channel, name, &options, Some(focused))),
        )
    }

    /// A press of the button with this label.
    ///
    /// Panics unless the user can see the message and, as it now stands, it has that button enabled.
    #[track_caller]
    pub fn press(&self, user: u64, message: &Message, label: &str) -> Interaction {
        self.interaction(self.shared.update(|world| world.press(user, message.id, label)))
    }

    /// As [`press`](Self::press), in an app that has not yet shown any edit since this copy was read.
    #[track_caller]
    pub fn press_stale(&self, user: u64, message: &Message, label: &str) -> Interaction {
        self.interaction(self.shared.update(|world| world.press_as_shown(user, message, label)))
    }

    #[track_caller]
    fn interaction(&self, prepared: Result<u64, String>) -> Interaction {
        match prepared {
            Ok(id) => Interaction { discord: self.clone(), id },
            Err(why) => panic!("no user could do this: {why}"),
        }
    }
}

impl Interaction {
    /// The snowflake, which carries the time at which the interaction was built.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Dispatches the event, or repeats it. The 3 seconds run from the first dispatch.
    pub fn send(&self) {
        self.discord.shared.update(|world| world.dispatch(self.id));
    }

    /// Sends if not yet sent, and waits for the first message that the bot shows or edits in answer.
    pub async fn answer(&self) -> Message {
        Arc::unwrap_or_clone(self.outcome(false, |exchange| exchange.answer.clone()).await)
    }

    /// The answer, if there is one by now.
    pub fn answer_so_far(&self) -> Option<Arc<Message>> {
        self.discord.shared.read(|world| world.exchanges[&self.id].answer.clone())
    }

    /// How long the first response took, if it has come in time.
    pub fn acknowledged_after(&self) -> Option<Duration> {
        self.discord.shared.read(|world| world.exchanges[&self.id].acknowledged)
    }

    /// Sends if not yet sent, and waits for the suggested labels and values.
    pub async fn suggestions(&self) -> Vec<(String, String)> {
        self.outcome(true, |exchange| exchange.suggestions.clone()).await
    }

    async fn outcome<T>(&self, is_autocomplete: bool, read: impl Fn(&Exchange) -> Option<T>) -> T {
        let shared = &self.discord.shared;
        let what = shared.update(|world| {
            let Exchange { kind, first_sent, .. } = *world.exchange(self.id);
            assert!(
                (kind == Kind::Autocomplete) == is_autocomplete,
                "autocomplete has suggestions, and the others an answer"
            );
            if first_sent.is_none() {
                world.dispatch(self.id);
            }
            format!("the answer to {}", world.exchange(self.id).event["data"])
        });
        self.discord.wait(&what, || shared.read(|world| read(&world.exchanges[&self.id]))).await
    }
}
