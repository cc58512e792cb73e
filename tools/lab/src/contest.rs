//! `chaughts match`.

use std::io::{Write, stdout};
use std::num::NonZero;
use std::ops::ControlFlow;

use chaughts_rules::{Color, Layout, Variant};
use clap::{Args, value_parser};

use crate::game::{self, Ending};
use crate::player::{Entrant, Seat};
use crate::sequential::Sequential;
use crate::tally::Tally;

/// Play two computer players against each other, on both sides of each game.
#[derive(Args, Debug)]
pub struct MatchArgs {
    /// Whose results are shown: ms:N, nodes:N, level:N, material (a 3-ply search) or random.
    /// Add @PROGRAM for another build of the engine, from scripts/build-rival
    #[arg(default_value = "ms:30")]
    player: Entrant,
    /// The other player, named in the same way
    #[arg(default_value = "material")]
    opponent: Entrant,
    /// Openings for each game; each is played twice, with the sides swapped
    #[arg(long, default_value_t = 25, value_parser = value_parser!(u32).range(1..=1_000_000))]
    openings: u32,
    /// Play only these games
    #[arg(long, value_parser = game::layout_named, value_delimiter = ',')]
    variant: Vec<Layout>,
    /// Stop once it is clear whether the player is stronger by this many Elo points, or no stronger
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u32).range(1..=400))]
    sprt: Option<u32>,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
}

impl MatchArgs {
    /// Plays the match and prints a Markdown table.
    pub fn run(&self) -> anyhow::Result<()> {
        let six = Variant::ALL.map(Layout::from);
        let layouts = if self.variant.is_empty() { &six } else { &self.variant[..] };
        let in_turn = |opening| (0..layouts.len()).map(move |game| (game, opening));
        let pairs: Vec<_> = (0..self.openings).flat_map(in_turn).collect();
        let seats = [&self.player, &self.opponent].map(Seat::new);
        let bar = game::progress_bar(2 * pairs.len() as u64);
        let mut results: Vec<_> = layouts.iter().map(|_| Results::default()).collect();
        let mut overall = Results::default();
        let mut test = self.sprt.map(|gain| Sequential::new(gain.into()));

        let play = |&(game, opening): &(usize, u32)| {
            Color::ALL.map(|side| self.play(&seats, layouts[game], opening, side))
        };
        game::share_out(self.threads, &pairs, play, |&(game, _), endings| {
            let mut half_points = 0;
            for (side, ending) in Color::ALL.into_iter().zip(endings) {
                let ending = ending?;
                results[game].add(ending, side);
                overall.add(ending, side);
                half_points += ending.winner.map_or(1, |winner| 2 * usize::from(winner == side));
                bar.inc(1);
            }
            let Some(test) = &mut test else { return Ok(ControlFlow::Continue(())) };
            test.add(half_points);
            Ok(if test.is_stronger().is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        bar.finish_and_clear();

        let mut table =
            String::from("| Game | As White (W-D-L) | As Black | Score (95% interval) |\n");
        table += "|---|---|---|---|\n";
        for (layout, results) in layouts.iter().zip(&results) {
            table += &results.row(layout.name());
        }
        table += &overall.row("All");
        table.extend(test.map(|test| format!("\n{test}\n")));
        Ok(write!(stdout(), "{table}")?)
    }

    fn play(
        &self,
        seats: &[Seat; 2],
        layout: Layout,
        opening: u32,
        side: Color,
    ) -> anyhow::Result<Ending> {
        let start = layout.start();
        let mut failure = None;
        let rng = game::rng_for(self.seed, &start, opening);
        let ending = game::play(start, rng, |position, earlier, rng| {
            let picked = seats[usize::from(position.turn() != side)].pick(position, earlier, rng);
            picked.map_err(|error| failure = Some(error)).ok()?
        });
        failure.map_or(Ok(ending), Err)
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
