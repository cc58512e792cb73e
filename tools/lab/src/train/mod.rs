//! Training the networks by self-play: play games, fit a network to them, and play again with it.

mod fit;
mod samples;

use std::fs::{self, File};
use std::io::Write;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use chaughts_engine::Limits;
use chaughts_engine::tuning::{Network, Pairing};
use chaughts_rules::{Layout, Variant};
use clap::{Args, value_parser};
use samples::Sample;

use crate::game;

/// Train one pair of armies' network by self-play.
///
/// Stop it at any time: it goes on from the network and the positions that it finds.
#[derive(Args, Debug)]
pub struct TrainArgs {
    /// Any game of the pair of armies
    #[arg(value_parser = game::layout_named)]
    variant: Layout,
    /// The folder of the network, which the engine's next build compiles in
    #[arg(long, default_value = "engine/networks")]
    out: PathBuf,
    /// The folder for the positions of the games played
    #[arg(long, default_value = "target/training")]
    work: PathBuf,
    /// How many times to play and fit
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000))]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(0..=1_000_000))]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// A fit uses this many of the newest positions
    #[arg(long, default_value_t = 3_000_000)]
    positions: usize,
    /// How often a fit goes through them
    #[arg(long, default_value_t = 3)]
    passes: usize,
    /// How many games are played at once
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
}

impl TrainArgs {
    /// Plays and fits, and writes the network after each round.
    pub fn run(&self) -> anyhow::Result<()> {
        let pairing = Pairing::of(self.variant.variant());
        let [network_path, samples_path] = [(&self.out, "bin"), (&self.work, "positions")]
            .map(|(folder, ending)| folder.join(pairing.name()).with_extension(ending));
        for folder in [&self.out, &self.work] {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot use {}", folder.display()))?;
        }
        let mut file = File::options().append(true).create(true).open(&samples_path)?;
        let mut samples = Sample::read_all(&fs::read(&samples_path)?);
        // A kill can leave half a position at the end.
        file.set_len((samples.len() * Sample::BYTES) as u64)?;
        let mut bytes = fs::read(&network_path).ok();

        let numbers: Vec<u32> = (0..self.games).collect();
        for _ in 0..self.rounds {
            let network = bytes.as_deref().map(Network::from_bytes);
            let network = network.map(|read| read.context("the network is damaged")).transpose()?;
            let seed = samples.len() as u64;
            let limits = Limits::nodes(self.nodes);
            let bar = game::progress_bar(self.games.into());
            let play =
                |&number: &u32| samples::play(pairing, network.as_ref(), limits, seed, number);
            game::share_out(self.threads, &numbers, play, |_, new| {
                file.write_all(&new.iter().flat_map(Sample::bytes).collect::<Vec<_>>())?;
                samples.extend(new);
                bar.inc(1);
                Ok(ControlFlow::Continue(()))
            })?;
            bar.finish_and_clear();

            let newest = &samples[samples.len().saturating_sub(self.positions)..];
            let is_mirrored = pairing == Pairing::of(Variant::Chaughts);
            let (fitted, error) = fit::fit(bytes.as_deref(), newest, self.passes, is_mirrored);
            fs::write(&network_path, &fitted)?;
            bytes = Some(fitted);
            println!("{}: {} positions, error {error:.4}", network_path.display(), samples.len());
        }
        Ok(())
    }
}
