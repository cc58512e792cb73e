//! What every request must pass, and what every answer carries.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use chaughts_club::browser::{Failure, Visitor, address};
use chaughts_club::catalog::help;
use chaughts_club::command::Misuse;
use chaughts_club::core::{Language, store};
use chaughts_club::message::Text;
use chaughts_club::say;

use super::connections::{Connection, subscriber};
use super::context::Context;
use super::turns::Worker;
use super::{Site, pages};

const MAX_BODY_BYTES: usize = 8 * 1024;
/// For a pasted game, or notes.
const MAX_PASTED_BYTES: usize = 128 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);

const HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// A status and its reason, which [`check`] turns into a page or a line in the reader's language.
/// The script tries again after a 503.
#[derive(Clone)]
pub struct Refusal(pub StatusCode, pub Text);

/// What is known of whoever sent a request.
pub struct Client {
    pub address: IpAddr,
    /// The first of the browser's own languages that we have.
    pub wanted: Option<Language>,
    /// Set once their sign-in has been checked.
    pub visitor: OnceLock<Arc<Visitor>>,
}

impl Client {
    pub fn language(&self) -> Language {
        self.visitor.get().map(|visitor| visitor.language).or(self.wanted).unwrap_or_default()
    }
}

impl Refusal {
    pub fn no_such_page() -> Refusal {
        Refusal(StatusCode::NOT_FOUND, say!("web-no-such-page"))
    }

    pub fn bad_request() -> Refusal {
        Refusal(StatusCode::BAD_REQUEST, say!("web-bad-request"))
    }

    pub fn our_fault() -> Refusal {
        Refusal(StatusCode::INTERNAL_SERVER_ERROR, help::misuse(&Misuse::Failed).text)
    }
}

impl From<store::Error> for Refusal {
    fn from(error: store::Error) -> Refusal {
        store::report("a request to the web board", &error);
        if store::is_lasting(&error) {
            Refusal::our_fault()
        } else {
            Refusal(StatusCode::SERVICE_UNAVAILABLE, say!("web-no-database"))
        }
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        match failure {
            Failure::Refused(why) => Refusal(StatusCode::NOT_FOUND, why),
            Failure::Unchecked => {
                Refusal(StatusCode::SERVICE_UNAVAILABLE, say!("web-cannot-check"))
            }
            Failure::Busy => {
                Refusal(StatusCode::TOO_MANY_REQUESTS, help::misuse(&Misuse::Busy).text)
            }
            Failure::Database(error) => error.into(),
        }
    }
}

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
    let headers = request.headers();
    let wants_a_page = header_text(headers, header::ACCEPT).contains("text/html");
    let client = Arc::new(Client {
        address: client_address(connection.peer, headers),
        wanted: wanted_language(headers),
        visitor: OnceLock::new(),
    });
    connection.is_used_by(client.address);
    request.extensions_mut().insert(client.clone());
    let is_get = request.method() == Method::GET;
    let mut response = match admit(&site, request).await {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let mut refusal = response.extensions_mut().remove();
    // The router's own refusals, of an address or a form that it cannot read, are in English.
    if refusal.is_none() && response.status().is_client_error() {
        refusal = Some(if is_get { Refusal::no_such_page() } else { Refusal::bad_request() });
    }
    if let Some(Refusal(status, why)) = refusal {
        response = if wants_a_page {
            let context = Context::bare(&site, &client);
            (status, Html(pages::refusal::draw(&context, status, why))).into_response()
        } else {
            (status, why.words(client.language())).into_response()
        };
    }
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

pub fn header_text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Browsers list their languages in the order of preference.
fn wanted_language(headers: &HeaderMap) -> Option<Language> {
    let mut listed = header_text(headers, header::ACCEPT_LANGUAGE).split(',');
    listed.find_map(|entry| Language::of_locale(entry.split(';').next()?))
}

async fn admit(site: &Site, request: Request) -> Result<Request, Refusal> {
    let (parts, body) = request.into_parts();
    let value = |name| header_text(&parts.headers, name);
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
    let has_long_text = parts.uri.path() == address::SETUP || parts.uri.path().ends_with("/notes");
    let most = if has_long_text { MAX_PASTED_BYTES } else { MAX_BODY_BYTES };
    let bytes = match tokio::time::timeout(BODY_TIME, to_bytes(body, most)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => {
            return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, say!("web-too-big", most)));
        }
        Err(_) => return Err(Refusal(StatusCode::REQUEST_TIMEOUT, say!("web-too-slow"))),
    };
    // Postgres stores no NUL.
    let has_nul = |sent| url::form_urlencoded::parse(sent).any(|(_, value)| value.contains('\0'));
    if has_nul(&bytes) || has_nul(parts.uri.query().unwrap_or_default().as_bytes()) {
        return Err(Refusal::bad_request());
    }
    Ok(Request::from_parts(parts, Body::from(bytes)))
}

pub fn count(site: &Site, who: Worker, allowance: Allowance) -> Result<(), Refusal> {
    if site.rates.allows((who, allowance)) {
        return Ok(());
    }
    Err(Refusal(StatusCode::TOO_MANY_REQUESTS, say!("web-too-fast", most = site.rates.most)))
}

/// A proxy on this machine or its private network is believed about the last address that it names.
fn client_address(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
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
    /// `follows_an_act` if it is for the page on which an act has ended.
    pub fn of(request: &Parts, follows_an_act: bool) -> Allowance {
        let path = request.uri.path();
        if path.starts_with("/live/") || request.headers.contains_key("x-refresh") {
            Allowance::KeepingFresh
        } else if request.method == Method::POST || follows_an_act || path.starts_with("/position/")
        {
            Allowance::Playing
        } else {
            Allowance::Opening
        }
    }
}
