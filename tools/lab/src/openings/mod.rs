//! `chaughts-lab openings`.

mod tree;

use std::fmt::Write;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use chaughts_engine::{Limits, glance};
use chaughts_rules::{Color, Layout, Move, Position};
use clap::{Args, value_parser};
use tree::Node;

use crate::game;

/// Each move of a game gets a number of nodes from this range, so that no two games are alike.
const PLAYING: std::ops::Range<u64> = 300..700;

/// Work out the opening book, and print the traps that were found on the way.
///
/// The same options give the same book on every machine.
#[derive(Args, Debug)]
pub struct OpeningsArgs {
    /// The book, which is replaced, and which the next build compiles in
    #[arg(long, default_value = "engine/book.tsv")]
    out: PathBuf,
    /// Only these games
    #[arg(long, value_parser = game::layout_named, value_delimiter = ',')]
    variant: Vec<Layout>,
    /// Nodes for judging each move; a first move gets ten times as many
    #[arg(long, default_value_t = 40_000, value_parser = value_parser!(u64).range(16..=100_000_000))]
    nodes: u64,
    /// How many games to play from the end of each line
    #[arg(long, default_value_t = 4)]
    games: u32,
    /// How many of the games to work on at once
    #[arg(long, default_value = "2")]
    threads: NonZero<usize>,
}

impl OpeningsArgs {
    /// Writes the book once all of it is worked out.
    pub fn run(&self) -> anyhow::Result<()> {
        let layouts =
            if self.variant.is_empty() { game::without_handicaps() } else { self.variant.clone() };
        let mut book = String::new();
        let work = |layout: &Layout| {
            let mut tree = tree::grow(layout.start(), self.nodes);
            play_games(&mut tree, self.games);
            tree
        };
        game::share_out(self.threads, &layouts, work, |layout, tree| {
            println!("{}: {} positions", layout.name(), tree.len());
            for node in &tree {
                book += &row(*layout, node)?;
                if let Some((line, loss)) = &node.trap {
                    let before = layout.start().write_line(&node.path).join(" ");
                    println!(
                        "  after {before}, {loss} points are lost by {}",
                        node.position.write_line(line).join(" ")
                    );
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        std::fs::write(&self.out, book)
            .with_context(|| format!("cannot write {}", self.out.display()))
    }
}

/// Plays on from the end of each line. A game counts for every move of its line.
fn play_games(tree: &mut [Node], games: u32) {
    let mut lines = Vec::new();
    for node in &*tree {
        lines.extend(node.moves.iter().map(|branch| [&node.path[..], &[branch.played]].concat()));
    }
    lines.retain(|line: &Vec<Move>| tree.iter().all(|node| node.path != *line));
    let start = tree[0].position;
    for (line, index) in lines.iter().zip(0..) {
        let end = line.iter().fold(start, |position, &played| position.after(played));
        for number in 0..games {
            let result = play(end, index * games + number);
            for node in tree.iter_mut().filter(|node| line.starts_with(&node.path)) {
                let next = line.get(node.path.len());
                for branch in node.moves.iter_mut().filter(|branch| Some(&branch.played) == next) {
                    branch.results[result] += 1;
                }
            }
        }
    }
}

/// Returns the result's place among White's wins, the draws and Black's wins.
fn play(start: Position, number: u32) -> usize {
    let ending =
        game::play_on(start, 0, game::rng_for(1, &start, number), |position, earlier, rng| {
            glance(position, earlier, Limits::nodes(rng.u64(PLAYING))).map(|found| found.best)
        });
    match ending.winner {
        Some(Color::White) => 0,
        None => 1,
        Some(Color::Black) => 2,
    }
}

fn row(layout: Layout, node: &Node) -> anyhow::Result<String> {
    let mut row = format!("{}\t{}", layout.id(), layout.start().write_line(&node.path).join(" "));
    for branch in &node.moves {
        let [white, drawn, black] = branch.results;
        write!(
            row,
            "\t{} {} {white} {drawn} {black}",
            node.position.route(branch.played),
            branch.points
        )?;
    }
    Ok(row + "\n")
}
