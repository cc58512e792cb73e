//! A sequential probability ratio test on pairs of games, which stops once the answer is clear.

use std::fmt;

/// ln(19): each wrong answer comes one time in twenty.
const BOUND: f64 = 2.944;
/// The spread of fewer pairs is too uncertain to go by.
const FEWEST_PAIRS: f64 = 30.0;

/// Tests "no stronger" against "stronger by `gain` Elo points".
pub(crate) struct Sequential {
    gain: f64,
    /// How many pairs gave 0, ½, 1, 1½ and 2 points. A pair cancels out its opening's bias.
    pairs: [u32; 5],
}

impl Sequential {
    pub fn new(gain: f64) -> Sequential {
        Sequential { gain, pairs: [0; 5] }
    }

    pub fn add(&mut self, half_points: usize) {
        self.pairs[half_points] += 1;
    }

    pub fn is_stronger(&self) -> Option<bool> {
        let is_clear = self.count() >= FEWEST_PAIRS && self.log_ratio().abs() >= BOUND;
        is_clear.then(|| self.log_ratio() > 0.0)
    }

    fn count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    /// The mean of a pair's share of the points, and its variance.
    fn moments(&self) -> (f64, f64) {
        let mean_of = |power| {
            let terms = (0..).zip(self.pairs).map(|(half_points, times)| {
                (f64::from(half_points) / 4.0).powi(power) * f64::from(times)
            });
            terms.sum::<f64>() / self.count()
        };
        (mean_of(1), (mean_of(2) - mean_of(1).powi(2)).max(1e-4))
    }

    /// By the normal approximation.
    fn log_ratio(&self) -> f64 {
        let ((mean, variance), stronger) =
            (self.moments(), 1.0 / (1.0 + 10f64.powf(-self.gain / 400.0)));
        self.count() * (stronger - 0.5) * (2.0 * mean - 0.5 - stronger) / (2.0 * variance)
    }
}

impl fmt::Display for Sequential {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.is_stronger() {
            Some(true) => "Accepted",
            Some(false) => "Rejected",
            None => "Undecided",
        };
        let pairs = self.count();
        let ratio = self.log_ratio();
        write!(f, "{verdict} after {pairs} pairs: log ratio {ratio:.2}, bounds ±{BOUND:.2}")
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::Sequential;

    /// Of 200 tests of a player who wins each game with this chance.
    fn accepted(chance: f64) -> usize {
        let mut rng = Rng::with_seed(1);
        let mut run = || {
            let mut test = Sequential::new(35.0);
            while test.is_stronger().is_none() {
                test.add(2 * (0..2).filter(|_| rng.f64() < chance).count());
            }
            test.is_stronger() == Some(true)
        };
        (0..200).filter(|_| run()).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_either_way() {
        assert!((3..=18).contains(&accepted(0.5)));
        assert!((182..=197).contains(&accepted(0.55)));
    }
}
