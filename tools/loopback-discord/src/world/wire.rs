//! Discord's JSON for the things in the world.

use serde_json::{Value, json};

use super::World;
use super::channel::Channel;
use super::clock::timestamp_of;
use crate::message::{File, Message};
use crate::permissions;

const HASH: &str = "8342729096ea3675442027381ff50dfe";

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub fn user_json(&self, id: u64) -> Value {
        let user = &self.users[&id];
        let sku = (!user.has_odd_decoration).then_some("1144058844004233369");
        let decoration = json!({"asset": format!("a_{HASH}"), "sku_id": sku, "expires_at": null});
        let nameplate = json!({"sku_id": "1349849614286585866", "asset": "nameplates/twilight/", "label": "", "palette": "cobalt"});
        let tag = json!({"identity_guild_id": null, "identity_enabled": false, "tag": null, "badge": null});
        json!({
            "id": id.to_string(), "username": user.name, "discriminator": "0", "global_name": null,
            "avatar": HASH, "bot": user.is_bot, "public_flags": 1u64 << 22, "flags": 1u64 << 22,
            "banner": null, "accent_color": null, "primary_guild": tag, "display_name_styles": null,
            "avatar_decoration_data": (!user.is_bot).then_some(decoration),
            "collectibles": (!user.is_bot).then_some(json!({"nameplate": nameplate})),
        })
    }

    /// The partial form, without `user`, in a server's channel.
    pub fn member_json(&self, id: u64, channel: u64) -> Value {
        let roles = self.roles_of(id, self.guild_of(channel).unwrap_or_default());
        json!({
            "roles": roles.iter().map(u64::to_string).collect::<Value>(), "nick": null, "flags": 0,
            "joined_at": timestamp_of(id), "permissions": self.rights(id, channel).to_string(),
            "avatar": null, "banner": null, "pending": false, "premium_since": null,
            "communication_disabled_until": null, "unusual_dm_activity_until": null,
        })
    }

    pub fn application_json(&self) -> Value {
        let install =
            json!({"scopes": self.install_scopes, "permissions": permissions::ALL.to_string()});
        json!({
            "id": self.bot.to_string(), "name": self.users[&self.bot].name, "description": "",
            "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "flags": 0,
            "flags_new": "0", "icon": null, "type": null, "team": null, "redirect_uris": [],
            "bot": self.user_json(self.bot), "owner": self.user_json(self.bot),
            "approximate_guild_count": self.guilds.len(), "explicit_content_filter": 0,
            "interactions_endpoint_url": self.interactions_endpoint, "install_params": install,
            "integration_types_config": {"0": {"oauth2_install_params": install}, "1": {}},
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
            Channel::Text { .. } => json!({
                "type": 0, "name": "general", "position": 0, "topic": null, "nsfw": false,
                "parent_id": null, "rate_limit_per_user": 0,
            }),
            Channel::Dm { user } => json!({"type": 1, "recipients": [self.user_json(*user)]}),
            Channel::Thread(thread) => json!({
                "type": if thread.members.is_some() { 12 } else { 11 }, "name": thread.name, "parent_id": thread.parent.to_string(),
                "owner_id": self.bot.to_string(),
                "thread_metadata": {
                    "archived": self.is_archived(thread), "locked": thread.locked,
                    "auto_archive_duration": thread.idle_minutes,
                    "archive_timestamp": timestamp_of(id),
                },
            }),
        };
        channel["id"] = id.to_string().into();
        (channel["flags"], channel["last_message_id"]) = (0.into(), Value::Null);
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
            "size": file.bytes.len(), "url": url, "proxy_url": url, "content_scan_version": 2,
            "content_type": "application/octet-stream", "width": null, "height": null,
        })
    }
}
