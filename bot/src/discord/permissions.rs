//! What the bot needs to be allowed, and what to say when it is not.

use serenity::all::{ApplicationId, Permissions};

const INVITED_WITH: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        INVITED_WITH.bits()
    )
}

/// Advice for a moderator, if the bot lacks anything that posting a board here takes.
pub fn advice(granted: Permissions, is_thread: bool) -> Option<String> {
    let send = if is_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads")
    } else {
        (Permissions::SEND_MESSAGES, "Send Messages")
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        send,
        (Permissions::ATTACH_FILES, "Attach Files"),
    ];
    let missing: Vec<&str> =
        needed.iter().filter(|(bit, _)| !granted.contains(*bit)).map(|(_, name)| *name).collect();
    (!missing.is_empty() && !granted.administrator()).then(|| {
        format!(
            "To post boards here I need {}. A moderator can allow that under Edit Channel, then Permissions.",
            missing.join(" and ")
        )
    })
}

pub fn moderates(member: Permissions) -> bool {
    member.intersects(
        Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD | Permissions::MANAGE_CHANNELS,
    )
}
