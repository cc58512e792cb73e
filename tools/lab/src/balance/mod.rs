//! `chaughts balance`.

mod chart;
mod entry;
mod journal;
mod table;

use std::fs;
use std::io::{Write, stdout};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chaughts_rules::{Color, Layout};
use clap::{Args, value_parser};
use entry::Entry;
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
    /// How often to play each game at each budget
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The budgets, in nodes a move
    #[arg(long, default_value = "500,2000", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    nodes: Vec<u64>,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games, if not the six; vs-checkers-24:a1:h1 leaves the pieces on a1 and h1 off
    #[arg(long, value_delimiter = ',')]
    variant: Vec<Entry>,
    /// Also play the fair army and the handicaps
    #[arg(long, conflicts_with = "variant")]
    every_layout: bool,
    /// How many games are played at once
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
}

/// One game at one budget, from White's point of view.
struct Row {
    entry: Entry,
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

    fn entries(&self) -> Vec<Entry> {
        if !self.variant.is_empty() {
            return self.variant.clone();
        }
        let layouts = Layout::all().filter(|layout| self.every_layout || layout.is_original());
        layouts.map(Entry::from).collect()
    }

    /// Taking the rows in turn keeps the estimate of the time left steady.
    fn fixtures(&self, number: u32) -> impl Iterator<Item = Fixture> {
        let seed = self.seed;
        self.entries().into_iter().flat_map(move |entry| {
            self.nodes.iter().map(move |&nodes| Fixture { seed, entry, nodes, number })
        })
    }

    /// Games are repeatable, so replaying a few shows whether the engine has changed since.
    fn check_same_engine(&self, journal: &Journal) -> anyhow::Result<()> {
        for fixture in self.fixtures(0) {
            let is_same = journal.get(fixture).is_none_or(|ending| ending == play(&fixture));
            ensure!(is_same, journal::OTHER_ENGINE);
        }
        Ok(())
    }

    fn complete(&self, journal: &mut Journal) -> anyhow::Result<Vec<Row>> {
        let all = (0..self.games).flat_map(|number| self.fixtures(number));
        let missing: Vec<_> = all.filter(|&fixture| journal.get(fixture).is_none()).collect();
        let bar = game::progress_bar(missing.len() as u64);
        game::share_out(self.threads, &missing, play, |&fixture, ending| {
            bar.inc(1);
            journal.add(fixture, ending).map(ControlFlow::Continue)
        })?;
        bar.finish_and_clear();

        let row = |first: Fixture| {
            let mut tally = Tally::default();
            let endings =
                (0..self.games).filter_map(|number| journal.get(Fixture { number, ..first }));
            endings.for_each(|ending| tally.add(ending, Color::White));
            Row { entry: first.entry, nodes: first.nodes, tally }
        };
        Ok(self.fixtures(0).map(row).collect())
    }
}

fn play(&Fixture { seed, entry, nodes, number }: &Fixture) -> Ending {
    game::play(entry.start, game::rng_for(seed, &entry.start, number), |position, earlier, rng| {
        Player::Nodes(nodes).pick(position, earlier, rng)
    })
}
