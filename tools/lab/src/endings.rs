//! `chaughts-lab endings`.

use std::io::{Write, stdout};

use anyhow::ensure;
use chaughts_engine::endings::{Ending, Solver, Verdict};
use chaughts_rules::{Bitboard, Color, Layout, Position, Square};
use clap::Args;
use fastrand::Rng;

use crate::game;

/// How far the forward search looks.
const FORWARD_PLIES: u8 = 3;

/// Solve a game's endings of up to four pieces, and check them against a forward search.
#[derive(Args, Debug)]
pub struct EndingsArgs {
    /// The game
    #[arg(long, default_value = "chaughts", value_parser = game::layout_named)]
    variant: Layout,
    /// Only these endings, such as KRN-K; C is a crowned piece
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// How many random positions of each ending are checked
    #[arg(long, default_value_t = 2_000)]
    checks: usize,
}

#[derive(Default)]
struct Census {
    positions: u64,
    wins: u64,
    longest: Option<(u8, Position)>,
}

impl EndingsArgs {
    /// Prints a Markdown table, and fails if a check does.
    pub fn run(&self) -> anyhow::Result<()> {
        let mut endings = Ending::all(self.variant.variant());
        let names: Vec<_> = endings.iter().map(Ending::to_string).collect();
        let wanted: Vec<_> = self.only.iter().map(|name| name.trim().to_uppercase()).collect();
        ensure!(
            wanted.iter().all(|name| names.contains(name)),
            "--only takes {}",
            names.join(", ")
        );
        endings.retain(|ending| wanted.is_empty() || wanted.contains(&ending.to_string()));

        let mut out = stdout();
        writeln!(
            out,
            "| Ending | White wins | Longest | Black wins | Longest | The longest of all |"
        )?;
        writeln!(out, "|---|--:|--:|--:|--:|---|")?;
        for ending in endings {
            let mut solver = Solver::default();
            self.check(&ending, &mut solver)?;
            let sides = Color::ALL.map(|turn| census(&ending, turn, &mut solver));
            let longest = sides.iter().filter_map(|side| side.longest).max_by_key(|win| win.0);
            let fen = longest.map_or(String::new(), |(_, position)| format!("`{position}`"));
            let [white, black] = sides.map(|side| side.cells());
            writeln!(out, "| {ending} | {white} | {black} | {fen} |")?;
        }
        Ok(())
    }

    fn check(&self, ending: &Ending, solver: &mut Solver) -> anyhow::Result<()> {
        let mut rng = Rng::with_seed(1);
        let all = all_squares();
        let random = std::iter::repeat_with(|| {
            let squares: Vec<_> = ending.pieces().iter().map(|_| all[rng.usize(..64)]).collect();
            ending.position(Color::ALL[rng.usize(..2)], &squares)
        });
        for mut position in random.flatten().take(self.checks) {
            // Following the best line reaches the short wins, which random positions seldom are.
            loop {
                let verdict = solver.verdict(&position);
                let moves = position.legal_moves().into_iter().map(|played| position.after(played));
                let best = moves.max_by_key(|next| solver.verdict(next).map(Verdict::before));
                let by_moves = best.map_or(Some(Verdict::Loses(0)), |next| {
                    solver.verdict(&next).map(Verdict::before)
                });
                ensure!(
                    verdict == by_moves,
                    "{position} is {verdict:?}, but its best move is {by_moves:?}"
                );
                let near = match verdict {
                    Some(
                        near @ (Verdict::Wins(..=FORWARD_PLIES) | Verdict::Loses(..=FORWARD_PLIES)),
                    ) => near,
                    _ => Verdict::Drawn,
                };
                if near != Verdict::Drawn || position.halfmoves() == 0 {
                    let seen = forward(&position, FORWARD_PLIES);
                    ensure!(
                        seen == near,
                        "{position} is {verdict:?}, but the search finds {seen:?}"
                    );
                }
                match best.filter(|_| verdict != Some(Verdict::Drawn)) {
                    Some(next) => position = next,
                    None => break,
                }
            }
        }
        Ok(())
    }
}

/// Tries every line with the rules alone. Whatever it cannot see to the end is drawn.
fn forward(position: &Position, plies: u8) -> Verdict {
    if !position.has_move(Bitboard::ALL) {
        return Verdict::Loses(0);
    }
    if plies == 0 {
        return Verdict::Drawn;
    }
    let moves = position.legal_moves().into_iter();
    let verdicts = moves.map(|played| forward(&position.after(played), plies - 1).before());
    verdicts.max().unwrap_or(Verdict::Drawn)
}

fn all_squares() -> Vec<Square> {
    Bitboard::ALL.into_iter().collect()
}

/// Mirror images are alike, so the first piece keeps to a1, d1, d4, and counts half on the diagonal.
fn census(ending: &Ending, turn: Color, solver: &mut Solver) -> Census {
    let all = all_squares();
    let count = ending.pieces().len();
    let mut census = Census::default();
    for &first in all.iter().filter(|at| at.rank() <= at.file() && at.file() < 4) {
        let weight = if first.rank() == first.file() { 1 } else { 2 };
        for others in 0..1usize << (6 * (count - 1)) {
            let squares = [first, all[others & 63], all[others >> 6 & 63], all[others >> 12]];
            let Some(position) = ending.position(turn, &squares[..count]) else { continue };
            census.positions += weight;
            if let Some(Verdict::Wins(plies)) = solver.verdict(&position) {
                census.wins += weight;
                if census.longest.is_none_or(|(most, _)| plies > most) {
                    census.longest = Some((plies, position));
                }
            }
        }
    }
    census
}

impl Census {
    fn cells(&self) -> String {
        let share = 100.0 * self.wins as f64 / self.positions as f64;
        self.longest.map_or("never | ".into(), |(plies, _)| format!("{share:.2}% | {plies}"))
    }
}
