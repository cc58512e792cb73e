//! A real Chromium or WebKit, driven by WebDriver. Chromium can reach nothing but loopback.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chaughts_rules::{Position, Route};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::site::{free_port, sign_in_link};
use crate::support::{Club, eventually, http};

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

/// The page takes a tap that comes sooner, and near the last, for half of a double tap.
const BETWEEN_TAPS: Duration = Duration::from_millis(500);

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const END: &str = "\u{e010}";
pub const HOME: &str = "\u{e011}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";

pub struct Browser {
    driver: Child,
    session: String,
    is_chromium: bool,
    last_tap: Mutex<(Instant, [f64; 2])>,
    _profile: TempDir,
}

impl Browser {
    pub async fn phone() -> Browser {
        let wanted = json!({
            "acceptInsecureCerts": true,
            "goog:loggingPrefs": {"browser": "SEVERE"},
            "goog:chromeOptions": {"args": FLAGS},
        });
        let phone = Browser::start(Command::new("chromedriver"), wanted).await;
        phone.resize(360, 640).await;
        phone.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
        phone
    }

    /// A phone that is signed in from this place.
    pub async fn of(club: &Club, user: u64, place: u64) -> Browser {
        let phone = Browser::phone().await;
        phone.sign_in(&sign_in_link(club, user, place).await).await;
        phone
    }

    /// It has a mouse, and a window as narrow as it allows.
    pub async fn webkit() -> Browser {
        let mut command = Command::new("xvfb-run");
        command.args(["--auto-servernum", "WebKitWebDriver"]);
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        let browser = Browser::start(command, json!({"proxy": {"proxyType": "direct"}})).await;
        browser.call("/window/rect", json!({"width": 390, "height": 780})).await;
        browser
    }

    async fn start(mut command: Command, wanted: Value) -> Browser {
        let port = free_port();
        let profile = TempDir::new().unwrap();
        command.arg(format!("--port={port}")).env("TMPDIR", profile.path()).process_group(0);
        let driver = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let mut browser = Browser {
            driver: driver.expect("scripts/setup test has installed the driver"),
            session: format!("http://127.0.0.1:{port}/session"),
            is_chromium: command.get_program() == "chromedriver",
            last_tap: Mutex::new((Instant::now(), [0.0; 2])),
            _profile: profile,
        };
        let status = format!("http://127.0.0.1:{port}/status");
        eventually("the driver starts", async || http().get(&status).send().await.is_ok()).await;
        let started = browser.call("", json!({"capabilities": {"alwaysMatch": wanted}})).await;
        browser.session = format!("{}/{}", browser.session, started["sessionId"].as_str().unwrap());
        browser
    }

    async fn call(&self, path: &str, body: Value) -> Value {
        let request = http().post(format!("{}{path}", self.session)).body(body.to_string());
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
        self.set_network(is_offline, 0).await;
    }

    /// Makes each request take this long.
    pub async fn set_latency(&self, ms: u32) {
        self.set_network(false, ms).await;
    }

    async fn set_network(&self, is_offline: bool, latency: u32) {
        let conditions = json!({"offline": is_offline, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1});
        self.devtools("Network.enable", json!({})).await;
        self.devtools("Network.emulateNetworkConditions", conditions).await;
    }

    /// On the site that is open.
    pub async fn open(&self, path: &str) {
        let origin = self.eval("location.origin").await;
        self.go(&format!("{}{path}", origin.as_str().unwrap())).await;
        self.until("document.querySelector('body:not([data-stranger])')").await;
    }

    /// Opens a second tab, and returns the handle of the first.
    pub async fn new_tab(&self) -> Value {
        let first = http().get(format!("{}/window", self.session)).send().await.unwrap();
        let first: Value = serde_json::from_str(&first.text().await.unwrap()).unwrap();
        self.switch_to(&self.call("/window/new", json!({"type": "tab"})).await["handle"]).await;
        first["value"].clone()
    }

