//! What finished games add up to.

use chaughts_rules::{Color, Layout};

use super::Rating;
use super::puzzles::Solver;
use crate::core::PlayerId;

/// One player's, in one club.
pub struct Results {
    pub ratings: Vec<(Layout, Rating)>,
    /// These are the same in every club.
    pub pool_ratings: Vec<(Layout, Rating)>,
    pub sides: Vec<SideTally>,
    pub opponents: Vec<HeadToHead>,
    pub puzzles: Option<Solver>,
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

/// The results of one side in one game.
pub struct SideTally {
    pub layout: Layout,
    pub color: Color,
    pub tally: Tally,
}

/// A side's results in a layout. Games from other positions have rows of their own.
pub fn sum(rows: &[SideTally], layout: Layout, color: Color) -> Option<Tally> {
    let own = rows.iter().filter(|row| (row.layout, row.color) == (layout, color));
    own.map(|row| row.tally).reduce(|a, b| Tally {
        wins: a.wins + b.wins,
        draws: a.draws + b.draws,
        losses: a.losses + b.losses,
    })
}

pub struct HeadToHead {
    pub opponent: PlayerId,
    pub tally: Tally,
}

pub struct Ranked {
    pub player: PlayerId,
    pub rating: Rating,
}
