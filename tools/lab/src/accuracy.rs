//! `chaughts-lab accuracy`.

use std::num::NonZero;
use std::ops::ControlFlow;

use chaughts_engine::{Grade, Level, Slip, choose, critique, grade};
use chaughts_rules::{Color, Layout};
use clap::{Args, value_parser};

use crate::game;

/// Longer games are reviewed only this far.
const MOST_PLIES: usize = 100;

/// Review games of each level against itself, to see that accuracy rises with the level.
#[derive(Args, Debug)]
pub struct AccuracyArgs {
    /// How many games each level plays, of each of the six games and the fair army in turn
    #[arg(long, default_value_t = 14, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many games to play at once
    #[arg(long, default_value = "2")]
    threads: NonZero<usize>,
}

impl AccuracyArgs {
    /// Prints each level's mean accuracy, and its slips in a game.
    pub fn run(&self) -> anyhow::Result<()> {
        let jobs: Vec<(Layout, u32)> =
            game::without_handicaps().into_iter().cycle().zip(0..self.games).collect();
        println!("level\taccuracy\tinaccuracies\tmistakes\tblunders");
        for level in Level::ALL {
            let mut grades = Vec::new();
            let review = |&(layout, number): &_| review(layout, level, number);
            game::share_out(self.threads, &jobs, review, |_, both| {
                grades.extend(both);
                Ok(ControlFlow::Continue(()))
            })?;
            let accuracies: Vec<f32> =
                grades.iter().filter_map(|it| it.accuracy).map(f32::from).collect();
            print!(
                "{}\t{:.1}",
                level.number(),
                accuracies.iter().sum::<f32>() / accuracies.len() as f32
            );
            for kind in Slip::ALL {
                let slips: usize = grades.iter().map(|it| it.count(kind)).sum();
                print!("\t{:.1}", slips as f32 / grades.len() as f32);
            }
            println!();
        }
        Ok(())
    }
}

fn review(layout: Layout, level: Level, number: u32) -> [Grade; 2] {
    let start = layout.start();
    let mut moves = Vec::new();
    game::play_on(start, 0, game::rng_for(1, &start, number), |position, earlier, rng| {
        let played =
            choose(position, earlier, level, rng.u64(..)).filter(|_| moves.len() < MOST_PLIES)?;
        moves.push(played);
        Some(played)
    });
    let advantage = critique(&start, &moves, None).advantage;
    Color::ALL.map(|side| grade(&start, &moves, &advantage, side))
}
