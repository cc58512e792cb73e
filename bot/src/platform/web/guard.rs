//! What every request must pass, and what every answer carries.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use chaughts_club::browser::Languages;
use chaughts_club::core::{Language, Text};
use chaughts_club::say;

use super::Site;
use super::connections::{Connection, subscriber};
use super::turns::Worker;

const MAX_BODY_BYTES: usize = 8 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);

const HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// A status and its reason, which [`check`] puts into the reader's language for the page to show.
#[derive(Clone)]
pub struct Refusal(pub StatusCode, pub Text);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Extension(self)).into_response()
    }
}

pub async fn check(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let languages = languages(request.headers());
    request.extensions_mut().insert(languages);
    let client = client(connection.peer, request.headers());
    connection.is_used_by(client);
    request.extensions_mut().insert(client);
    let mut response = match admit(&site, client, request).await {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if let Some(Refusal(status, why)) = response.extensions_mut().remove() {
        response = (status, why.words(languages.shown)).into_response();
    }
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Browsers list their languages in the order of preference, and our pages say which they are in.
fn languages(headers: &HeaderMap) -> Languages {
    let first = |name| {
        let mut listed = headers.get(name)?.to_str().ok()?.split(',');
        listed.find_map(|entry| Language::of_locale(entry.split(';').next()?))
    };
    let wanted = first(header::ACCEPT_LANGUAGE);
    let shown = headers
        .get(header::CONTENT_LANGUAGE)
        .and_then(|tag| tag.to_str().ok())
        .map(Language::stored);
    Languages { wanted, shown: shown.or(wanted).unwrap_or_default() }
}

async fn admit(site: &Site, client: IpAddr, request: Request) -> Result<Request, Refusal> {
    let (parts, body) = request.into_parts();
    let value =
        |name| parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let (scheme, host) = site.origin.split_once("://").unwrap_or_default();
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    if !value(header::HOST).trim_end_matches(usual_port).eq_ignore_ascii_case(host) {
        let advice = say!("web-wrong-host", origin = site.origin.as_str());
        return Err(Refusal(StatusCode::MISDIRECTED_REQUEST, advice));
    }
    let only_reads = [Method::GET, Method::HEAD].contains(&parts.method);
    if value(header::ORIGIN) != site.origin
        && (!only_reads || parts.headers.contains_key(header::ORIGIN))
    {
        return Err(Refusal(StatusCode::FORBIDDEN, say!("web-wrong-origin")));
    }
    let path = parts.uri.path();
    if !path.starts_with("/assets/") && Allowance::of(path).is_none() {
        count(site, Worker::Address(client), Allowance::Opening)?;
    }
    match tokio::time::timeout(BODY_TIME, to_bytes(body, MAX_BODY_BYTES)).await {
        Ok(Ok(bytes)) => Ok(Request::from_parts(parts, Body::from(bytes))),
        Ok(Err(_)) => {
            Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, say!("web-too-big", most = MAX_BODY_BYTES)))
        }
        Err(_) => Err(Refusal(StatusCode::REQUEST_TIMEOUT, say!("web-too-slow"))),
    }
}

pub fn count(site: &Site, who: Worker, allowance: Allowance) -> Result<(), Refusal> {
    if site.rates.allows((who, allowance)) {
        return Ok(());
    }
    Err(Refusal(StatusCode::TOO_MANY_REQUESTS, say!("web-too-fast", most = site.rates.most)))
}

/// A proxy on this machine or its private network is believed about the last address that it names.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let is_proxy = match peer.to_canonical() {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    };
    let last = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_proxy);
    let named = last.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    subscriber(named.unwrap_or(peer))
}

/// Each kind of request has its own allowance, since other players can make a page reload.
#[derive(PartialEq, Eq, Hash)]
pub enum Allowance {
    Playing,
    Opening,
    KeepingFresh,
}

impl Allowance {
    /// For a request that needs a sign-in. It is counted by player, since many may share an address.
    pub fn of(path: &str) -> Option<Allowance> {
        match path {
            "/do" | "/steps" | "/why" => Some(Allowance::Playing),
            "/open" => Some(Allowance::Opening),
            "/refresh" => Some(Allowance::KeepingFresh),
            _ if path.starts_with("/changes/") => Some(Allowance::KeepingFresh),
            _ => None,
        }
    }
}
