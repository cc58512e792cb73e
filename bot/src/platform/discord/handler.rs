//! Answering interactions: with the answer itself if it is ready at once, and otherwise with
//! "thinking" first.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use chaughts_club::command::Misuse;
use chaughts_club::core::store::{self, Store};
use chaughts_club::core::{GameId, Origin, Platform, metrics};
use chaughts_club::jobs::SendError;
use chaughts_club::message::{Post, Span, prepare};
use chaughts_club::request::{self, Permit, Policy, Request};
use chaughts_club::{Command, catalog, play};
use chrono::Utc;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, InteractionType, MessageFlags, UserId,
};
use serenity::http::{LightMethod, Route};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::task::TaskTracker;

use super::failure::{self, Failure};
use super::input::Typing;
use super::lookup::{Lookup, Sender};
use super::menu::MAX_CHOICES;
use super::payload::{Interaction, User};
use super::rest::Rest;
use super::{input, output, welcome};

/// Discord gives three seconds for the first response.
const FIRST_RESPONSE: Duration = Duration::from_millis(2500);
/// An answer that takes longer follows an acknowledgement.
const READY_WITHIN: Duration = Duration::from_secs(1);
/// If Discord has not taken the answer by then, there is still time to acknowledge instead.
const TAKEN_WITHIN: Duration = Duration::from_secs(2);
/// A larger file may take too long to upload.
const MOST_BYTES_AT_ONCE: usize = 250_000;
const REPLY_RETRY_WAITS: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(5)];
/// Nobody waits longer than this for a private reply.
const LONGEST_REPLY_WAIT: Duration = Duration::from_secs(60);
const MAX_SUGGESTION: usize = 100;
const LAST_REPLIES: Duration = Duration::from_secs(10);

pub struct Handler {
    bot: UserId,
    store: Store,
    rest: Arc<Rest>,
    lookup: Lookup,
    policy: Policy,
    /// Commands are carried out here, so that they outlast the connection that brought them.
    runtime: Handle,
    /// The commands on their way to the database that nobody waits for yet.
    deciding: Mutex<TaskTracker>,
    answering: TaskTracker,
}

impl Handler {
    pub fn new(bot: UserId, store: Store, rest: Arc<Rest>, policy: Policy) -> Handler {
        Handler {
            bot,
            store,
            lookup: Lookup::new(rest.clone()),
            rest,
            policy,
            runtime: Handle::current(),
            deciding: Mutex::default(),
            answering: TaskTracker::new(),
        }
    }

    pub fn receive(self: Arc<Self>, payload: Value) {
        let interaction: Interaction = match serde_json::from_value(payload) {
            Ok(interaction) => interaction,
            Err(error) => {
                metrics::count_unacknowledged();
                return tracing::error!(%error, "an interaction could not be read");
            }
        };
        let handler = self.clone();
        let answering = async move {
            match (interaction.kind, interaction.sender()) {
                (InteractionType::Autocomplete, Some(sender)) => {
                    handler.suggest(&interaction, sender).await;
                }
                (InteractionType::Command | InteractionType::Component, Some(sender)) => {
                    handler.answer(&interaction, sender).await;
                }
                (kind, _) => tracing::warn!(?kind, "an interaction of an unknown kind was left"),
            }
        };
        self.answering.spawn_on(answering, &self.runtime);
    }

    /// For each server, at each connection and when the bot is added to it.
    pub fn meet(self: Arc<Self>, payload: Value) {
        let Ok(joined) = serde_json::from_value(payload) else { return };
        let handler = self.clone();
        self.runtime.spawn(async move {
            welcome::if_new(&handler.store, &handler.rest, handler.bot, joined).await
        });
    }

    /// Returns when the commands received so far have been carried out.
    pub async fn wait_for_commands(&self) {
        let received = std::mem::take(&mut *self.deciding.lock().await);
        received.close();
        received.wait().await;
    }

    pub async fn finish(&self) {
        self.answering.close();
        let _ = timeout(LAST_REPLIES, self.answering.wait()).await;
    }

