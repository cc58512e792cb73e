//! The transaction around each command.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::button::Which;
use crate::catalog::help;
use crate::command::{Load, Misuse};
use crate::core::metrics::{self, Outcome};
use crate::core::store::{self, Store, Tx};
use crate::core::{Answer, Arrival, Caller, Origin, Platform, Question, Stop, Time, Weight};
use crate::limit::rate::Rate;
use crate::limit::{self, queues};
use crate::message::{Asker, Attachment, Audience, Kind, Message, Reply};
use crate::{Command, play};

pub use crate::core::Policy;
pub use crate::limit::queues::{Permit, wait_for_connection, wait_for_permit};

/// The waits before each new try. The event id makes trying again safe, even after a lost commit.
const RETRY_WAITS_MS: [u64; 6] = [5, 20, 100, 500, 2000, 5000];

/// A larger file is not stored with its reply.
const MAX_KEPT_BYTES: usize = 20_000;

/// What a request may need from its platform.
pub trait Source: Sync {
    /// Where it cannot tell, it says no. As it stands, this is for platforms where a club is one room.
    fn answer(&self, question: &Question) -> impl Future<Output = bool> + Send {
        async move { *question == Question::ModeratesClub }
    }

    /// Lets the platform store, with the command's effects, how far it has read.
    fn before_commit(&self, _: &mut Tx) -> impl Future<Output = store::Result<()>> + Send {
        async { Ok(()) }
    }
}

impl Source for () {}

enum Attempt {
    Handled(Box<Reply>, Outcome),
    Unsure(Question),
}

#[derive(Default)]
pub(crate) struct Retries(usize);

impl Retries {
    /// Gives the error back if another try cannot help, or there have been enough.
    pub(crate) async fn wait_after(&mut self, error: store::Error) -> store::Result<()> {
        let may_pass = store::is_collision(&error) || !store::is_lasting(&error);
        let Some(&wait) = RETRY_WAITS_MS.get(self.0).filter(|_| may_pass) else {
            return Err(error);
        };
        self.0 += 1;
        tracing::debug!(%error, "trying a command again");
        tokio::time::sleep(Duration::from_millis(wait)).await;
        Ok(())
    }
}

/// As [`handle`], but a heavy command first waits its turn.
pub async fn handle_in_turn(
    store: &Store,
    request: &mut Request,
    source: &impl Source,
) -> store::Result<Reply> {
    let mut permit = None;
    if request.command.as_ref().is_ok_and(Command::is_heavy) {
        permit = wait_for_permit(&request.origin).await;
        if permit.is_none() {
            request.command = Err(Misuse::Busy);
        }
    }
    let reply = handle(store, request, source).await;
    drop(permit);
    reply
}

/// Carries out a request in one transaction. A repeat changes nothing and gets the same reply.
pub async fn handle(
    store: &Store,
    request: &Request,
    source: &impl Source,
) -> store::Result<Reply> {
    let started = Instant::now();
    let mut retries = Retries::default();
    let mut answers = HashMap::new();
    let handled = loop {
        match handle_once(store, request, source, &answers).await {
            Ok(Attempt::Handled(reply, outcome)) => break Ok((*reply, outcome)),
            Ok(Attempt::Unsure(question)) => {
                let answer = source.answer(&question).await;
                answers.insert(question, answer);
            }
            Err(error) => {
                if let Err(error) = retries.wait_after(error).await {
                    break Err(error);
                }
            }
        }
    };
    let platform = request.origin.platform;
    let took = started.elapsed();
    let outcome = handled.as_ref().map_or(Outcome::Failed, |(_, outcome)| *outcome);
    tracing::debug!(
        platform = platform.id(),
        event = request.event,
        outcome = outcome.id(),
        ms = took.as_millis(),
        "a command"
    );
    metrics::count_command(platform, outcome, took);
    handled.map(|(reply, _)| reply)
}

