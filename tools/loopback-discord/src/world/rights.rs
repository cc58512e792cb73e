//! Roles and channels' overrides, and what they let a member do.

use serde_json::{Value, json};

use super::World;
use super::channel::Channel;
use crate::error::{ApiError, ApiResult};
use crate::permissions::{ALL, MANAGE_CHANNELS, MANAGE_GUILD, VIEW_CHANNEL};

pub(crate) struct Role {
    pub guild: u64,
    pub permissions: u64,
    pub members: Vec<u64>,
}

pub(crate) struct Override {
    pub channel: u64,
    /// A user, a role or, for everyone, the server.
    pub target: u64,
    pub allow: u64,
    pub deny: u64,
}

impl World {
    pub fn roles_of(&self, user: u64, guild: u64) -> Vec<u64> {
        let held = self
            .roles
            .iter()
            .filter(|(_, role)| role.guild == guild && role.members.contains(&user));
        held.map(|(&id, _)| id).collect()
    }

    pub fn rights(&self, user: u64, channel: u64) -> u64 {
        let guild = match self.channels.get(&channel) {
            Some(&Channel::Text { guild, .. }) => guild,
            Some(Channel::Thread(thread)) => return self.rights(user, thread.parent),
            _ => return 0,
        };
        if self.kicked.contains(&(guild, user)) {
            return 0;
        }
        if self.owners.get(&guild) == Some(&user) {
            return ALL | MANAGE_CHANNELS | MANAGE_GUILD;
        }
        let roles = self.roles_of(user, guild);
        let mut rights =
            if self.users[&user].is_moderator { ALL | MANAGE_GUILD | MANAGE_CHANNELS } else { ALL };
        for role in &roles {
            rights |= self.roles[role].permissions;
        }
        for targets in [&[guild][..], &roles, &[user]] {
            let mut allow = 0;
            let mut deny = 0;
            for given in &self.overrides {
                if given.channel == channel && targets.contains(&given.target) {
                    (allow, deny) = (allow | given.allow, deny | given.deny);
                }
            }
            rights = rights & !deny | allow;
        }
        rights
    }

    pub fn can_see(&self, viewer: u64, channel: u64) -> bool {
        match self.channels.get(&channel) {
            Some(Channel::Dm { user }) => *user == viewer,
            Some(Channel::Thread(thread)) if !thread.admits(viewer) => false,
            _ => self.rights(viewer, channel) & VIEW_CHANNEL != 0,
        }
    }

    pub fn whole_channel_json(&self, channel: u64) -> Value {
        let mut json = self.channel_json(channel);
        json["permission_overwrites"] = self.overrides_json(channel);
        json
    }

    fn overrides_json(&self, channel: u64) -> Value {
        let json = |given: &Override| {
            json!({
                "id": given.target.to_string(), "type": u8::from(self.users.contains_key(&given.target)),
                "allow": given.allow.to_string(), "deny": given.deny.to_string(),
            })
        };
        let lacked = ALL & !self.bot_permissions(channel);
        let bots = Override { channel, target: self.bot, allow: 0, deny: lacked };
        let given = self.overrides.iter().filter(|given| given.channel == channel);
        given.chain(Some(&bots).filter(|_| lacked != 0)).map(json).collect()
    }

    fn require_guild(&self, guild: u64) -> ApiResult<()> {
        if !self.guilds.contains(&guild) || self.kicked.contains(&(guild, self.bot)) {
            return Err(ApiError::state(404, 10004, "Unknown Guild"));
        }
        Ok(())
    }

    pub fn guild_json(&self, guild: u64) -> ApiResult<Value> {
        let owner = self.owners.get(&guild).unwrap_or(&self.bot);
        Ok(json!({
            "id": guild.to_string(), "name": "server", "icon": null, "owner_id": owner.to_string(),
            "roles": self.roles_json(guild)?, "emojis": [], "stickers": [], "features": [],
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
            "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
            "preferred_locale": "en-US", "premium_progress_bar_enabled": false,
        }))
    }

    pub fn guild_create_json(&self, id: u64) -> ApiResult<Value> {
        let mut guild = self.guild_json(id)?;
        guild["joined_at"] =
            super::clock::timestamp_of(self.joined.get(&id).copied().unwrap_or(0)).into();
        guild["channels"] = self.guild_channels_json(id)?;
        guild["members"] = json!([self.guild_member_json(id, self.bot)?]);
        guild["member_count"] = self.users.len().into();
        guild["large"] = false.into();
        for list in
            ["voice_states", "threads", "presences", "stage_instances", "guild_scheduled_events"]
        {
            guild[list] = json!([]);
        }
        Ok(guild)
    }

    /// Threads are not listed.
    pub fn guild_channels_json(&self, id: u64) -> ApiResult<Value> {
        self.require_guild(id)?;
        let is_listed =
            |channel: &Channel| matches!(channel, Channel::Text { guild, .. } if *guild == id);
        let listed = self.channels.iter().filter(|(_, channel)| is_listed(channel));
        Ok(listed.map(|(&channel, _)| self.whole_channel_json(channel)).collect())
    }

    /// Unlike an interaction's, it has no `permissions`.
    pub fn guild_member_json(&self, guild: u64, user: u64) -> ApiResult<Value> {
        self.require_guild(guild)?;
        if !self.users.contains_key(&user) {
            return Err(ApiError::state(404, 10013, "Unknown User"));
        }
        if self.kicked.contains(&(guild, user)) {
            return Err(ApiError::state(404, 10007, "Unknown Member"));
        }
        Ok(json!({
            "user": self.user_json(user), "nick": null, "avatar": null, "banner": null, "flags": 0,
            "roles": self.roles_of(user, guild).iter().map(u64::to_string).collect::<Value>(),
            "joined_at": super::clock::timestamp_of(user), "deaf": false, "mute": false,
            "pending": false, "premium_since": null, "communication_disabled_until": null,
        }))
    }

    pub fn roles_json(&self, guild: u64) -> ApiResult<Value> {
        self.require_guild(guild)?;
        let roles = self.roles.iter().filter(|(_, role)| role.guild == guild);
        let json = |(id, permissions): (u64, u64)| {
            json!({
                "id": id.to_string(), "name": "role", "permissions": permissions.to_string(),
                "position": 0, "color": 0, "hoist": false, "managed": false, "mentionable": false,
                "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
                "icon": null, "unicode_emoji": null, "flags": 0,
            })
        };
        Ok(roles
            .map(|(&id, role)| (id, role.permissions))
            .chain([(guild, ALL)])
            .map(json)
            .collect())
    }

    pub fn thread_member_json(&self, id: u64, user: u64) -> ApiResult<Value> {
        self.require_permissions(id, 0)?;
        match self.channel(id)? {
            Channel::Thread(thread) if thread.admits(user) => Ok(json!({
                "id": id.to_string(), "user_id": user.to_string(), "flags": 1,
                "join_timestamp": super::clock::timestamp_of(id),
            })),
            Channel::Thread(_) => Err(ApiError::state(404, 10007, "Unknown Member")),
            _ => Err(ApiError::violation(400, 50024, "Cannot execute action on this channel type")),
        }
    }
}
