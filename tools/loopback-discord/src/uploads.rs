//! Files that users attach to commands, and the address from which the bot fetches them.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde_json::{Value, json};

use crate::Discord;
use crate::server::Shared;
use crate::world::World;

impl Discord {
    /// Uploads a file, and returns the id to give as an attachment option.
    pub fn upload(&self, bytes: impl Into<Vec<u8>>) -> u64 {
        self.shared.update(|world| {
            let id = world.clock.snowflake();
            world.uploads.insert(id, bytes.into());
            id
        })
    }
}

impl World {
    pub fn attachment_json(&self, id: u64) -> Value {
        let url = format!("http://{}/attachments/{id}", self.address);
        json!({
            "id": id.to_string(), "filename": "upload", "size": self.uploads[&id].len(),
            "url": url, "proxy_url": url, "ephemeral": true,
        })
    }
}

pub(crate) async fn fetch(
    State(shared): State<Shared>,
    Path(id): Path<u64>,
) -> Result<Vec<u8>, StatusCode> {
    shared.read(|world| world.uploads.get(&id).cloned()).ok_or(StatusCode::NOT_FOUND)
}
