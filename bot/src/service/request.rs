//! The transaction around each command.

use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::{Caller, Stop, dispatch, places};
use crate::command::{Command, Posting, Request};
use crate::metrics::{self, Outcome};
use crate::store::{self, Arrival, Store, Tx};
use crate::view::{self, Attachment, Message, Reach, Reply};

/// The waits before each new try. The event id makes trying again safe, even after a lost commit.
const RETRY_WAITS_MS: [u64; 6] = [5, 20, 100, 500, 2000, 5000];

/// A larger file is not stored with its reply.
const MAX_KEPT_BYTES: usize = 20_000;

/// An import holds a connection while its file is read, and must leave the rest for moves.
static IMPORTERS: Semaphore = Semaphore::const_new(2);

/// Carries out a request in one transaction. A repeat changes nothing and gets the same reply.
pub async fn handle(store: &Store, request: &Request) -> store::Result<Reply> {
    let (started, mut waits) = (Instant::now(), RETRY_WAITS_MS.into_iter());
    let _importer = match request.command {
        Ok(Command::Import(_)) => IMPORTERS.acquire().await.ok(),
        _ => None,
    };
    let handled = loop {
        match (handle_once(store, request).await, waits.next()) {
            (Err(error), Some(wait))
                if store::is_collision(&error) || !store::is_lasting(&error) =>
            {
                tracing::debug!(%error, event = request.event, "trying a command again");
                tokio::time::sleep(Duration::from_millis(wait)).await;
            }
            (handled, _) => break handled,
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

async fn handle_once(store: &Store, request: &Request) -> store::Result<(Reply, Outcome)> {
    let platform = request.origin.platform;
    let mut tx = store.begin().await?;
    let mut caller = Caller::identify(&mut tx, request).await?;
    let recent =
        match tx.record_event(platform, &request.event, caller.player.id, caller.sent_at).await? {
            Arrival::New(recent) => recent,
            Arrival::Repeat(reply) => return Ok((*reply, Outcome::Repeated)),
        };
    let answer = match (&request.command, request.most_per_minute) {
        // Where answers are posts, refusing a whole flood would hold up everyone's boards.
        (_, Some(most)) if recent > most.into() && request.posting.is_some() => Err(Stop::Ignored),
        (_, Some(most)) if recent >= most.into() => Err(view::limits::too_fast(most).into()),
        (Ok(command), _) => dispatch(&mut tx, &mut caller, command).await,
        (Err(misuse), _) => Err(view::help::misuse(misuse).into()),
    };
    let (mut reply, outcome) = match answer {
        Ok(reply) => (reply, Outcome::Done),
        Err(Stop::Refused(message)) => (Reply::from(*message), Outcome::Refused),
        Err(Stop::Ignored) => (Message::default().reply(Reach::Receipt), Outcome::Ignored),
        Err(Stop::Database(error)) => return Err(error),
    };
    reply.message = reply.message.pinging(|_| false);
    reply.message.apply(&caller.player.settings);
    if let Some(posting) = &request.posting {
        post_reply(&mut tx, &caller, posting, &reply).await?;
        tx.move_cursor(&posting.room, &request.event, caller.sent_at).await?;
    }
    let file_bytes = reply.message.attachment.as_ref().map_or(0, Attachment::text_bytes);
    let stand_in = (file_bytes > MAX_KEPT_BYTES).then(|| view::limits::file_not_kept().into());
    let kept = stand_in.as_ref().unwrap_or(&reply);
    tx.record_reply(platform, &request.event, caller.player.id, kept).await?;
    tx.commit().await?;
    Ok((reply, outcome))
}

async fn post_reply(
    tx: &mut Tx,
    caller: &Caller,
    posting: &Posting,
    reply: &Reply,
) -> store::Result<()> {
    let answering = |message: &Message, to: &str| Message {
        answers: Some((caller.player.id, to.to_owned())),
        ..message.clone()
    };
    let is_direct = caller.place.club.is_none();
    match reply.reach {
        // In a direct chat there is no public post to see.
        Reach::Receipt if !is_direct || reply.message.text.0.is_empty() => Ok(()),
        Reach::Secret if !is_direct => {
            let direct = places::direct(tx, caller.player.id, caller.place.platform)
                .await?
                .ok_or(store::MISSING)?;
            tx.set_closed(direct.id, false).await?;
            tx.post(direct.id, &answering(&reply.message, "")).await?;
            tx.post(caller.place.id, &answering(&view::help::sent_in_private(), &posting.reply_to))
                .await
        }
        _ => tx.post(caller.place.id, &answering(&reply.message, &posting.reply_to)).await,
    }
}
