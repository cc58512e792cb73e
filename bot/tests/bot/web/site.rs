//! A club whose bot serves the web board, and a client that speaks to it with no browser.

use std::net::TcpListener;
use std::sync::atomic::{AtomicU16, Ordering};

use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};

use crate::support::{Club, assert_has, http};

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
        http().get(format!("{}{path}", self.url)).header("Cookie", &self.cookie)
    }

    /// Without the header `Origin`.
    pub fn bare_post(&self, path: &str, fields: &[(&str, &str)]) -> RequestBuilder {
        let body =
            url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let request = http().post(format!("{}{path}", self.url));
        let request = request.header("Content-Type", "application/x-www-form-urlencoded");
        request.header("Cookie", &self.cookie).body(body)
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> RequestBuilder {
        self.bare_post(path, fields).header("Origin", &self.url)
    }

    pub async fn redeem(&self, link: &str) -> Response {
        self.post("/sign-in", &[("secret", link.split_once('#').unwrap().1)]).send().await.unwrap()
    }

    pub async fn sign_in(&self, link: &str) -> Tab {
        let answer = self.redeem(link).await;
        let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        Tab { url: self.url.clone(), cookie: cookie.to_owned() }
    }

    pub async fn is_signed_in(&self) -> bool {
        self.open("/learn").await.status != 401
    }

    pub async fn open(&self, path: &str) -> Page {
        Page::from(self.get(path)).await.unwrap()
    }

    /// The page that an act ends on.
    pub async fn act_as(&self, id: u32, path: &str, fields: &[(&str, &str)]) -> Page {
        let joint = if path.contains('?') { '&' } else { '?' };
        Page::from(self.post(&format!("{path}{joint}id={id}"), fields)).await.unwrap()
    }

    pub async fn act(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.act_as(fastrand::u32(..), path, fields).await
    }

    pub async fn in_game(&self, game: i64, revision: i32, act: &str) -> Page {
        self.act(&format!("/game/{game}/do/{act}?revision={revision}"), &[]).await
    }

    pub async fn play(&self, game: i64, revision: i32, text: &str) -> Page {
        self.act(&format!("/game/{game}/do/move?revision={revision}"), &[("move", text)]).await
    }

    pub async fn practise(&self) -> Page {
        let fields =
            [("game", "chaughts"), ("opponent", "computer"), ("side", "white"), ("level", "1")];
        self.act("/play", &fields).await
    }

    pub async fn follow(&self, what: &str) -> Response {
        self.get(&self.open(what).await.live().unwrap())
            .send()
            .await
            .unwrap()
            .error_for_status()
            .unwrap()
    }

    /// By any of the addresses that show it, which must all agree.
    pub async fn sees_game(&self, number: i64) -> bool {
        let is_seen = self.open(&format!("/game/{number}")).await.status == 200;
        for path in
            ["/game/N/review", "/game/N/analysis", "/live/game/N?seen=0", "/live/analysis/N?seen=0"]
        {
            let answer = self.get(&path.replace('N', &number.to_string())).send().await.unwrap();
            assert_eq!(answer.status().is_success(), is_seen, "{path}");
        }
        is_seen
    }
}

pub struct Page {
    pub status: u16,
    /// After any redirection.
    pub address: String,
    pub html: String,
}

impl Page {
    pub async fn from(request: RequestBuilder) -> reqwest::Result<Page> {
        let answer = request.header("Accept", "text/html").send().await?;
        Ok(Page {
            status: answer.status().as_u16(),
            address: answer.url()[url::Position::BeforePath..].to_owned(),
            html: answer.text().await?,
        })
    }

    fn attribute(&self, name: &str) -> Option<String> {
        let value = self.html.split_once(&format!(" {name}=\""))?.1.split('"').next()?;
        Some(html_escape::decode_html_entities(value).into_owned())
    }

    /// Where it hears of changes.
    pub fn live(&self) -> Option<String> {
        self.attribute("data-live")
    }

    /// Its board's data, or null.
    pub fn setup(&self) -> Value {
        self.attribute("data-setup")
            .map_or(Value::Null, |json| serde_json::from_str(&json).unwrap())
    }

    /// The frame that it opens at.
    pub fn frame(&self) -> Value {
        let setup = self.setup();
        setup["frames"][setup["at"].as_u64().unwrap_or(0) as usize].clone()
    }

    pub fn text(&self) -> String {
        let between_tags = self.html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        html_escape::decode_html_entities(&between_tags.collect::<String>()).into_owned()
    }

    pub fn links_to_game(&self, number: i64) -> bool {
        self.html.contains(&format!("id=\"card-{number}\""))
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Page {
        assert_has(&self.text(), part);
        self
    }
}

pub async fn profile_of(club: &Club, name: &str) -> String {
    let id = sqlx::query_scalar("SELECT id FROM players WHERE name = $1").bind(name);
    let id: i64 = id.fetch_one(&club.database.pool).await.unwrap();
    format!("/player/{id}")
}