    /// A command is carried out even if it cannot be answered, so that no move is lost.
    async fn answer(&self, interaction: &Interaction, sender: &User) {
        let sent = Instant::now() - age(interaction).min(TAKEN_WITHIN);
        let mut deciding = pin!(self.decide(interaction, sender));
        let (acknowledged, (post, _permit)) =
            match timeout_at(sent + READY_WITHIN, &mut deciding).await {
                Ok((post, permit)) if !has_large_file(&post) => {
                    let answering = self.answer_at_once(interaction, &post);
                    let acknowledged = match timeout_at(sent + TAKEN_WITHIN, answering).await {
                        Ok(Ok(IgnoredAny)) => return,
                        Ok(Err(failure)) if failure.has_code(failure::ALREADY_ACKNOWLEDGED) => {
                            Err(failure)
                        }
                        // If the answer has arrived all the same, the reply is written over it.
                        _ => self.acknowledge(interaction).await,
                    };
                    (acknowledged, (post, permit))
                }
                Ok(decided) => (self.acknowledge(interaction).await, decided),
                Err(_) => tokio::join!(self.acknowledge(interaction), deciding),
            };
        if let Err(failure) = acknowledged
            && !failure.has_code(failure::ALREADY_ACKNOWLEDGED)
        {
            tracing::warn!(%failure, "an interaction could not be acknowledged");
            metrics::count_unacknowledged();
            // After a passing failure the acknowledgement may have arrived all the same.
            if !matches!(failure.into(), SendError::Passing(_)) {
                return;
            }
        }
        let language = post.directory.language;
        let mut replied = self.reply(interaction, &post).await;
        if let Err(SendError::FileRefused(_)) = replied {
            replied = self.reply(interaction, &post.without_file()).await;
        }
        if let Err(SendError::Rejected(_)) = replied {
            // Otherwise the player would be left with "thinking".
            let _ = self
                .reply(interaction, &Post::plain(catalog::help::answer_refused(), language))
                .await;
        }
    }

    async fn answer_at_once(&self, to: &Interaction, post: &Post) -> Result<IgnoredAny, Failure> {
        let route = Route::InteractionResponse { interaction_id: to.id, token: &to.token };
        let body = output::first_response(post, is_on_private_message(to));
        self.rest.send(LightMethod::Post, route, &body, post.board.as_ref()).await
    }

