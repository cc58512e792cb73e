//! What Discord's app lets a user do. An error says why the app would not offer it.

use std::time::Duration;

use serde_json::{Value, json};

use super::exchange::{Exchange, Kind, token_for};
use super::{UPLOAD_LIMIT, World};
use crate::Message;
use crate::checks::{items, text};

pub(crate) const SUBCOMMAND: u64 = 1;
pub(crate) const GROUP: u64 = 2;

pub(crate) fn is_branch(option: &Value) -> bool {
    option["type"] == SUBCOMMAND || option["type"] == GROUP
}

fn named<'a>(list: &'a [Value], name: &str) -> Option<&'a Value> {
    list.iter().find(|item| item["name"] == name)
}

impl World {
    /// The definitions from the command down to the subcommand that `name` spells.
    pub fn command_path(&self, name: &str) -> Result<Vec<&Value>, String> {
        let mut path = Vec::new();
        let mut offered = self.commands.as_slice();
        for word in name.split_whitespace() {
            let step = named(offered, word).filter(|step| is_branch(step));
            let step = step.ok_or_else(|| format!("/{name} is not registered"))?;
            offered = items(&step["options"]);
            path.push(step);
        }
        if path.is_empty() || offered.iter().any(is_branch) {
            let names: Vec<_> = offered.iter().map(|option| text(&option["name"])).collect();
            return Err(format!("/{name} needs one of {names:?}"));
        }
        Ok(path)
    }

    /// A command, or with `focused` a request for suggestions.
    pub fn invoke(
        &mut self,
        user: u64,
        channel: u64,
        name: &str,
        given: &Value,
        focused: Option<&str>,
    ) -> Result<u64, String> {
        self.require_present(user, channel)?;
        let path = self.command_path(name)?;
        let command = path[0];
        let leaf = path[path.len() - 1];
        let in_guild = self.guild_of(channel).is_some();
        if !is_offered(command, in_guild) {
            return Err(format!("/{name} is not offered in this kind of channel"));
        }
        let needed: u64 = text(&command["default_member_permissions"]).parse().unwrap_or(0);
        let is_shown = self.shown_to_all.iter().any(|shown| command["name"] == *shown);
        if in_guild && self.rights(user, channel) & needed != needed && !is_shown {
            return Err(format!("/{name} is hidden from {}", self.users[&user].name));
        }
        let mut options = self
            .fill_options(items(&leaf["options"]), given, focused)
            .map_err(|why| format!("/{name}: {why}"))?;
        let resolved = self.resolve(&options, channel);
        for step in path[1..].iter().rev() {
            options = vec![json!({"name": step["name"], "type": step["type"], "options": options})];
        }
        let mut data = json!({"id": command["id"], "name": command["name"], "type": 1});
        if !options.is_empty() {
            data["options"] = options.into();
        }
        if let Some(resolved) = resolved {
            data["resolved"] = resolved;
        }
        let kind = if focused.is_some() { Kind::Autocomplete } else { Kind::Command };
        Ok(self.prepare(kind, user, channel, data))
    }

    pub fn press(&mut self, user: u64, message: u64, label: &str) -> Result<u64, String> {
        let message = self.messages.get(&message).ok_or("that message is deleted")?.clone();
        self.press_as_shown(user, &message, label)
    }

    pub fn press_as_shown(
        &mut self,
        user: u64,
        message: &Message,
        label: &str,
    ) -> Result<u64, String> {
        self.require_present(user, message.channel)?;
        if message.only_for.is_some_and(|viewer| viewer != user) {
            return Err(format!(
                "{} cannot see another user's ephemeral message",
                self.users[&user].name
            ));
        }
        let button = message.buttons.iter().find(|button| button.label == label);
        let button = button.ok_or_else(|| format!("no button {label:?} on {message:?}"))?;
        if button.disabled || button.custom_id.is_empty() {
            return Err(format!("the button {label:?} is disabled or a link"));
        }
        let data = json!({"component_type": 2, "custom_id": button.custom_id});
        let id = self.prepare(Kind::Button, user, message.channel, data);
        self.exchange(id).event["message"] = self.message_json(message);
        self.exchange(id).original = Some(message.id);
        Ok(id)
    }

    fn require_present(&self, user: u64, channel: u64) -> Result<(), String> {
        let person = self.users.get(&user).filter(|account| !account.is_bot);
        let person = person.ok_or_else(|| format!("{user} is not a person's id"))?;
        if self.can_see(user, channel) {
            Ok(())
        } else {
            Err(format!("{} cannot see a channel {channel}", person.name))
        }
    }

    fn prepare(&mut self, kind: Kind, user: u64, channel: u64, data: Value) -> u64 {
        let id = self.clock.snowflake();
        let mut event = json!({
            "id": id.to_string(), "application_id": self.bot.to_string(), "type": kind as u8,
            "token": token_for(id), "version": 1, "locale": self.users[&user].locale, "entitlements": [],
            "channel_id": channel.to_string(), "channel": self.channel_json(channel),
            "app_permissions": self.bot_permissions(channel).to_string(),
            "attachment_size_limit": UPLOAD_LIMIT, "data": data,
        });
        self.add_invoker(&mut event, user, channel);
        let exchange = Exchange {
            kind,
            user,
            channel,
            event,
            original: None,
            first_sent: None,
            token_issued: Duration::ZERO,
            repeats: 0,
            disturbed: false,
            acknowledged: None,
            answer: None,
            suggestions: None,
        };
        self.exchanges.insert(id, exchange);
        id
    }

    fn add_invoker(&self, event: &mut Value, user: u64, channel: u64) {
        let guild = self.guild_of(channel);
        event["context"] = u8::from(guild.is_none()).into();
        event["authorizing_integration_owners"] = json!({"0": guild.unwrap_or(0).to_string()});
        let Some(guild) = guild else {
            event["user"] = self.user_json(user);
            return;
        };
        event["guild_id"] = guild.to_string().into();
        event["guild"] = json!({"id": guild.to_string(), "locale": "en-US", "features": []});
        event["guild_locale"] = "en-US".into();
        event["member"] = self.member_json(user, channel);
        event["member"]["user"] = self.user_json(user);
        event["member"]["deaf"] = false.into();
        event["member"]["mute"] = false.into();
    }
}

fn is_offered(command: &Value, in_guild: bool) -> bool {
    match command["contexts"].as_array() {
        Some(contexts) => contexts.contains(&u8::from(!in_guild).into()),
        None => in_guild || command["dm_permission"] != false,
    }
}
