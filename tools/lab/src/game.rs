//! What every tool does: open a game at random, play it out and show progress.

use chaughts_rules::{Color, Move, Outcome, Position, Variant};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

/// Two random moves a side give thousands of openings, and seldom decide a game.
const OPENING_PLIES: usize = 4;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub winner: Option<Color>,
    pub plies: u32,
}

/// A generator for one game of a run, which does not depend on the games played before it.
pub(crate) fn rng_for(seed: u64, variant: Variant, number: u32) -> Rng {
    let run = Rng::with_seed(seed).u64(..);
    Rng::with_seed(run ^ (variant as u64) << 32 ^ u64::from(number)).fork()
}

/// Plays a random opening, then asks `pick` for each move until the rules end the game.
/// It may also call the game a draw, by picking none.
pub(crate) fn play(
    variant: Variant,
    mut rng: Rng,
    mut pick: impl FnMut(&Position, &[Position], &mut Rng) -> Option<Move>,
) -> Ending {
    let mut position = Position::start(variant);
    let mut earlier = Vec::new();
    loop {
        let plies = earlier.len() as u32;
        let played = match position.outcome(&earlier) {
            Some(Outcome::Won(winner, _)) => return Ending { winner: Some(winner), plies },
            Some(Outcome::Drawn(_)) => return Ending { winner: None, plies },
            None if earlier.len() < OPENING_PLIES => rng.choice(position.legal_moves()),
            None => pick(&position, &earlier, &mut rng),
        };
        let Some(played) = played else { return Ending { winner: None, plies } };
        earlier.push(position);
        position = position.after(played);
    }
}

/// A bar on standard error, hidden unless that is a terminal.
pub(crate) fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games).with_style(style.expect("the template is valid"))
}
