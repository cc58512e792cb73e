//! `chaughts match`.

use std::io::{Write, stdout};

use chaughts_rules::{Color, Variant};
use clap::{Args, value_parser};

use crate::game::{self, Ending};
use crate::player::Player;
use crate::tally::Tally;

/// Play two computer players against each other, on both sides of each game.
#[derive(Args, Debug)]
pub struct MatchArgs {
    /// Whose results are shown: ms:N, nodes:N, level:N, material (a 3-ply search) or random
    #[arg(default_value = "ms:30")]
    player: Player,
    /// The other player, named in the same way
    #[arg(default_value = "material")]
    opponent: Player,
    /// Openings for each game; each is played twice, with the sides swapped
    #[arg(long, default_value_t = 25, value_parser = value_parser!(u32).range(1..=1_000_000))]
    openings: u32,
    /// Play only this game
    #[arg(long, value_parser = variant_named)]
    variant: Option<Variant>,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl MatchArgs {
    /// Plays the match and prints a Markdown table.
    pub fn run(&self) -> anyhow::Result<()> {
        let variants = self.variant.map_or(Variant::ALL.to_vec(), |variant| vec![variant]);
        let bar = game::progress_bar(2 * u64::from(self.openings) * variants.len() as u64);
        let mut table =
            String::from("| Game | As White (W-D-L) | As Black | Score (95% interval) |\n");
        table += "|---|---|---|---|\n";
        let mut overall = Results::default();
        for variant in variants {
            let mut results = Results::default();
            for opening in 0..self.openings {
                for side in Color::ALL {
                    let ending = self.play(variant, opening, side);
                    results.add(ending, side);
                    overall.add(ending, side);
                    bar.inc(1);
                }
            }
            table += &results.row(variant.name());
        }
        bar.finish_and_clear();
        Ok(write!(stdout(), "{table}{}", overall.row("All"))?)
    }

    fn play(&self, variant: Variant, opening: u32, side: Color) -> Ending {
        game::play(variant, game::rng_for(self.seed, variant, opening), |position, earlier, rng| {
            let mover = if position.turn() == side { self.player } else { self.opponent };
            mover.pick(position, earlier, rng)
        })
    }
}

#[derive(Default)]
struct Results {
    by_side: [Tally; 2],
    both: Tally,
}

impl Results {
    fn add(&mut self, ending: Ending, side: Color) {
        self.by_side[side as usize].add(ending, side);
        self.both.add(ending, side);
    }

    fn row(&self, name: &str) -> String {
        let [white, black] = self.by_side.map(|t| format!("{}-{}-{}", t.wins, t.draws, t.losses));
        format!("| {name} | {white} | {black} | {} |\n", self.both.score_text())
    }
}

fn variant_named(text: &str) -> Result<Variant, String> {
    Variant::named(text)
        .ok_or_else(|| format!("use one of {}", Variant::ALL.map(Variant::id).join(", ")))
}
