//! Moves a second, from interaction to delivered board, beside pgbench's default script.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chaughts_rules::{Position, Variant};
use tokio::process::Command;
use tokio::task::JoinSet;

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::usage;

/// Games at once, and pgbench's clients and scale.
const CLIENTS: usize = 32;
const ROUNDS: u32 = 3;
const ROUND: Duration = Duration::from_secs(10);
const PLIES: usize = 60;

pub async fn run(server: &Server) -> Result<()> {
    let rig = Arc::new(server.start_bot().await?);
    let yardstick = server.create_database().await?;
    pgbench(server, &yardstick, &format!("--initialize --scale={CLIENTS}")).await?;
    sqlx::raw_sql("CHECKPOINT").execute(&server.pool).await?;
    let mut rng = fastrand::Rng::with_seed(1);
    let variants = Variant::ALL.into_iter().cycle().take(CLIENTS);
    let games: Vec<_> =
        variants.map(|variant| (variant, game_of(variant, PLIES, &mut rng))).collect();

    let mut all_moves = 0.0;
    let mut all_transactions = 0.0;
    for _ in 0..ROUNDS {
        let options = format!("--client={CLIENTS} --jobs=2 --time={}", ROUND.as_secs());
        let report = pgbench(server, &yardstick, &options).await?;
        let rate = report.split_once("tps = ").and_then(|(_, rest)| rest.split(' ').next());
        let transactions: f64 = rate.context("pgbench gave no rate")?.parse()?;

        let started = Instant::now();
        let before = processor_ms(&rig)?;
        let mut tables = JoinSet::new();
        for (variant, line) in games.iter().cloned() {
            tables.spawn(play(rig.clone(), variant, line, started + ROUND));
        }
        let moves = tables.join_all().await.into_iter().sum::<Result<u32>>()?;
        let rate = f64::from(moves) / started.elapsed().as_secs_f64();
        let after = processor_ms(&rig)?;
        let [bot, discord, machine] =
            [0, 1, 2].map(|part| (after[part] - before[part]) / f64::from(moves));
        println!(
            "{rate:.0} moves a second beside {transactions:.0} transactions. Processor ms for each move: \
             bot {bot:.2}, loopback Discord {discord:.2}, Postgres and the rest {:.2}",
            machine - bot - discord
        );
        (all_moves, all_transactions) = (all_moves + rate, all_transactions + transactions);
    }
    println!("ratio {:.3}; {}", all_moves / all_transactions, rig.report()?);
    Ok(())
}

fn processor_ms(rig: &Rig) -> Result<[f64; 3]> {
    Ok([
        usage::processor_ms(rig.pid)?,
        usage::processor_ms(std::process::id())?,
        usage::machine_ms()?,
    ])
}

/// Plays one game again and again, and counts its moves. Starting and resigning take time too.
async fn play(rig: Arc<Rig>, variant: Variant, line: Vec<String>, until: Instant) -> Result<u32> {
    let mut moves = 0;
    while Instant::now() < until {
        // New players each time, since no real one moves this fast.
        let mut table =
            Table::open(&rig, pair(&rig, fastrand::usize(..)), Position::start(variant)).await?;
        for text in line.iter().take_while(|_| Instant::now() < until) {
            table.play(&rig, text).await?;
            moves += 1;
        }
        table.resign(&rig).await?;
    }
    Ok(moves)
}

async fn pgbench(server: &Server, url: &str, options: &str) -> Result<String> {
    let folder = sqlx::query_scalar("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
    let folder: String = folder.fetch_one(&server.pool).await?;
    let mut command = Command::new(Path::new(&folder).join("pgbench"));
    let output =
        command.args(options.split(' ')).arg(url).output().await.context("cannot run pgbench")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
