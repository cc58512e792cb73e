//! The transaction around each command.

mod heavy;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::time::timeout;

use crate::catalog::{self, help};
use crate::command::Misuse;
use crate::core::command::{Command, Which};
use crate::core::metrics::{self, Outcome};
use crate::core::store::{self, Store, Tx};
use crate::core::{
    Answer, Arrival, Attachment, Audience, Caller, Message, Origin, Platform, Question, Reply,
    Stop, Time,
};
use crate::{limit, play};

pub use self::heavy::{Permit, wait_for_permit};
pub use crate::core::Policy;

/// The waits before each new try. The event id makes trying again safe, even after a lost commit.
const RETRY_WAITS_MS: [u64; 6] = [5, 20, 100, 500, 2000, 5000];

/// A room's moves wait while a heavy command there waits its turn.
const ROOMS_PATIENCE: Duration = Duration::from_secs(2);

/// A larger file is not stored with its reply.
const MAX_KEPT_BYTES: usize = 20_000;

/// The limit on files a minute, which rises by one for every so many commands allowed.
const FEWEST_FILES: u32 = 10;
const COMMANDS_PER_FILE: u32 = 12;

/// What a request may need from its platform.
pub trait Source: Sync {
    const IS_BROWSER: bool = false;

    /// Whether a page is only being loaded. That is no act of the player's, so it counts towards no
    /// limit and leaves no event.
    fn only_reads(&self) -> bool {
        false
    }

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

/// As [`handle`], but a heavy command first waits its turn.
pub async fn handle_in_turn(
    store: &Store,
    request: &mut Request,
    source: &impl Source,
) -> store::Result<Reply> {
    let mut permit = None;
    if request.command.as_ref().is_ok_and(Command::is_heavy) {
        permit = timeout(ROOMS_PATIENCE, wait_for_permit(&request.origin)).await.ok().flatten();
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
    let (started, mut waits) = (Instant::now(), RETRY_WAITS_MS.into_iter());
    let mut answers = HashMap::new();
    let handled = loop {
        match handle_once(store, request, source, &answers).await {
            Ok(Attempt::Handled(reply, outcome)) => break Ok((*reply, outcome)),
            Ok(Attempt::Unsure(question)) => {
                let answer = source.answer(&question).await;
                answers.insert(question, answer);
            }
            Err(error) => {
                let may_pass = store::is_collision(&error) || !store::is_lasting(&error);
                let Some(wait) = waits.next().filter(|_| may_pass) else { break Err(error) };
                tracing::debug!(%error, event = request.event, "trying a command again");
                tokio::time::sleep(Duration::from_millis(wait)).await;
            }
        }
    };
    let (platform, took) = (request.origin.platform, started.elapsed());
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

async fn handle_once<S: Source>(
    store: &Store,
    request: &Request,
    source: &S,
    answers: &HashMap<Question, bool>,
) -> store::Result<Attempt> {
    let (mut tx, arrival) =
        store.begin_for(&request.origin, Some(&request.event), request.sent_at).await?;
    if let Some(reply) = arrival.earlier_reply {
        return Ok(Attempt::Handled(Box::new(reply), Outcome::Repeated));
    }
    let mut caller = Caller::identify(&mut tx, request, &arrival, answers).await?;
    if S::IS_BROWSER {
        (caller.is_browser, caller.desk) = (true, None);
    } else {
        tx.remember_language(&mut caller).await?;
    }
    let has_file = request.command.as_ref().is_ok_and(Command::has_file);
    let rate = if source.only_reads() { Ok(()) } else { check_rate(request, &arrival, has_file) };
    let answer = match (rate, &request.command) {
        (Err(stop), _) => Err(stop),
        (Ok(()), Ok(command)) => catalog::carry_out(&mut tx, &mut caller, command).await,
        (Ok(()), Err(misuse)) => Err(help::misuse(misuse).into()),
    };
    let (mut reply, outcome) = match answer {
        Ok(reply) => (reply, Outcome::Done),
        Err(Stop::Refused(message)) => (Reply::from(*message), Outcome::Refused),
        Err(Stop::Ignored) => (Message::default().reply(Audience::Receipt), Outcome::Ignored),
        Err(Stop::NotMine) => (help::misuse(&Misuse::Failed).into(), Outcome::Failed),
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
    if !source.only_reads() {
        tx.record_event(&caller, &request.event, has_file, kept)?;
    }
    source.before_commit(&mut tx).await?;
    tx.commit().await?;
    Ok(Attempt::Handled(Box::new(reply), outcome))
}

fn check_rate(request: &Request, arrival: &Arrival, has_file: bool) -> Answer<()> {
    let Some(most) = request.policy.commands_per_minute else { return Ok(()) };
    let check = |count: i64, most: u32, refusal: fn(u32) -> Message| {
        if count < most.into() {
            Ok(())
        } else if count > most.into() && request.posting.is_some() {
            // Where answers are posts, refusing a whole flood would hold up everyone's boards.
            Err(Stop::Ignored)
        } else {
            Err(refusal(most).into())
        }
    };
    check(arrival.recent_commands, most, limit::wording::too_fast)?;
    if has_file {
        let most_files = (most / COMMANDS_PER_FILE).max(FEWEST_FILES);
        check(arrival.recent_files, most_files, limit::wording::too_many_files)?;
    }
    Ok(())
}

async fn post_reply(
    tx: &mut Tx,
    caller: &Caller,
    posting: &Posting,
    reply: &Reply,
) -> store::Result<()> {
    let answering = |message: &Message, to: &str| Message {
        answers: Some((caller.player.id, to.to_owned())),
        language: Some(caller.language()),
        ..message.clone()
    };
    let is_direct = caller.place.club.is_none();
    match reply.audience {
        Audience::Receipt if reply.message.is_nod && caller.place.platform == Platform::Matrix => {
            tx.post(caller.place.id, &answering(&reply.message, &posting.reply_to))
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
            tx.post(direct.id, &answering(&reply.message, ""))?;
            tx.post(caller.place.id, &answering(&help::sent_in_private(), &posting.reply_to))
        }
        _ => tx.post(caller.place.id, &answering(&reply.message, &posting.reply_to)),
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
                || matches!(request.command, Ok(Command::Game(Which { number: Some(_), .. }, _))),
            reply_to: request.posting.as_ref().map(|posting| posting.reply_to.clone()),
            sent_at: request.sent_at.unwrap_or(tx.now),
            policy: request.policy.clone(),
            answers: answers.clone(),
            ..caller
        })
    }
}
