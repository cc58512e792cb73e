//! Reads a JSON or multipart request body.

use axum::Json;
use axum::extract::multipart::Field;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use serde_json::Value;

use crate::error::{ApiError, ApiResult};
use crate::world::UPLOAD_LIMIT;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub uploads: Vec<Upload>,
}

pub(super) struct Upload {
    /// The `n` of `files[n]`, which `attachments` uses as an id.
    pub index: u64,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Body {
    pub async fn read(request: Request) -> ApiResult<Self> {
        let content_type = request.headers().get(CONTENT_TYPE);
        if !content_type.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/form-data")) {
            let Json(json) = Json::from_request(request, &()).await.map_err(|_| bad_json())?;
            return Ok(Self { json, uploads: Vec::new() });
        }
        let mut form = Multipart::from_request(request, &()).await.map_err(ApiError::invalid)?;
        let mut body = Self { json: Value::Object(Default::default()), uploads: Vec::new() };
        while let Some(field) = form.next_field().await.map_err(ApiError::invalid)? {
            if field.name() == Some("payload_json") {
                let bytes = field.bytes().await.map_err(ApiError::invalid)?;
                body.json = serde_json::from_slice(&bytes).map_err(|_| bad_json())?;
            } else {
                body.uploads.push(Upload::read(field).await?);
            }
        }
        Ok(body)
    }
}

impl Upload {
    async fn read(field: Field<'_>) -> ApiResult<Self> {
        let index = field
            .name()
            .and_then(|name| name.strip_prefix("files[")?.strip_suffix(']')?.parse().ok());
        let (Some(index), Some(name)) = (index, field.file_name().map(str::to_owned)) else {
            return Err(ApiError::invalid(
                "each part is payload_json, or files[n] with a file name",
            ));
        };
        let bytes = field.bytes().await.map_err(ApiError::invalid)?;
        if bytes.len() > UPLOAD_LIMIT {
            return Err(ApiError::violation(413, 40005, "Request entity too large"));
        }
        Ok(Self { index, name, bytes: bytes.into() })
    }
}

fn bad_json() -> ApiError {
    ApiError::violation(400, 50109, "The request body contains invalid JSON")
}
