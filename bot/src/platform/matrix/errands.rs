//! Slow commands, which run beside their room's reader, one at a time for each sender.

use std::time::Duration;

use chaughts_club::Command;
use chaughts_club::button::Button;
use chaughts_club::core::store;
use chaughts_club::privacy::commands::PrivacyCommand;
use matrix_sdk::RoomState;
use matrix_sdk::ruma::{OwnedEventId, OwnedUserId};
use serde::{Deserialize, Serialize};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::event::Event;
use super::input::Ask;
use super::requests::Requests;
use super::upload;

/// How many of one sender's errands may be under way or waiting in a room.
const MOST_FOR_A_SENDER: usize = 10;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// The command as it was understood when its event was read, since a number may mean something
/// else later. It is stored until it is done: a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct Errand {
    command: Button,
    thread: Option<String>,
    is_bare: bool,
    picker: Option<String>,
    file: Option<String>,
}

/// Dropping it stops them.
pub struct Errands {
    requests: Requests,
    tasks: JoinSet<()>,
    /// Oldest first.
    started: Vec<Started>,
}

struct Started {
    event: OwnedEventId,
    sender: OwnedUserId,
    ended: CancellationToken,
}

impl Errands {
    pub fn new(requests: Requests) -> Errands {
        Errands { requests, tasks: JoinSet::new(), started: Vec::new() }
    }

    fn of_sender(&self, event: &Event) -> impl Iterator<Item = &Started> {
        let started = self.started.iter();
        started.filter(|started| started.sender == event.sender && !started.ended.is_cancelled())
    }

    pub fn needed_for(&self, event: &Event, ask: &Ask) -> Option<Errand> {
        let command = ask.command.as_ref().ok()?;
        // An errand that ended later would bring a forgotten player back.
        let must_come_last =
            matches!(command, Command::Privacy(PrivacyCommand::ConfirmForget { .. }))
                && self.of_sender(event).next().is_some();
        if !command.is_heavy() && ask.file.is_none() && !must_come_last {
            return None;
        }
        Some(Errand {
            command: command.clone().stored()?,
            thread: ask.thread.clone(),
            is_bare: ask.is_bare,
            picker: ask.picker.clone(),
            file: ask.file.clone(),
        })
    }

    pub fn has_room_for(&self, event: &Event) -> bool {
        self.of_sender(event).count() < MOST_FOR_A_SENDER
    }

    /// Does nothing if it is under way already.
    pub fn start(&mut self, event: Event, errand: Errand) {
        while self.tasks.try_join_next().is_some() {}
        self.started.retain(|started| !started.ended.is_cancelled());
        if self.started.iter().any(|started| started.event == event.id) {
            return;
        }
        let previous = self.of_sender(&event).last().map(|previous| previous.ended.clone());
        let ended = CancellationToken::new();
        let guard = ended.clone().drop_guard();
        self.started.push(Started { event: event.id.clone(), sender: event.sender.clone(), ended });
        let requests = self.requests.clone();
        self.tasks.spawn(async move {
            let _guard = guard;
            if let Some(previous) = previous {
                previous.cancelled().await;
            }
            errand.see_through(&requests, &event).await;
        });
    }
}

impl Errand {
    /// Tries until it works. The event's id makes a repeat change nothing.
    async fn see_through(&self, requests: &Requests, event: &Event) {
        let mut wait = Duration::from_secs(1);
        while let Err(error) = self.attempt(requests, event).await {
            tracing::warn!(event = event.id.as_str(), "cannot carry out a command yet: {error:#}");
            tokio::time::sleep(wait).await;
            wait = (2 * wait).min(LONGEST_WAIT);
        }
    }

    async fn attempt(&self, requests: &Requests, event: &Event) -> anyhow::Result<()> {
        if requests.room.state() == RoomState::Joined {
            let command = match &self.file {
                Some(file) => upload::import(&requests.room, file).await?,
                None => Ok(self.command.clone().into()),
            };
            let ask = Ask {
                thread: self.thread.clone(),
                is_bare: self.is_bare,
                picker: self.picker.clone(),
                ..Ask::plain(event, command)
            };
            match requests.carry_out(event, ask).await {
                Err(error) if error.downcast_ref().is_some_and(store::is_bad_data) => {
                    tracing::error!(%error, event = event.id.as_str(), "an event was skipped");
                }
                done => done?,
            }
        }
        Ok(requests.mark_handled(event).await?)
    }
}
