//! `chaughts balance`.

mod chart;
mod journal;
mod table;

use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chaughts_engine::Limits;
use chaughts_rules::{Color, Variant};
use clap::{Args, value_parser};
use journal::{Fixture, Journal};

use crate::game::{self, Ending};
use crate::player::Player;
use crate::tally::Tally;

/// Find which side each game favours, by playing the engine against itself.
///
/// Stop it at any time: the same command goes on where it left off.
#[derive(Args, Debug)]
pub struct BalanceArgs {
    /// The folder for games.csv, table.md and chart.svg
    #[arg(long, default_value = "balance")]
    out: PathBuf,
    /// How often to play each of the six games at each budget
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The budgets, in nodes a move
    #[arg(long, default_value = "500,2000", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    nodes: Vec<u64>,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// One game at one budget, from White's point of view.
struct Row {
    variant: Variant,
    nodes: u64,
    tally: Tally,
}

impl BalanceArgs {
    /// Plays the games that are missing, writes the table and the chart, and prints the table.
    pub fn run(&self) -> anyhow::Result<()> {
        let unusable = || format!("cannot use {}; choose another --out", self.out.display());
        fs::create_dir_all(&self.out).with_context(unusable)?;
        let mut journal = Journal::open(&self.out.join("games.csv")).with_context(unusable)?;
        self.check_same_engine(&journal).with_context(unusable)?;
        let rows = self.complete(&mut journal).with_context(unusable)?;
        let table = table::markdown(&rows);
        fs::write(self.out.join("table.md"), &table).with_context(unusable)?;
        fs::write(self.out.join("chart.svg"), chart::svg(&rows)).with_context(unusable)?;
        Ok(write!(stdout(), "{table}")?)
    }

    fn fixture(&self, variant: Variant, nodes: u64, number: u32) -> Fixture {
        Fixture { seed: self.seed, variant, nodes, number }
    }

    /// Games are repeatable, so replaying a few shows whether the engine has changed since.
    fn check_same_engine(&self, journal: &Journal) -> anyhow::Result<()> {
        let firsts = |&nodes| Variant::ALL.map(|variant| self.fixture(variant, nodes, 0));
        for fixture in self.nodes.iter().flat_map(firsts) {
            let is_same = journal.get(fixture).is_none_or(|ending| ending == play(fixture));
            ensure!(is_same, "its games were played by another version of the engine");
        }
        Ok(())
    }

    fn complete(&self, journal: &mut Journal) -> anyhow::Result<Vec<Row>> {
        let row = |variant| {
            self.nodes.iter().map(move |&nodes| Row { variant, nodes, tally: Tally::default() })
        };
        let mut rows: Vec<_> = Variant::ALL.into_iter().flat_map(row).collect();
        let bar = game::progress_bar(u64::from(self.games) * rows.len() as u64);
        // Taking the rows in turn keeps the estimate of the time left steady.
        for number in 0..self.games {
            for row in &mut rows {
                let fixture = self.fixture(row.variant, row.nodes, number);
                let known = journal.get(fixture);
                let ending = known.unwrap_or_else(|| play(fixture));
                row.tally.add(ending, Color::White);
                bar.inc(1);
                match known {
                    Some(_) => bar.reset_eta(),
                    None => journal.add(fixture, ending)?,
                }
            }
        }
        bar.finish_and_clear();
        Ok(rows)
    }
}

fn play(Fixture { seed, variant, nodes, number }: Fixture) -> Ending {
    let engine = Player::Engine(Limits::nodes(nodes));
    game::play(variant, game::rng_for(seed, variant, number), |position, earlier, rng| {
        engine.pick(position, earlier, rng)
    })
}
