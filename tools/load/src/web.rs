//! Chat moves and memory with 1,000 boards open in browsers, beside none.

use std::net::TcpListener;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chaughts_rules::{Position, Variant};
use reqwest::{Client, RequestBuilder};
use serde_json::json;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;
use crate::usage;

/// Both players have each open.
const GAMES: usize = 500;
const ROUNDS: usize = 3;
/// In each half of a round, and each in another game.
const MOVES: usize = 80;
/// Ten moves a second, which is far more than 1,000 correspondence players make.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone)]
struct Board {
    url: String,
    cookie: String,
    game: usize,
}

pub async fn run(server: &Server) -> Result<()> {
    rlimit::increase_nofile_limit(8 * GAMES as u64)?;
    let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let url = format!("http://127.0.0.1:{port}");
    let settings = [
        ("CHAUGHTS_WEB", port.to_string()),
        ("CHAUGHTS_WEB_URL", url.clone()),
        // They all come from one address.
        ("CHAUGHTS_WEB_REQUESTS_PER_MINUTE", u32::MAX.to_string()),
    ];
    let (rig, client) =
        (server.start_bot_with(&settings).await?, Client::builder().no_proxy().build()?);
    let start = Position::start(Variant::Chaughts);
    let first = game_of(start.variant(), 1, &mut fastrand::Rng::with_seed(1)).remove(0);
    let (mut tables, mut boards) = (Vec::new(), Vec::new());
    for index in 0..GAMES {
        let table = Table::open(&rig, pair(&rig, index), start).await?;
        for user in table.users {
            let board = Board { url: url.clone(), cookie: String::new(), game: index + 1 };
            boards.push(board.sign_in(&rig, &client, user, table.thread).await?);
        }
        tables.push(table);
    }

    let [mut alone, mut watched, mut shown] = [(); 3].map(|()| Timings::default());
    let (before, mut unplayed) = (usage::resident_megabytes(rig.pid)?, tables.iter_mut());
    usage::reset_peak(rig.pid)?;
    for _ in 0..ROUNDS {
        for table in unplayed.by_ref().take(MOVES) {
            alone.add(table.play(&rig, &first).await?);
            tokio::time::sleep(PAUSE).await;
        }
        let (mut open, (tell, mut loads)) = (JoinSet::new(), unbounded_channel());
        for board in &boards {
            open.spawn(board.clone().watch(client.clone(), tell.clone()));
            tokio::select! {
                _ = loads.recv() => {}
                Some(ended) = open.join_next() => return ended?.context("a board could not be opened"),
            }
        }
        let mut moved_at = Vec::new();
        for table in unplayed.by_ref().take(MOVES) {
            let sent = Instant::now();
            watched.add(table.play(&rig, &first).await?);
            moved_at.extend([sent; 2]);
            tokio::time::sleep(PAUSE).await;
        }
        let mut loaded = Vec::new();
        while loaded.len() < moved_at.len() {
            loaded.extend(tokio::time::timeout(Duration::from_secs(10), loads.recv()).await?);
        }
        loaded.sort();
        loaded.iter().zip(moved_at).for_each(|((_, at), sent)| shown.add(*at - sent));
        ensure!(open.try_join_next().is_none(), "a board was closed");
    }
    let [alone, watched] = [alone, watched].map(|times| times.quantile_ms(0.5));
    println!(
        "median ms of a chat move: {alone:.2} with no board open, {watched:.2} with {}; ratio {:.2}",
        boards.len(),
        watched / alone
    );
    println!(
        "ms from a chat move to the new page: median {:.0}, longest {:.0}",
        shown.quantile_ms(0.5),
        shown.quantile_ms(1.0)
    );
    println!(
        "{:.0} MB more at the peak; {}",
        usage::peak_megabytes(rig.pid)? - before,
        rig.report()?
    );
    Ok(())
}

impl Board {
    fn post(&self, client: &Client, path: &str, body: &serde_json::Value) -> RequestBuilder {
        let request = client.post(format!("{}{path}", self.url)).header("Origin", &self.url);
        request
            .header("Cookie", &self.cookie)
            .header("Content-Type", "application/json")
            .body(body.to_string())
    }

    async fn sign_in(self, rig: &Rig, client: &Client, user: u64, place: u64) -> Result<Board> {
        let (answer, _) = rig.ask(rig.discord.slash(user, place, "web", json!({}))).await?;
        let secret = answer.content.split(['#', '>']).nth(1).context("no link")?;
        let answer = self.post(client, "/sign-in", &json!({"secret": secret})).send().await?;
        let cookie = answer.headers().get("set-cookie").context("no cookie")?.to_str()?;
        Ok(Board { cookie: cookie.split(';').next().unwrap_or_default().to_owned(), ..self })
    }

    /// As a page does: it loads the game, and again at each new stamp. Each load is told, with its game.
    async fn watch(self, client: Client, tell: UnboundedSender<(usize, Instant)>) -> Result<()> {
        let load = async || -> Result<String> {
            let opening = json!({"address": format!("/game/{}", self.game)});
            let text = self.post(&client, "/refresh", &opening).send().await?.text().await?;
            tell.send((self.game, Instant::now()))?;
            let view: serde_json::Value = serde_json::from_str(&text)?;
            Ok(format!("data: {}\n", view["changes"][1].as_str().context("no stamp")?))
        };
        let changes = client
            .get(format!("{}/changes/game-{}", self.url, self.game))
            .header("Cookie", &self.cookie);
        let (mut changes, mut stamp) = (changes.send().await?.error_for_status()?, load().await?);
        while let Some(event) = changes.chunk().await? {
            if event.starts_with(b"data") && !event.starts_with(stamp.as_bytes()) {
                stamp = load().await?;
            }
        }
        Ok(())
    }
}
