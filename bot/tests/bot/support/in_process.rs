//! A club with no bot and no platform, for tests of what is decided: requests go straight to
//! `chaughts_club`, and its jobs are done after each.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use chaughts_club::Command;
use chaughts_club::button::ButtonId;
use chaughts_club::command::{Args, Kind, Misuse, Spec};
use chaughts_club::core::store::{self, Location};
use chaughts_club::core::{Origin, Person, Place, PlaceKind, Platform, Venue};
use chaughts_club::jobs::{self, Courier, SendError};
use chaughts_club::message::{Directory, Emphasis, Post, Span, Text, prepare};
use chaughts_club::request::{self, Policy, Request};
use loopback_discord::{Button, File, Message};
use serde_json::Value;

use super::{Club, Database, Host};

pub struct InProcess {
    pub chat: Chat,
    /// It starts with no limit on commands, since tests play faster than people.
    pub policy: Policy,
    database: store::Database,
}

/// People, places and posts, kept in memory. Like Discord, it has threads and private answers.
#[derive(Default)]
pub struct Chat(Mutex<World>);

#[derive(Default)]
struct World {
    users: HashMap<String, u64>,
    moderators: Vec<u64>,
    /// The server of each channel and thread. A direct chat has its user's id, and no server.
    guilds: HashMap<u64, u64>,
    /// Each with its channel and its name.
    threads: Vec<(u64, u64, String)>,
    posts: Vec<Message>,
}

/// The tests share a process, and with it the queues that are kept for each account.
fn new_id() -> u64 {
    fastrand::u64(1 << 40..1 << 62)
}

impl Club<InProcess> {
    pub async fn in_process() -> Club<InProcess> {
        let database = Database::migrated().await;
        let opened = store::Database::open(&Location::Outside(database.url.clone())).await;
        let chat = Chat::default();
        let guild = chat.guild();
        let club = Club {
            channel: chat.channel(guild),
            alice: chat.user("alice"),
            bob: chat.user("bob"),
            carol: chat.user("carol"),
            guild,
            database,
            host: InProcess { chat, policy: Policy::default(), database: opened.unwrap() },
        };
        club.settle().await;
        club
    }

    pub async fn close(self) {
        self.host.database.close().await.unwrap();
        self.database.remove().await;
    }

    /// Lets neither of these write to the table until each has read all that it can.
    pub async fn race(
        &self,
        table: &str,
        [first, second]: [impl Future<Output = Message>; 2],
    ) -> [Message; 2] {
        let barrier = self.database.barrier(table).await;
        let following = async {
            self.database.wait_for_blocked(1).await;
            second.await
        };
        let releasing = async {
            self.database.wait_for_blocked(2).await;
            barrier.commit().await.unwrap();
        };
        let (first, second, ()) = tokio::join!(first, following, releasing);
        [first, second]
    }
}

impl InProcess {
    pub fn store(&self) -> &store::Store {
        &self.database.store
    }

    async fn settle(&self) {
        Box::pin(jobs::settle(&self.database.store, &self.chat)).await.unwrap();
    }

    async fn handle(&self, user: u64, place: u64, command: Result<Command, Misuse>) -> Message {
        let request = Request {
            origin: self.chat.origin(user, place),
            event: new_id().to_string(),
            sent_at: None,
            command,
            posting: None,
            policy: self.policy.clone(),
        };
        let store = &self.database.store;
        let reply = Box::pin(request::handle(store, &request, &())).await.unwrap();
        let post = prepare(store, Chat::PLATFORM, reply.message, Vec::new()).await.unwrap();
        self.settle().await;
        let mut answer = message(&post, place);
        answer.ephemeral = true;
        answer
    }

    fn command(&self, name: &str, options: &Value) -> Result<Command, Misuse> {
        let spec = Spec::named(name).expect(name);
        assert_eq!(spec.full_name(), name);
        let mut args = Args::default();
        for (name, value) in options.as_object().unwrap() {
            let option = spec.options.iter().find(|option| option.name == name).expect(name);
            if option.kind == Kind::Person {
                args.person = Some(self.chat.person(value.as_u64().unwrap()));
            } else {
                let text = value.as_str().map_or(value.to_string(), str::to_owned);
                args.values.insert(option.name, text);
            }
        }
        (spec.build)(&args)
    }
}

impl Host for InProcess {
    fn user(&self, name: &str) -> u64 {
        self.chat.user(name)
    }

    fn make_moderator(&self, user: u64) {
        self.chat.world().moderators.push(user);
    }

    fn posts(&self, place: u64) -> Vec<Message> {
        self.chat.world().posts.iter().filter(|post| post.channel == place).cloned().collect()
    }

    fn threads(&self, channel: u64) -> Vec<(u64, String)> {
        let world = self.chat.world();
        let its = world.threads.iter().filter(|(_, parent, _)| *parent == channel);
        its.map(|(id, _, name)| (*id, name.clone())).collect()
    }

    async fn ask(&self, user: u64, place: u64, command: &str, options: Value) -> Message {
        self.handle(user, place, self.command(command, &options)).await
    }

    async fn press(&self, user: u64, message: &Message, label: &str) -> Message {
        let standing = self.posts(message.channel).into_iter().find(|post| post.id == message.id);
        self.press_stale(user, standing.as_ref().unwrap_or(message), label).await
    }

    async fn press_stale(&self, user: u64, message: &Message, label: &str) -> Message {
        let button = message.buttons.iter().find(|it| it.label == label && !it.disabled);
        let button = button.unwrap_or_else(|| panic!("{label:?} is not on {message:?}"));
        self.handle(user, message.channel, ButtonId(button.custom_id.clone()).command()).await
    }

