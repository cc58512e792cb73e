//! Commands in a club of 100,000 games and 5 million moves, beside a tenth of that.

use std::time::Duration;

use anyhow::{Result, ensure};
use chaughts_rules::{Position, Variant};
use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;

const SIZES: [usize; 2] = [10_000, 100_000];
const PLIES: usize = 50;
/// Each gives 50 timings of each command.
const GAMES_TIMED: usize = 100;
const COMMANDS: [&str; 4] = ["move", "games", "leaderboard", "analyse, Openings"];

pub async fn run(server: &Server) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = || game_of(Variant::Chaughts, PLIES, &mut rng);
    let rigs = [server.start_bot().await?, server.start_bot().await?];
    let stored = game();
    for (rig, games) in rigs.iter().zip(SIZES) {
        fill(rig, games, &stored).await?;
    }

    let mut timings: [[Timings; 4]; 2] = Default::default();
    for _ in 0..GAMES_TIMED {
        let mut tables = [open(&rigs[0]).await?, open(&rigs[1]).await?];
        for text in game() {
            for ((rig, table), timings) in rigs.iter().zip(&mut tables).zip(&mut timings) {
                timings[0].add(table.play(rig, &text).await?);
                for (index, expected) in [(1, "Finished"), (2, "member")] {
                    let command =
                        rig.discord.slash(table.mover(), table.thread, COMMANDS[index], json!({}));
                    let (answer, took) = rig.ask(command).await?;
                    ensure!(answer.content.contains(expected), "{}", answer.content);
                    timings[index].add(took);
                }
            }
        }
        for ((rig, table), timings) in rigs.iter().zip(tables).zip(&mut timings) {
            timings[3].add(explore(rig, &table).await?);
            table.resign(rig).await?;
        }
    }

    for (index, name) in COMMANDS.iter().enumerate() {
        let [[small_median, small], [large_median, large]] = timings
            .each_ref()
            .map(|times| [0.5, 0.99].map(|share| times[index].quantile_ms(share)));
        println!(
            "/{name}: p99 {large:.2} ms beside {small:.2}, ratio {:.2}; median {large_median:.2} beside {small_median:.2}",
            large / small
        );
    }
    println!("{}", rigs[1].report()?);
    Ok(())
}

/// As a moderator, who may see every channel's games.
async fn explore(rig: &Rig, table: &Table) -> Result<Duration> {
    let reader = rig.discord.user("moderator");
    rig.discord.make_moderator(reader);
    let (board, _) = rig
        .ask(rig.discord.slash(reader, table.thread, "analyse", json!({"variant": "chaughts"})))
        .await?;
    let (answer, took) = rig.ask(rig.discord.press(reader, &board, "Openings")).await?;
    ensure!(answer.content.contains("Played in this club"), "{}", answer.content);
    Ok(took)
}

async fn open(rig: &Rig) -> Result<Table> {
    Table::open(rig, pair(rig, 0), Position::start(Variant::Chaughts)).await
}

async fn fill(rig: &Rig, games: usize, line: &[String]) -> Result<()> {
    let mut table = open(rig).await?;
    for text in line {
        table.play(rig, text).await?;
    }
    table.resign(rig).await?;
    let copying = include_str!("history.sql").replace(":games", &games.to_string());
    for statement in [&copying, "VACUUM ANALYZE", "CHECKPOINT"] {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&rig.pool).await?;
    }
    let counting =
        sqlx::query_as("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM moves)");
    let (games, moves): (i64, i64) = counting.fetch_one(&rig.pool).await?;
    println!("stored {games} games and {moves} moves");
    Ok(())
}
