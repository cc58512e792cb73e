//! Who meets whom in a tournament, and who leads it.
//!
//! Players are the numbers `0..n`, in seeding order. Every pairing is a match of two games, one
//! with each side, so colours need no balancing. Points are counted in halves.
//!
//! ```
//! use chaughts_pairing::{Match, TieBreak, standings, swiss};
//!
//! assert_eq!(swiss(3, &[true; 3], &[]), Some(vec![(0, Some(1)), (2, None)]));
//! let played = [
//!     Match { round: 0, first: 0, second: Some(1), halves: [1, 3] },
//!     Match { round: 0, first: 2, second: None, halves: [2, 0] },
//! ];
//! assert_eq!(standings(3, &played, TieBreak::Buchholz)[0].player, 1);
//! ```

mod round_robin;
mod standings;
mod swiss;

pub use round_robin::{round_robin, round_robin_rounds};
pub use standings::{Standing, TieBreak, fair_standings, standings};
pub use swiss::{swiss, swiss_rounds};

/// A pairing and its score. Functions that take one panic if it names a player outside `0..n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The round, from 0.
    pub round: usize,
    /// One player.
    pub first: usize,
    /// The other player, or `None` for a bye.
    pub second: Option<usize>,
    /// The half-points scored so far by `first` and by `second`.
    pub halves: [u32; 2],
}

impl Match {
    /// The match as each player sees it: the player, the opponent and the player's half-points.
    fn sides(&self) -> impl Iterator<Item = (usize, Option<usize>, u32)> {
        let second = self.second.map(|second| (second, Some(self.first), self.halves[1]));
        [(self.first, self.second, self.halves[0])].into_iter().chain(second)
    }
}

/// Each player's half-points.
fn totals(n: usize, played: &[Match]) -> Vec<u32> {
    let mut totals = vec![0; n];
    for (player, _, halves) in played.iter().flat_map(Match::sides) {
        totals[player] += halves;
    }
    totals
}
