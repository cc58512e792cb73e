//! Channels, threads and DMs, and what the bot may do in them.

use std::time::Duration;

use super::World;
use crate::error::{ApiError, ApiResult};
use crate::permissions;

pub(crate) enum Channel {
    Text { guild: u64, permissions: u64 },
    Thread(Thread),
    Dm { user: u64 },
}

pub(crate) struct Thread {
    pub parent: u64,
    pub name: String,
    pub archived: bool,
    pub locked: bool,
    pub idle_minutes: u64,
    pub last_active: Duration,
    /// Set if it is private.
    pub members: Option<Vec<u64>>,
}

impl Thread {
    pub fn admits(&self, user: u64) -> bool {
        self.members.as_ref().is_none_or(|members| members.contains(&user))
    }
}

impl World {
    pub fn add_channel(&mut self, channel: Channel) -> u64 {
        let id = self.clock.snowflake();
        self.channels.insert(id, channel);
        id
    }

    pub fn dm_channel(&mut self, with: u64) -> u64 {
        let existing = self
            .channels
            .iter()
            .find(|(_, channel)| matches!(channel, Channel::Dm { user } if *user == with));
        match existing {
            Some((&id, _)) => id,
            None => self.add_channel(Channel::Dm { user: with }),
        }
    }

    pub fn channel(&self, id: u64) -> ApiResult<&Channel> {
        self.channels.get(&id).ok_or_else(|| ApiError::state(404, 10003, "Unknown Channel"))
    }

    pub fn guild_of(&self, id: u64) -> Option<u64> {
        match self.channels.get(&id)? {
            Channel::Text { guild, .. } => Some(*guild),
            Channel::Thread(thread) => self.guild_of(thread.parent),
            Channel::Dm { .. } => None,
        }
    }

    pub fn threads(&self, parent: u64) -> Vec<(u64, String)> {
        let child = |(&id, channel): (&u64, &Channel)| match channel {
            Channel::Thread(thread) if thread.parent == parent => Some((id, thread.name.clone())),
            _ => None,
        };
        self.channels.iter().filter_map(child).collect()
    }

    pub fn bot_permissions(&self, id: u64) -> u64 {
        match self.channels.get(&id) {
            Some(Channel::Text { permissions, .. }) => *permissions,
            Some(Channel::Thread(thread)) => self.bot_permissions(thread.parent),
            Some(Channel::Dm { .. }) => permissions::ALL,
            None => 0,
        }
    }

    pub fn require_permissions(&self, id: u64, needed: u64) -> ApiResult<()> {
        let is_shut_out =
            matches!(self.channel(id)?, Channel::Thread(thread) if !thread.admits(self.bot));
        let held = self.bot_permissions(id);
        if held & permissions::VIEW_CHANNEL == 0 || is_shut_out {
            Err(ApiError::state(403, 50001, "Missing Access"))
        } else if held & needed != needed {
            Err(ApiError::state(403, 50013, "Missing Permissions"))
        } else {
            Ok(())
        }
    }

    pub fn require_postable(&self, id: u64) -> ApiResult<()> {
        match self.channel(id)? {
            Channel::Text { .. } => self.require_permissions(id, permissions::SEND_MESSAGES),
            Channel::Thread(thread) if thread.locked => {
                Err(ApiError::state(403, 160005, "Thread is locked"))
            }
            Channel::Thread(_) => {
                self.require_permissions(id, permissions::SEND_MESSAGES_IN_THREADS)
            }
            Channel::Dm { user } if self.users[user].accepts_dms => Ok(()),
            Channel::Dm { .. } => {
                Err(ApiError::state(403, 50007, "Cannot send messages to this user"))
            }
        }
    }

    pub fn require_unarchived(&self, id: u64) -> ApiResult<()> {
        match self.channel(id)? {
            Channel::Thread(thread) if self.is_archived(thread) => {
                Err(ApiError::state(400, 50083, "Thread is archived"))
            }
            _ => Ok(()),
        }
    }

    pub fn is_archived(&self, thread: &Thread) -> bool {
        thread.archived
            || self.clock.since(thread.last_active).as_secs() >= thread.idle_minutes * 60
    }

    pub(super) fn note_activity(&mut self, id: u64) {
        if let Some(Channel::Thread(thread)) = self.channels.get_mut(&id) {
            thread.archived = false;
            thread.last_active = self.clock.now();
        }
    }
}
