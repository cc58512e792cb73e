//! Decisions and transactions, one file for each subject.
//!
//! A refusal commits too, to record its event, so every check comes before the first change.

mod actions;
mod analysis;
mod caller;
mod challenge;
pub mod clock;
mod find;
mod lines;
mod offers;
mod overview;
pub mod places;
mod play;
mod settings;
mod start;
mod table;

use std::time::Duration;

use caller::Caller;
pub use find::suggest;

use crate::command::{Command, Request};
use crate::model::{Platform, PlayerId};
use crate::store::{self, Store, Tx};
use crate::view::{self, Directory, Message, Post, Reply};

/// The waits before each new try. The event id makes trying again safe, even after a lost commit.
const RETRY_WAITS_MS: [u64; 6] = [5, 20, 100, 500, 2000, 5000];

/// Why a command goes no further.
enum Stop {
    Refused(Box<Message>),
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
    let mut caller = Caller::identify(&mut tx, &request.origin, request.sent_at).await?;
    let mut reply = match dispatch(&mut tx, &mut caller, &request.command).await {
        Ok(reply) => reply,
        Err(Stop::Refused(message)) => Reply::from(*message),
        Err(Stop::Database(error)) => return Err(error),
    };
    reply.message = reply.message.pinging(|_| false);
    if let Some(board) = &mut reply.message.board {
        board.apply(&caller.player.settings);
    }
    tx.record_reply(platform, &request.event, &reply).await?;
    tx.commit().await?;
    Ok(reply)
}

async fn dispatch(tx: &mut Tx, caller: &mut Caller, command: &Command) -> Answer {
    match command {
        Command::Challenge(proposal) => challenge::propose(tx, caller, proposal).await,
        Command::Respond(response, number) => {
            challenge::respond(tx, caller, *response, *number).await
        }
        Command::Game(which, action) => actions::act(tx, caller, *which, action).await,
        Command::Games(page) => overview::games(tx, caller, *page).await,
        Command::Rules(variant, page) => overview::rules(tx, caller, *variant, *page).await,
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
    let players: Vec<PlayerId> = message.text.players().collect();
    let directory = Directory(store.known_players(&players, platform).await?);
    let board = match message.board.clone() {
        Some(picture) => tokio::task::spawn_blocking(move || picture.draw()).await.ok().flatten(),
        None => None,
    };
    if board.is_none() && message.board.is_some() {
        tracing::error!(
            game = message.game,
            "a board could not be drawn, so its message goes without"
        );
    }
    Ok(Post { message, directory, board })
}
