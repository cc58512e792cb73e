//! A player's page, which stays open on their game and loads again whenever that changes.

use std::cell::RefCell;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::Trial;
use crate::web::site::{Tab, link_in};

const RETRY: Duration = Duration::from_millis(500);
/// Longer than the bot's heartbeat.
const SILENCE: Duration = Duration::from_secs(20);

pub struct Page<'a> {
    pub trial: &'a Trial,
    pub user: u64,
    pub thread: u64,
    pub game: i64,
    /// The position that it shows.
    pub fen: RefCell<String>,
}

impl Page<'_> {
    /// Never returns. Any process may serve the page.
    pub async fn keep_open(&self, mut rng: fastrand::Rng) {
        let mut cookie = String::new();
        loop {
            let url = rng.choice(&self.trial.sites).unwrap().url.clone();
            let mut tab = Tab { url, cookie };
            while timeout(SILENCE, self.load_and_wait(&mut tab)).await == Ok(Some(())) {}
            cookie = tab.cookie;
            sleep(RETRY).await;
        }
    }

    /// Returns when the game changes, or with nothing when anything fails.
    async fn load_and_wait(&self, tab: &mut Tab) -> Option<()> {
        let opening = json!({"address": format!("/game/{}", self.game)});
        let loaded = post(tab, "/refresh", &opening).await?;
        if loaded.status() == 401 {
            return self.sign_in(tab).await;
        }
        let view: Value = serde_json::from_str(&loaded.text().await.ok()?).ok()?;
        self.fen.replace(view["board"]["shown"]["fen"].as_str()?.to_owned());
        self.trial.count("loads of open web pages", 1);

        let unchanged = format!("data: {}\n", view["changes"][1].as_str()?);
        let changes = tab.get(&format!("/changes/game-{}", self.game)).send().await.ok()?;
        let mut changes = changes.error_for_status().ok()?;
        loop {
            let event = changes.chunk().await.ok()??;
            if event.starts_with(b"data: ") && !event.starts_with(unchanged.as_bytes()) {
                return Some(());
            }
        }
    }

    async fn sign_in(&self, tab: &mut Tab) -> Option<()> {
        let ask = self.trial.hall.club.discord.slash(self.user, self.thread, "web", json!({}));
        ask.send();
        let link = loop {
            sleep(RETRY).await;
            if let Some(answer) = ask.answer_so_far().filter(|it| it.content.contains("http")) {
                break link_in(&answer.content);
            }
        };
        let signed_in = post(tab, "/sign-in", &json!({"secret": link.split_once('#')?.1})).await?;
        let cookie = signed_in.headers().get("set-cookie")?.to_str().ok()?;
        tab.cookie = cookie.split(';').next()?.to_owned();
        Some(())
    }

    pub async fn comes_to_show(&self, fen: &str) {
        while *self.fen.borrow() != fen {
            sleep(RETRY).await;
        }
    }
}

async fn post(tab: &Tab, path: &str, body: &Value) -> Option<reqwest::Response> {
    tab.bare_post(path, body).header("Origin", &tab.url).send().await.ok()
}
