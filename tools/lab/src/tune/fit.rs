//! Logistic regression by gradient descent, with a step size for each weight (RMSProp).

use chaughts_engine::tuning::{POINTS_PER_LOGIT, Weights};
use fastrand::Rng;

const STEPS: usize = 1_500;
const BATCH: usize = 512;
/// In points. It falls to nothing over the run.
const FIRST_STEP: f32 = 3.0;
/// How far a weight is expected to stray from its prior, in points. Rare terms stay near theirs.
const PRIOR_SPREAD: f32 = 40.0;
/// A game's positions are so alike that they count as about this many independent ones.
const SAMPLES_PER_GAME: f32 = 20.0;

pub(super) struct Sample {
    pub coefficients: Vec<(u16, f32)>,
    /// The share of the points that White should expect.
    pub target: f32,
}

/// The share of the points that a lead stands for.
pub(crate) fn expected(points: f32) -> f32 {
    1.0 / (1.0 + (-points / POINTS_PER_LOGIT).exp())
}

/// The weights near `prior` that best predict the samples of this many games.
pub(super) fn fit(prior: &Weights, mut samples: Vec<&Sample>, games: u32) -> Weights {
    Rng::with_seed(0).shuffle(&mut samples);
    let start = prior.values.map(|value| value as f32);
    // Material must be free to change, or other terms would be bent to make up for it.
    let spreads = start.map(|value| PRIOR_SPREAD + 2.0 * value.abs());
    let pulls = spreads.map(|spread| 1.0 / (spread * spread * SAMPLES_PER_GAME * games as f32));
    let mut values = start;
    let mut squares = start.map(|_| 0.0);
    for (step, batch) in samples.chunks(BATCH).cycle().take(STEPS).enumerate() {
        let size = FIRST_STEP * (1.0 - step as f32 / STEPS as f32);
        let memory = (step as f32 / (step + 1) as f32).min(0.99);
        for (index, slope) in gradient(&values, batch).into_iter().enumerate() {
            let slope = slope + pulls[index] * (values[index] - start[index]);
            squares[index] = memory * squares[index] + (1.0 - memory) * slope * slope;
            values[index] -= size * slope / (squares[index].sqrt() + 1e-12);
        }
    }
    Weights { values: values.map(|value| value.round() as i32) }
}

/// The slope of the cross-entropy.
fn gradient(values: &[f32], batch: &[&Sample]) -> Vec<f32> {
    let mut slopes = vec![0.0; values.len()];
    for Sample { coefficients, target } in batch {
        let terms = || coefficients.iter().map(|&(index, share)| (usize::from(index), share));
        let points = terms().map(|(index, share)| values[index] * share).sum();
        let error = (expected(points) - target) / (POINTS_PER_LOGIT * BATCH as f32);
        terms().for_each(|(index, share)| slopes[index] += error * share);
    }
    slopes
}

#[cfg(test)]
mod tests {
    use chaughts_engine::tuning::Weights;
    use fastrand::Rng;

    use super::{Sample, expected, fit};

    #[test]
    fn it_recovers_the_weights_behind_the_samples() {
        let mut rng = Rng::with_seed(1);
        let sample = |_| {
            let a = rng.f32() * 4.0 - 2.0;
            let b = rng.f32() * 4.0 - 2.0;
            Sample { coefficients: vec![(2, a), (3, b)], target: expected(150.0 * a - 40.0 * b) }
        };
        let samples: Vec<_> = (0..1024).map(sample).collect();
        let fitted = fit(&Weights::material(|_, _| 100), samples.iter().collect(), 10_000);
        assert_eq!(fitted.values[..5], [100, 100, 150, -40, 0]);
    }
}
