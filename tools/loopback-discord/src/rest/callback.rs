//! The first response to an interaction.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::body::Body;
use super::{compose, webhooks};
use crate::checks::commands::check_choices;
use crate::checks::{items, plain};
use crate::error::{ApiError, ApiResult, require};
use crate::message::Message;
use crate::world::World;
use crate::world::exchange::{Exchange, Kind};

const DEADLINE: Duration = Duration::from_secs(3);
/// A bot that has heard nothing of its first response by then may send another.
const DOUBT: Duration = Duration::from_secs(2);

const REPLY: u64 = 4;
const DEFER_REPLY: u64 = 5;
const DEFER_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGEST: u64 = 8;

pub(super) fn respond(
    world: &mut World,
    id: u64,
    token_id: Option<u64>,
    body: Body,
    arrived: Instant,
) -> ApiResult<Value> {
    let exchange =
        world.exchanges.get_mut(&id).filter(|_| token_id == Some(id)).ok_or_else(unknown)?;
    require_open(exchange, arrived)?;
    let outcome = apply(world, id, body);
    let exchange = world.exchange(id);
    match &outcome {
        Ok(()) => {
            exchange.acknowledged = exchange.first_sent.map(|sent| arrived.duration_since(sent))
        }
        Err(error) => exchange.disturbed |= !error.is_violation,
    }
    outcome.map(|()| Value::Null)
}

fn unknown() -> ApiError {
    ApiError::violation(404, 10062, "Unknown interaction")
}

fn require_open(exchange: &mut Exchange, arrived: Instant) -> ApiResult<()> {
    let sent = exchange.first_sent.ok_or_else(unknown)?;
    if exchange.acknowledged.is_some() {
        let excused =
            exchange.repeats > 0 || exchange.disturbed || arrived.duration_since(sent) > DOUBT;
        exchange.repeats = exchange.repeats.saturating_sub(1);
        return Err(ApiError::violation(400, 40060, "Interaction has already been acknowledged")
            .excused_if(excused));
    }
    if arrived.duration_since(sent) > DEADLINE {
        return Err(unknown().excused_if(exchange.disturbed));
    }
    Ok(())
}

fn apply(world: &mut World, id: u64, Body { json, uploads }: Body) -> ApiResult<()> {
    let data = Body { json: json["data"].clone(), uploads };
    let Exchange { kind, channel, .. } = *world.exchange(id);
    if kind != Kind::Autocomplete {
        world.require_unarchived(channel)?;
    }
    match (json["type"].as_u64(), kind) {
        (Some(REPLY), Kind::Command | Kind::Button) => {
            let message = webhooks::create(world, id, data)?;
            world.exchange(id).original = Some(message.id);
        }
        (Some(DEFER_REPLY), Kind::Command | Kind::Button) => defer(world, id, &data.json),
        (Some(DEFER_UPDATE), Kind::Button) => {}
        (Some(UPDATE), Kind::Button) => {
            webhooks::rewrite(world, id, data)?;
        }
        (Some(SUGGEST), Kind::Autocomplete) => suggest(world.exchange(id), &data.json)?,
        _ => {
            return Err(ApiError::invalid(format_args!(
                "callback type {} does not answer {kind:?}",
                json["type"]
            )));
        }
    }
    Ok(())
}

fn defer(world: &mut World, id: u64, data: &Value) {
    let Exchange { user, channel, .. } = *world.exchange(id);
    let blank = compose::blank(world, channel, compose::asks_for_ephemeral(data).then_some(user));
    world.exchange(id).original = Some(blank.id);
    world.store(Message { loading: true, ..blank });
}

fn suggest(exchange: &mut Exchange, data: &Value) -> ApiResult<()> {
    let option = focused(&exchange.event["data"]).expect("autocomplete has a focused option");
    require(data["choices"].is_array(), "choices is required")?;
    check_choices(&data["choices"], &option["type"])?;
    let pairs = items(&data["choices"])
        .iter()
        .map(|choice| (plain(&choice["name"]), plain(&choice["value"])));
    exchange.suggestions = Some(pairs.collect());
    Ok(())
}

fn focused(option: &Value) -> Option<&Value> {
    if option["focused"] == true {
        Some(option)
    } else {
        items(&option["options"]).iter().find_map(focused)
    }
}
