//! Giving the club the command in an event, and marking the event as handled with its effects.

use chaughts_club::browser::roster::Member;
use chaughts_club::command::Misuse;
use chaughts_club::core::store::{self, Store, Tx};
use chaughts_club::core::{Platform, Question};
use chaughts_club::request::{self, Policy, Posting, Request, Source};
use chaughts_club::{Command, room};
use matrix_sdk::{Client, Room};

use super::address::ReplyAddress;
use super::event::Event;
use super::input::Ask;
use super::{members, people};

/// One room's way to the club.
#[derive(Clone)]
pub struct Requests {
    pub room: Room,
    pub store: Store,
    pub policy: Policy,
}

impl Requests {
    /// A heavy command first waits its turn, so only an errand may give one.
    pub async fn carry_out(&self, event: &Event, ask: Ask) -> anyhow::Result<()> {
        let room = self.room.room_id().as_str();
        let thread = ask.thread.as_deref();
        let is_quotable = event.kind != "m.room.member" && event.kind != "m.reaction";
        let quoted = is_quotable.then_some(event.id.as_str());
        let reply_to =
            ReplyAddress { room, thread, event: quoted, picker: ask.picker.as_deref() }.stored();
        let source = Reading {
            client: self.room.client(),
            room,
            event,
            picked_in: ask.is_picked.then(|| thread.unwrap_or_default()),
            question: ask.question.as_deref(),
        };
        let mut request = Request {
            origin: people::origin(&self.room, &self.store, &event.sender, thread).await?,
            event: event.id.to_string(),
            sent_at: Some(event.sent_at),
            command: ask.command,
            posting: Some(Posting { reply_to, is_bare: ask.is_bare }),
            policy: self.policy.clone(),
        };
        let handled = request::handle_in_turn(&self.store, &mut request, &source).await;
        if request.command.as_ref().is_ok_and(Command::asks_to_sign_in)
            && let Some(name) = self.room.name()
        {
            self.store.name_club(Platform::Matrix, room, &name).await?;
        }
        match handled {
            // One command that can never work must not hold its room for ever.
            Err(error) if store::is_lasting(&error) => {
                tracing::error!(%error, event = request.event, "a command failed");
                request.command = Err(Misuse::Failed);
                Ok(request::handle_in_turn(&self.store, &mut request, &source).await.map(drop)?)
            }
            handled => Ok(handled.map(drop)?),
        }
    }

    pub async fn mark_handled(&self, event: &Event) -> store::Result<()> {
        room::mark_handled(&self.store, &as_handled(self.room.room_id().as_str(), event)).await
    }
}

/// The event that a request comes from.
struct Reading<'a> {
    client: Client,
    room: &'a str,
    event: &'a Event,
    /// The thread in which it makes a choice on the way to a move.
    picked_in: Option<&'a str>,
    /// The question that it answers.
    question: Option<&'a str>,
}

impl Source for Reading<'_> {
    async fn answer(&self, question: &Question) -> bool {
        let Question::IsIn(room) = question else { return ().answer(question).await };
        let member = Member { club: room.clone(), account: self.event.sender.to_string() };
        members::is_in_room(&self.client, &member).await.unwrap_or(false)
    }

    async fn before_commit(&self, tx: &mut Tx) -> store::Result<()> {
        if let Some(thread) = self.picked_in {
            room::spend_menu(tx, self.room, thread, self.event.sender.as_str()).await?;
        }
        if let Some(question) = self.question {
            room::close_question(tx, self.room, question).await?;
        }
        room::mark_handled_in(tx, &as_handled(self.room, self.event)).await
    }
}

pub fn as_handled<'a>(room: &'a str, event: &'a Event) -> room::Handled<'a> {
    room::Handled {
        room,
        event: event.id.as_str(),
        sent_at: event.sent_at,
        said_in: event.said_in(),
    }
}
