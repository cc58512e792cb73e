//! A bot that serves the web board, and clients that do what a browser does.

use std::net::TcpListener;

use anyhow::{Context, Result};
use reqwest::{Client, RequestBuilder};
use serde_json::json;

use crate::rig::{Rig, Server};

pub struct Site {
    pub rig: Rig,
    url: String,
    client: Client,
}

/// A signed-in browser, with a page open.
#[derive(Clone)]
pub struct Tab {
    url: String,
    client: Client,
    cookie: String,
    pub path: String,
}

impl Site {
    pub async fn start(server: &Server) -> Result<Site> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let url = format!("http://127.0.0.1:{port}");
        let settings = [
            ("CHAUGHTS_WEB", port.to_string()),
            ("CHAUGHTS_WEB_URL", url.clone()),
            // They all come from one address.
            ("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", u32::MAX.to_string()),
        ];
        let rig = server.start_bot_with(&settings).await?;
        Ok(Site { rig, url, client: Client::builder().no_proxy().build()? })
    }

    pub async fn tab(&self, user: u64, place: u64, path: &str) -> Result<Tab> {
        let (answer, _) =
            self.rig.ask(self.rig.discord.slash(user, place, "web", json!({}))).await?;
        let secret = answer.content.split(['#', '>']).nth(1).context("no link")?;
        let request = self.client.post(format!("{}/sign-in", self.url)).header("Origin", &self.url);
        let request = request.header("Content-Type", "application/x-www-form-urlencoded");
        let answer = request.body(format!("secret={secret}")).send().await?;
        let cookie = answer.headers().get("set-cookie").context("no cookie")?.to_str()?;
        Ok(Tab {
            url: self.url.clone(),
            client: self.client.clone(),
            cookie: cookie.split(';').next().unwrap_or_default().to_owned(),
            path: path.to_owned(),
        })
    }
}

impl Tab {
    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.url)).header("Cookie", &self.cookie)
    }

    /// As a browser does, it loads its page and then listens where that says.
    pub async fn listen(&self) -> Result<reqwest::Response> {
        let page = self.get(&self.path).send().await?.error_for_status()?.text().await?;
        let live = page.split("data-live=\"").nth(1).and_then(|rest| rest.split('"').next());
        Ok(self.get(live.context("the page is not live")?).send().await?.error_for_status()?)
    }
}
