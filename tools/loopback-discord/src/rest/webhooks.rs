//! What an interaction's token can do after the first response.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::body::Body;
use super::compose;
use super::endpoint::Hook;
use crate::error::{ApiError, ApiResult};
use crate::message::Message;
use crate::world::World;
use crate::world::exchange::{Exchange, Kind};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

pub(super) fn follow_up(world: &mut World, hook: Hook, body: Body) -> ApiResult<Value> {
    let id = authorize(world, hook)?;
    // The first follow-up after a defer takes the placeholder's place, and its visibility.
    let is_deferred = original(world, id).is_ok_and(|message| message.loading);
    let message = if is_deferred { rewrite(world, id, body)? } else { create(world, id, body)? };
    Ok(world.message_json(&message))
}

pub(super) fn edit_original(world: &mut World, hook: Hook, body: Body) -> ApiResult<Value> {
    let id = authorize(world, hook)?;
    let message = rewrite(world, id, body)?;
    Ok(world.message_json(&message))
}

pub(super) fn delete_original(world: &mut World, hook: Hook) -> ApiResult<Value> {
    let id = authorize(world, hook)?;
    let message = original(world, id)?.id;
    world.messages.remove(&message);
    Ok(Value::Null)
}

/// Gives the interaction's id.
fn authorize(world: &World, hook: Hook) -> ApiResult<u64> {
    let unknown = || ApiError::violation(404, 10015, "Unknown Webhook");
    let id = hook.token_id.filter(|_| hook.application == world.bot).ok_or_else(unknown)?;
    let exchange = world.exchanges.get(&id).ok_or_else(unknown)?;
    if exchange.acknowledged.is_none() || exchange.kind == Kind::Autocomplete {
        return Err(unknown().excused_if(exchange.disturbed));
    }
    if world.clock.since(exchange.token_issued) >= TOKEN_LIFE {
        return Err(ApiError::violation(401, 50027, "Invalid Webhook Token"));
    }
    world.require_unarchived(exchange.channel)?;
    Ok(id)
}

fn original(world: &World, id: u64) -> ApiResult<&Message> {
    world.message(world.exchanges[&id].original.unwrap_or_default())
}

/// Answers with a new message.
pub(super) fn create(world: &mut World, id: u64, body: Body) -> ApiResult<Arc<Message>> {
    let Exchange { user, channel, .. } = *world.exchange(id);
    let blank =
        compose::blank(world, channel, compose::asks_for_ephemeral(&body.json).then_some(user));
    answer(world, id, blank, body)
}

/// Answers by editing `@original`.
pub(super) fn rewrite(world: &mut World, id: u64, body: Body) -> ApiResult<Arc<Message>> {
    let message = original(world, id)?.clone();
    if compose::asks_for_ephemeral(&body.json) && !message.ephemeral {
        // Discord ignores the flag without an error, and everyone reads the message.
        world.record(format!(
            "message {} is already public and cannot become ephemeral",
            message.id
        ));
    }
    answer(world, id, message, body)
}

fn answer(world: &mut World, id: u64, message: Message, body: Body) -> ApiResult<Arc<Message>> {
    let message = compose::fill(world, message, body)?;
    let message = world.store(message);
    world.exchange(id).answer.get_or_insert_with(|| message.clone());
    Ok(message)
}
