//! The way of a REST request: rate limits, faults, token, body, schema, effect.

mod account;
mod body;
mod callback;
mod channels;
mod compose;
mod endpoint;
mod limits;
mod mentions;
mod webhooks;

use std::time::Instant;

use axum::Json;
use axum::body::{Body as HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use crate::checks::openapi;
use crate::error::{ApiError, ApiResult};
use crate::fault::Fault;
use crate::server::{Cut, Shared};
use crate::world::limits::Verdict;
use crate::world::{TOKEN, World};
use body::Body;
use endpoint::Endpoint;

pub(crate) async fn handle(State(shared): State<Shared>, request: Request) -> Response {
    let (head, stream) = request.into_parts();
    // A bot that is killed in mid-upload has broken no rule.
    let Ok(bytes) = to_bytes(stream, usize::MAX).await else {
        return Cut.into_response();
    };
    let label = format!("{} {}", head.method, head.uri.path());
    let Some(endpoint) = Endpoint::parse(head.method.as_str(), head.uri.path()) else {
        return respond(&shared, &label, Err(ApiError::violation(404, 0, "404: Not Found")));
    };
    let request = Request::from_parts(head, HttpBody::from(bytes));
    let Some((bucket, id)) = endpoint.bucket() else {
        return answer(&shared, &label, endpoint, request).await;
    };
    match shared.update(|world| world.limits.count(format!("{bucket} {id}"))) {
        Verdict::OverGlobal(wait) => limits::refusal(wait, true),
        Verdict::OverRoute(allowance) => {
            limits::with_headers(&allowance, bucket, limits::refusal(allowance.reset_after, false))
        }
        Verdict::Within(allowance) => limits::with_headers(
            &allowance,
            bucket,
            answer(&shared, &label, endpoint, request).await,
        ),
    }
}

async fn answer(shared: &Shared, label: &str, endpoint: Endpoint, request: Request) -> Response {
    let (fault, times_cleared) =
        shared.update(|world| (admit(world, endpoint), world.faults.times_cleared));
    match fault {
        Some(Fault::Status(status)) => {
            respond(shared, label, Err(ApiError::state(status, 0, "Injected fault")))
        }
        Some(Fault::Error(status, code)) => {
            respond(shared, label, Err(ApiError::state(status, code, "Injected fault")))
        }
        Some(Fault::Page(status)) => {
            let status = StatusCode::from_u16(status).expect("a valid HTTP status");
            (status, Html(format!("<html><h1>{status}</h1></html>"))).into_response()
        }
        Some(Fault::RateLimit(wait)) => limits::refusal(wait, false),
        Some(Fault::Hang) => shared
            .until(|| {
                shared.read(|world| world.faults.times_cleared > times_cleared).then_some(Cut)
            })
            .await
            .into_response(),
        Some(Fault::Late(delay)) => {
            let shared = shared.clone();
            let label = label.to_owned();
            let arriving = tokio::spawn(async move {
                tokio::time::sleep(delay).await;
                respond(&shared, &label, perform(&shared, endpoint, request).await)
            });
            arriving.await.unwrap_or_else(|_| Cut.into_response())
        }
        Some(Fault::LostResponse) | None => {
            let response = respond(shared, label, perform(shared, endpoint, request).await);
            if fault.is_some() { Cut.into_response() } else { response }
        }
    }
}

fn admit(world: &mut World, endpoint: Endpoint) -> Option<Fault> {
    world.requests.push(endpoint.route());
    let fault = world.faults.take(endpoint.route())?;
    if let Endpoint::Callback { id, .. } = endpoint
        && let Some(exchange) = world.exchanges.get_mut(&id)
    {
        exchange.disturbed = true;
    }
    Some(fault)
}

async fn perform(shared: &Shared, endpoint: Endpoint, request: Request) -> ApiResult<Value> {
    let arrived = Instant::now();
    let authorized = request
        .headers()
        .get(AUTHORIZATION)
        .is_some_and(|header| *header == format!("Bot {TOKEN}"));
    if endpoint.needs_bot_token() && !authorized {
        return Err(ApiError::state(401, 0, "401: Unauthorized"));
    }
    let mut body = Body::default();
    if let Some(operation) = endpoint.operation() {
        body = Body::read(request).await?;
        openapi::check(operation, &body.json).await?;
    }
    shared.update(|world| apply(world, endpoint, body, arrived))
}

/// Null stands for 204 No Content.
fn apply(world: &mut World, endpoint: Endpoint, body: Body, arrived: Instant) -> ApiResult<Value> {
    match endpoint {
        Endpoint::Gateway => Ok(json!({"url": world.gateway_url()})),
        Endpoint::GatewayBot => Ok(account::gateway_bot(world)),
        Endpoint::CurrentUser => Ok(world.user_json(world.bot)),
        Endpoint::Application => Ok(world.application_json()),
        Endpoint::Commands { application } => account::register(world, application, &body.json),
        Endpoint::ListCommands => {
            Ok(world.commands.iter().chain(&world.entry_point).cloned().collect())
        }
        Endpoint::OpenDm => channels::open_dm(world, &body.json),
        Endpoint::Channel { channel } => {
            world.require_permissions(channel, 0)?;
            Ok(world.whole_channel_json(channel))
        }
        Endpoint::Guild { guild } => world.guild_json(guild),
        Endpoint::GuildChannels { guild } => world.guild_channels_json(guild),
        Endpoint::Member { guild, user } => world.guild_member_json(guild, user),
        Endpoint::Roles { guild } => world.roles_json(guild),
        Endpoint::ThreadMember { thread, user } => world.thread_member_json(thread, user),
        Endpoint::Post { channel } => channels::post(world, channel, body),
        Endpoint::EditMessage { channel, message } => channels::edit(world, channel, message, body),
        Endpoint::CreateThread { channel, message } => {
            channels::start_thread(world, channel, message, &body.json)
        }
        Endpoint::DeleteMessage { channel, message } => channels::delete(world, channel, message),
        Endpoint::CreateLoneThread { channel } => {
            channels::start_lone_thread(world, channel, &body.json)
        }
        Endpoint::AddThreadMember { thread, user } => {
            channels::add_thread_member(world, thread, user)
        }
        Endpoint::Callback { id, token_id } => {
            callback::respond(world, id, token_id, body, arrived)
        }
        Endpoint::FollowUp(hook) => webhooks::follow_up(world, hook, body),
        Endpoint::EditOriginal(hook) => webhooks::edit_original(world, hook, body),
        Endpoint::DeleteOriginal(hook) => webhooks::delete_original(world, hook),
    }
}

fn respond(shared: &Shared, label: &str, result: ApiResult<Value>) -> Response {
    match result {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(value) => Json(value).into_response(),
        Err(ApiError { status, code, message, is_violation }) => {
            if is_violation {
                shared.update(|world| world.record(format!("{label}: {code} {message}")));
            }
            let status = StatusCode::from_u16(status).expect("a valid HTTP status");
            (status, Json(json!({"code": code, "message": message}))).into_response()
        }
    }
}
