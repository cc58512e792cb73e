//! Decisions and transactions, one file for each subject.
//!
//! A refusal commits too, to record its event, so every check comes before the first change.

mod actions;
mod analysis;
mod caller;
mod challenge;
pub mod clock;
mod club;
mod find;
mod lines;
mod links;
mod moderation;
mod offers;
mod overview;
pub mod places;
mod play;
pub mod practice;
mod privacy;
mod ratings;
mod records;
pub mod rooms;
pub mod rounds;
mod settings;
mod start;
mod table;
mod tournaments;

use std::time::Duration;

use caller::Caller;
pub use find::suggest;

use crate::command::{Command, Posting, Request};
use crate::model::{Platform, PlayerId};
use crate::store::{self, Store, Tx};
use crate::view::{self, Directory, Message, Post, Reach, Reply};

/// The waits before each new try. The event id makes trying again safe, even after a lost commit.
const RETRY_WAITS_MS: [u64; 6] = [5, 20, 100, 500, 2000, 5000];

/// Why a command goes no further.
enum Stop {
    Refused(Box<Message>),
    /// It was only talk.
    Ignored,
    Database(sqlx::Error),
}

type Answer<T = Reply> = Result<T, Stop>;

impl From<Message> for Stop {
    fn from(message: Message) -> Stop {
        Stop::Refused(Box::new(message))
    }
}

impl From<sqlx::Error> for Stop {
    fn from(error: sqlx::Error) -> Stop {
        Stop::Database(error)
    }
}

/// Carries out a request in one transaction. A repeat changes nothing and gets the same reply.
pub async fn handle(store: &Store, request: &Request) -> store::Result<Reply> {
    for wait in RETRY_WAITS_MS {
        match handle_once(store, request).await {
            Ok(reply) => return Ok(reply),
            Err(error) => tracing::debug!(%error, "trying a command again"),
        }
        tokio::time::sleep(Duration::from_millis(wait)).await;
    }
    handle_once(store, request).await
}

async fn handle_once(store: &Store, request: &Request) -> store::Result<Reply> {
    let platform = request.origin.platform;
    let mut tx = store.begin().await?;
    if let Some(reply) = tx.record_event(platform, &request.event).await? {
        return Ok(reply);
    }
    let mut caller = Caller::identify(&mut tx, request).await?;
    let answer = match &request.command {
        Ok(command) => dispatch(&mut tx, &mut caller, command).await,
        Err(misuse) => Ok(view::help::misuse(misuse).into()),
    };
    let mut reply = match answer {
        Ok(reply) => reply,
        Err(Stop::Refused(message)) => Reply::from(*message),
        Err(Stop::Ignored) => Message::default().reply(Reach::Receipt),
        Err(Stop::Database(error)) => return Err(error),
    };
    reply.message = reply.message.pinging(|_| false);
    reply.message.apply(&caller.player.settings);
    if let Some(posting) = &request.posting {
        post_reply(&mut tx, &caller, posting, &reply).await?;
        tx.move_cursor(&posting.room, &request.event, caller.sent_at).await?;
    }
    tx.record_reply(platform, &request.event, caller.player.id, &reply).await?;
    tx.commit().await?;
    Ok(reply)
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
                .ok_or(sqlx::Error::RowNotFound)?;
            tx.set_closed(direct.id, false).await?;
            tx.post(direct.id, &answering(&reply.message, "")).await?;
            tx.post(caller.place.id, &answering(&view::help::sent_in_private(), &posting.reply_to))
                .await
        }
        _ => tx.post(caller.place.id, &answering(&reply.message, &posting.reply_to)).await,
    }
}

async fn dispatch(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    match command {
        Command::Challenge(proposal) => challenge::propose(tx, caller, proposal).await,
        Command::Respond(response, None) => {
            challenge::respond_unnumbered(tx, caller, *response).await
        }
        Command::Respond(response, Some(number)) => {
            challenge::respond(tx, caller, *response, *number).await
        }
        Command::Game(which, action) => actions::act(tx, caller, *which, action).await,
        Command::Games(page) => overview::games(tx, caller, *page).await,
        Command::Rules(variant, page) => overview::rules(tx, caller, *variant, *page).await,
        Command::Practice(variant, side, level) => {
            practice::begin(tx, caller, *variant, *side, *level).await
        }
        Command::Profile(who) => ratings::profile(tx, caller, who.as_ref()).await,
        Command::Leaderboard(variant) => ratings::leaderboard(tx, caller, *variant).await,
        Command::Stats => ratings::stats(tx, caller).await,
        Command::ExportAll(page) => records::export_all(tx, caller, *page).await,
        Command::Import(text) => records::import(tx, caller, text).await,
        Command::ImportList(id, page) => records::import_list(tx, caller, *id, *page).await,
        Command::Imported(id, index, how) => {
            records::replay_imported(tx, caller, *id, *index, *how).await
        }
        Command::NewTournament(new) => tournaments::create(tx, caller, new).await,
        Command::Tournament(number, entry) => tournaments::act(tx, caller, *number, *entry).await,
        Command::Moderate(act) => moderation::moderate(tx, caller, act).await,
        Command::Block(who, is_blocked) => privacy::block(tx, caller, who, *is_blocked).await,
        Command::Download => privacy::download(tx, caller).await,
        Command::Forget => Ok(view::privacy::confirm_forget(caller.player.id).into()),
        Command::ConfirmForget(asked_by) => privacy::forget(tx, caller, *asked_by).await,
        Command::Greet => Ok(view::help::greeting().into()),
        Command::Links => Ok(view::links::explanation().into()),
        Command::Link(subject) => links::issue_code(tx, caller, *subject).await,
        Command::Redeem(code) => links::redeem(tx, caller, code).await,
        Command::Unlink(subject) => links::unlink(tx, caller, *subject).await,
        Command::Variants => Ok(view::guide::contents().into()),
        Command::Help => Ok(view::help::help().into()),
        Command::Settings(changes) => settings::change(tx, caller, changes).await,
        Command::Vacation(days) => clock::vacation(tx, caller, *days).await,
        Command::Analyse(study) => analysis::of_position(tx, caller, study).await,
        Command::Analysis(id, step) => analysis::step(tx, caller, *id, step).await,
    }
}

/// Looks up a message's names for a platform, and draws its board.
pub async fn prepare(store: &Store, platform: Platform, message: Message) -> store::Result<Post> {
    let answered = message.answers.as_ref().map(|(player, _)| *player);
    let players: Vec<PlayerId> = message.text.players().chain(answered).collect();
    // Only the terminal's reader sits at this machine.
    let time_zone =
        message.time_zone.or((platform != Platform::Terminal).then_some(chrono_tz::UTC));
    let directory =
        Directory { players: store.known_players(&players, platform).await?, time_zone };
    let mut board = None;
    if message.board.is_some() || message.attachment.is_some() {
        let (picture, attachment) = (message.board.clone(), message.attachment.clone());
        let make = move || picture.map_or_else(|| attachment?.make(), |picture| picture.draw());
        board = tokio::task::spawn_blocking(make).await.ok().flatten();
        if board.is_none() {
            tracing::error!(
                game = message.game,
                "a picture could not be drawn, so its message goes without"
            );
        }
    }
    Ok(Post { message, directory, board })
}
