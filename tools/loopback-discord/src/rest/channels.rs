//! Posting, editing and deleting in channels, starting threads and opening DMs.

use std::time::Duration;

use serde_json::Value;

use super::body::Body;
use super::{compose, mentions};
use crate::checks::{sized_text, snowflake, text};
use crate::error::{ApiError, ApiResult, require};
use crate::message::Message;
use crate::permissions::{
    ATTACH_FILES, CREATE_PRIVATE_THREADS, CREATE_PUBLIC_THREADS, EMBED_LINKS,
};
use crate::world::World;
use crate::world::channel::{Channel, Thread};
use crate::world::clock::time_of;

const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);
const PUBLIC_THREAD: u64 = 11;
const PRIVATE_THREAD: u64 = 12;
const WEEK_IN_MINUTES: u64 = 7 * 24 * 60;

pub(super) fn post(world: &mut World, channel: u64, body: Body) -> ApiResult<Value> {
    let request = body.json.clone();
    require(!compose::asks_for_ephemeral(&request), "only a response can be ephemeral")?;
    let blank = compose::blank(world, channel, None);
    let mut message = compose::fill(world, blank, body)?;
    world.require_postable(channel)?;
    world.require_permissions(channel, needed_for(&message))?;
    if let Some(first) = repeated(world, &request) {
        let first = world.message_json(first);
        world.repeats_dropped += 1;
        return Ok(first);
    }
    if !request["nonce"].is_null() {
        world.nonces.insert(request["nonce"].to_string(), message.id);
    }
    mentions::notify(world, &mut message, &request);
    let message = world.store(message);
    Ok(world.message_json(&message))
}

fn needed_for(message: &Message) -> u64 {
    let files = if message.files.is_empty() { 0 } else { ATTACH_FILES };
    let embeds = if message.embeds.is_empty() { 0 } else { EMBED_LINKS };
    files | embeds
}

/// A nonce belongs to its author, whatever the channel.
fn repeated<'a>(world: &'a World, request: &Value) -> Option<&'a Message> {
    if request["enforce_nonce"] != true {
        return None;
    }
    let &first = world.nonces.get(&request["nonce"].to_string())?;
    world.message(first).ok().filter(|_| world.clock.since(time_of(first)) < NONCE_LIFE)
}

fn public_message(world: &World, channel: u64, id: u64) -> ApiResult<&Message> {
    let message = world.message(id)?;
    if message.channel != channel || message.ephemeral {
        return Err(ApiError::violation(404, 10008, "Unknown Message"));
    }
    Ok(message)
}

pub(super) fn edit(world: &mut World, channel: u64, id: u64, body: Body) -> ApiResult<Value> {
    world.require_permissions(channel, if body.uploads.is_empty() { 0 } else { ATTACH_FILES })?;
    world.require_unarchived(channel)?;
    let message = public_message(world, channel, id)?.clone();
    let message = compose::fill(world, message, body)?;
    let message = world.store(message);
    Ok(world.message_json(&message))
}

pub(super) fn start_thread(
    world: &mut World,
    parent: u64,
    message: u64,
    body: &Value,
) -> ApiResult<Value> {
    let thread = new_thread(world, parent, body, CREATE_PUBLIC_THREADS)?;
    public_message(world, parent, message)?;
    if world.channels.contains_key(&message) {
        return Err(ApiError::state(
            400,
            160004,
            "A thread has already been created for this message",
        ));
    }
    world.channels.insert(message, Channel::Thread(thread));
    Ok(world.channel_json(message))
}

pub(super) fn delete(world: &mut World, channel: u64, id: u64) -> ApiResult<Value> {
    world.require_permissions(channel, 0)?;
    public_message(world, channel, id)?;
    world.messages.remove(&id);
    Ok(Value::Null)
}

/// A thread on no message. Discord announces a public one with a notice that has the thread's id.
pub(super) fn start_lone_thread(world: &mut World, parent: u64, body: &Value) -> ApiResult<Value> {
    if body["type"] == PUBLIC_THREAD {
        let thread = new_thread(world, parent, body, CREATE_PUBLIC_THREADS)?;
        let content = format!("started a thread: {}", thread.name);
        let id = world.add_channel(Channel::Thread(thread));
        world.store(Message { id, channel: parent, content, ..Message::default() });
        return Ok(world.channel_json(id));
    }
    require(body["type"] == PRIVATE_THREAD, "a thread with no message must say which kind it is")?;
    let thread = new_thread(world, parent, body, CREATE_PRIVATE_THREADS)?;
    let id =
        world.add_channel(Channel::Thread(Thread { members: Some(vec![world.bot]), ..thread }));
    Ok(world.channel_json(id))
}

fn new_thread(world: &World, parent: u64, body: &Value, permission: u64) -> ApiResult<Thread> {
    sized_text(&body["name"], "a thread's name", 1..=100)?;
    let idle_minutes = body["auto_archive_duration"].as_u64().unwrap_or(WEEK_IN_MINUTES);
    require(
        [60, 1440, 4320, WEEK_IN_MINUTES].contains(&idle_minutes),
        "auto_archive_duration is 60, 1440, 4320 or 10080",
    )?;
    if !matches!(world.channel(parent)?, Channel::Text { .. }) {
        return Err(ApiError::state(400, 50024, "Cannot execute action on this channel type"));
    }
    world.require_permissions(parent, permission)?;
    let name = text(&body["name"]).to_owned();
    Ok(Thread {
        parent,
        name,
        archived: false,
        locked: false,
        idle_minutes,
        last_active: world.clock.now(),
        members: None,
    })
}

pub(super) fn add_thread_member(world: &mut World, thread: u64, user: u64) -> ApiResult<Value> {
    require(world.users.contains_key(&user), "only a user can be added to a thread")?;
    world.require_postable(thread)?;
    world.require_unarchived(thread)?;
    if let Some(Channel::Thread(Thread { members: Some(members), .. })) =
        world.channels.get_mut(&thread)
    {
        members.push(user);
    }
    Ok(Value::Null)
}

/// Succeeds also when the user's DMs are closed: only the message fails.
pub(super) fn open_dm(world: &mut World, body: &Value) -> ApiResult<Value> {
    let user = snowflake(&body["recipient_id"]).filter(|id| world.users.contains_key(id));
    let user = user.ok_or_else(|| ApiError::violation(400, 50033, "Invalid Recipient(s)"))?;
    let channel = world.dm_channel(user);
    Ok(world.channel_json(channel))
}
