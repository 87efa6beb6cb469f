//! Fitting the network to labelled positions: the same layers in floating point, trained with Adam.

use std::array::from_fn;
use std::iter::zip;

use checkers::ai::network::{MOST_FEATURES, PHASES, SUM_ONE, UNIT_ONE, UNITS, WEIGHT_ONE, WIDTH};
use checkers::ai::network::{features, material, phase};
use checkers::ai::{Evaluator, MAN};
use checkers::rules::Variant;
use sim::Rng;

use super::self_play::Sample;

/// The samples in one step of Adam.
const BATCH: usize = 2048;
/// This many go through each block of the first layer together, while the block is in the nearest cache.
const GROUP: usize = 64;
/// The sums in a block: half of them, and the partners of those.
const BLOCK: usize = 64;
const HALF: usize = BLOCK / 2;
/// How fast the two matrices shrink towards zero, relative to the learning rate.
const DECAY: f32 = 0.06;
/// A head's biases, output weights and offset.
const TOP: usize = 2 * UNITS + 1;
/// The row of biases, which is on in every position.
const BIASES: usize = MOST_FEATURES;

/// The weights into a block of sums, and out of their products. Vectors are stored faster within a cache line.
#[derive(Clone)]
#[repr(align(64))]
struct Block {
    rows: [[f32; BLOCK]; BIASES + 1],
    /// By phase and unit.
    weights: [[[f32; HALF]; UNITS]; PHASES],
}

/// A number for each of the network's weights.
#[derive(Clone)]
struct Layers {
    blocks: Vec<Block>,
    worths: [f32; MOST_FEATURES],
    tops: [[f32; TOP]; PHASES],
}

impl Layers {
    fn zeros(blocks: usize) -> Self {
        let block = Block { rows: [[0.0; _]; _], weights: [[[0.0; _]; _]; _] };
        Self { blocks: vec![block; blocks], worths: [0.0; _], tops: [[0.0; _]; _] }
    }

    /// All the numbers, in runs that share the largest size that the file can hold, and a decay.
    fn parts(&mut self) -> Vec<(&mut [f32], f32, f32)> {
        let mut parts = vec![(&mut self.worths[..], 7.9, 0.0), (self.tops.as_flattened_mut(), 7.9, 0.0)];
        for block in &mut self.blocks {
            parts.push((block.rows.as_flattened_mut(), 127.0 / f32::from(SUM_ONE), DECAY));
            parts.push((
                block.weights.as_flattened_mut().as_flattened_mut(),
                127.0 / WEIGHT_ONE as f32,
                DECAY,
            ));
        }
        parts
    }
}

/// The network in training.
#[derive(Clone)]
pub struct Model {
    pub variant: Variant,
    layers: Layers,
    /// Adam's running means of each gradient and of its square.
    moments: [Layers; 2],
}

/// What the layers computed for one position.
#[derive(Clone, Default)]
struct Pass {
    rows: Vec<usize>,
    phase: usize,
    /// By block.
    clipped: Vec<[f32; BLOCK]>,
    units: [f32; UNITS],
    /// In men.
    score: f32,
    /// The error's slope with respect to each unit.
    unit_slopes: [f32; UNITS],
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    *sums = from_fn(|index| sums[index] + terms[index] * factor);
}

fn products(clipped: &[f32; BLOCK]) -> [f32; HALF] {
    from_fn(|pair| clipped[pair] * clipped[pair + HALF])
}

impl Model {
    /// A model that counts material, with small random weights beside that.
    pub fn new(variant: Variant, banks: usize, rng: &mut Rng) -> Self {
        let mut noise = |size: f32| rng.between(-1000, 1000) as f32 / 1000.0 * size;
        let blocks = banks * WIDTH / BLOCK;
        let block = |_| Block {
            rows: from_fn(|feature| from_fn(|_| if feature == BIASES { 0.25 } else { noise(0.15) })),
            weights: from_fn(|_| from_fn(|_| from_fn(|_| noise(0.1)))),
        };
        let layers = Layers {
            blocks: (0..blocks).map(block).collect(),
            worths: from_fn(|feature| material(feature, variant) as f32 / MAN as f32 * 0.7),
            tops: from_fn(|_| from_fn(|index| if index < UNITS { 0.3 } else { noise(0.1) })),
        };
        Self { variant, layers, moments: from_fn(|_| Layers::zeros(blocks)) }
    }

