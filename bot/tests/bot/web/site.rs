//! A club whose bot serves the web board, and a client that speaks to it with no browser.

use std::net::TcpListener;
use std::sync::atomic::{AtomicU16, Ordering};

use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};

use crate::support::{Bot, Club, eventually};

/// Below the ports that the system hands out, so that nothing takes it during a restart.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    loop {
        let port =
            20_000 + (std::process::id() % 40) as u16 * 300 + TAKEN.fetch_add(1, Ordering::Relaxed);
        if TcpListener::bind(("127.0.0.1", port)).is_ok() {
            return port;
        }
    }
}

pub fn http() -> reqwest::ClientBuilder {
    reqwest::Client::builder().no_proxy()
}

/// The address in a message's last link.
pub fn link_in(text: &str) -> String {
    let link = &text[text.rfind("http").unwrap_or_else(|| panic!("no link in {text}"))..];
    link.split(['>', '\n', ' ']).next().unwrap().to_owned()
}

pub struct Site {
    pub url: String,
    pub settings: Vec<(&'static str, String)>,
}

/// A signed-in client.
#[derive(Clone)]
pub struct Tab {
    pub url: String,
    pub cookie: String,
}

impl Site {
    pub fn new() -> Site {
        let port = free_port();
        let url = format!("http://127.0.0.1:{port}");
        let settings = vec![
            ("CHAUGHTS_WEB", port.to_string()),
            ("CHAUGHTS_WEB_URL", url.clone()),
            ("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", "100000".to_owned()),
            ("CHAUGHTS_LOG", "debug".to_owned()),
        ];
        Site { url, settings }
    }

    pub async fn open() -> (Club, Site) {
        let site = Site::new();
        (Club::open_with(&site.settings).await, site)
    }

    pub async fn start_bot(&self, club: &mut Club) {
        let logins = club.discord.logins();
        club.bot = Bot::serve(
            &[Club::settings(&club.discord, &club.database), self.settings.clone()].concat(),
        );
        eventually("the bot logs in", async || club.discord.logins() > logins).await;
        club.discord.wait_until_ready().await;
    }

    pub fn stranger(&self) -> Tab {
        Tab { url: self.url.clone(), cookie: String::new() }
    }

    pub async fn tab(&self, club: &Club, user: u64, place: u64) -> Tab {
        self.stranger().sign_in(&sign_in_link(club, user, place).await).await
    }
}

pub async fn sign_in_link(club: &Club, user: u64, place: u64) -> String {
    let answer = club.ask(user, place, "web", json!({})).await;
    assert!(answer.ephemeral);
    link_in(&answer.content)
}

impl Tab {
    pub fn get(&self, path: &str) -> RequestBuilder {
        http().build().unwrap().get(format!("{}{path}", self.url)).header("Cookie", &self.cookie)
    }

    /// Without the header `Origin`.
    pub fn bare_post(&self, path: &str, body: &Value) -> RequestBuilder {
        let request = http()
            .build()
            .unwrap()
            .post(format!("{}{path}", self.url))
            .header("Cookie", &self.cookie);
        request.header("Content-Type", "application/json").body(body.to_string())
    }

    pub async fn post(&self, path: &str, body: Value) -> Response {
        self.bare_post(path, &body).header("Origin", &self.url).send().await.unwrap()
    }

    pub async fn redeem(&self, link: &str) -> Response {
        self.post("/sign-in", json!({"secret": link.split_once('#').unwrap().1})).await
    }

    pub async fn sign_in(&self, link: &str) -> Tab {
        let answer = self.redeem(link).await;
        let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        Tab { url: self.url.clone(), cookie: cookie.to_owned() }
    }

    pub async fn is_signed_in(&self) -> bool {
        self.post("/open", json!({"address": "/"})).await.status() != 401
    }

    async fn view(&self, path: &str, body: Value) -> Value {
        let text = self.post(path, body).await.text().await.unwrap();
        serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"))
    }

    pub async fn open(&self, address: &str) -> Value {
        self.view("/open", json!({"address": address})).await
    }

    pub async fn give_as(&self, id: u32, command: &Value) -> Value {
        self.view("/do", json!({"id": id, "command": command})).await
    }

    /// All that the answer says.
    pub async fn give(&self, command: Value) -> String {
        let view = self.give_as(fastrand::u32(..), &command).await;
        format!("{} {}", view["notice"], view["panel"])
    }

    pub async fn sees_game(&self, number: i64) -> bool {
        let has_board = !self.open(&format!("/game/{number}")).await["board"].is_null();
        let changes = self.get(&format!("/changes/game-{number}")).send().await.unwrap();
        assert_eq!(changes.status().is_success(), has_board);
        has_board
    }
}
