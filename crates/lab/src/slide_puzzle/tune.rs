//! Fitting the beam search's weights, by an evolution strategy.
//!
//! Each generation tries random changes to the weights, and their opposites, on the same fresh deals, and
//! moves towards those that gave shorter solutions. The result is the mean of the later generations.

use sim::Rng;
use slide_puzzle::ai::beam::{Weights, length_with};
use slide_puzzle::rules::Size;

use super::Result;

/// The pairs of opposite changes in a generation.
const PAIRS: usize = 8;
/// The measurements deal from seeds below this one.
const FIRST_SEED: u64 = 1_000;

/// A weight's name, the size of a trial change to it, and where it is.
type Knob = (&'static str, f32, fn(&mut Weights) -> &mut f32);

const KNOBS: [Knob; 13] = [
    ("away", 12.0, |weights| &mut weights.away),
    ("straggler", 25.0, |weights| &mut weights.straggler),
    ("far", 4.0, |weights| &mut weights.far),
    ("diagonal", 10.0, |weights| &mut weights.diagonal),
    ("corner", 20.0, |weights| &mut weights.corner),
    ("edge", 20.0, |weights| &mut weights.edge),
    ("conflict", 25.0, |weights| &mut weights.conflict),
    ("strangers", 10.0, |weights| &mut weights.strangers),
    ("strain", 10.0, |weights| &mut weights.strain),
    ("crossing", 15.0, |weights| &mut weights.crossing),
    ("pair_corner", 40.0, |weights| &mut weights.pair_corner),
    ("there", 12.0, |weights| &mut weights.there),
    ("back", 25.0, |weights| &mut weights.back),
];

type Change = [f32; KNOBS.len()];

/// How much a training tries.
pub struct Plan {
    pub size: usize,
    /// The width of the beam searches.
    pub width: usize,
    /// The deals on which each change is tried.
    pub deals: usize,
    pub generations: u64,
}

/// Prints a line of `assets/slide-puzzle/beam.ron`, starting from the present one for the size.
pub fn run(Plan { size, width, deals, generations }: Plan) -> Result {
    let size = Size::square(size);
    let mut rng = Rng::new(FIRST_SEED);
    let mut weights = Weights::for_size(size);
    let mut later = Vec::new();
    for generation in 0..generations {
        let boards = super::deals(size, FIRST_SEED + generation, deals);
        let length = |change: &Change, sign| {
            let tried = changed(weights, change, sign);
            boards.iter().map(|board| length_with(&tried, board, width)).sum::<usize>() as f64 / deals as f64
        };
        let changes: [Change; PAIRS] =
            std::array::from_fn(|_| std::array::from_fn(|_| if rng.below(2) == 0 { 1.0 } else { -1.0 }));
        let lengths = changes.map(|change| (length(&change, 1.0), length(&change, -1.0)));
        let gains = lengths.map(|(with, against)| against - with);
        let spread = gains.iter().map(|gain| gain.abs()).sum::<f64>().max(f64::EPSILON);
        for (change, gain) in changes.iter().zip(gains) {
            weights = changed(weights, change, (gain / spread) as f32);
        }
        if 3 * generation >= 2 * generations {
            later.push(weights);
        }
        let mean = lengths.iter().map(|(with, against)| with + against).sum::<f64>() / (2 * PAIRS) as f64;
        eprintln!("generation {generation}: {mean:.1} moves");
    }
    let fields = KNOBS.map(|(name, _, knob)| {
        let sum: f32 = later.iter_mut().map(|weights| *knob(weights)).sum();
        format!("{name}: {:.1}", sum / later.len() as f32)
    });
    println!("(up_to: {}, {}),", weights.up_to, fields.join(", "));
    Ok(())
}

fn changed(mut weights: Weights, change: &Change, scale: f32) -> Weights {
    for ((_, step, knob), amount) in KNOBS.into_iter().zip(change) {
        *knob(&mut weights) += step * amount * scale;
    }
    weights
}