    pub async fn switch_to(&self, tab: &Value) {
        self.call("/window", json!({"handle": tab})).await;
    }

    pub async fn reload(&self) {
        self.call("/refresh", json!({})).await;
    }

    pub async fn address(&self) -> String {
        let address = self.eval("location.pathname + location.search + location.hash").await;
        address.as_str().unwrap().to_owned()
    }

    pub async fn go(&self, url: &str) {
        self.call("/url", json!({"url": url})).await;
    }

    /// Opens a sign-in link and confirms it.
    pub async fn sign_in(&self, link: &str) {
        self.go(link).await;
        self.tap_on("document.querySelector('#signing[open] button')").await;
        self.until("document.querySelector('body:not(.busy) header .me')").await;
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
            tokio::time::sleep(Duration::from_millis(20)).await;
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
            "document.querySelector('body:not(.busy) .board[data-fen=\"{position}\"]')"
        ))
        .await;
    }

    /// The squares with a class.
    pub async fn squares(&self, class: &str) -> Vec<String> {
        let found = format!(
            "[...document.querySelectorAll('.squares .{class}')].map(it => it.dataset.square).sort()"
        );
        serde_json::from_value(self.eval(&found).await).unwrap()
    }

    /// Scrolls to an element, and gives its middle.
    async fn middle(&self, element: &str) -> [f64; 2] {
        self.until(element).await;
        let middle = format!(
            "(it => (it.scrollIntoView({{block: 'nearest', inline: 'nearest'}}), it.getBoundingClientRect()))({element})"
        );
        let rectangle = self.eval(&middle).await;
        let side = |name: &str| rectangle[name].as_f64().unwrap();
        [side("x") + side("width") / 2.0, side("y") + side("height") / 2.0]
    }

    async fn stroke(&self, points: &[[f64; 2]]) {
        *self.last_tap.lock().unwrap() = (Instant::now(), points[points.len() - 1]);
        if !self.is_chromium {
            let to =
                |&[x, y]: &[f64; 2]| json!({"type": "pointerMove", "x": x as i32, "y": y as i32});
            let mut strokes: Vec<Value> = points.iter().map(to).collect();
            strokes.insert(1, json!({"type": "pointerDown", "button": 0}));
            strokes.push(json!({"type": "pointerUp", "button": 0}));
            let mouse = json!({"type": "pointer", "id": "mouse", "actions": strokes});
            self.call("/actions", json!({"actions": [mouse]})).await;
            return;
        }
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
            tokio::time::sleep(Duration::from_millis(200)).await;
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

    /// The first button or link in reach whose label starts so.
    fn control(label: &str) -> String {
        format!(
            "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, a, summary, label')]
             .find(it => it.checkVisibility() && !it.disabled && (it.ariaLabel ?? it.innerText).trim().startsWith({}))",
            json!(label)
        )
    }

    pub async fn offers(&self, label: &str) -> bool {
        self.eval(&format!("Boolean({})", Browser::control(label))).await == true
    }

    pub async fn press(&self, label: &str) {
        self.until("!document.body.matches('.busy')").await;
        self.tap_on(&Browser::control(label)).await;
    }

    /// On the page for a new game, whose own first choices are the fair army and the pool.
    pub async fn pick_chaughts_against(&self, opponent: &str) {
        self.tap_on("document.querySelector('.game-card:has([value=chaughts])')").await;
        self.press(opponent).await;
    }

    /// From the menu beside the steps.
    pub async fn choose(&self, label: &str) {
        self.tap_on("document.querySelector('body:not(.busy) .more summary')").await;
        self.tap_on(
            &Browser::control(label)
                .replace("?? document)", "?? document.querySelector('.sheet'))"),
        )
        .await;
    }

    pub async fn tap_on(&self, element: &str) {
        let [x, y] = self.middle(element).await;
        let (tapped_at, [last_x, last_y]) = *self.last_tap.lock().unwrap();
        if (x - last_x).hypot(y - last_y) < 50.0 {
            tokio::time::sleep(BETWEEN_TAPS.saturating_sub(tapped_at.elapsed())).await;
        }
        let middle = self.middle(element).await;
        // The browser makes a click of a tap a little later.
        self.eval("(window.clicked = false, addEventListener('click', () => window.clicked = true, {once: true}))").await;
        self.stroke(&[middle]).await;
        self.until("window.clicked").await;
    }

    /// Taps one spot, each time as soon as the page has taken in the last tap. The clock that the
    /// page sees has them 100 ms apart, however slow this machine is.
    pub async fn tap_quickly(&self, label: &str, times: usize) {
        let [x, y] = self.middle(&Browser::control(label)).await;
        tokio::time::sleep(BETWEEN_TAPS).await;
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        for index in 0..times {
            for kind in ["mousePressed", "mouseReleased"] {
                let timestamp = now + index as f64 / 10.0;
                let click = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": timestamp});
                self.devtools("Input.dispatchMouseEvent", click).await;
            }
            self.until("!document.body.matches('.busy')").await;
        }
        *self.last_tap.lock().unwrap() = (Instant::now(), [x, y]);
    }

    /// Types a move into the box, and sends it.
    pub async fn type_move(&self, text: &str) {
        self.eval("document.querySelector('[name=move]').focus()").await;
        self.keys(&format!("{text}{ENTER}")).await;
    }

    /// Taps the piece and each landing, and answers any question on the way.
    pub async fn tap_move(&self, position: &Position, route: &Route) {
        self.sees_position(position).await;
        self.until("document.querySelector('.playable')").await;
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
                    .eval(&format!("document.querySelectorAll('.ask button')[{index}].textContent"))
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

    /// Runs axe on the page, light and dark. It must have one heading and no id of a game, its
    /// controls must be large enough, and nothing may stick out sideways.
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
        let small = "[...document.querySelectorAll('button, summary, select, a')]
            .filter(it => it.checkVisibility() && !it.closest('p, strong, .board, .bar'))
            .filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44).map(it => it.outerHTML)";
        assert_eq!(self.eval(small).await, json!([]));
        assert_eq!(self.eval("document.querySelectorAll('h1').length").await, 1);
        assert!(!self.text().await.contains("vs-"), "{}", self.text().await);
        assert_eq!(
            self.eval("document.documentElement.scrollWidth <= visualViewport.width").await,
            true
        );
    }

    /// Whether all of these are on the screen together, clear of the menu, with the page at its top.
    pub async fn assert_in_view(&self, selectors: &[&str]) {
        self.eval("scrollTo(0, 0)").await;
        for selector in selectors {
            let fits = format!(
                "document.querySelector('{selector}').getBoundingClientRect().bottom
                 <= document.querySelector('.menu').getBoundingClientRect().top + 1"
            );
            assert_eq!(self.eval(&fits).await, true, "{selector}");
        }
    }

    /// Saved in `target/tmp/screenshots`, to be looked at.
    pub async fn screenshot(&self, name: &str) {
        self.eval("Promise.allSettled(document.getAnimations().map(it => it.finished))").await;
        let shot = http().get(format!("{}/screenshot", self.session)).send().await.unwrap();
        let shot: Value = serde_json::from_str(&shot.text().await.unwrap()).unwrap();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        let bytes = BASE64_STANDARD.decode(shot["value"].as_str().unwrap()).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), bytes).unwrap();
    }

    /// What scripts have thrown, and what the content policy has blocked.
    pub async fn errors(&self) -> Vec<Value> {
        if !self.is_chromium {
            return Vec::new();
        }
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

impl Drop for Browser {
    fn drop(&mut self) {
        // The browser is in the driver's process group.
        let _ = Command::new("sh")
            .stderr(Stdio::null())
            .args(["-c", &format!("kill -TERM -{0}; sleep 0.2; kill -KILL -{0}", self.driver.id())])
            .status();
        let _ = self.driver.wait();
    }
}
