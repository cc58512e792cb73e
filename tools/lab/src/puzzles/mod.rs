//! `chaughts-lab puzzles`.

mod solution;
mod themes;

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use chaughts_engine::{Limits, search};
use chaughts_rules::{Bitboard, Color, Layout, Move, Position, Variant};
use clap::{Args, value_parser};
use solution::{LONGEST, WINNING, solution};

use crate::game;

/// For each game and side: how many forced wins and how many wins of material, by length.
const QUOTAS: [[usize; LONGEST]; 2] = [[8, 16, 14, 8], [15, 22, 14, 8]];
const PLAYING: Limits = Limits::nodes(600);
/// The share of moves, in percent, that the side in front and the other side play at random.
/// That keeps games close, in which one good move matters.
const CARELESS_IN_FRONT: u8 = 70;
const CARELESS_BEHIND: u8 = 10;
/// A position is looked at if the last move gave away this many points.
const BLUNDER: i32 = 150;
/// A game is given up after this many half-moves without progress.
const PATIENCE: u32 = 16;
/// Fewer pieces are in the solved endings.
const FEWEST_PIECES: usize = 6;

/// Mine puzzles from engine games, and add them to the end of the set.
///
/// A puzzle's number is its line, so no line is ever moved or removed.
#[derive(Args, Debug)]
pub struct PuzzlesArgs {
    /// The set, which the bot's next build compiles in
    #[arg(long, default_value = "club/puzzles.tsv")]
    out: PathBuf,
    /// Only these games
    #[arg(long, value_parser = game::layout_named, value_delimiter = ',')]
    variant: Vec<Layout>,
    /// How often to play each
    #[arg(long, default_value_t = 1_000)]
    games: u32,
    /// Nodes for judging each move; a find is checked with ten times as many
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(1..=1_000_000))]
    nodes: u64,
    /// Picks the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Puzzle {
    start: Position,
    line: Vec<Move>,
}

impl PuzzlesArgs {
    /// Plays the games, and prints how many puzzles each of the six then has.
    pub fn run(&self) -> anyhow::Result<()> {
        let opened = File::options().read(true).append(true).create(true).open(&self.out);
        let mut file = opened.with_context(|| format!("cannot use {}", self.out.display()))?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let read =
            |(row, number)| Puzzle::read(row).with_context(|| format!("line {number} is damaged"));
        let mut set: Vec<Puzzle> = text.lines().zip(1..).map(read).collect::<Result<_, _>>()?;

        let six = Variant::ALL.map(Layout::from);
        for layout in if self.variant.is_empty() { &six } else { &self.variant[..] } {
            let bar = game::progress_bar(self.games.into());
            for number in 0..self.games {
                for (start, wins_in) in chances(layout.start(), self.seed, number) {
                    if let Some(puzzle) = self.mine(start, wins_in, &set) {
                        file.write_all(puzzle.row().as_bytes())?;
                        set.push(puzzle);
                    }
                }
                bar.inc(1);
            }
            bar.finish_and_clear();
            let count =
                set.iter().filter(|puzzle| puzzle.start.variant() == layout.variant()).count();
            println!("{}: {count} puzzles", layout.variant().name());
        }
        Ok(())
    }

    fn mine(&self, start: Position, wins_in: Option<u32>, set: &[Puzzle]) -> Option<Puzzle> {
        let has_room = |is_win: bool, length: usize| {
            let kind = (start.variant(), start.turn(), is_win, length);
            let quota = QUOTAS[usize::from(!is_win)].get(length - 1).copied().unwrap_or(0);
            set.iter().filter(|known| known.kind() == kind).count() < quota
        };
        if wins_in.is_some_and(|plies| !has_room(true, plies.div_ceil(2) as usize)) {
            return None;
        }
        let is_wanted = |puzzle: &Puzzle| {
            let (_, _, is_win, length) = puzzle.kind();
            has_room(is_win, length) && !set.iter().any(|known| known.is_like(puzzle))
        };
        let solve =
            |nodes| Some(Puzzle { start, line: solution(&start, nodes)? }).filter(is_wanted);
        let first = solve(self.nodes)?;
        solve(10 * self.nodes).filter(|checked| checked.line[0] == first.line[0])
    }
}

/// The positions of one game in which a blunder has just been played, with any forced win's length.
fn chances(start: Position, seed: u64, number: u32) -> Vec<(Position, Option<u32>)> {
    let rng = game::rng_for(seed, &start, number);
    let mut chances = Vec::new();
    let mut expected = 0;
    game::play(start, rng, |position, earlier, rng| {
        if position.halfmoves() >= PATIENCE || position.board().occupied().len() < FEWEST_PIECES {
            return None;
        }
        let found = search(position, earlier, PLAYING)?;
        let points = found.score.points();
        if points >= WINNING && points - expected >= BLUNDER {
            chances.extend(afresh(position).map(|start| (start, found.score.wins_in())));
        }
        expected = -points;
        let carelessness = if points > 0 { CARELESS_IN_FRONT } else { CARELESS_BEHIND };
        let is_careless = found.score.wins_in().is_some() || rng.u8(..100) < carelessness;
        if is_careless {
            rng.choice(position.find_moves(Bitboard::ALL, 256, |_| true))
        } else {
            Some(found.best)
        }
    });
    chances
}

/// With its counts of moves at their start.
fn afresh(position: &Position) -> Option<Position> {
    let fen = position.to_string();
    Position::from_fen(position.variant(), fen.rsplitn(3, ' ').last()?).ok()
}

impl Puzzle {
    fn read(row: &str) -> Option<Puzzle> {
        let [variant, fen, moves, _, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = Position::from_fen(Variant::named(variant)?, fen).ok()?;
        let line = start.read_line(moves).ok()?.iter().map(|route| route.to_move()).collect();
        Some(Puzzle { start, line })
    }

    fn row(&self) -> String {
        let Puzzle { start, line } = self;
        let written = start.write_line(line);
        let (themes, difficulty) =
            (themes::themes(start, line).join(" "), themes::difficulty(start, line));
        format!(
            "{}\t{start}\t{}\t{themes}\t{difficulty}\n",
            start.variant().id(),
            written.join(" ")
        )
    }

    /// Its game, its side, whether it wins outright, and its length.
    fn kind(&self) -> (Variant, Color, bool, usize) {
        let end = self.line.iter().fold(self.start, |position, &played| position.after(played));
        (
            self.start.variant(),
            self.start.turn(),
            !end.has_move(Bitboard::ALL),
            self.line.len().div_ceil(2),
        )
    }

    /// It has the same moves for the solver, or differs on no more squares than half its pieces fill.
    fn is_like(&self, other: &Puzzle) -> bool {
        let one = self.start.board();
        let two = other.start.board();
        let differs = |&at: &_| one.piece_at(at) != two.piece_at(at);
        self.line.iter().step_by(2).eq(other.line.iter().step_by(2))
            || Bitboard::ALL.into_iter().filter(differs).count()
                <= (one.occupied().len() / 2).max(FEWEST_PIECES)
    }
}