    async fn acknowledge(&self, interaction: &Interaction) -> Result<IgnoredAny, Failure> {
        let response = if is_on_private_message(interaction) {
            CreateInteractionResponse::Acknowledge
        } else {
            CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            )
        };
        self.respond(interaction, &response).await
    }

    /// A heavy command keeps its permit until its reply is out.
    async fn decide(&self, interaction: &Interaction, sender: &User) -> (Post, Option<Permit>) {
        let obstacle = self.lookup.obstacle(interaction).await;
        let origin = input::origin(interaction, sender, obstacle.is_none());
        // For the answers that are given without the database.
        let language = origin.language.unwrap_or_default();
        let mut command = match interaction.kind {
            InteractionType::Component => interaction.data.custom_id.command(),
            _ => input::command(interaction),
        };
        let upload = interaction.data.resolved.attachments.values().next();
        let mut permit = None;
        if upload.is_some() || command.as_ref().is_ok_and(Command::is_heavy) {
            permit = request::wait_for_permit(&origin).await;
            if permit.is_none() {
                return (Post::plain(catalog::help::misuse(&Misuse::Busy), language), None);
            }
            if let Some(file) = upload {
                command = input::import(file, &self.rest.web).await;
            }
        }
        let request = Request {
            origin,
            event: interaction.id.to_string(),
            sent_at: input::sent_at(interaction.id),
            command,
            posting: None,
            policy: self.policy.clone(),
        };
        let mut post = self.carry_out(interaction, &request).await.unwrap_or_else(|error| {
            tracing::error!(%error, event = request.event, "a command failed");
            Post::plain(
                if store::is_lasting(&error) {
                    catalog::help::misuse(&Misuse::Failed)
                } else {
                    catalog::help::database_trouble()
                },
                language,
            )
        });
        if let Some(advice) = obstacle {
            post.message
                .text
                .0
                .push(Span::Plain(format!("\n{}", advice.words(post.directory.language))));
        }
        (post, permit)
    }

    async fn carry_out(&self, interaction: &Interaction, request: &Request) -> store::Result<Post> {
        let deciding = self.deciding.lock().await.token();
        let sender = Sender { lookup: &self.lookup, interaction };
        let reply = request::handle(&self.store, request, &sender).await?;
        drop(deciding);
        prepare(&self.store, Platform::Discord, reply.message, Vec::new()).await
    }

    async fn suggest(&self, typing: &Interaction, sender: &User) {
        // Suggestions post nothing, and must not reopen a place.
        let origin = input::origin(typing, sender, false);
        let suggesting = self.suggestions(&origin, input::typing(&typing.data));
        let choices =
            timeout(FIRST_RESPONSE, suggesting).await.ok().and_then(Result::ok).unwrap_or_default();
        let response = CreateInteractionResponse::Autocomplete(
            CreateAutocompleteResponse::new().set_choices(choices),
        );
        if let Err(failure) = self.respond(typing, &response).await {
            tracing::debug!(%failure, "suggestions were not delivered");
        }
    }

    async fn suggestions(
        &self,
        origin: &Origin,
        typing: Typing,
    ) -> store::Result<Vec<AutocompleteChoice>> {
        let _connection = request::wait_for_connection(origin).await;
        Ok(match typing {
            Typing::Game(typed) => {
                let games = play::suggest_games(&self.store, origin, &typed, MAX_CHOICES).await?;
                let choice = |(number, label): (GameId, String)| {
                    AutocompleteChoice::new(output::cut(&label, MAX_SUGGESTION), number.0)
                };
                games.into_iter().map(choice).collect()
            }
            Typing::Move(game, typed) => {
                let texts = play::suggest(&self.store, origin, game, &typed, MAX_CHOICES).await?;
                // Some clients submit the label, so it is the same as the value.
                texts.into_iter().map(|text| AutocompleteChoice::new(text.clone(), text)).collect()
            }
        })
    }

    async fn respond(
        &self,
        to: &Interaction,
        response: &CreateInteractionResponse,
    ) -> Result<IgnoredAny, Failure> {
        let route = Route::InteractionResponse { interaction_id: to.id, token: &to.token };
        self.rest.send(LightMethod::Post, route, response, None).await
    }

    async fn reply(&self, to: &Interaction, post: &Post) -> Result<(), SendError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: to.application_id,
            token: &to.token,
        };
        let body = output::private_reply(post);
        let mut waits = REPLY_RETRY_WAITS.into_iter();
        loop {
            let failure =
                match self.rest.send(LightMethod::Patch, route, &body, post.board.as_ref()).await {
                    Ok(IgnoredAny) => return Ok(()),
                    Err(failure) => SendError::from(failure),
                };
            let wait = match (&failure, waits.next()) {
                (SendError::Passing(_), Some(wait)) => wait,
                (&SendError::Throttled(wait), Some(_)) if wait <= LONGEST_REPLY_WAIT => wait,
                _ => {
                    tracing::warn!(%failure, "a private reply was not delivered");
                    return Err(failure);
                }
            };
            tokio::time::sleep(wait).await;
        }
    }
}

/// The reply to a button on a private message replaces that message.
fn is_on_private_message(interaction: &Interaction) -> bool {
    let flags = interaction.message.as_ref().and_then(|message| message.flags);
    flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0
}

fn has_large_file(post: &Post) -> bool {
    post.board.as_ref().is_some_and(|file| file.bytes.len() > MOST_BYTES_AT_ONCE)
}

/// Discord's three seconds began when it made the interaction, however long that was on its way.
fn age(interaction: &Interaction) -> Duration {
    let sent_at = input::sent_at(interaction.id);
    sent_at.and_then(|at| (Utc::now() - at).to_std().ok()).unwrap_or_default()
}
