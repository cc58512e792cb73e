use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use url::form_urlencoded;

use super::Synapse;

/// A proxy before a homeserver, which can answer in its place.
pub struct Gate {
    pub url: String,
    rules: Arc<Mutex<Rules>>,
}

#[derive(Clone, Copy)]
pub enum Trouble {
    /// A status and a body.
    Answer(u16, &'static str),
    /// The request takes effect, but the answer is this status.
    LostAnswer(u16),
    Hang,
}

/// What `/messages` does with a sync token.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paging {
    #[default]
    Synapse,
    /// As Continuwuity and Tuwunel, it runs past `to` to the start of the room.
    IgnoresTo,
    /// As those two, it leaves out the newest event before `from`.
    SkipsNewest,
    /// As Dendrite, it leaves out the oldest event after `to`.
    SkipsOldest,
}

impl Paging {
    pub const ALL: [Paging; 4] =
        [Paging::Synapse, Paging::IgnoresTo, Paging::SkipsNewest, Paging::SkipsOldest];

    fn query(self, uri: &Uri) -> String {
        let pairs = uri.query().unwrap_or_default().split('&');
        let kept = pairs.filter(|pair| self != Paging::IgnoresTo || !pair.starts_with("to="));
        kept.collect::<Vec<_>>().join("&")
    }

    fn trim(self, uri: &Uri, page: &mut Vec<Value>) {
        let option = |name: &str| {
            let mut pairs = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        let is_sync_token = |name| option(name).is_some_and(|token| token.starts_with('s'));
        let is_last_page = page.len() < option("limit").map_or(10, |limit| limit.parse().unwrap());
        if self == Paging::SkipsNewest && is_sync_token("from") && !page.is_empty() {
            page.remove(0);
        }
        if self == Paging::SkipsOldest && is_sync_token("to") && is_last_page {
            page.pop();
        }
    }
}

#[derive(Clone, Default)]
struct Rules {
    /// A part of the path, and what happens to requests that have it.
    troubles: Vec<(String, Trouble)>,
    paging: Paging,
    /// A user, and by how many milliseconds the times of their events are ahead.
    fast_clock: Option<(String, i64)>,
}

impl Gate {
    pub async fn before(synapse: &Synapse) -> Gate {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let rules = Arc::new(Mutex::new(Rules::default()));
        let url = format!("http://{}", listener.local_addr().unwrap());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let router =
            Router::new().fallback(pass).with_state((rules.clone(), client, synapse.url.clone()));
        tokio::spawn(axum::serve(listener, router).into_future());
        Gate { url, rules }
    }

    pub fn trouble(&self, part: &str, trouble: Trouble) {
        self.rules.lock().unwrap().troubles.push((part.to_owned(), trouble));
    }

    pub fn clear(&self) {
        self.rules.lock().unwrap().troubles.clear();
    }

    pub fn page_as(&self, paging: Paging) {
        self.rules.lock().unwrap().paging = paging;
    }

    /// As if the user were on a server whose clock is ahead.
    pub fn date_ahead(&self, user: &str, by: Duration) {
        self.rules.lock().unwrap().fast_clock = Some((user.to_owned(), by.as_millis() as i64));
    }
}

async fn pass(
    State((rules, client, synapse)): State<(Arc<Mutex<Rules>>, reqwest::Client, String)>,
    request: Request,
) -> Response {
    let (mut head, body) = request.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else { return ().into_response() };
    let path = head.uri.path().replace("%21", "!").replace("%3A", ":");
    let rules = rules.lock().unwrap().clone();
    let trouble = rules.troubles.iter().find(|(part, _)| path.contains(part)).map(|rule| rule.1);
    match trouble {
        Some(Trouble::Hang) => std::future::pending().await,
        Some(Trouble::Answer(status, body)) => {
            return (StatusCode::from_u16(status).unwrap(), body).into_response();
        }
        _ => {}
    }
    // The answer must be readable here.
    head.headers.remove("accept-encoding");
    let address = format!("{synapse}{}?{}", head.uri.path(), rules.paging.query(&head.uri));
    let forwarded = client.request(head.method, address).headers(head.headers);
    let Ok(answer) = forwarded.body(body).send().await else {
        return StatusCode::BAD_GATEWAY.into_response();
    };
    if let Some(Trouble::LostAnswer(status)) = trouble {
        return StatusCode::from_u16(status).unwrap().into_response();
    }
    let mut headers = answer.headers().clone();
    headers.remove("transfer-encoding");
    headers.remove("content-length");
    let status = answer.status();
    let Ok(bytes) = answer.bytes().await else { return StatusCode::BAD_GATEWAY.into_response() };
    let Ok(mut body) = serde_json::from_slice::<Value>(&bytes) else {
        return (status, headers, bytes).into_response();
    };
    if let Some(Value::Array(page)) = body.get_mut("chunk") {
        rules.paging.trim(&head.uri, page);
    }
    if let Some((user, by)) = &rules.fast_clock {
        date_ahead(&mut body, user, *by);
    }
    (status, headers, body.to_string()).into_response()
}

fn date_ahead(value: &mut Value, user: &str, by: i64) {
    if let Some(time) = value["origin_server_ts"].as_i64().filter(|_| value["sender"] == user) {
        value["origin_server_ts"] = json!(time + by);
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| date_ahead(item, user, by)),
        Value::Object(fields) => fields.values_mut().for_each(|field| date_ahead(field, user, by)),
        _ => {}
    }
}
