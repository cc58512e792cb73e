//! What finished games add up to.

use chaughts_rules::{Color, Variant};

use super::Rating;
use crate::core::PlayerId;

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
    pub variant: Variant,
    pub color: Color,
    pub tally: Tally,
}

pub struct HeadToHead {
    pub opponent: PlayerId,
    pub tally: Tally,
}

pub struct Ranked {
    pub player: PlayerId,
    pub rating: Rating,
}