async fn handle_once(
    store: &Store,
    request: &Request,
    source: &impl Source,
    answers: &HashMap<Question, bool>,
) -> store::Result<Attempt> {
    let _connection = queues::wait_for_connection(&request.origin).await;
    let mut weight = request.weight();
    let event = &request.event;
    let (mut tx, arrival) = store.begin_for(&request.origin, Some(event), request.sent_at).await?;
    if let Some(reply) = arrival.earlier()? {
        // The first try may have died between its commit and its news.
        store.spread_all();
        return Ok(Attempt::Handled(Box::new(reply), Outcome::Repeated));
    }
    let mut caller = Caller::identify(&mut tx, request, &arrival, answers).await?;
    tx.remember_language(&mut caller).await?;
    let rate = request.policy.commands_per_minute.map(|commands_per_minute| Rate {
        commands_per_minute,
        recent: arrival.recent,
        refuses_once: request.posting.is_some(),
    });
    tx.keep_so_far().await?;
    let answer = carry_out(&mut tx, &mut caller, request, rate, &mut weight).await;
    if matches!(answer, Err(Stop::Refused(_) | Stop::Ignored)) {
        tx.roll_back().await?;
    }
    let (mut reply, outcome) = match answer {
        Ok(reply) => (reply, Outcome::Done),
        Err(Stop::Refused(message)) => (Reply::from(*message), Outcome::Refused),
        Err(Stop::Ignored) => (Message::default().reply(Audience::Receipt), Outcome::Ignored),
        Err(Stop::Unsure(question)) => return Ok(Attempt::Unsure(question)),
        Err(Stop::Database(error)) => return Err(error),
    };
    reply.message = reply.message.pinging(|_| false).in_language(caller.language());
    reply.message.apply(&caller.player.settings);
    if let Some(posting) = &request.posting {
        post_reply(&mut tx, &caller, posting, &reply).await?;
    }
    let file_bytes = reply.message.attachment.as_ref().map_or(0, Attachment::text_bytes);
    let stand_in = (file_bytes > MAX_KEPT_BYTES)
        .then(|| limit::wording::file_not_kept().in_language(caller.language()).into());
    let kept = stand_in.as_ref().unwrap_or(&reply);
    tx.record_event(&caller, event, weight, kept).await?;
    source.before_commit(&mut tx).await?;
    tx.commit().await?;
    Ok(Attempt::Handled(Box::new(reply), outcome))
}

/// Carries out the command if the sender's allowances let it, and notes in `weight` if it posts.
async fn carry_out(
    tx: &mut Tx,
    caller: &mut Caller,
    request: &Request,
    rate: Option<Rate>,
    weight: &mut Weight,
) -> Answer {
    if let Some(rate) = &rate {
        rate.check(*weight)?;
    }
    let command = request.command.as_ref().map_err(help::misuse)?;
    let reply = Box::pin(command.carry_out(tx, caller)).await?;
    // Only carrying it out shows whether it posts.
    weight.has_posted = !weight.is_move && !tx.told.is_empty();
    if let Some(rate) = rate.filter(|_| weight.has_posted) {
        rate.check_posting()?;
    }
    Ok(reply)
}

async fn post_reply(
    tx: &mut Tx,
    caller: &Caller,
    posting: &Posting,
    reply: &Reply,
) -> store::Result<()> {
    let answering = |message: &Message| {
        let mut message = Message { language: Some(caller.language()), ..message.clone() };
        let asker = Asker { player: caller.player.id, command: posting.reply_to.clone() };
        message.envelope.answers = Some(asker);
        message
    };
    let is_direct = caller.place.club.is_none();
    match reply.audience {
        Audience::Receipt
            if reply.message.kind == Kind::Acknowledgement
                && caller.place.platform == Platform::Matrix =>
        {
            tx.post(caller.place.id, &answering(&reply.message)).await
        }
        // In a direct chat there may be no other post to see.
        Audience::Receipt
            if !is_direct
                || tx.told.contains(&caller.place.id)
                || reply.message.text.0.is_empty() =>
        {
            Ok(())
        }
        Audience::Secret if !is_direct => {
            let direct = play::places::direct(tx, caller.player.id, caller.place.platform)
                .await?
                .ok_or(store::MISSING)?;
            tx.set_closed(direct.id, false).await?;
            tx.post(direct.id, &answering(&reply.message)).await?;
            tx.post(caller.place.id, &answering(&help::sent_in_private())).await
        }
        _ => tx.post(caller.place.id, &answering(&reply.message)).await,
    }
}

/// A command with where, when and from whom it came.
pub struct Request {
    pub origin: Origin,
    /// The platform's id for the event, by which a repeat is known.
    pub event: String,
    /// With none, now.
    pub sent_at: Option<Time>,
    pub command: Result<Command, Misuse>,
    /// Set where there is no private answer, so that the reply is posted.
    pub posting: Option<Posting>,
    pub policy: Policy,
}

impl Request {
    fn weight(&self) -> Weight {
        let load = self.command.as_ref().map_or(Load::Light, Command::load);
        Weight { is_move: load == Load::Move, has_file: load == Load::File, has_posted: false }
    }
}

pub struct Posting {
    /// The platform's own note of what to reply to.
    pub reply_to: String,
    /// The text was not addressed to the bot, so from a spectator it is only talk.
    pub is_bare: bool,
}

impl Caller {
    async fn identify(
        tx: &mut Tx,
        request: &Request,
        arrival: &Arrival,
        answers: &HashMap<Question, bool>,
    ) -> store::Result<Caller> {
        let caller = Caller::at(tx, &request.origin, arrival).await?;
        Ok(Caller {
            is_overheard: request.posting.is_some() && caller.place.club.is_some(),
            is_bare: request.posting.as_ref().is_some_and(|posting| posting.is_bare),
            names_game: caller.place.game.is_some()
                || matches!(
                    request.command,
                    Ok(Command::InGame { which: Which { number: Some(_), .. }, .. })
                ),
            reply_to: request.posting.as_ref().map(|posting| posting.reply_to.clone()),
            sent_at: request.sent_at.unwrap_or(tx.now),
            policy: request.policy.clone(),
            answers: answers.clone(),
            ..caller
        })
    }
}
