//! Fetching the file that an `!import` replies to.

use std::time::Duration;

use crate::decode;
use chaughts_club::command::Misuse;
use chaughts_club::{Command, say};
use chaughts_rules::pgn;
use matrix_sdk::Room;
use matrix_sdk::media::{MediaFormat, MediaRequestParameters};
use matrix_sdk::ruma::events::room::message::FileMessageEventContent;
use serde::Deserialize;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::timeline;

const PATIENCE: Duration = Duration::from_secs(20);

/// A file can be far larger than it says, so only a few are in memory at once.
static DOWNLOADS: Semaphore = Semaphore::const_new(4);

/// The import of the file in this event. Where it holds none, the player is told how to give one.
pub async fn import(room: &Room, event: &str) -> anyhow::Result<Result<Command, Misuse>> {
    let event = timeline::fetch(room, event).await?;
    let Some(Ok(file)) = event.map(|event| FileMessageEventContent::deserialize(event.content))
    else {
        return Ok(Ok(Command::import(String::new())));
    };
    let stated_size = file.info.and_then(|info| info.size).map_or(0, u64::from);
    if stated_size > pgn::MAX_BYTES as u64 {
        return Ok(Err(Misuse::FileTooBig));
    }
    let request = MediaRequestParameters { source: file.source, format: MediaFormat::File };
    let media = room.client().media();
    let _permit = DOWNLOADS.acquire().await?;
    Ok(match timeout(PATIENCE, media.get_media_content(&request, false)).await {
        Ok(Ok(bytes)) => decode::pgn_file(&bytes).map(Command::import),
        _ => Err(Misuse::UnreadableFile(say!("unreadable-on-matrix"))),
    })
}
