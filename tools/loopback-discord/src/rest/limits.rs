//! Rate limits as answers show them.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::world::limits::Allowance;

pub(super) fn with_headers(allowance: &Allowance, bucket: &str, response: Response) -> Response {
    let headers = [
        ("x-ratelimit-limit", allowance.limit.to_string()),
        ("x-ratelimit-remaining", allowance.remaining.to_string()),
        ("x-ratelimit-reset-after", format!("{:.3}", seconds(allowance.reset_after))),
        ("x-ratelimit-bucket", bucket.to_owned()),
    ];
    (headers, response).into_response()
}

pub(super) fn refusal(wait: Duration, is_global: bool) -> Response {
    let wait = seconds(wait);
    let body =
        json!({"message": "You are being rate limited.", "retry_after": wait, "global": is_global});
    let headers = [
        ("retry-after", wait.ceil().to_string()),
        ("x-ratelimit-scope", if is_global { "global" } else { "user" }.to_owned()),
    ];
    let global = is_global.then_some([("x-ratelimit-global", "true")]);
    (StatusCode::TOO_MANY_REQUESTS, headers, global, Json(body)).into_response()
}

/// Rounded up to milliseconds.
fn seconds(span: Duration) -> f64 {
    span.as_micros().div_ceil(1000) as f64 / 1000.0
}
