//! Answering interactions: acknowledge at once, carry out, then reply in private.

use std::time::Duration;

use serenity::all::{
    AutocompleteChoice, Builder, CommandInteraction, Context, CreateAutocompleteResponse,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, Interaction,
    InteractionId, MessageFlags, Ready,
};
use tokio::sync::Mutex;
use tokio_util::task::TaskTracker;

use super::input::{self, Source};
use super::menu::MAX_CHOICES;
use super::{failure, output};
use crate::command::{Command, Misuse, Request};
use crate::jobs::SendError;
use crate::model::Platform;
use crate::store::{self, Store};
use crate::view::{self, Post, Span};
use crate::{metrics, service};

/// Discord gives three seconds for the first response.
const FIRST_RESPONSE: Duration = Duration::from_millis(2500);
const REPLY_RETRY_WAITS: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(5)];
const LAST_REPLIES: Duration = Duration::from_secs(10);

pub struct Handler {
    store: Store,
    /// For fetching uploads.
    files: reqwest::Client,
    commands_per_minute: u32,
    /// The commands on their way to the database that nobody waits for yet.
    deciding: Mutex<TaskTracker>,
    answering: TaskTracker,
}

struct Exchange<'a> {
    id: InteractionId,
    token: &'a str,
    source: Source<'a>,
    /// Whether the reply replaces the private message whose button was pressed.
    replaces: bool,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!(
            bot = ready.user.name,
            shard = ready.shard.map(|shard| shard.id.0),
            "connected to Discord"
        );
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _unfinished = self.answering.token();
        match &interaction {
            Interaction::Autocomplete(typing) => self.suggest(&context, typing).await,
            Interaction::Command(slash) => {
                let exchange = Exchange {
                    id: slash.id,
                    token: &slash.token,
                    source: slash_source(slash),
                    replaces: false,
                };
                self.answer(&context, exchange, input::command(slash, &self.files)).await;
            }
            Interaction::Component(press) => {
                let source = Source {
                    user: &press.user,
                    guild: press.guild_id,
                    channel_id: press.channel_id,
                    channel: press.channel.as_ref(),
                    granted: press.app_permissions,
                    member: press.member.as_ref(),
                };
                let replaces = press
                    .message
                    .flags
                    .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
                let exchange = Exchange { id: press.id, token: &press.token, source, replaces };
                self.answer(&context, exchange, async {
                    Command::from_button_id(&press.data.custom_id)
                })
                .await;
            }
            _ => {}
        }
    }
}

fn slash_source(slash: &CommandInteraction) -> Source<'_> {
    Source {
        user: &slash.user,
        guild: slash.guild_id,
        channel_id: slash.channel_id,
        channel: slash.channel.as_ref(),
        granted: slash.app_permissions,
        member: slash.member.as_deref(),
    }
}

impl Handler {
    pub fn new(store: Store, files: reqwest::Client, commands_per_minute: u32) -> Handler {
        Handler {
            store,
            files,
            commands_per_minute,
            deciding: Mutex::default(),
            answering: TaskTracker::new(),
        }
    }

    /// Returns when the commands received so far have been carried out.
    pub async fn wait_for_commands(&self) {
        let received = std::mem::take(&mut *self.deciding.lock().await);
        received.close();
        received.wait().await;
    }

    pub async fn finish(&self) {
        self.answering.close();
        let _ = tokio::time::timeout(LAST_REPLIES, self.answering.wait()).await;
    }

    /// A command is carried out even if it cannot be acknowledged, so that no move is lost.
    async fn answer(
        &self,
        context: &Context,
        exchange: Exchange<'_>,
        command: impl Future<Output = Result<Command, Misuse>>,
    ) {
        let Exchange { id, token, source, replaces } = exchange;
        let acknowledgement = if replaces {
            CreateInteractionResponse::Acknowledge
        } else {
            CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            )
        };
        let (acknowledged, mut post) =
            tokio::join!(acknowledgement.execute(context, (id, token)), async {
                self.decide(id, &source, command.await).await
            });
        if let Err(error) = acknowledged
            && failure::code(&error) != Some(failure::ALREADY_ACKNOWLEDGED)
        {
            let failure = failure::classify(error);
            tracing::warn!(%failure, "an interaction could not be acknowledged");
            metrics::count_unacknowledged();
            // After a passing failure the acknowledgement may have arrived all the same.
            if !matches!(failure, SendError::Passing(_)) {
                return;
            }
        }
        if let Some(advice) = source.permission_advice() {
            post.message.text.0.push(Span::Plain(format!("\n{advice}")));
        }
        if let Err(SendError::Rejected(_)) = reply(context, token, &post).await {
            // Otherwise the player would be left with "thinking".
            let _ = reply(context, token, &Post::plain(view::help::answer_refused())).await;
        }
    }

    async fn decide(
        &self,
        id: InteractionId,
        source: &Source<'_>,
        command: Result<Command, Misuse>,
    ) -> Post {
        let request = Request {
            origin: source.origin(),
            event: id.to_string(),
            sent_at: input::sent_at(id),
            command,
            posting: None,
            most_per_minute: Some(self.commands_per_minute),
        };
        let deciding = self.deciding.lock().await.token();
        let handled = service::handle(&self.store, &request).await;
        drop(deciding);
        let prepared =
            async { service::prepare(&self.store, Platform::Discord, handled?.message).await };
        prepared.await.unwrap_or_else(|error| {
            tracing::error!(%error, event = request.event, "a command failed");
            Post::plain(if store::is_lasting(&error) {
                view::help::misuse(&Misuse::Failed)
            } else {
                view::help::database_trouble()
            })
        })
    }

    async fn suggest(&self, context: &Context, typing: &CommandInteraction) {
        let (game, typed) = input::half_typed_move(&typing.data);
        let origin = slash_source(typing).origin();
        let suggesting = service::suggest(&self.store, &origin, game, typed, MAX_CHOICES);
        let texts = tokio::time::timeout(FIRST_RESPONSE, suggesting)
            .await
            .ok()
            .and_then(Result::ok)
            .unwrap_or_default();
        // Some clients submit the label, so it is the same as the value.
        let choices =
            texts.into_iter().map(|text| AutocompleteChoice::new(text.clone(), text)).collect();
        let response = CreateInteractionResponse::Autocomplete(
            CreateAutocompleteResponse::new().set_choices(choices),
        );
        if let Err(error) = typing.create_response(context, response).await {
            tracing::debug!(error = failure::describe(error), "suggestions were not delivered");
        }
    }
}

async fn reply(context: &Context, token: &str, post: &Post) -> Result<(), SendError> {
    let mut waits = REPLY_RETRY_WAITS.into_iter();
    while let Err(error) = output::private_reply(post).execute(context, token).await {
        match (failure::classify(error), waits.next()) {
            (SendError::Passing(_), Some(wait)) => tokio::time::sleep(wait).await,
            (failure, _) => {
                tracing::warn!(%failure, "a private reply was not delivered");
                return Err(failure);
            }
        }
    }
    Ok(())
}
