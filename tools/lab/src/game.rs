//! What every tool does: open a game at random, play it out, share out the games and show progress.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use chaughts_rules::{Color, Draw, Layout, Move, Outcome, Position, Win};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

/// Two random moves a side give thousands of openings, and seldom decide a game.
const OPENING_PLIES: usize = 4;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub winner: Option<Color>,
    pub cause: Cause,
    pub plies: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Checkmate,
    Stalemate,
    KingTaken,
    AllTaken,
    Repetition,
    NoProgress,
    Material,
}

impl Cause {
    pub const ALL: [Cause; 7] = [
        Cause::Checkmate,
        Cause::Stalemate,
        Cause::KingTaken,
        Cause::AllTaken,
        Cause::Repetition,
        Cause::NoProgress,
        Cause::Material,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Cause::Checkmate => "checkmate",
            Cause::Stalemate => "stalemate",
            Cause::KingTaken => "king taken",
            Cause::AllTaken => "all taken",
            Cause::Repetition => "repetition",
            Cause::NoProgress => "no progress",
            Cause::Material => "material",
        }
    }

    const fn of(outcome: Outcome) -> Cause {
        match outcome {
            Outcome::Won(_, Win::Checkmate) => Cause::Checkmate,
            Outcome::Won(_, Win::Stalemate) => Cause::Stalemate,
            Outcome::Won(_, Win::KingTaken) => Cause::KingTaken,
            Outcome::Won(_, Win::AllTaken) => Cause::AllTaken,
            Outcome::Drawn(Draw::Repetition) => Cause::Repetition,
            Outcome::Drawn(Draw::NoProgress) => Cause::NoProgress,
            Outcome::Drawn(Draw::BareKings) => Cause::Material,
        }
    }
}

/// A generator for one game of a run, which does not depend on the games played before it.
pub(crate) fn rng_for(seed: u64, start: &Position, number: u32) -> Rng {
    let run = Rng::with_seed(seed).u64(..);
    Rng::with_seed(run ^ (start.variant() as u64) << 32 ^ u64::from(number)).fork()
}

/// Plays a random opening, then asks `pick` for each move until the rules end the game.
/// It may also call the game a draw for want of progress, by picking none.
pub(crate) fn play(
    start: Position,
    rng: Rng,
    pick: impl FnMut(&Position, &[Position], &mut Rng) -> Option<Move>,
) -> Ending {
    play_on(start, OPENING_PLIES, rng, pick)
}

/// As [`play`], with an opening of any length.
pub(crate) fn play_on(
    mut position: Position,
    random_plies: usize,
    mut rng: Rng,
    mut pick: impl FnMut(&Position, &[Position], &mut Rng) -> Option<Move>,
) -> Ending {
    let mut earlier = Vec::new();
    loop {
        let plies = earlier.len() as u32;
        let recent = &earlier[earlier.len().saturating_sub(position.halfmoves() as usize)..];
        let played = match position.outcome(recent) {
            Some(outcome @ Outcome::Won(winner, _)) => {
                return Ending { winner: Some(winner), cause: Cause::of(outcome), plies };
            }
            Some(outcome) => return Ending { winner: None, cause: Cause::of(outcome), plies },
            None if earlier.len() < random_plies => rng.choice(position.legal_moves()),
            None => pick(&position, recent, &mut rng),
        };
        let Some(played) = played else {
            return Ending { winner: None, cause: Cause::NoProgress, plies };
        };
        earlier.push(position);
        position = position.after(played);
    }
}

/// Does the jobs on several threads, and hands over the results in order until `take` has enough.
pub(crate) fn share_out<J: Sync, R: Send>(
    threads: NonZero<usize>,
    jobs: &[J],
    work: impl Fn(&J) -> R + Sync,
    mut take: impl FnMut(&J, R) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.get() {
            let sender = sender.clone();
            let next = &next;
            let work = &work;
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if jobs.get(index).is_none_or(|job| sender.send((index, work(job))).is_err()) {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut early = HashMap::new();
        let mut due = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                if take(&jobs[due], result)?.is_break() {
                    return Ok(());
                }
                due += 1;
            }
        }
        Ok(())
    })
}

/// A bar on standard error, hidden unless that is a terminal.
pub(crate) fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games).with_style(style.expect("the template is valid"))
}

pub(crate) fn layout_named(text: &str) -> Result<Layout, String> {
    Layout::named(text).ok_or_else(|| format!("use one of {}", Layout::ids()))
}

/// The six games and the fair army.
pub(crate) fn without_handicaps() -> Vec<Layout> {
    Layout::all().filter(|layout| layout.odds_given_by().is_none()).collect()
}
