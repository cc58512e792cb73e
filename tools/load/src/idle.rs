//! The transactions of a bot with running games and nothing to do, and the requests for a move.

use std::time::Duration;

use anyhow::Result;
use chaughts_rules::{Position, Variant};
use loopback_discord::Route;
use serde_json::json;
use tokio::time::sleep;

use crate::rig::{Rig, Server};
use crate::site::Site;
use crate::table::{Table, game_of, pair};

/// Postgres may keep a connection's count to itself for ten seconds.
const SETTLING: Duration = Duration::from_secs(15);
/// As long as the bot's slow sweep.
const WATCH: Duration = Duration::from_secs(60);
const PLIES: usize = 20;

pub async fn run(servers: &[Server]) -> Result<()> {
    let mut sites = Vec::new();
    for server in servers {
        let site = Site::start(server).await?;
        count_requests(&server.name, &site.rig).await?;
        sites.push(site);
    }
    sleep(SETTLING).await;
    let mut before = Vec::new();
    for server in servers {
        before.push(transactions(server).await?);
    }
    sleep(WATCH).await;
    for (server, before) in servers.iter().zip(before) {
        let rate = (transactions(server).await? - before) / WATCH.as_secs_f64();
        println!("{}: {rate:.2} transactions a second when idle", server.name);
    }
    Ok(())
}

async fn count_requests(name: &str, rig: &Rig) -> Result<()> {
    let requests = async || {
        // Old buttons come off a moment later.
        sleep(Duration::from_secs(1)).await;
        let routes = [Route::Callback, Route::Edit, Route::Post, Route::EditPost];
        routes.map(|route| rig.discord.requests(route)).iter().sum::<usize>()
    };
    let mut table = Table::open(rig, pair(rig, 0), Position::start(Variant::Chaughts)).await?;
    let at_start = requests().await;
    for text in game_of(Variant::Chaughts, PLIES, &mut fastrand::Rng::with_seed(1)) {
        table.play(rig, &text).await?;
    }
    let after_moves = requests().await;
    for _ in 0..PLIES {
        rig.ask(rig.discord.slash(table.mover(), table.thread, "board", json!({}))).await?;
    }
    println!(
        "{name}: {:.2} requests for a typed move, {:.2} for a command that shows a board",
        (after_moves - at_start) as f64 / PLIES as f64,
        (requests().await - after_moves) as f64 / PLIES as f64,
    );
    Ok(())
}

async fn transactions(server: &Server) -> Result<f64> {
    let counting = "SELECT sum(xact_commit + xact_rollback)::float8 FROM pg_stat_database WHERE datname LIKE 'load%'";
    Ok(sqlx::query_scalar(counting).fetch_one(&server.pool).await?)
}
