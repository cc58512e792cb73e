//! `chaughts-lab puzzles`.

mod solution;
mod themes;

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use chaughts_engine::{Limits, search};
use chaughts_rules::{Bitboard, Color, Layout, Move, Position};
use clap::{Args, value_parser};
use solution::{LONGEST, WINNING, likely_length, solution};

use crate::game;

/// For each game and side: how many forced wins and how many wins of material, by length.
const QUOTAS: [[usize; LONGEST]; 2] = [[16, 40, 40, 25], [40, 60, 50, 25]];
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
    /// Only puzzles of at least this many moves
    #[arg(long, default_value_t = 1)]
    shortest: usize,
    /// Only puzzles for a side that has chess pieces
    #[arg(long)]
    chess_side: bool,
    /// Picks the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Puzzle {
    layout: Layout,
    start: Position,
    line: Vec<Move>,
}

/// Its game, its side, whether it wins outright, and its length.
type Kind = (Layout, Color, bool, usize);

#[derive(Default)]
struct Set {
    puzzles: Vec<Puzzle>,
    counts: HashMap<Kind, usize>,
}

impl Set {
    fn has_room(&self, kind @ (_, _, is_win, length): Kind) -> bool {
        let quota = QUOTAS[usize::from(!is_win)].get(length - 1).copied().unwrap_or(0);
        self.counts.get(&kind).copied().unwrap_or(0) < quota
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        self.has_room(puzzle.kind()) && !self.puzzles.iter().any(|known| known.is_like(puzzle))
    }

    fn add(&mut self, puzzle: Puzzle) {
        *self.counts.entry(puzzle.kind()).or_default() += 1;
        self.puzzles.push(puzzle);
    }
}

impl PuzzlesArgs {
    /// Labels the set's themes afresh, plays the games, and prints how many puzzles each game then has.
    pub fn run(&self) -> anyhow::Result<()> {
        let opened = File::options().read(true).append(true).create(true).open(&self.out);
        let mut file = opened.with_context(|| format!("cannot use {}", self.out.display()))?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let mut set = Set::default();
        let mut labelled = String::new();
        for (row, number) in text.lines().zip(1..) {
            let (puzzle, difficulty) =
                Puzzle::read(row).with_context(|| format!("line {number} is damaged"))?;
            labelled += &puzzle.row(difficulty);
            set.add(puzzle);
        }
        std::fs::write(&self.out, labelled)?;

        let layouts =
            if self.variant.is_empty() { game::without_handicaps() } else { self.variant.clone() };
        for layout in layouts {
            let bar = game::progress_bar(self.games.into());
            for number in 0..self.games {
                for (start, wins_in) in self.chances(layout.start(), number) {
                    if let Some(puzzle) = self.mine(layout, start, wins_in, &set) {
                        file.write_all(
                            puzzle.row(themes::difficulty(&start, &puzzle.line)).as_bytes(),
                        )?;
                        set.add(puzzle);
                    }
                }
                bar.inc(1);
            }
            bar.finish_and_clear();
            let count = set.puzzles.iter().filter(|puzzle| puzzle.layout == layout).count();
            println!("{}: {count} puzzles", layout.name());
        }
        Ok(())
    }

    fn mine(
        &self,
        layout: Layout,
        start: Position,
        wins_in: Option<u32>,
        set: &Set,
    ) -> Option<Puzzle> {
        let (is_win, length) = match wins_in {
            Some(plies) => (true, plies.div_ceil(2) as usize),
            None => (false, likely_length(&start, PLAYING, self.shortest)?),
        };
        if length < self.shortest || !set.has_room((layout, start.turn(), is_win, length)) {
            return None;
        }
        let is_wanted = |puzzle: &Puzzle| puzzle.length() >= self.shortest && set.wants(puzzle);
        let solve = |nodes| {
            Some(Puzzle { layout, start, line: solution(&start, nodes, self.shortest)? })
                .filter(is_wanted)
        };
        let first = solve(self.nodes)?;
        solve(10 * self.nodes).filter(|checked| checked.line[0] == first.line[0])
    }

    /// The positions of one game in which a blunder has just been played, with any forced win's length.
    fn chances(&self, start: Position, number: u32) -> Vec<(Position, Option<u32>)> {
        let rng = game::rng_for(self.seed, &start, number);
        let mut chances = Vec::new();
        let mut expected = 0;
        game::play(start, rng, |position, earlier, rng| {
            if position.halfmoves() >= PATIENCE || position.board().occupied().len() < FEWEST_PIECES
            {
                return None;
            }
            let found = search(position, earlier, PLAYING)?;
            let points = found.score.points();
            let is_wanted = !self.chess_side || !position.army().is_draughts();
            if is_wanted && points >= WINNING && points - expected >= BLUNDER {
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
}

/// With its counts of moves at their start.
fn afresh(position: &Position) -> Option<Position> {
    let fen = position.to_string();
    Position::from_fen(position.variant(), fen.rsplitn(3, ' ').last()?).ok()
}

impl Puzzle {
    /// With its first rating.
    fn read(row: &str) -> Option<(Puzzle, u32)> {
        let [layout, fen, moves, _, difficulty] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let layout = Layout::named(layout)?;
        let start = Position::from_fen(layout.variant(), fen).ok()?;
        let line = start.read_line(moves).ok()?.iter().map(|route| route.to_move()).collect();
        Some((Puzzle { layout, start, line }, difficulty.parse().ok()?))
    }

    fn row(&self, difficulty: u32) -> String {
        let Puzzle { layout, start, line } = self;
        let written = start.write_line(line).join(" ");
        let themes = themes::themes(start, line).join(" ");
        format!("{}\t{start}\t{written}\t{themes}\t{difficulty}\n", layout.id())
    }

    fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    fn kind(&self) -> Kind {
        let end = self.line.iter().fold(self.start, |position, &played| position.after(played));
        (self.layout, self.start.turn(), !end.has_move(Bitboard::ALL), self.length())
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
