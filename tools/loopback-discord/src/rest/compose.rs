//! Turns a request body into a new or edited message.

use serde_json::Value;

use super::body::Body;
use crate::checks::message::BUTTON;
use crate::checks::{self, items, snowflake, text};
use crate::error::{ApiError, ApiResult, require};
use crate::message::{Button, File, Message};
use crate::world::World;

pub(super) fn asks_for_ephemeral(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & 1 << 6 != 0)
}

pub(super) fn blank(world: &mut World, channel: u64, only_for: Option<u64>) -> Message {
    Message {
        id: world.clock.snowflake(),
        channel,
        ephemeral: only_for.is_some(),
        only_for,
        ..Message::default()
    }
}

/// Lays the body over the message. Fields that the body leaves out stay as they are.
pub(super) fn fill(world: &mut World, mut message: Message, body: Body) -> ApiResult<Message> {
    checks::message::check(&body.json)?;
    if world.are_uploads_limited && !body.uploads.is_empty() {
        return Err(ApiError::state(
            403,
            400001,
            "Access to file uploads has been limited for this guild",
        ));
    }
    if let Some(content) = body.json.get("content") {
        message.content = text(content).trim().to_owned();
    }
    if let Some(embeds) = body.json.get("embeds") {
        message.embeds = items(embeds).to_vec();
    }
    if let Some(rows) = body.json.get("components") {
        message.rows = items(rows).to_vec();
        message.buttons = buttons_in(&message.rows);
    }
    attach(world, &mut message.files, body)?;
    message.loading = false;
    if message.is_empty() {
        return Err(ApiError::violation(400, 50006, "Cannot send an empty message"));
    }
    Ok(message)
}

fn buttons_in(rows: &[Value]) -> Vec<Button> {
    let components = rows.iter().flat_map(|row| items(&row["components"]));
    let read = |button: &Value| Button {
        label: text(&button["label"]).to_owned(),
        custom_id: text(&button["custom_id"]).to_owned(),
        disabled: button["disabled"] == true,
    };
    components.filter(|component| component["type"] == BUTTON).map(read).collect()
}

fn attach(world: &mut World, files: &mut Vec<File>, Body { json, uploads }: Body) -> ApiResult<()> {
    let listed = items(&json["attachments"]);
    let entry = |id| listed.iter().find(|entry| snowflake(&entry["id"]) == Some(id));
    let known: Vec<_> =
        files.iter().map(|file| file.id).chain(uploads.iter().map(|upload| upload.index)).collect();
    let is_known = |entry: &Value| snowflake(&entry["id"]).is_some_and(|id| known.contains(&id));
    require(
        listed.iter().all(is_known),
        "attachments lists a file that is neither uploaded nor on the message",
    )?;
    if json.get("attachments").is_some() {
        files.retain(|file| entry(file.id).is_some());
    }
    for upload in uploads {
        let details = entry(upload.index).unwrap_or(&Value::Null);
        files.push(File {
            id: world.clock.snowflake(),
            name: details["filename"].as_str().map_or(upload.name, str::to_owned),
            description: text(&details["description"]).to_owned(),
            bytes: upload.bytes,
        });
    }
    require(files.len() <= 10, "a message holds at most 10 files")
}
