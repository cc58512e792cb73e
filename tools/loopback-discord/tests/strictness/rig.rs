//! A serenity client whose interactions the test answers.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use loopback_discord::Discord;
use serde_json::json;
use serenity::all::{
    ChannelId, Client, ClientBuilder, Command, CommandInteraction, CommandOptionType as Type,
    Context, CreateAttachment, CreateCommand, CreateCommandOption, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateMessage, CreateThread, EventHandler, GatewayIntents,
    Http, HttpBuilder, HttpError, Interaction, InteractionContext, Message, ShardManager,
};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub const PATIENCE: Duration = Duration::from_secs(30);

struct Forward(UnboundedSender<Interaction>);

#[serenity::async_trait]
impl EventHandler for Forward {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _ = self.0.send(interaction);
    }
}

/// With its rate limiter on, serenity would ignore the proxy.
pub fn http(base: &str, token: &str) -> Http {
    HttpBuilder::new(token).proxy(base).ratelimiter_disabled(true).build()
}

pub async fn client(base: &str, token: &str) -> (Client, UnboundedReceiver<Interaction>) {
    let http = http(base, token);
    // serenity falls back to the real gateway when this request fails.
    assert!(http.get_gateway().await.unwrap().url.starts_with("ws://127.0.0.1:"));
    let (sender, events) = unbounded_channel();
    let builder =
        ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(Forward(sender));
    let client = builder.await.unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    (client, events)
}

fn commands() -> Vec<CreateCommand> {
    let option = |kind, name| CreateCommandOption::new(kind, name, "An option");
    let command = |name| CreateCommand::new(name).description("A command");
    let theme = option(Type::String, "name").add_string_choice("Green", "green");
    vec![
        command("ping"),
        command("move")
            .add_option(option(Type::String, "move").required(true).set_autocomplete(true))
            .add_option(option(Type::Integer, "game").min_int_value(1)),
        command("challenge")
            .add_option(option(Type::User, "opponent"))
            .contexts(vec![InteractionContext::Guild]),
        command("settings").add_option(option(Type::SubCommand, "theme").add_sub_option(theme)),
    ]
}

pub struct Bot {
    pub http: Arc<Http>,
    pub shards: Arc<ShardManager>,
    events: UnboundedReceiver<Interaction>,
}

impl Bot {
    pub async fn start(base: &str, token: &str) -> Self {
        let (mut client, events) = client(base, token).await;
        let http = client.http.clone();
        let shards = client.shard_manager.clone();
        http.set_application_id(http.get_current_application_info().await.unwrap().id);
        Command::set_global_commands(&http, commands()).await.unwrap();
        tokio::spawn(async move { client.start().await });
        Self { http, shards, events }
    }

    pub async fn next(&mut self) -> Interaction {
        tokio::time::timeout(PATIENCE, self.events.recv()).await.expect("an interaction").unwrap()
    }

    pub async fn command(&mut self) -> CommandInteraction {
        self.next().await.command().unwrap()
    }
}

pub struct Rig {
    pub discord: Discord,
    pub bot: Bot,
    pub http: Arc<Http>,
    pub channel: u64,
    pub alice: u64,
    pub bob: u64,
}

impl Rig {
    pub async fn start() -> Self {
        let discord = Discord::start().await;
        let bot = Bot::start(&discord.api_base(), &discord.token()).await;
        discord.wait_until_ready().await;
        let alice = discord.user("alice");
        let bob = discord.user("bob");
        Self {
            channel: discord.channel(discord.guild()),
            http: bot.http.clone(),
            discord,
            bot,
            alice,
            bob,
        }
    }

    /// Sends `/ping`, and gives it as the user and as the bot hold it.
    pub async fn ping_in(
        &mut self,
        channel: u64,
    ) -> (loopback_discord::Interaction, CommandInteraction) {
        let ping = self.discord.slash(self.alice, channel, "ping", json!({}));
        ping.send();
        (ping, self.bot.command().await)
    }

    pub async fn ping(&mut self) -> (loopback_discord::Interaction, CommandInteraction) {
        self.ping_in(self.channel).await
    }

    pub async fn post(&self, channel: u64, message: CreateMessage) -> serenity::Result<Message> {
        ChannelId::new(channel).send_message(&self.http, message).await
    }

    pub async fn thread_from(&self, message: &Message) -> serenity::Result<u64> {
        let thread = message.channel_id.create_thread_from_message(
            &self.http,
            message.id,
            CreateThread::new("Game"),
        );
        Ok(thread.await?.id.get())
    }
}

pub fn say(content: &str) -> CreateMessage {
    CreateMessage::new().content(content)
}

pub fn reply(content: &str) -> CreateInteractionResponse {
    CreateInteractionResponse::Message(CreateInteractionResponseMessage::new().content(content))
}

pub fn picture() -> CreateAttachment {
    CreateAttachment::bytes(b"\x89PNG".as_slice(), "board.png").description("A board")
}

/// The HTTP status and Discord's error code.
#[track_caller]
pub fn refusal<T: Debug>(result: serenity::Result<T>) -> (u16, isize) {
    match result {
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(answer))) => {
            (answer.status_code.as_u16(), answer.error.code)
        }
        other => panic!("expected a refusal, got {other:?}"),
    }
}
