//! Permission bits for [`Discord::set_bot_permissions`](crate::Discord::set_bot_permissions).

/// Without it, every request about the channel fails with 50001.
pub const VIEW_CHANNEL: u64 = 1 << 10;
/// Post in a channel that is not a thread.
pub const SEND_MESSAGES: u64 = 1 << 11;
/// Post embeds.
pub const EMBED_LINKS: u64 = 1 << 14;
/// Post files.
pub const ATTACH_FILES: u64 = 1 << 15;
/// Start a thread from a message.
pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
/// Start a private thread.
pub const CREATE_PRIVATE_THREADS: u64 = 1 << 36;
/// Post in the channel's threads.
pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
/// All of the above, which the bot has in a new channel.
pub const ALL: u64 = VIEW_CHANNEL
    | SEND_MESSAGES
    | EMBED_LINKS
    | ATTACH_FILES
    | CREATE_PUBLIC_THREADS
    | CREATE_PRIVATE_THREADS
    | SEND_MESSAGES_IN_THREADS;

/// A member's right that a role or a channel can give.
pub const MANAGE_CHANNELS: u64 = 1 << 4;
/// A member's right that only a role can give.
pub const MANAGE_GUILD: u64 = 1 << 5;
