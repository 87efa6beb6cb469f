//! Fitting the network to labelled positions: the same layers in floating point, trained with Adam.

use std::ops::Range;

use checkers::ai::network::{MOST_FEATURES, PAIRS, PHASES, SUM_ONE, UNIT_ONE, UNITS, WEIGHT_ONE, WIDTH};
use checkers::ai::network::{features, material, phase};
use checkers::ai::{Evaluator, MAN};
use checkers::rules::Variant;
use sim::Rng;

use super::self_play::Sample;

const BATCH: usize = 512;
/// How fast the two matrices shrink towards zero, relative to the learning rate.
const DECAY: f32 = 0.02;

// Where each kind of weight is in the one vector that holds them all.
/// A row for each feature of the largest board, then the biases.
const ROWS: Range<usize> = 0..(MOST_FEATURES + 1) * WIDTH;
/// By phase, pair and unit.
const WEIGHTS: Range<usize> = ROWS.end..ROWS.end + PHASES * PAIRS * UNITS;
const WORTHS: Range<usize> = WEIGHTS.end..WEIGHTS.end + MOST_FEATURES;
/// By phase: the units' biases, their output weights, and the offset.
const TOPS: Range<usize> = WORTHS.end..WORTHS.end + PHASES * TOP;
const TOP: usize = 2 * UNITS + 1;

/// The network in training.
#[derive(Clone)]
pub struct Model {
    variant: Variant,
    weights: Vec<f32>,
    /// Adam's running means of each gradient and of its square.
    moments: [Vec<f32>; 2],
}

/// What the layers computed for one position.
struct Pass {
    rows: Vec<usize>,
    phase: usize,
    clipped: [f32; WIDTH],
    /// The pairs whose product is not zero come first, and `live` says how many they are.
    pairs: [u8; PAIRS + 1],
    live: usize,
    units: [f32; UNITS],
}

impl Default for Pass {
    fn default() -> Self {
        let (clipped, pairs, units) = ([0.0; WIDTH], [0; PAIRS + 1], [0.0; UNITS]);
        Self { rows: Vec::new(), phase: 0, clipped, pairs, live: 0, units }
    }
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

impl Model {
    /// A model that counts material, with small random weights beside that.
    pub fn new(variant: Variant, rng: &mut Rng) -> Self {
        let mut noise = |size: f32| rng.between(-1000, 1000) as f32 / 1000.0 * size;
        let weight = |index: usize| match index {
            _ if index < MOST_FEATURES * WIDTH => noise(0.15),
            _ if ROWS.contains(&index) => 0.25,
            _ if WEIGHTS.contains(&index) => noise(0.15),
            _ if WORTHS.contains(&index) => material(index - WORTHS.start, variant) as f32 / MAN as f32 * 0.7,
            _ if (index - TOPS.start) % TOP < UNITS => 0.3,
            _ => noise(0.1),
        };
        Self {
            variant,
            weights: (0..TOPS.end).map(weight).collect(),
            moments: [vec![0.0; TOPS.end], vec![0.0; TOPS.end]],
        }
    }

    /// Trains on `count` draws from the samples, while the learning rate falls from `rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        let (mut pass, mut gradient, mut batch) = (Pass::default(), vec![0.0; TOPS.end], Vec::new());
        let steps = count / BATCH;
        for step in 0..steps {
            batch.clear();
            batch.extend((0..BATCH).map(|_| samples[rng.below(samples.len() as u32) as usize]));
            for sample in &batch {
                let (result, slope) = squash(self.forward(sample, &mut pass));
                self.backward(&pass, (result - sample.label) * slope, &mut gradient);
            }
            let warmth = (step as f32 / 50.0).min(1.0);
            self.descend(&mut gradient, rate * warmth * (1.0 - step as f32 / steps as f32));
        }
    }

