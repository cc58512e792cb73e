//! Discord's JSON for the things in the world.

use serde_json::{Value, json};

use super::World;
use super::channel::Channel;
use super::clock::timestamp_of;
use crate::message::{File, Message};
use crate::permissions;

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub fn user_json(&self, id: u64) -> Value {
        let user = &self.users[&id];
        json!({
            "id": id.to_string(), "username": user.name, "discriminator": "0",
            "global_name": null, "avatar": null, "bot": user.is_bot,
        })
    }

    /// The partial form, without `user`.
    pub fn member_json(&self, id: u64) -> Value {
        const MANAGE_GUILD: u64 = 1 << 5;
        let rights = permissions::ALL | if self.users[&id].is_moderator { MANAGE_GUILD } else { 0 };
        json!({
            "roles": [], "nick": null, "flags": 0, "joined_at": timestamp_of(id),
            "permissions": rights.to_string(),
        })
    }

    pub fn application_json(&self) -> Value {
        json!({
            "id": self.bot.to_string(), "name": self.users[&self.bot].name, "description": "",
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "flags": 0,
            "interactions_endpoint_url": self.interactions_endpoint,
        })
    }

    pub fn ready_json(&self) -> Value {
        let guilds =
            self.guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true}));
        json!({
            "v": 10, "user": self.user_json(self.bot), "guilds": guilds.collect::<Value>(),
            "resume_gateway_url": self.gateway_url(),
            "application": {"id": self.bot.to_string(), "flags": 0},
        })
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let mut channel = match &self.channels[&id] {
            Channel::Text { .. } => json!({"type": 0, "name": "general"}),
            Channel::Dm { user } => json!({"type": 1, "recipients": [self.user_json(*user)]}),
            Channel::Thread(thread) => json!({
                "type": 11, "name": thread.name, "parent_id": thread.parent.to_string(),
                "owner_id": self.bot.to_string(),
                "thread_metadata": {
                    "archived": self.is_archived(thread), "locked": thread.locked,
                    "auto_archive_duration": thread.idle_minutes,
                    "archive_timestamp": timestamp_of(id),
                },
            }),
        };
        channel["id"] = id.to_string().into();
        if let Some(guild) = self.guild_of(id) {
            channel["guild_id"] = guild.to_string().into();
        }
        channel
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let flags = u64::from(message.ephemeral) << 6 | u64::from(message.loading) << 7;
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
            "author": self.user_json(self.bot), "content": message.content, "flags": flags,
            "timestamp": timestamp_of(message.id), "edited_timestamp": null,
            "tts": false, "pinned": false, "mention_everyone": message.notified_everyone,
            "mentions": message.notified.iter().map(|&id| self.user_json(id)).collect::<Value>(),
            "mention_roles": [], "embeds": message.embeds, "components": message.rows,
            "attachments": message.files.iter().map(|file| self.file_json(file)).collect::<Value>(),
        })
    }

    fn file_json(&self, file: &File) -> Value {
        let url = format!("http://{}/attachments/{}", self.address, file.id);
        json!({
            "id": file.id.to_string(), "filename": file.name, "description": file.description,
            "size": file.bytes.len(), "url": url, "proxy_url": url,
        })
    }
}
