//! Benchmarks of the whole bot, through the loopback Discord. Linux only.

mod crowded;
mod depth;
mod history;
mod idle;
mod neighbour;
mod pool;
mod rig;
mod scale;
mod site;
mod table;
mod throughput;
mod timings;
mod usage;
mod voters;
mod web;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use crate::rig::Server;

/// Measures a built bot on a private Postgres.
#[derive(Parser)]
struct Args {
    /// The chaughts binary
    bot: PathBuf,
    benchmark: Benchmark,
    /// An earlier build, which throughput and idle measure too
    #[arg(long)]
    beside: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// Moves a second
    Throughput,
    /// Requests for a move, and transactions with nothing to do
    Idle,
    /// Every command, page and job among 2,000 clubs, beside a tenth of that
    Scale,
    /// Commands in a club of 100,000 games, beside a tenth of that
    History,
    /// A move at ply 500, beside one at ply 10
    Depth,
    /// Time and memory of each command in the positions with the most moves
    Crowded,
    /// Chat moves and memory with 1,000 web boards open, beside none
    Web,
    /// A move and the computer's reply beside one player who does the worst, and alone
    Neighbour,
    /// Pairing with 10,000 searches waiting, beside 1,000
    Pool,
    /// A move and a channel's posts with 1,000 voters, beside three
    Voters,
}

// One thread, to leave the rest of the machine to what is measured.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut servers = vec![Server::start("this build", &args.bot).await?];
    if let Some(earlier) = &args.beside {
        servers.push(Server::start("the earlier build", earlier).await?);
    }
    let server = &servers[0];
    match args.benchmark {
        Benchmark::Throughput => throughput::run(&servers).await,
        Benchmark::Idle => idle::run(&servers).await,
        Benchmark::Scale => scale::run(server).await,
        Benchmark::History => history::run(server).await,
        Benchmark::Depth => depth::run(server).await,
        Benchmark::Web => web::run(server).await,
        Benchmark::Neighbour => neighbour::run(server).await,
        Benchmark::Pool => pool::run(server).await,
        Benchmark::Voters => voters::run(server).await,
        Benchmark::Crowded => crowded::run(server).await,
    }
}
