//! Learning the corrections to the beam search's untidiness from the search's own solutions.
//!
//! Of the boards that a pass kept at some depth, one led to its solution. The model gives each of them a chance
//! of being that one, which falls exponentially with its untidiness, and the corrections follow the gradient that
//! makes the true one likelier. Better corrections find shorter solutions, which teach better ones.

use sim::Rng;
use slide_puzzle::ai::beam::{Corrections, Heuristic, Kept, Weights, trace};
use slide_puzzle::rules::{Board, Size};

/// The measurements deal from seeds below this one.
const SEED: u64 = 2_000;
/// The deals between two changes.
const BATCH: usize = 16;
/// The untidiness that makes a board's chance e times smaller.
const TEMPERATURE: f32 = 150.0;
/// How many boards of a layer are drawn to stand for all.
const RIVALS: usize = 4;
/// The first layers keep every board and the last ones are easy, so they teach nothing.
const MARGIN: usize = 9;
/// The size of a change to a value: at first, and at the end.
const RATES: [f32; 2] = [6.0, 0.5];
/// Values whose gradients are smaller than this, as they are for rare pairs, change more slowly.
const DAMPING: f32 = 10.0;

/// How much a training tries.
pub struct Plan {
    pub size: usize,
    /// The width of the beam searches.
    pub width: usize,
    pub batches: usize,
}

/// The text of `assets/slide-puzzle/beam-NxN.txt`. It starts from no corrections.
pub fn run(Plan { size, width, batches }: Plan) -> String {
    let (size, mut rng) = (Size::square(size), Rng::new(SEED));
    let mut corrections = Corrections::zero(size);
    let count = corrections.values.len();
    let (mut values, mut squares, mut mean) =
        (vec![0.0_f32; count], vec![0.0_f32; count], vec![0.0_f32; count]);
    let mut moves_made = 0;
    for batch in 0..batches {
        corrections.values = values.iter().map(|value| value.round() as i16).collect();
        let heuristic = Heuristic::new(size, &Weights::for_size(size), Some(&corrections));
        let mut gradient = vec![0.0; count];
        for _ in 0..BATCH {
            let mut board = Board::deal(size, &mut rng);
            let (moves, layers) = trace(&heuristic, &board, width);
            moves_made += moves.len();
            for (depth, &way) in (1..moves.len().saturating_sub(MARGIN)).zip(&moves) {
                board.shift(way);
                if let Some(layer) = layers.iter().find(|layer| layer.depth == depth && depth >= MARGIN) {
                    add_gradient(&mut gradient, &corrections, &board, layer, &mut rng);
                }
            }
        }
        // RMSProp, and a running mean that favours the later batches.
        let rate = RATES[0] + (RATES[1] - RATES[0]) * batch as f32 / batches as f32;
        let (square_share, mean_share) = ((1.0 / (batch + 1) as f32).max(0.01), 4.0 / (batch + 4) as f32);
        for (index, slope) in gradient.into_iter().enumerate() {
            squares[index] += square_share * (slope * slope - squares[index]);
            values[index] -= rate * slope / (squares[index].sqrt() + DAMPING);
            mean[index] += mean_share * (values[index] - mean[index]);
        }
        if (batch + 1) % 100 == 0 {
            eprintln!("batch {}: {:.1} moves", batch + 1, moves_made as f64 / (100 * BATCH) as f64);
            moves_made = 0;
        }
    }
    write(size, &mean)
}

/// Adds the terms of the board that led to the solution, less those of a board that the model would pick.
fn add_gradient(
    gradient: &mut [f32],
    corrections: &Corrections,
    winner: &Board,
    layer: &Kept,
    rng: &mut Rng,
) {
    let least = layer.scores.iter().copied().min().unwrap_or(0);
    let mut total = 0.0;
    let mut sums = Vec::with_capacity(layer.scores.len());
    for score in &layer.scores {
        total += ((least - score) as f32 / TEMPERATURE).exp();
        sums.push(total);
    }
    corrections.for_each_index(winner.tiles(), |index| gradient[index] += 1.0);
    let (offset, cells) = (rng.below(1000) as f32 / 1000.0, winner.tiles().len());
    for draw in 0..RIVALS {
        let point = (draw as f32 + offset) / RIVALS as f32 * total;
        let rival = sums.partition_point(|&sum| sum < point).min(sums.len() - 1);
        let tiles = &layer.tiles[rival * cells..][..cells];
        corrections.for_each_index(tiles, |index| gradient[index] -= 1.0 / RIVALS as f32);
    }
}

/// A line for each row of each table.
fn write(size: Size, values: &[f32]) -> String {
    let mut text = format!(
        "# The beam search's corrections at {size}, as `cargo xtask tune slide-puzzle corrections-{size}` prints them.\n"
    );
    let (by_tile, by_travel) = values.split_at(2 * size.cells().pow(2));
    for row in by_tile.chunks(size.cells()).chain(by_travel.chunks(by_travel.len().isqrt())) {
        let numbers: Vec<String> = row
            .iter()
            .map(|value| ((value / f32::from(Corrections::UNIT)).round() as i16).to_string())
            .collect();
        text += &(numbers.join(" ") + "\n");
    }
    text
}
