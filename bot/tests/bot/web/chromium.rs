//! A real Chromium, driven by WebDriver. It can reach nothing but loopback.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chaughts_rules::{Position, Route};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::site::{free_port, http};
use crate::support::eventually;

const FLAGS: [&str; 9] = [
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

pub struct Chromium {
    driver: Child,
    session: String,
    client: reqwest::Client,
    _profile: TempDir,
}

impl Chromium {
    pub async fn phone() -> Chromium {
        let (port, profile) = (free_port(), TempDir::new().unwrap());
        let mut command = Command::new("chromedriver");
        command.arg(format!("--port={port}")).env("TMPDIR", profile.path()).process_group(0);
        let driver = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("chromedriver is installed");
        let session = format!("http://127.0.0.1:{port}/session");
        let mut phone =
            Chromium { driver, session, client: http().build().unwrap(), _profile: profile };
        let status = format!("http://127.0.0.1:{port}/status");
        eventually("chromedriver starts", async || phone.client.get(&status).send().await.is_ok())
            .await;
        let wanted = json!({
            "acceptInsecureCerts": true,
            "goog:loggingPrefs": {"browser": "SEVERE"},
            "goog:chromeOptions": {"args": FLAGS},
        });
        let started = phone.call("", json!({"capabilities": {"alwaysMatch": wanted}})).await;
        phone.session = format!("{}/{}", phone.session, started["sessionId"].as_str().unwrap());
        phone.resize(360, 640).await;
        phone.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
        phone
    }

    async fn call(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}{path}", self.session)).body(body.to_string());
        let answer = request.send().await.unwrap().text().await.unwrap();
        let value = serde_json::from_str::<Value>(&answer).unwrap()["value"].take();
        assert!(value.get("error").is_none(), "{path} {body:.200}: {}", value["message"]);
        value
    }

    pub async fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.call("/goog/cdp/execute", json!({"cmd": command, "params": parameters})).await
    }

    pub async fn resize(&self, width: u32, height: u32) {
        let size = json!({"width": width, "height": height, "deviceScaleFactor": 2, "mobile": width < height});
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
    }

    pub async fn set_dark(&self, is_dark: bool) {
        let feature = json!({"name": "prefers-color-scheme", "value": if is_dark { "dark" } else { "light" }});
        self.devtools("Emulation.setEmulatedMedia", json!({"features": [feature]})).await;
    }

    pub async fn set_offline(&self, is_offline: bool) {
        let conditions = json!({"offline": is_offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        self.devtools("Network.enable", json!({})).await;
        self.devtools("Network.emulateNetworkConditions", conditions).await;
    }

    pub async fn go(&self, url: &str) {
        self.call("/url", json!({"url": url})).await;
    }

    /// Opens a sign-in link and confirms it.
    pub async fn sign_in(&self, link: &str) {
        self.go(link).await;
        self.press("Sign in").await;
        self.until("document.querySelector('#panel h1')").await;
    }

    pub async fn eval(&self, expression: &str) -> Value {
        self.call("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
            .await
    }

    pub async fn until(&self, condition: &str) {
        let check = format!("Boolean({condition})");
        for _ in 0..1500 {
            if self.eval(&check).await == true {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        self.screenshot("failure").await;
        panic!("never happened: {condition}\n{}\n{:?}", self.text().await, self.errors().await);
    }

    pub async fn text(&self) -> String {
        self.eval("document.body.innerText").await.as_str().unwrap().to_owned()
    }

    pub async fn sees(&self, part: &str) {
        self.until(&format!(
            "!document.body.matches('.busy') && document.body.innerText.includes({})",
            json!(part)
        ))
        .await;
    }

    pub async fn sees_position(&self, position: &Position) {
        self.until(&format!(
            "document.querySelector('body:not(.busy) #board[data-fen=\"{position}\"]')"
        ))
        .await;
    }

    /// The squares with a class.
    pub async fn squares(&self, class: &str) -> Vec<String> {
        let found = format!(
            "[...document.querySelectorAll('#squares .{class}')].map(it => it.dataset.square).sort()"
        );
        serde_json::from_value(self.eval(&found).await).unwrap()
    }

    /// Scrolls to an element, and gives its middle.
    async fn middle(&self, element: &str) -> [f64; 2] {
        self.until(&format!("!document.body.matches('.busy') && {element}")).await;
        let middle = format!(
            "(it => (it.scrollIntoView({{block: 'nearest', inline: 'nearest'}}), it.getBoundingClientRect()))({element})"
        );
        let rectangle = self.eval(&middle).await;
        let side = |name: &str| rectangle[name].as_f64().unwrap();
        [side("x") + side("width") / 2.0, side("y") + side("height") / 2.0]
    }

    async fn stroke(&self, points: &[[f64; 2]]) {
        for (index, [x, y]) in points.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}),
            )
            .await;
        }
        if points.len() > 1 {
            // A finger that lifts in motion is a fling, which swallows the next tap.
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
        self.devtools("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}))
            .await;
    }

    async fn square(&self, name: impl ToString) -> [f64; 2] {
        self.middle(&format!("document.querySelector('[data-square={}]')", name.to_string())).await
    }

    pub async fn tap(&self, square: impl ToString) {
        self.stroke(&[self.square(square).await]).await;
    }

    pub async fn drag(&self, from: &str, to: &str) {
        self.stroke(&[self.square(from).await, self.square(to).await]).await;
    }

    /// Taps the first button or link whose label starts so.
    pub async fn press(&self, label: &str) {
        let element = format!(
            "[...document.querySelectorAll('button, a')].find(it => it.checkVisibility() && it.textContent.startsWith({}))",
            json!(label)
        );
        let middle = self.middle(&element).await;
        // The browser makes a click of a tap a little later.
        self.eval("(window.clicked = false, addEventListener('click', () => window.clicked = true, {once: true}))").await;
        self.stroke(&[middle]).await;
        self.until("window.clicked").await;
    }

    /// Taps the piece and each landing, and answers any question on the way.
    pub async fn tap_move(&self, position: &Position, route: &Route) {
        self.sees_position(position).await;
        self.tap(route.from()).await;
        let mut plan = position.plan(route.from()).unwrap();
        for hop in route.hops() {
            self.until(&format!("document.querySelector('.target[data-square={}]')", hop.landing))
                .await;
            self.tap(hop.landing).await;
            let mut options = plan.options();
            options.retain(|next| next.hops().last().unwrap().landing == hop.landing);
            let index = options.iter().position(|next| next.hops().last() == Some(hop)).unwrap();
            if options.len() > 1 {
                let label = self
                    .eval(&format!(
                        "document.querySelector('#tools').children[{index}].textContent"
                    ))
                    .await;
                self.press(label.as_str().unwrap()).await;
            }
            plan = options.remove(index);
        }
        if plan.endings().len() > 1 {
            let role = route.to_move().becomes().to_string();
            self.press(&(role[..1].to_uppercase() + &role[1..])).await;
        } else if !plan.options().is_empty() {
            self.press("Stop here").await;
        }
    }

    pub async fn keys(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        let actions =
            json!({"type": "key", "id": "keyboard", "actions": strokes.collect::<Vec<_>>()});
        self.call("/actions", json!({"actions": [actions]})).await;
    }

    /// Runs axe on the page, light and dark, and checks that nothing sticks out sideways.
    pub async fn assert_accessible(&self) {
        let axe = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../tools/web-check/node_modules/axe-core/axe.min.js");
        let script = std::fs::read_to_string(axe).expect("scripts/setup test has installed axe");
        self.devtools("Runtime.evaluate", json!({"expression": script})).await;
        for is_dark in [true, false] {
            self.set_dark(is_dark).await;
            let found = "axe.run().then(all => all.violations.map(it => [it.id, it.nodes[0].html, it.nodes[0].failureSummary]))";
            assert_eq!(self.eval(found).await, json!([]));
        }
        assert_eq!(
            self.eval("document.documentElement.scrollWidth <= visualViewport.width").await,
            true
        );
    }

    /// Saved in `target/tmp/screenshots`, to be looked at.
    pub async fn screenshot(&self, name: &str) {
        self.eval("Promise.allSettled(document.getAnimations().map(it => it.finished))").await;
        let shot = self.devtools("Page.captureScreenshot", json!({})).await;
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        let bytes = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), bytes).unwrap();
    }

    /// What scripts have thrown, and what the content policy has blocked.
    pub async fn errors(&self) -> Vec<Value> {
        let log = self.call("/se/log", json!({"type": "browser"})).await;
        log.as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }

    pub async fn close(self) {
        assert_eq!(self.errors().await, [] as [Value; 0]);
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // The browser is in the driver's process group.
        let _ =
            Command::new("sh").args(["-c", &format!("kill -KILL -{}", self.driver.id())]).status();
        let _ = self.driver.wait();
    }
}
