//! Turning an interaction into a request.

use crate::decode;
use chaughts_club::command::{Args, Kind, Misuse, Spec};
use chaughts_club::core::{GameId, Origin, Person, Platform, Time, Venue};
use chaughts_club::{Command, say};
use chaughts_rules::pgn;
use serenity::all::InteractionId;

use super::payload::{Attachment, Data, Interaction, User};
use super::permissions;

pub fn origin(interaction: &Interaction, sender: &User, can_post: bool) -> Origin {
    let rights = interaction.member.as_ref().and_then(|member| member.permissions);
    let venue = interaction.guild_id.map(|guild| Venue {
        club: guild.to_string(),
        place: interaction.channel_id.to_string(),
        thread: None,
        can_post,
        is_moderator: rights.is_some_and(permissions::moderates),
    });
    Origin {
        platform: Platform::Discord,
        sender: person(sender),
        language: interaction.language(),
        venue,
    }
}

fn person(user: &User) -> Person {
    Person {
        account: user.id.to_string(),
        name: user.global_name.as_ref().unwrap_or(&user.username).clone(),
        is_this_bot: user.bot == Some(true),
    }
}

/// The time in an id, which serenity's own reading rounds to seconds.
pub fn sent_at(id: InteractionId) -> Option<Time> {
    const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
    Time::from_timestamp_millis((id.get() >> 22) as i64 + DISCORD_EPOCH_MS)
}

/// Leaves out an uploaded file, which [`import`] fetches.
pub fn command(slash: &Interaction) -> Result<Command, Misuse> {
    let data = &slash.data;
    let (name, options) = match data.options.first() {
        Some(sub) if sub.value.is_none() => (format!("{} {}", data.name, sub.name), &sub.options),
        _ => (data.name.clone(), &data.options),
    };
    let spec = Spec::named(&name).ok_or(Misuse::UnknownCommand(name))?;
    let mut args = Args::default();
    for given in options {
        let Some(option) = spec.options.iter().find(|option| option.name == given.name) else {
            return Err(Misuse::Unexpected(spec, given.name.clone()));
        };
        if option.kind == Kind::Person {
            let id = given.text();
            let user = data.resolved.users.get(&id).ok_or(Misuse::UnknownPerson(id))?;
            if user.bot == Some(true) && user.id.get() != slash.application_id.get() {
                return Err(Misuse::OtherBot);
            }
            args.person = Some(person(user));
        } else if option.kind != Kind::File {
            args.values.insert(option.name, given.text());
        }
    }
    (spec.build)(&args)
}

pub async fn import(file: &Attachment, client: &reqwest::Client) -> Result<Command, Misuse> {
    if file.size > pgn::MAX_BYTES {
        return Err(Misuse::FileTooBig);
    }
    let fetched = async { client.get(&file.url).send().await?.error_for_status()?.bytes().await };
    let bytes = fetched.await.map_err(|_| Misuse::UnreadableFile(say!("unreadable-on-discord")))?;
    decode::pgn_file(&bytes).map(Command::import)
}

/// An option as far as it is typed.
pub enum Typing {
    Game(String),
    /// With the game's number, if it is given.
    Move(Option<GameId>, String),
}

pub fn typing(data: &Data) -> Typing {
    let subcommand = data.options.first().filter(|first| !first.options.is_empty());
    let options = subcommand.map_or(&data.options, |subcommand| &subcommand.options);
    let typed = options
        .iter()
        .find(|option| option.focused)
        .map(|focused| focused.text())
        .unwrap_or_default();
    match options.iter().find(|option| option.name == "game") {
        Some(game) if game.focused => Typing::Game(typed),
        game => Typing::Move(game.and_then(|game| game.text().parse().ok().map(GameId)), typed),
    }
}