    fn advance_clock(&self, _: Duration) {}

    async fn deliver(&self, _: &Database) {
        self.settle().await;
    }

    async fn look_at_clocks(&self, _: &Database) {
        self.settle().await;
    }
}

impl Chat {
    fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    fn user(&self, name: &str) -> u64 {
        *self.world().users.entry(name.to_owned()).or_insert_with(new_id)
    }

    pub fn bot_user(&self) -> u64 {
        self.user("Chaughts")
    }

    pub fn guild(&self) -> u64 {
        new_id()
    }

    pub fn channel(&self, guild: u64) -> u64 {
        let id = new_id();
        self.world().guilds.insert(id, guild);
        id
    }

    pub fn dm_channel(&self, user: u64) -> u64 {
        user
    }

    fn person(&self, user: u64) -> Person {
        let is_this_bot = user == self.bot_user();
        let name = self.world().users.iter().find(|(_, id)| **id == user).unwrap().0.clone();
        Person { account: user.to_string(), name, is_this_bot }
    }

    fn origin(&self, user: u64, place: u64) -> Origin {
        let sender = self.person(user);
        let world = self.world();
        let venue = world.guilds.get(&place).map(|guild| Venue {
            club: guild.to_string(),
            place: place.to_string(),
            thread: None,
            can_post: true,
            is_moderator: world.moderators.contains(&user),
        });
        Origin { platform: Chat::PLATFORM, sender, language: None, venue }
    }

    fn add_thread(&self, channel: &Place, title: &str) -> Option<String> {
        let channel = id_of(channel);
        let guild = self.world().guilds[&channel];
        let id = self.channel(guild);
        self.world().threads.push((id, channel, title.to_owned()));
        Some(id.to_string())
    }

    fn change(&self, post_id: &str, change: impl FnOnce(&mut Message)) {
        if let Some(post) = self.world().posts.iter_mut().find(|it| it.id.to_string() == post_id) {
            change(post);
        }
    }
}

impl Courier for Chat {
    const PLATFORM: Platform = Platform::Discord;
    const HAS_BUTTONS: bool = true;

    async fn send(&self, to: &Place, _: &str, post: &Post) -> Result<String, SendError> {
        let message = message(post, id_of(to));
        let id = message.id.to_string();
        self.world().posts.push(message);
        Ok(id)
    }

    async fn edit(&self, place: &Place, _: &str, id: &str, post: &Post) -> Result<(), SendError> {
        self.change(id, |old| old.content = write(&post.message.text, &post.directory));
        if post.message.choices.is_empty() {
            self.remove_buttons(place, id).await;
        }
        Ok(())
    }

    async fn open_thread(
        &self,
        channel: &Place,
        _: &str,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        Ok(self.add_thread(channel, title).filter(|_| channel.kind == PlaceKind::Channel))
    }

    async fn open_quiet_thread(
        &self,
        channel: &Place,
        _: &Post,
        title: &str,
    ) -> Result<Option<String>, SendError> {
        self.open_thread(channel, "", title).await
    }

    async fn remove_buttons(&self, _: &Place, post_id: &str) {
        self.change(post_id, |post| post.buttons.clear());
    }

    async fn is_caught_up(&self) -> bool {
        true
    }
}

fn id_of(place: &Place) -> u64 {
    place.external_id.as_ref().unwrap().parse().unwrap()
}

fn message(post: &Post, place: u64) -> Message {
    let mut message = Message::default();
    message.id = new_id();
    message.channel = place;
    message.content = write(&post.message.text, &post.directory);
    for account in post.directory.pinged(&post.message.text) {
        message.notified.push(account.parse().unwrap());
    }
    for choice in post.message.choices.iter().flatten() {
        let Some(ButtonId(custom_id)) = choice.button.id() else { continue };
        let disabled = choice.emphasis == Emphasis::Disabled;
        message.buttons.push(Button { label: choice.label.to_string(), custom_id, disabled });
    }
    if let Some(drawn) = &post.board {
        let mut file = File::default();
        file.name = drawn.name.clone();
        file.description = drawn.alt_text.clone();
        file.bytes = drawn.bytes.clone();
        message.files.push(file);
    }
    // What a chat can show.
    assert!(message.content.chars().count() <= 2000 && message.buttons.len() <= 25, "{message:?}");
    assert!(message.buttons.iter().all(|button| button.custom_id.len() <= 100), "{message:?}");
    message
}

/// Marked up as on Discord, so that a test reads alike wherever it runs.
fn write(text: &Text, directory: &Directory) -> String {
    let mark = |span: &Span| match span {
        Span::Plain(text) | Span::Url(text) | Span::Anchor(text, _) => text.clone(),
        Span::Bold(text) => format!("**{text}**"),
        Span::Code(text) => format!("`{text}`"),
        Span::Block(text) => format!("```\n{text}\n```"),
        Span::Ping(player) if let Some(account) = directory.account(*player) => {
            format!("<@{account}>")
        }
        Span::Name(player) | Span::Ping(player) => format!("**{}**", directory.name(*player)),
        Span::Time(time) => format!("<t:{0}:R> (<t:{0}:f>)", time.timestamp()),
        Span::Command(name) => format!("/{name}"),
        Span::Link(_, channel) => format!(" <#{channel}>"),
        Span::Thread(_) | Span::Page(_) | Span::SignIn(..) => String::new(),
        Span::Phrase(_) => {
            write(&Text::from(span.clone()).in_language(directory.language), directory)
        }
    };
    text.0.iter().map(mark).collect()
}
