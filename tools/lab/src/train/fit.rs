//! Fitting a network to samples, by gradient descent on the cross-entropy with Adam.

use chaughts_engine::tuning::Network;
use fastrand::Rng;

use super::samples::Sample;

const BATCH: usize = 1_024;
/// It falls to nothing over a fit.
const FIRST_STEP: f32 = 0.002;
/// Pulls weights towards 0, so that rare inputs do not learn their few games by heart.
const DECAY: f32 = 0.02;
/// The engine's 16-bit products would overflow beyond this.
const LARGEST: f32 = 1.98;

const BIASES: usize = Network::INPUTS;
const HEAD_BIASES: usize = Network::ROWS - 1;

type Row = [f32; Network::HIDDEN];

/// The bytes of the fitted network, and its root mean square error in the last pass.
pub(super) fn fit(
    start: Option<&[u8]>,
    samples: &[Sample],
    passes: usize,
    is_mirrored: bool,
) -> (Vec<u8>, f32) {
    let mut rng = Rng::with_seed(samples.len() as u64);
    let mut rows = start.map_or_else(|| random_rows(&mut rng), read_rows);
    let [mut slopes, mut means, mut squares] = [(); 3].map(|()| vec![[0.0; _]; Network::ROWS]);
    let mut samples = samples.to_vec();
    let steps = passes * samples.len().div_ceil(BATCH);
    let mut step = 0;
    let mut error = 0.0;
    for _ in 0..passes {
        rng.shuffle(&mut samples);
        error = 0.0;
        for batch in samples.chunks(BATCH) {
            for &sample in batch {
                let sample = if rng.bool() { sample.mirrored() } else { sample };
                let sample = if is_mirrored && rng.bool() { sample.swapped() } else { sample };
                error += f64::from(add_slopes(&rows, &sample, &mut slopes).powi(2));
            }
            step += 1;
            let warmth = (step as f32 / 100.0).min(1.0);
            let size = FIRST_STEP * warmth * (1.0 - step as f32 / (steps + 1) as f32);
            let memory = (1.0 - 1.0 / step as f32).min(0.999);
            let state = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            let weights = rows.as_flattened_mut().iter_mut().zip(slopes.as_flattened_mut());
            for ((weight, slope), (mean, square)) in weights.zip(state) {
                // The tiny terms keep unused weights clear of slow subnormal numbers.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *square = memory * *square + (1.0 - memory) * *slope * *slope + 1e-12;
                let change = *mean / square.sqrt() + DECAY * *weight;
                *weight = (*weight - size * change).clamp(-LARGEST, LARGEST);
                *slope = 0.0;
            }
        }
    }
    (write_rows(&rows), (error / samples.len().max(1) as f64).sqrt() as f32)
}

/// Returns by how much the network overrates White.
fn add_slopes(rows: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32 {
    let head = usize::from(sample.head);
    let mut sums = rows[BIASES];
    for &input in sample.inputs() {
        add(&mut sums, &rows[usize::from(input)]);
    }
    let active = sums.map(|sum| sum.clamp(0.0, 1.0));
    let weights = &rows[BIASES + 1 + head];
    // Sixteen running sums, since the compiler may not reorder one.
    let mut parts = [0.0; 16];
    for (active, weights) in active.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
        for lane in 0..16 {
            parts[lane] += active[lane] * active[lane] * weights[lane];
        }
    }
    let logit = parts.iter().sum::<f32>() + rows[HEAD_BIASES][head];
    let miss = 1.0 / (1.0 + (-logit).exp()) - sample.target();

    slopes[HEAD_BIASES][head] += miss;
    add(&mut slopes[BIASES + 1 + head], &active.map(|active| miss * active * active));
    let back: Row = std::array::from_fn(|unit| {
        let slope = if sums[unit] < 1.0 { 2.0 * active[unit] } else { 0.0 };
        miss * weights[unit] * slope
    });
    add(&mut slopes[BIASES], &back);
    for &input in sample.inputs() {
        add(&mut slopes[usize::from(input)], &back);
    }
    miss
}

#[inline]
fn add(sums: &mut Row, row: &Row) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value;
    }
}

fn random_rows(rng: &mut Rng) -> Vec<Row> {
    let mut rows = vec![[0.0; _]; Network::ROWS];
    for (index, row) in rows[..HEAD_BIASES].iter_mut().enumerate() {
        let (middle, spread) = match index {
            ..BIASES => (0.0, 0.05),
            BIASES => (0.2, 0.0),
            _ => (0.0, 0.3),
        };
        row.fill_with(|| middle + spread * (2.0 * rng.f32() - 1.0));
    }
    rows
}

fn one_in(row: usize) -> f32 {
    let is_head = row > BIASES && row < HEAD_BIASES;
    f32::from(if is_head { Network::HEAD_ONE } else { Network::ONE })
}

fn read_rows(bytes: &[u8]) -> Vec<Row> {
    let read = |(index, row): (usize, &[[u8; 2]; Network::HIDDEN])| {
        row.map(|number| f32::from(i16::from_le_bytes(number)) / one_in(index))
    };
    bytes.as_chunks().0.as_chunks().0.iter().enumerate().map(read).collect()
}

fn write_rows(rows: &[Row]) -> Vec<u8> {
    let write =
        |(index, row): (usize, &Row)| row.map(|value| (value * one_in(index)).round() as i16);
    rows.iter().enumerate().flat_map(write).flat_map(i16::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use chaughts_engine::Limits;
    use chaughts_engine::tuning::{Network, search_with_network};
    use chaughts_rules::{Position, Variant};

    use super::{Sample, fit};
    use crate::tune::fit::expected;

    #[test]
    fn the_engine_reads_from_a_network_what_it_was_taught() {
        let lessons = [(Variant::VsCheckers24, 0.9), (Variant::VsCheckers16, 0.3)];
        let taught = lessons.map(|(variant, share)| Sample::new(&Position::start(variant), share));
        let network = Network::from_bytes(&fit(None, &taught, 600, false).0).unwrap();
        for (variant, share) in lessons {
            let start = Position::start(variant);
            let found = search_with_network(&network, &start, &[], Limits::nodes(0)).unwrap();
            assert!((expected(found.score.points() as f32) - share).abs() < 0.03, "{found:?}");
        }
    }
}
