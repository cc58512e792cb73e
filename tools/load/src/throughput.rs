//! Moves a second, from interaction to delivered board.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use chaughts_rules::{Position, Variant};
use tokio::task::JoinSet;

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::usage;

const GAMES_AT_ONCE: usize = 32;
const ROUNDS: u32 = 3;
const ROUND: Duration = Duration::from_secs(10);
const PLIES: usize = 60;

type Line = (Variant, Vec<String>);

pub async fn run(servers: &[Server]) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let variants = Variant::ALL.into_iter().cycle().take(GAMES_AT_ONCE);
    let games: Vec<Line> =
        variants.map(|variant| (variant, game_of(variant, PLIES, &mut rng))).collect();
    let mut rigs = Vec::new();
    for server in servers {
        rigs.push(Arc::new(server.start_bot().await?));
    }
    let mut rates = vec![0.0; servers.len()];
    for _ in 0..ROUNDS {
        for ((server, rig), rate) in servers.iter().zip(&rigs).zip(&mut rates) {
            print!("{}: ", server.name);
            *rate += round(rig, &games).await? / f64::from(ROUNDS);
        }
    }
    println!("{:.0} moves a second; {}", rates[0], rigs[0].report()?);
    if let [own, earlier] = rates[..] {
        println!("{:.2} times the earlier build's {earlier:.0}", own / earlier);
    }
    Ok(())
}

/// Returns the moves a second.
async fn round(rig: &Arc<Rig>, games: &[Line]) -> Result<f64> {
    let started = Instant::now();
    let before = processor_ms(rig)?;
    let mut tables = JoinSet::new();
    for (variant, line) in games.iter().cloned() {
        tables.spawn(play(rig.clone(), variant, line, started + ROUND));
    }
    let moves = tables.join_all().await.into_iter().sum::<Result<u32>>()?;
    let rate = f64::from(moves) / started.elapsed().as_secs_f64();
    let after = processor_ms(rig)?;
    let [bot, discord, machine] =
        [0, 1, 2].map(|part| (after[part] - before[part]) / f64::from(moves));
    println!(
        "{rate:.0} moves a second. Processor ms for each: bot {bot:.2}, loopback Discord {discord:.2}, \
         Postgres and the rest {:.2}",
        machine - bot - discord
    );
    Ok(rate)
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
