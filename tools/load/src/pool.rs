//! Pairing with 10,000 searches waiting, beside 1,000.

use anyhow::{Result, ensure};
use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::rig::{Rig, Server};
use crate::timings::Timings;

const SIZES: [usize; 2] = [1_000, 10_000];
const PAIRINGS: usize = 400;

/// Stores searches for one game at every pace, as if none of their players could play each other.
const FILL: &str = "
    WITH crowd AS (INSERT INTO players (name) SELECT 'waiting' || n FROM generate_series(1, :searches) n RETURNING id),
    known AS (INSERT INTO accounts (platform, external_id, player_id) SELECT 'discord', 'waiting' || id, id FROM crowd)
    INSERT INTO searches (player_id, place_id, variant, days_per_move, rating, expires_at)
    SELECT id, (SELECT min(id) FROM places), 'chaughts', 1 + id % 14, 1000 + 1000 * random(), app_now() + '6 days' FROM crowd";

pub async fn run(server: &Server) -> Result<()> {
    let rigs = [server.start_bot().await?, server.start_bot().await?];
    let channels = rigs.each_ref().map(|rig| rig.discord.channel(rig.guild));
    for ((rig, channel), size) in rigs.iter().zip(channels).zip(SIZES) {
        rig.ask(rig.discord.slash(rig.discord.user("first"), channel, "play", json!({}))).await?;
        fill(rig, size).await?;
        sqlx::raw_sql("ANALYZE").execute(&rig.pool).await?;
    }
    let mut timings: [[Timings; 2]; 2] = Default::default();
    for index in 0..PAIRINGS {
        for ((rig, channel), timings) in rigs.iter().zip(channels).zip(&mut timings) {
            let user = rig.discord.user(&format!("seeker{index}"));
            let (door, _) = rig.ask(rig.discord.slash(user, channel, "play", json!({}))).await?;
            let (games, took) = rig.ask(rig.discord.press(user, &door, "Find an opponent")).await?;
            timings[0].add(took);
            let (found, took) = rig.ask(rig.discord.press(user, &games, "Chaughts")).await?;
            ensure!(found.content.contains("has begun"), "{}", found.content);
            timings[1].add(took);
            fill(rig, 1).await?;
        }
    }
    for (index, name) in ["the choice of games", "a pairing, with its game"].iter().enumerate() {
        let [small, large] = timings.each_ref().map(|times| times[index].quantile_ms(0.5));
        println!("{name}: median {large:.2} ms beside {small:.2}, ratio {:.2}", large / small);
    }
    println!("{}", rigs[1].report()?);
    Ok(())
}

async fn fill(rig: &Rig, searches: usize) -> Result<()> {
    let filling = FILL.replace(":searches", &searches.to_string());
    sqlx::raw_sql(AssertSqlSafe(filling)).execute(&rig.pool).await?;
    Ok(())
}
