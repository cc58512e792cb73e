//! Prints what happens, and saves the pictures.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use crate::checks::items;
use crate::message::{File, Message};
use crate::world::World;
use crate::world::channel::Channel;

pub(super) struct Screen<'a> {
    pictures: &'a Path,
    general: u64,
    versions_shown: usize,
    violations_shown: usize,
    /// Messages and threads that have been printed.
    messages: HashSet<u64>,
    threads: HashSet<u64>,
}

impl<'a> Screen<'a> {
    pub fn new(pictures: &'a Path, general: u64) -> Self {
        Self {
            pictures,
            general,
            versions_shown: 0,
            violations_shown: 0,
            messages: HashSet::new(),
            threads: HashSet::new(),
        }
    }

    pub fn catch_up(&mut self, world: &World) -> io::Result<()> {
        for message in &world.history[self.versions_shown..] {
            self.print(world, message)?;
        }
        for (id, name) in world.threads(self.general) {
            if self.threads.insert(id) {
                println!("\n== new thread {name:?} ({id})");
            }
        }
        for violation in &world.violations[self.violations_shown..] {
            println!("! The bot broke a rule: {violation}");
        }
        (self.versions_shown, self.violations_shown) =
            (world.history.len(), world.violations.len());
        Ok(())
    }

    fn print(&mut self, world: &World, message: &Message) -> io::Result<()> {
        let audience = message
            .only_for
            .map_or("public".to_owned(), |user| format!("only {}", world.users[&user].name));
        let note = if self.messages.insert(message.id) {
            notified(world, message)
        } else {
            "edited".to_owned()
        };
        println!("\n== {} | {audience} | {note}", place(world, message.channel));
        println!("{}", with_names(world, &message.content));
        for embed in &message.embeds {
            println!("embed: {embed}");
        }
        for file in &message.files {
            self.save(file)?;
        }
        for row in &message.rows {
            let buttons = items(&row["components"]).iter().map(|button| {
                let state = if button["disabled"] == true { " (disabled)" } else { "" };
                format!("[{}{state}]", button["label"].as_str().unwrap_or("no label"))
            });
            println!("{}", buttons.collect::<Vec<_>>().join(" "));
        }
        Ok(())
    }

    fn save(&self, file: &File) -> io::Result<()> {
        let name = file.name.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let path = self.pictures.join(format!("{}-{name}", file.id));
        fs::write(&path, &file.bytes)?;
        println!("file: {}\nalt text: {}", path.display(), file.description);
        Ok(())
    }
}

pub(super) fn print_suggestions(suggestions: &[(String, String)]) {
    println!("\n== suggestions: {}", suggestions.len());
    for (label, value) in suggestions {
        println!("{label} -> {value}");
    }
}

fn place(world: &World, channel: u64) -> String {
    match world.channels.get(&channel) {
        Some(Channel::Thread(thread)) => format!("thread {:?} ({channel})", thread.name),
        Some(Channel::Dm { user }) => format!("DM with {}", world.users[user].name),
        _ => "#general".to_owned(),
    }
}

fn notified(world: &World, message: &Message) -> String {
    let users = message.notified.iter().map(|user| world.users[user].name.as_str());
    let names: Vec<_> = users.chain(message.notified_everyone.then_some("everyone")).collect();
    format!("notifies {}", if names.is_empty() { "nobody".to_owned() } else { names.join(", ") })
}

fn with_names(world: &World, content: &str) -> String {
    world.users.iter().fold(content.to_owned(), |text, (id, user)| {
        text.replace(&format!("<@{id}>"), &format!("@{}", user.name))
    })
}