    /// The mean squared error over the samples.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let mut pass = Pass::default();
        let misses = samples.iter().map(|sample| squash(self.forward(sample, &mut pass)).0 - sample.label);
        misses.map(|miss| miss * miss).sum::<f32>() / samples.len() as f32
    }

    /// The position's score in men.
    fn forward(&self, sample: &Sample, pass: &mut Pass) -> f32 {
        pass.rows.clear();
        pass.rows.extend(Evaluator::features(&sample.position));
        let worth: f32 = pass.rows.iter().map(|feature| self.weights[WORTHS.start + feature]).sum();
        pass.phase = phase(pass.rows.len() as u32, self.variant);
        pass.rows.push(MOST_FEATURES);
        // Going through the sums in blocks lets a block stay in registers.
        let blocks = self.weights[ROWS].as_chunks::<32>().0;
        for (block, clipped) in pass.clipped.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let mut sums = [0.0; 32];
            for row in &pass.rows {
                add_scaled(&mut sums, &blocks[row * (WIDTH / 32) + block], 1.0);
            }
            *clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
        }
        pass.live = 0;
        for pair in 0..PAIRS {
            pass.pairs[pass.live] = pair as u8;
            pass.live += usize::from(pass.clipped[pair] * pass.clipped[pair + PAIRS] > 0.0);
        }
        let weights = &self.weights[WEIGHTS].as_chunks::<UNITS>().0[pass.phase * PAIRS..];
        let top = &self.weights[TOPS].as_chunks::<TOP>().0[pass.phase];
        let mut units: [f32; UNITS] = std::array::from_fn(|unit| top[unit]);
        for pair in pass.pairs[..pass.live].iter().map(|&pair| usize::from(pair)) {
            add_scaled(&mut units, &weights[pair], pass.clipped[pair] * pass.clipped[pair + PAIRS]);
        }
        pass.units = units.map(|unit| unit.max(0.0));
        worth + top[2 * UNITS] + (0..UNITS).map(|unit| pass.units[unit] * top[UNITS + unit]).sum::<f32>()
    }

    /// Adds a pass's gradient, given the error's slope with respect to the score.
    fn backward(&self, pass: &Pass, slope: f32, gradient: &mut [f32]) {
        let top = &self.weights[TOPS].as_chunks::<TOP>().0[pass.phase];
        let top_gradient = &mut gradient[TOPS].as_chunks_mut::<TOP>().0[pass.phase];
        let unit_slopes: [f32; UNITS] =
            std::array::from_fn(|unit| if pass.units[unit] > 0.0 { slope * top[UNITS + unit] } else { 0.0 });
        for unit in 0..UNITS {
            top_gradient[unit] += unit_slopes[unit];
            top_gradient[UNITS + unit] += slope * pass.units[unit];
        }
        top_gradient[2 * UNITS] += slope;
        let weights = &self.weights[WEIGHTS].as_chunks::<UNITS>().0[pass.phase * PAIRS..];
        let weight_gradient = &mut gradient[WEIGHTS].as_chunks_mut::<UNITS>().0[pass.phase * PAIRS..];
        let mut sum_slopes = [0.0; WIDTH];
        for pair in pass.pairs[..pass.live].iter().map(|&pair| usize::from(pair)) {
            let (left, right) = (pass.clipped[pair], pass.clipped[pair + PAIRS]);
            add_scaled(&mut weight_gradient[pair], &unit_slopes, left * right);
            let mut lanes = [0.0; 4];
            for (weights, slopes) in
                weights[pair].as_chunks::<4>().0.iter().zip(unit_slopes.as_chunks::<4>().0)
            {
                lanes = std::array::from_fn(|lane| lanes[lane] + weights[lane] * slopes[lane]);
            }
            let product_slope = (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
            sum_slopes[pair] = product_slope * right;
            sum_slopes[pair + PAIRS] = product_slope * left;
        }
        for (slope, &clipped) in sum_slopes.iter_mut().zip(&pass.clipped) {
            *slope = if clipped < 1.0 { *slope } else { 0.0 };
        }
        for &row in &pass.rows {
            add_scaled(&mut gradient[ROWS].as_chunks_mut().0[row], &sum_slopes, 1.0);
            if row < MOST_FEATURES {
                gradient[WORTHS.start + row] += slope;
            }
        }
    }

    /// Takes one step of Adam, keeps each weight within what the file can hold, and clears the gradient.
    fn descend(&mut self, gradient: &mut [f32], rate: f32) {
        let groups = [
            (ROWS, 127.0 / f32::from(SUM_ONE), DECAY),
            (WEIGHTS, 127.0 / WEIGHT_ONE as f32, DECAY),
            (WORTHS.start..TOPS.end, 7.9, 0.0),
        ];
        let [means, squares] = &mut self.moments;
        for (range, limit, decay) in groups {
            let moments = means[range.clone()].iter_mut().zip(&mut squares[range.clone()]);
            let weights = self.weights[range.clone()].iter_mut().zip(&mut gradient[range]);
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                // The tiny terms keep idle weights from sinking to subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-12;
                *weight = (*weight - rate * (*mean / square.sqrt() + decay * *weight)).clamp(-limit, limit);
                *slope = 0.0;
            }
        }
    }

    /// The weights rounded to integers, as [`Network`](checkers::ai::Network) reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let narrow = |weight: f32, one: f32| ((weight * one).round() as i8).cast_unsigned();
        let wide = |weight: f32, one: i32| ((weight * one as f32).round() as i16).to_le_bytes();
        let (rows, count) = (&self.weights[ROWS], features(self.variant));
        let used = rows[..count * WIDTH].iter().chain(&rows[MOST_FEATURES * WIDTH..]);
        let mut bytes: Vec<u8> = used.map(|&weight| narrow(weight, SUM_ONE.into())).collect();
        for head in self.weights[WEIGHTS].chunks(PAIRS * UNITS) {
            for unit in 0..UNITS {
                bytes.extend((0..PAIRS).map(|pair| narrow(head[pair * UNITS + unit], WEIGHT_ONE as f32)));
            }
        }
        bytes.extend(self.weights[WORTHS][..count].iter().flat_map(|&worth| wide(worth, MAN)));
        bytes.extend(self.weights[TOPS].iter().flat_map(|&weight| wide(weight, UNIT_ONE)));
        bytes
    }
}

/// A score in men as an expected result, as [`Score::expectation`](checkers::ai::Score::expectation) has it, and
/// a slope. The slope never quite vanishes, so that a confident mistake is still corrected.
fn squash(men: f32) -> (f32, f32) {
    let men = men.clamp(-3.0, 3.0);
    let result = men * (27.0 + men * men) / (27.0 + 9.0 * men * men);
    (result, 1.15 - result * result)
}
