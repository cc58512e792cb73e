//! What the bot and members are allowed, and what to say when the bot lacks something.

use chaughts_club::core::Key;
use chaughts_club::message::Text;
use chaughts_club::say;
use chaughts_language::key;
use serenity::all::{ApplicationId, GuildId, Permissions};

use super::payload::{Member, Overwrite, Role};

pub const NOT_IN_THREAD: Key = key!("discord-not-in-thread");

/// No channel can give these, so they hold in the whole server.
pub const SERVER_WIDE: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);

const INVITED_WITH: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::CREATE_PRIVATE_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        INVITED_WITH.bits()
    )
}

/// Advice for a moderator, if the bot lacks anything that posting a board here takes.
pub fn advice(granted: Permissions, is_thread: bool) -> Option<Text> {
    let send = if is_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, key!("discord-send-messages-in-threads"))
    } else {
        (Permissions::SEND_MESSAGES, key!("discord-send-messages"))
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, key!("discord-view-channel")),
        send,
        (Permissions::ATTACH_FILES, key!("discord-attach-files")),
    ];
    let missing = needed.iter().filter(|(bit, _)| !granted.contains(*bit));
    let permissions =
        missing.map(|(_, name)| Text::from(*name)).reduce(|one, other| say!("both", one, other));
    let permissions = permissions.filter(|_| !granted.administrator())?;
    Some(say!("discord-permissions", permissions))
}

pub fn moderates(member: Permissions) -> bool {
    member.intersects(SERVER_WIDE | Permissions::MANAGE_CHANNELS)
}

/// What a member's roles give. The role `@everyone` has the server's id.
pub fn in_server(member: &Member, guild: GuildId, roles: &[Role]) -> Permissions {
    let is_held = |role: &&Role| role.id.get() == guild.get() || member.roles.contains(&role.id);
    roles.iter().filter(is_held).map(|role| role.permissions).collect()
}

/// Lays a channel's overrides over [`in_server`]: everyone's, then the roles', then the member's own.
pub fn in_channel(
    member: &Member,
    guild: GuildId,
    mut held: Permissions,
    overwrites: &[Overwrite],
) -> Permissions {
    if held.administrator() {
        return Permissions::all();
    }
    let roles = member.roles.iter().map(ToString::to_string).collect();
    for ids in [vec![guild.to_string()], roles, vec![member.user.id.to_string()]] {
        let layer = overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id));
        held.remove(layer.clone().map(|overwrite| overwrite.deny).collect());
        held.insert(layer.map(|overwrite| overwrite.allow).collect());
    }
    held
}
