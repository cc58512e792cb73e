//! Tuning by self-play: play games, fit the weights to how they went, and play again with those.

pub(crate) mod fit;

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use chaughts_engine::Limits;
use chaughts_engine::tuning::{Pairing, Weights, search_with};
use chaughts_rules::{Color, Position, Variant};
use clap::{Args, value_parser};
use fit::Sample;

use crate::{game, material};

/// How many moves in 100 are random. They bring in lopsided positions, and wins for the underdog.
const RANDOM_MOVES: u8 = 5;
/// How much of a position's target comes from the next position's, as in TD(λ).
const LAMBDA: f32 = 0.93;
/// A game counts as drawn after this many half-moves without progress.
const PATIENCE: u32 = 40;
/// A fit uses the games of this many rounds. Older ones reflect weaker weights.
const ROUNDS_KEPT: usize = 3;

/// Fit the engine's weights to self-play games, starting from plain material values.
#[derive(Args, Debug)]
pub struct TuneArgs {
    /// The folder for the weights files, which the engine's next build compiles in
    #[arg(long, default_value = "engine/weights")]
    out: PathBuf,
    /// How many times to play and fit
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// Games in each round, for each pair of armies
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// Picks the openings and the random moves
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

impl TuneArgs {
    /// Tunes each pair of armies and writes its file.
    pub fn run(&self) -> anyhow::Result<()> {
        let unwritable = || format!("cannot write to {}; choose another --out", self.out.display());
        fs::create_dir_all(&self.out).with_context(unwritable)?;
        let games = u64::from(self.rounds * self.games);
        let bar = game::progress_bar(games * Pairing::ALL.len() as u64);
        for pairing in Pairing::ALL {
            let weights = self.tune(pairing, || bar.inc(1));
            let path = self.out.join(pairing.name()).with_extension("txt");
            fs::write(&path, weights.to_string()).with_context(unwritable)?;
            bar.suspend(|| println!("Wrote {}", path.display()));
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn tune(&self, pairing: Pairing, on_game: impl Fn()) -> Weights {
        let is_equal = pairing == Pairing::of(Variant::Chaughts);
        // Equal armies use White's weights alone.
        let prior = Weights::material(|color, role| {
            let army = variants(pairing).next().map(|variant| variant.army(color));
            let is_used = army.is_some_and(|army| army.is_draughts() == role.is_draughtsman());
            if is_used && !(is_equal && color == Color::Black) { material::value(role) } else { 0 }
        });
        let mut schedule = variants(pairing).cycle().zip(0..);
        let mut weights = prior.clone();
        let mut rounds = Vec::new();
        for _ in 0..self.rounds {
            let games = schedule.by_ref().take(self.games as usize).inspect(|_| on_game());
            let round = games.flat_map(|(variant, number)| self.samples(&weights, variant, number));
            rounds.insert(0, round.collect::<Vec<_>>());
            rounds.truncate(ROUNDS_KEPT);
            let samples = rounds.iter().flatten().collect();
            weights = fit::fit(&prior, samples, rounds.len() as u32 * self.games);
        }
        weights
    }

    /// The quiet positions of one game, each with the score that the rest of the game points to.
    fn samples(&self, weights: &Weights, variant: Variant, number: u32) -> Vec<Sample> {
        let mut turns = Vec::new();
        let start = Position::start(variant);
        let ending = game::play(
            start,
            game::rng_for(self.seed, &start, number),
            |position, earlier, rng| {
                if position.halfmoves() >= PATIENCE {
                    return None;
                }
                let found = search_with(weights, position, earlier, Limits::nodes(self.nodes))?;
                let is_random = rng.u8(..100) < RANDOM_MOVES;
                turns.push((*position, found, is_random));
                if is_random { rng.choice(position.legal_moves()) } else { Some(found.best) }
            },
        );

        let mut target = ending.winner.map_or(0.5, |winner| f32::from(winner == Color::White));
        let mut samples = Vec::new();
        for (position, found, is_random) in turns.into_iter().rev() {
            let sign = if position.turn() == Color::White { 1 } else { -1 };
            let opinion = fit::expected((sign * found.score.points()) as f32);
            // What follows a random move says nothing about the position before it.
            target = if is_random { opinion } else { opinion + LAMBDA * (target - opinion) };
            if !found.best.is_capture()
                && !position.is_check()
                && position.halfmoves() < PATIENCE / 2
            {
                samples.push(Sample { coefficients: Weights::coefficients(&position), target });
            }
        }
        samples
    }
}

fn variants(pairing: Pairing) -> impl Iterator<Item = Variant> + Clone {
    Variant::ALL.into_iter().filter(move |&variant| Pairing::of(variant) == pairing)
}