    /// Trains on `count` draws from the samples, while the learning rate falls from `rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        let (mut passes, mut gradient) =
            (vec![Pass::default(); GROUP], Layers::zeros(self.layers.blocks.len()));
        let steps = count / BATCH;
        for step in 0..steps {
            for _ in 0..BATCH / GROUP {
                let group: [_; GROUP] = from_fn(|_| samples[rng.below(samples.len() as u32) as usize]);
                self.forward(&group, &mut passes);
                self.backward(&group, &mut passes, &mut gradient);
            }
            let warmth = (step as f32 / 50.0).min(1.0);
            self.descend(&mut gradient, rate * warmth * (1.0 - step as f32 / steps as f32));
        }
    }

    /// The mean squared error over the samples.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let (mut passes, mut sum) = (vec![Pass::default(); GROUP], 0.0);
        for group in samples.chunks(GROUP) {
            self.forward(group, &mut passes);
            let misses = passes.iter().zip(group).map(|(pass, sample)| squash(pass.score).0 - sample.label);
            sum += misses.map(|miss| miss * miss).sum::<f32>();
        }
        sum / samples.len() as f32
    }

    fn forward(&self, group: &[Sample], passes: &mut [Pass]) {
        let layers = &self.layers;
        for (pass, sample) in passes.iter_mut().zip(group) {
            pass.rows.clear();
            Evaluator::features(&sample.position).for_each(|feature| pass.rows.push(feature));
            pass.score = pass.rows.iter().map(|&feature| layers.worths[feature]).sum();
            pass.phase = phase(pass.rows.len() as u32, self.variant);
            pass.rows.push(BIASES);
            pass.clipped.resize(layers.blocks.len(), [0.0; BLOCK]);
        }
        let passes = &mut passes[..group.len()];
        for (block, Block { rows, .. }) in layers.blocks.iter().enumerate() {
            for pass in passes.iter_mut() {
                let mut sums = [0.0; BLOCK];
                for &row in &pass.rows {
                    add_scaled(&mut sums, &rows[row], 1.0);
                }
                pass.clipped[block] = sums.map(|sum| sum.clamp(0.0, 1.0));
            }
        }
        for pass in passes {
            // Eight running totals for each unit let the compiler use vectors.
            let mut totals = [[0.0; 8]; UNITS];
            for (clipped, block) in pass.clipped.iter().zip(&layers.blocks) {
                let products = products(clipped);
                for (totals, weights) in totals.iter_mut().zip(&block.weights[pass.phase]) {
                    let terms: [f32; HALF] = from_fn(|pair| products[pair] * weights[pair]);
                    terms.as_chunks().0.iter().for_each(|terms| add_scaled(totals, terms, 1.0));
                }
            }
            let top = &layers.tops[pass.phase];
            pass.units = from_fn(|unit| (top[unit] + totals[unit].iter().sum::<f32>()).max(0.0));
            pass.score +=
                top[2 * UNITS] + (0..UNITS).map(|unit| pass.units[unit] * top[UNITS + unit]).sum::<f32>();
        }
    }

    /// Adds the gradient of a group's error.
    fn backward(&self, group: &[Sample], passes: &mut [Pass], gradient: &mut Layers) {
        for (pass, sample) in passes.iter_mut().zip(group) {
            let (result, steepness) = squash(pass.score);
            let slope = (result - sample.label) * steepness;
            let (top, top_gradient) = (&self.layers.tops[pass.phase], &mut gradient.tops[pass.phase]);
            for unit in 0..UNITS {
                pass.unit_slopes[unit] = if pass.units[unit] > 0.0 { slope * top[UNITS + unit] } else { 0.0 };
                top_gradient[unit] += pass.unit_slopes[unit];
                top_gradient[UNITS + unit] += slope * pass.units[unit];
            }
            top_gradient[2 * UNITS] += slope;
            for &feature in &pass.rows[..pass.rows.len() - 1] {
                gradient.worths[feature] += slope;
            }
        }
        for (block, gradient) in gradient.blocks.iter_mut().enumerate() {
            for pass in passes.iter() {
                let (clipped, weights) =
                    (&pass.clipped[block], &self.layers.blocks[block].weights[pass.phase]);
                let (products, mut slopes) = (products(clipped), [0.0; HALF]);
                for (unit, weight_gradient) in gradient.weights[pass.phase].iter_mut().enumerate() {
                    add_scaled(weight_gradient, &products, pass.unit_slopes[unit]);
                    add_scaled(&mut slopes, &weights[unit], pass.unit_slopes[unit]);
                }
                let mut sum_slopes = [0.0; BLOCK];
                let passes_on = |sum: f32, slope: f32| if sum > 0.0 && sum < 1.0 { slope } else { 0.0 };
                for pair in 0..HALF {
                    let (left, right) = (clipped[pair], clipped[pair + HALF]);
                    sum_slopes[pair] = passes_on(left, slopes[pair] * right);
                    sum_slopes[pair + HALF] = passes_on(right, slopes[pair] * left);
                }
                for &row in &pass.rows {
                    add_scaled(&mut gradient.rows[row], &sum_slopes, 1.0);
                }
            }
        }
    }

    /// Takes one step of Adam, keeps each weight within what the file can hold, and clears the gradient.
    fn descend(&mut self, gradient: &mut Layers, rate: f32) {
        let [means, squares] = self.moments.each_mut().map(Layers::parts);
        let parts = zip(zip(self.layers.parts(), gradient.parts()), zip(means, squares));
        for (((weights, limit, decay), (slopes, ..)), ((means, ..), (squares, ..))) in parts {
            for ((weight, slope), (mean, square)) in zip(zip(weights, slopes), zip(means, squares)) {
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
        let (layers, count, mut bytes) = (&self.layers, features(self.variant), Vec::new());
        for bank in layers.blocks.chunks(WIDTH / BLOCK) {
            for feature in (0..count).chain([BIASES]) {
                for half in [0..HALF, HALF..BLOCK] {
                    let row = bank.iter().flat_map(|block| &block.rows[feature][half.clone()]);
                    bytes.extend(row.map(|&weight| narrow(weight, SUM_ONE.into())));
                }
            }
            for phase in 0..PHASES {
                for unit in 0..UNITS {
                    let row = bank.iter().flat_map(|block| block.weights[phase][unit]);
                    bytes.extend(row.map(|weight| narrow(weight, WEIGHT_ONE as f32)));
                }
            }
        }
        bytes.extend(layers.worths[..count].iter().flat_map(|&worth| wide(worth, MAN)));
        bytes.extend(layers.tops.as_flattened().iter().flat_map(|&weight| wide(weight, UNIT_ONE)));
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
