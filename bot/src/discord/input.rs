//! Turning an interaction into a request.

use chaughts_rules::pgn;
use serenity::all::{
    Attachment, ChannelId, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    CommandInteraction, GuildId, InteractionId, Member, PartialChannel, Permissions, User,
};

use super::permissions;
use crate::command::{Args, Command, Misuse, Origin, Person, Spec, Venue};
use crate::model::{Platform, Time};

/// The fields that every kind of interaction has.
pub struct Source<'a> {
    pub user: &'a User,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<&'a PartialChannel>,
    /// What the bot may do there.
    pub granted: Option<Permissions>,
    pub member: Option<&'a Member>,
}

impl Source<'_> {
    pub fn origin(&self) -> Origin {
        let venue = self.guild.map(|guild| Venue {
            club: guild.to_string(),
            place: self.channel_id.to_string(),
            thread: None,
            can_post: self.permission_advice().is_none(),
            is_moderator: self
                .member
                .and_then(|member| member.permissions)
                .is_some_and(permissions::moderates),
        });
        Origin { platform: Platform::Discord, sender: person(self.user), venue }
    }

    pub fn permission_advice(&self) -> Option<String> {
        let is_thread = self.channel.is_some_and(|channel| {
            matches!(
                channel.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        });
        permissions::advice(self.guild.and(self.granted)?, is_thread)
    }
}

fn person(user: &User) -> Person {
    Person {
        account: user.id.to_string(),
        name: user.display_name().to_owned(),
        is_this_bot: user.bot,
    }
}

/// The time in an id, which serenity's own reading rounds to seconds.
pub fn sent_at(id: InteractionId) -> Option<Time> {
    const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
    Time::from_timestamp_millis((id.get() >> 22) as i64 + DISCORD_EPOCH_MS)
}

/// An uploaded file is fetched first, which takes longer than the acknowledgement may.
pub async fn command(
    slash: &CommandInteraction,
    files: &reqwest::Client,
) -> Result<Command, Misuse> {
    let data = &slash.data;
    let (name, options): (String, &[CommandDataOption]) = match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let spec = Spec::named(&name).ok_or(Misuse::UnknownCommand(name))?;
    let mut args = Args::default();
    for given in options {
        let Some(option) = spec.options.iter().find(|option| option.name == given.name) else {
            return Err(Misuse::Unexpected(spec, given.name.clone()));
        };
        let value = match &given.value {
            CommandDataOptionValue::User(id) => {
                let user = data
                    .resolved
                    .users
                    .get(id)
                    .ok_or_else(|| Misuse::UnknownPerson(id.to_string()))?;
                if user.bot && user.id.get() != slash.application_id.get() {
                    return Err(Misuse::OtherBot);
                }
                args.person = Some(person(user));
                continue;
            }
            CommandDataOptionValue::Attachment(id) => {
                let file = data.resolved.attachments.get(id).ok_or(Misuse::Missing("a file"))?;
                args.values.insert("pgn", download(file, files).await?);
                continue;
            }
            CommandDataOptionValue::Integer(number) => number.to_string(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        args.values.insert(option.name, value);
    }
    (spec.build)(&args)
}

async fn download(file: &Attachment, client: &reqwest::Client) -> Result<String, Misuse> {
    if file.size as usize > pgn::MAX_BYTES {
        return Err(Misuse::FileTooBig);
    }
    let fetched = async { client.get(&file.url).send().await?.error_for_status()?.bytes().await };
    let bytes = fetched.await.map_err(|_| {
        Misuse::UnreadableFile("Discord did not hand it over, so try again".to_owned())
    })?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The game's number, if it is given, and the move as far as it is typed.
pub fn half_typed_move(data: &CommandData) -> (Option<i64>, &str) {
    let game = data
        .options
        .iter()
        .find(|option| option.name == "game")
        .and_then(|option| option.value.as_i64());
    (game, data.autocomplete().map_or("", |focused| focused.value))
}
