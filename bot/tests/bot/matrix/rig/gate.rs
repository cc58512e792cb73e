use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;

use super::Synapse;

/// A proxy before a homeserver, which can answer in its place.
pub struct Gate {
    pub url: String,
    rules: Rules,
}

#[derive(Clone, Copy)]
pub enum Trouble {
    /// A status and a body.
    Answer(u16, &'static str),
    /// The request takes effect, but the answer is this status.
    LostAnswer(u16),
    Hang,
}

/// A part of the path, and what happens to requests that have it.
type Rules = Arc<Mutex<Vec<(String, Trouble)>>>;

impl Gate {
    pub async fn before(synapse: &Synapse) -> Gate {
        let (listener, rules) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Rules::default());
        let url = format!("http://{}", listener.local_addr().unwrap());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let router =
            Router::new().fallback(pass).with_state((rules.clone(), client, synapse.url.clone()));
        tokio::spawn(axum::serve(listener, router).into_future());
        Gate { url, rules }
    }

    pub fn trouble(&self, part: &str, trouble: Trouble) {
        self.rules.lock().unwrap().push((part.to_owned(), trouble));
    }

    pub fn clear(&self) {
        self.rules.lock().unwrap().clear();
    }
}

async fn pass(
    State((rules, client, synapse)): State<(Rules, reqwest::Client, String)>,
    request: Request,
) -> Response {
    let (head, body) = request.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else { return ().into_response() };
    let path = head.uri.path().replace("%21", "!").replace("%3A", ":");
    let trouble =
        rules.lock().unwrap().iter().find(|(part, _)| path.contains(part)).map(|rule| rule.1);
    match trouble {
        Some(Trouble::Hang) => std::future::pending().await,
        Some(Trouble::Answer(status, body)) => {
            return (StatusCode::from_u16(status).unwrap(), body).into_response();
        }
        _ => {}
    }
    let forwarded =
        client.request(head.method, format!("{synapse}{}", head.uri)).headers(head.headers);
    let Ok(answer) = forwarded.body(body).send().await else {
        return StatusCode::BAD_GATEWAY.into_response();
    };
    if let Some(Trouble::LostAnswer(status)) = trouble {
        return StatusCode::from_u16(status).unwrap().into_response();
    }
    let mut headers = answer.headers().clone();
    headers.remove("transfer-encoding");
    (answer.status(), headers, answer.bytes().await.unwrap_or_default()).into_response()
}
