//! A text front end: typed lines become interactions, and the bot's messages are printed.

mod parse;
mod screen;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tokio::io::{AsyncBufReadExt, BufReader, stdin};
use tokio::time::timeout;

use crate::Discord;
use crate::world::World;

const HELP: &str = "Type lines such as:
  alice: /challenge opponent:bob variant:chaughts
  bob: press Accept
  alice: suggest /move move:e2
  alice: in <channel or thread id, general or dm>";

const PATIENCE: Duration = Duration::from_secs(5);

/// Starts a stand-in and acts on standard input until it ends, saving attachments in `pictures`.
pub async fn run_console(pictures: &Path) -> io::Result<()> {
    fs::create_dir_all(pictures)?;
    let discord = Discord::start().await;
    println!("DISCORD_TOKEN={}\nDISCORD_API_BASE={}\n", discord.token(), discord.api_base());
    println!("Start the bot with those two settings. {HELP}");
    let general = discord.channel(discord.guild());
    let mut screen = screen::Screen::new(pictures, general);
    let shared = discord.shared.clone();
    let mut console = Console { discord, general, places: HashMap::new() };
    let printing = shared.until(|| shared.read(|world| screen.catch_up(world)).err());
    tokio::select! {
        biased;
        error = printing => Err(error),
        result = console.read_input() => result,
    }?;
    shared.read(|world| screen.catch_up(world))
}

struct Console {
    discord: Discord,
    general: u64,
    /// Where each user is typing, if they have moved.
    places: HashMap<u64, u64>,
}

impl Console {
    async fn read_input(&mut self) -> io::Result<()> {
        let mut lines = BufReader::new(stdin()).lines();
        while let Some(line) = lines.next_line().await? {
            if !line.trim().is_empty()
                && let Err(why) = self.act(&line).await
            {
                println!("! {why}");
            }
        }
        Ok(())
    }

    async fn act(&mut self, line: &str) -> Result<(), String> {
        let (name, action) =
            line.split_once(':').filter(|(name, _)| !name.contains('/')).ok_or(HELP)?;
        let user = self.discord.user(name.trim());
        let action = action.trim();
        let id = match action.split_once(' ') {
            Some(("in", place)) => return self.go(user, place.trim()),
            Some(("press", label)) => self.press(user, label.trim()).await?,
            Some(("suggest", command)) => self.command(user, command.trim(), true).await?,
            _ => self.command(user, action, false).await?,
        };
        self.discord.shared.update(|world| world.dispatch(id));
        let outcome = self.soon(|world| {
            let exchange = &world.exchanges[&id];
            exchange.suggestions.clone().or(exchange.answer.as_ref().map(|_| Vec::new()))
        });
        let suggestions = outcome.await.ok_or("The application did not respond.")?;
        if action.starts_with("suggest") {
            screen::print_suggestions(&suggestions);
        }
        Ok(())
    }

    fn go(&mut self, user: u64, place: &str) -> Result<(), String> {
        let channel = match place {
            "general" => Some(self.general),
            "dm" => Some(self.discord.dm_channel(user)),
            id => id
                .parse()
                .ok()
                .filter(|&id| self.discord.shared.read(|world| world.can_see(user, id))),
        };
        self.places.insert(user, channel.ok_or_else(|| format!("There is no channel {place}."))?);
        Ok(())
    }

    async fn command(&self, user: u64, typed: &str, suggest: bool) -> Result<u64, String> {
        let typed = typed.strip_prefix('/').ok_or(HELP)?;
        let is_ready = |world: &World| world.sessions.any_live(None) && !world.commands.is_empty();
        self.soon(|world| is_ready(world).then_some(()))
            .await
            .ok_or("No bot is connected. Start it with the settings above.")?;
        let channel = self.places.get(&user).copied().unwrap_or(self.general);
        self.discord.shared.update(|world| {
            let command = parse::command(world, typed)?;
            let focused = suggest.then(|| {
                command
                    .last_option
                    .as_deref()
                    .ok_or("End with the option to complete, such as move:e2.")
            });
            world.invoke(user, channel, &command.name, &command.options, focused.transpose()?)
        })
    }

    async fn press(&self, user: u64, label: &str) -> Result<u64, String> {
        let newest = self.soon(|world| {
            let mut visible = world.messages.values().rev().filter(|message| {
                world.can_see(user, message.channel)
                    && message.only_for.is_none_or(|viewer| viewer == user)
            });
            Some(
                visible
                    .find(|message| message.buttons.iter().any(|button| button.label == label))?
                    .id,
            )
        });
        let message =
            newest.await.ok_or_else(|| format!("No visible message has a button {label:?}."))?;
        self.discord.shared.update(|world| world.press(user, message, label))
    }

    /// Waits a little, because piped input runs ahead of the bot.
    async fn soon<T>(&self, find: impl Fn(&World) -> Option<T>) -> Option<T> {
        let shared = &self.discord.shared;
        timeout(PATIENCE, shared.until(|| shared.read(&find))).await.ok()
    }
}
