//! Who gets into `chaughts play --web`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::site::{Tab, link_in};
use crate::support::{Database, chaughts};

struct Playing(Child);

impl Drop for Playing {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::test]
async fn only_the_printed_link_lets_a_browser_in_and_it_leaves_no_cookie() {
    let database = Database::create().await;
    let data = TempDir::new().unwrap();
    let mut command = chaughts();
    command.args(["play", "--web"]).stdin(Stdio::null()).stdout(Stdio::piped());
    command.env("CHAUGHTS_DATA", data.path()).env("DATABASE_URL", &database.url);
    let mut playing = Playing(command.spawn().unwrap());
    let printed = BufReader::new(playing.0.stdout.take().unwrap()).lines().next().unwrap();
    let link = link_in(&printed.unwrap());
    let (url, key) = link.split_once("/#key=").expect("a key in the link");

    let neighbour = Tab { url: url.to_owned(), cookie: format!("chaughts={key}") };
    for query in [String::new(), "?key=".to_owned(), format!("?key={}", "0".repeat(64))] {
        assert_eq!(neighbour.open(&format!("/play{query}")).await.status, 401);
        assert_eq!(neighbour.act(&format!("/play{query}"), &[]).await.status, 401);
        assert_eq!(neighbour.open(&format!("/live/lists{query}")).await.status, 401);
    }
    assert_eq!(database.count("games").await, 0);

    let phone = Browser::phone().await;
    phone.go(url).await;
    phone.sees("Open the link that").await;
    phone.go(&link).await;
    phone.sees("First lesson").await;
    assert_eq!(phone.eval("location.hash").await, "");
    phone.go(url).await;
    phone.sees("First lesson").await;
    assert_eq!(phone.devtools("Network.getCookies", json!({})).await["cookies"], json!([]));
    phone.close().await;
    drop(playing);
    database.remove().await;
}
