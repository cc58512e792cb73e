//! Results from one side's point of view, with 95% confidence intervals.

use chaughts_rules::Color;

use crate::game::{Cause, Ending};

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// In the order of [`Cause::ALL`].
    pub causes: [u32; Cause::ALL.len()],
    plies: u64,
    squared_plies: u64,
}

impl Tally {
    pub fn add(&mut self, ending: Ending, side: Color) {
        match ending.winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
        self.causes[ending.cause as usize] += 1;
        self.plies += u64::from(ending.plies);
        self.squared_plies += u64::from(ending.plies).pow(2);
    }

    pub fn games(&self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    /// The share of the points, a draw being half a point.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's interval, which holds up near 0 and 1. Draws only make it wider than it need be.
    pub fn interval(&self, share: f64) -> (f64, f64) {
        let pull = Z * Z / self.games();
        let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
        let bound = |offset: f64| ((share + pull / 2.0 + offset) / (1.0 + pull)).clamp(0.0, 1.0);
        (bound(-reach), bound(reach))
    }

    /// The mean length in full moves, and how far its interval reaches to either side.
    pub fn length(&self) -> (f64, f64) {
        let mean = self.plies as f64 / self.games();
        let spread = (self.squared_plies as f64 / self.games() - mean * mean).max(0.0);
        (mean / 2.0, Z * (spread / (self.games() - 1.0).max(1.0)).sqrt() / 2.0)
    }

    /// Such as `52.5% (47.6–57.3)`.
    pub fn score_text(&self) -> String {
        let (low, high) = self.interval(self.score());
        format!("{:.1}% ({:.1}–{:.1})", 100.0 * self.score(), 100.0 * low, 100.0 * high)
    }
}

#[cfg(test)]
mod tests {
    use chaughts_rules::Color;

    use super::Tally;
    use crate::game::{Cause, Ending};

    fn tally(games: &[(Option<Color>, u32, usize)]) -> Tally {
        let mut tally = Tally::default();
        for &(winner, plies, times) in games {
            let ending = Ending { winner, cause: Cause::Stalemate, plies };
            (0..times).for_each(|_| tally.add(ending, Color::White));
        }
        tally
    }

    #[test]
    fn scores_have_wilson_intervals() {
        let (white, black) = (Some(Color::White), Some(Color::Black));
        let level = tally(&[(white, 9, 40), (None, 9, 20), (black, 9, 40)]);
        assert_eq!(level.score_text(), "50.0% (40.4–59.6)");
        assert_eq!(tally(&[(black, 9, 10)]).score_text(), "0.0% (0.0–27.8)");
        assert_eq!(tally(&[(white, 9, 9), (black, 9, 1)]).score_text(), "90.0% (59.6–98.2)");
    }

    #[test]
    fn length_is_in_moves_with_its_standard_error() {
        // 10, 20 and 30 moves have a sample deviation of 10.
        let (mean, reach) = tally(&[(None, 20, 1), (None, 40, 1), (None, 60, 1)]).length();
        assert_eq!(mean, 20.0);
        assert!((reach - 1.96 * 10.0 / 3f64.sqrt()).abs() < 1e-9);
        assert_eq!(tally(&[(None, 20, 1)]).length(), (10.0, 0.0));
    }
}
