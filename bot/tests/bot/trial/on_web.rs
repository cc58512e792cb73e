//! A player's page, which stays open on their game and is sent again whenever that changes.

use std::cell::RefCell;
use std::time::Duration;

use serde_json::json;
use tokio::time::{sleep, timeout};

use super::Trial;
use crate::web::site::{self, Tab, link_in};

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

    /// Returns when the page is told to load again, or with nothing when anything fails.
    async fn load_and_wait(&self, tab: &mut Tab) -> Option<()> {
        let loading = tab.get(&format!("/game/{}", self.game)).header("X-Refresh", "1");
        let mut page = site::Page::from(loading).await.ok()?;
        if page.status == 401 {
            return self.sign_in(tab).await;
        }
        self.show(&page)?;
        let mut updates = tab.get(&page.live()?).send().await.ok()?.error_for_status().ok()?;
        let mut received = Vec::new();
        loop {
            received.extend(updates.chunk().await.ok()??);
            while let Some(end) = received.windows(2).position(|pair| pair == b"\n\n") {
                let event = String::from_utf8(received.drain(..end + 2).collect()).ok()?;
                if event.starts_with("event: reload") {
                    return Some(());
                } else if event.starts_with("event: page") {
                    page.html = event;
                    self.show(&page)?;
                }
            }
        }
    }

    fn show(&self, page: &site::Page) -> Option<()> {
        self.fen.replace(page.frame()["fen"].as_str()?.to_owned());
        self.trial.count("loads of open web pages", 1);
        Some(())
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
        let secret = link.split_once('#')?.1;
        let signed_in = tab.post("/sign-in", &[("secret", secret)]).send().await.ok()?;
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
