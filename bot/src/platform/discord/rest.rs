//! Requests to Discord. serenity builds them, but its `Http` sends none: its rate limiter cannot be
//! pointed at another address, and without the limiter it drops `Retry-After`.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Context;
use chaughts_club::jobs::misconfigured;
use chaughts_club::message::Drawn;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::failure::Failure;
use super::pace::{Pacer, SHORT_WAIT, Turn};
use super::{Config, WRONG_TOKEN};

const TIMEOUT: Duration = Duration::from_secs(12);
/// How often a request is repeated at once after a short `Retry-After`.
const QUICK_RETRIES: usize = 2;
/// For a 429 that names no time.
const DEFAULT_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// Discord's limits hold for all that this process sends, for the chat and for the web board.
static PACER: OnceLock<Pacer> = OnceLock::new();

pub struct Rest {
    pub web: reqwest::Client,
    /// With `Bot` before it.
    pub token: String,
    api_base: Option<String>,
    pacer: &'static Pacer,
}

/// What the body of an error says.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u64,
    message: String,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    pub fn new(config: &Config) -> anyhow::Result<Rest> {
        if !config.token.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
            return Err(misconfigured(WRONG_TOKEN));
        }
        let whole = config.requests_per_second as usize;
        let share = config
            .shards
            .map_or(whole, |shards| whole * shards.count() / usize::from(shards.total));
        Ok(Rest {
            web: reqwest::Client::builder()
                .timeout(TIMEOUT)
                .build()
                .context("cannot set up TLS")?,
            token: format!("Bot {}", config.token.trim_start_matches("Bot ")),
            api_base: config.api_base.clone(),
            pacer: PACER.get_or_init(|| Pacer::new(share.max(1))),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.call(|| Request::new(route, LightMethod::Get)).await
    }

    pub async fn put(&self, route: Route<'_>) -> Result<(), Failure> {
        self.call(|| Request::new(route, LightMethod::Put)).await
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), Failure> {
        self.call(|| Request::new(route, LightMethod::Delete)).await
    }

    pub async fn wait_for_spare_rate(&self) {
        self.pacer.wait_for_spare_rate().await;
    }

    pub fn can_risk_a_refusal(&self) -> bool {
        self.pacer.can_risk_a_refusal()
    }

    pub async fn send<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        file: Option<&Drawn>,
    ) -> Result<T, Failure> {
        let json = serde_json::to_string(body).map_err(unreadable)?;
        self.call(|| match file {
            None => Request::new(route, method).body(Some(json.clone().into_bytes())),
            Some(file) => {
                let upload = CreateAttachment::bytes(file.bytes.clone(), &file.name);
                Request::new(route, method).multipart(Some(Multipart {
                    upload: MultipartUpload::Attachments(vec![upload]),
                    fields: Vec::new(),
                    payload_json: Some(json.clone()),
                }))
            }
        })
        .await
    }

    async fn call<'a, T: DeserializeOwned>(
        &self,
        request: impl Fn() -> Request<'a>,
    ) -> Result<T, Failure> {
        for _ in 0..QUICK_RETRIES {
            match self.call_once(request()).await {
                Err(Failure::Throttled(wait)) if wait <= SHORT_WAIT => {
                    tokio::time::sleep(wait).await
                }
                answer => return answer,
            }
        }
        self.call_once(request()).await
    }

    async fn call_once<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let mut turn = match request.route_ref() {
            // Each interaction has limits of its own, and is exempt from the global one.
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. } => None,
            route => Some(
                self.pacer.turn(route.ratelimiting_bucket()).await.map_err(Failure::Throttled)?,
            ),
        };
        let built = request.build(&self.web, &self.token, self.api_base.as_deref());
        let response = built.map_err(unreadable)?.send().await?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        if let Some(turn) = &mut turn
            && number(&headers, "x-ratelimit-remaining") == Some(0.0)
            && let Some(wait) = number(&headers, "x-ratelimit-reset-after").and_then(seconds)
        {
            turn.hold_route(wait);
        }
        if matches!(status, 401 | 403 | 429) {
            self.pacer.count_refusal();
        }
        let body = response.bytes().await?;
        let complaint = || serde_json::from_slice::<Complaint>(&body).unwrap_or_default();
        match status {
            204 => serde_json::from_str("null").map_err(unreadable),
            200..300 => serde_json::from_slice(&body).map_err(unreadable),
            429 => Err(self.throttle(turn, &headers, &complaint())),
            _ => {
                let Complaint { code, mut message, errors, .. } = complaint();
                message.extend(errors.map(|errors| format!(" {errors}")));
                Err(Failure::Refused { status, code, message })
            }
        }
    }

    fn throttle(&self, turn: Option<Turn>, headers: &HeaderMap, complaint: &Complaint) -> Failure {
        let stated = complaint.retry_after.or(number(headers, RETRY_AFTER.as_str()));
        let wait = stated.and_then(seconds).unwrap_or(DEFAULT_WAIT);
        // An answer that is not Discord's own is Cloudflare's, and holds for the whole address.
        if complaint.global || complaint.retry_after.is_none() {
            self.pacer.pause(wait);
        } else if let Some(mut turn) = turn {
            turn.hold_route(wait);
        }
        Failure::Throttled(wait)
    }
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(LONGEST_WAIT))
}

fn unreadable(error: impl ToString) -> Failure {
    Failure::NoAnswer(error.to_string())
}
