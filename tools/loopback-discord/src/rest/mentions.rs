//! Who a new channel message notifies.

use serde_json::Value;

use crate::checks::{items, snowflake};
use crate::message::Message;
use crate::world::World;

const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

pub(super) fn notify(world: &World, message: &mut Message, body: &Value) {
    if body["flags"].as_u64().is_some_and(|flags| flags & SUPPRESS_NOTIFICATIONS != 0) {
        return;
    }
    let allowed = &body["allowed_mentions"];
    let parses = |kind: &str| allowed.is_null() || items(&allowed["parse"]).contains(&kind.into());
    let lists = |user| items(&allowed["users"]).iter().any(|id| snowflake(id) == Some(user));
    for user in mentioned(&message.content) {
        let reachable = world.users.contains_key(&user) && world.can_see(user, message.channel);
        if reachable && (parses("users") || lists(user)) && !message.notified.contains(&user) {
            message.notified.push(user);
        }
    }
    message.notified_everyone = parses("everyone")
        && ["@everyone", "@here"].iter().any(|word| message.content.contains(word));
}

fn mentioned(content: &str) -> impl Iterator<Item = u64> {
    content
        .split("<@")
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.0.trim_start_matches('!').parse().ok())
}
