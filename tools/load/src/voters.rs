//! A move by vote with 1,000 voters beside one with three: the channel's posts, and what the crowd
//! costs a move in another game.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chaughts_rules::{Position, Variant};
use loopback_discord::Interaction;
use serde_json::json;
use tokio::time::{interval, sleep};

use crate::rig::{Rig, Server};
use crate::table::{Table, game_of, pair};
use crate::timings::Timings;

const ROUNDS: usize = 3;
const CROWDS: [usize; 2] = [3, 1_000];
/// Twice as many a second as Discord lets a bot make requests.
const BETWEEN_VOTES: Duration = Duration::from_millis(10);
const MOVES: usize = 100;
const BETWEEN_MOVES: Duration = Duration::from_millis(90);
const CHOICES: [&str; 4] = ["e2-e4", "d3-d4", "Nc3", "a2-a3"];

pub async fn run(server: &Server) -> Result<()> {
    let rig = server.start_bot().await?;
    let line = game_of(Variant::Chaughts, MOVES, &mut fastrand::Rng::with_seed(1));
    let mut moves: [Timings; 2] = Default::default();
    for round in 0..ROUNDS {
        for (voters, times) in CROWDS.into_iter().zip(&mut moves) {
            let channel = start_vote(&rig).await?;
            let start = Position::start(Variant::Chaughts);
            let table = Table::open(&rig, pair(&rig, round), start).await?;
            let (took, ()) =
                tokio::try_join!(vote(&rig, channel, voters), play(&rig, table, &line, times))?;
            let posts = close_vote(&rig, channel).await?;
            println!("{voters} votes in {:.1} s: {posts} posts in the channel", took.as_secs_f64());
        }
    }
    for (name, share) in [("median", 0.5), ("p90", 0.9)] {
        let [few, many] = moves.each_ref().map(|times| times.quantile_ms(share));
        println!(
            "another game's move, {name}: {many:.1} ms beside {few:.1}, ratio {:.2}",
            many / few
        );
    }
    println!("{}", rig.report()?);
    Ok(())
}

/// Returns its channel.
async fn start_vote(rig: &Rig) -> Result<u64> {
    let channel = rig.discord.channel(rig.guild);
    let moderator = rig.discord.user("moderator");
    rig.discord.make_moderator(moderator);
    rig.ask(rig.discord.slash(moderator, channel, "mod vote", json!({"level": 1}))).await?;
    rig.discord.post_after(channel, 0).await;
    Ok(channel)
}

/// No voter waits for another's answer.
async fn vote(rig: &Rig, channel: u64, voters: usize) -> Result<Duration> {
    let started = Instant::now();
    let mut tick = interval(BETWEEN_VOTES);
    let mut sent: Vec<Interaction> = Vec::new();
    for (index, choice) in CHOICES.iter().cycle().take(voters).enumerate() {
        tick.tick().await;
        let voter = rig.discord.user(&format!("voter{index}"));
        let vote = rig.discord.slash(voter, channel, "move", json!({"move": choice}));
        vote.send();
        sent.push(vote);
    }
    for vote in sent {
        let (answer, _) = rig.ask(vote).await?;
        ensure!(answer.content.contains("Your vote is for"), "{}", answer.content);
    }
    Ok(started.elapsed())
}

async fn play(rig: &Rig, mut table: Table, line: &[String], times: &mut Timings) -> Result<()> {
    for text in line {
        times.add(table.play(rig, text).await?);
        sleep(BETWEEN_MOVES).await;
    }
    table.resign(rig).await
}

/// Brings the deadline forward, and counts the channel's posts once the tally is among them.
async fn close_vote(rig: &Rig, channel: u64) -> Result<usize> {
    let closing = "UPDATE games SET deadline = app_now(), next_notice_at = app_now() WHERE origin = 'vote' AND ply = 0";
    sqlx::raw_sql(closing).execute(&rig.pool).await?;
    rig.discord.wait_for(channel, |post| post.content.contains("The votes were for")).await;
    Ok(rig.discord.messages(channel).len())
}
