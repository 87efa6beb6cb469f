//! Training the named weights by the cross-entropy method, on short games without a clock.

use sim::Rng;

use super::fit::fraction;
use tetris::ai::beam::{Beam, BeamSettings, Move, for_each_move};
use tetris::ai::features::Position;
use tetris::ai::weights::{Feature, Weights};
use tetris::rules::{Block, Field};

const POPULATION: usize = 40;
const ELITE: usize = 10;
/// The falling block and five previews.
const MOST_KNOWN: usize = 6;

/// One set of weights to train.
pub(super) struct Training {
    /// The features, each with its first guess and the first spread round that.
    pub start: &'static [(Feature, f32, f32)],
    pub generations: u32,
    /// How well weights do on the games of a seed.
    pub fitness: fn(&Weights, u64) -> f32,
}

/// Survival starts from the published DT-10 weights, with three features that it lacks.
pub(super) const SURVIVAL: Training = Training {
    start: &[
        (Feature::Landing, -2.18, 1.0),
        (Feature::Eroded, 2.42, 1.0),
        (Feature::RowChanges, -2.17, 1.0),
        (Feature::Gaps, -6.62, 2.0),
        (Feature::Holes, 0.95, 1.0),
        (Feature::Cover, -0.81, 0.5),
        (Feature::HoleRows, -9.65, 3.0),
        (Feature::Wells, -2.22, 1.0),
        (Feature::Variety, 1.27, 0.7),
        (Feature::Bumps, 0.0, 0.5),
        (Feature::Cliffs, 0.0, 0.1),
        (Feature::Ready, 0.0, 0.7),
    ],
    generations: 20,
    fitness: survival,
};

/// Attack starts from guesses.
pub(super) const ATTACK: Training = Training {
    start: &[
        (Feature::Landing, 0.0, 0.2),
        (Feature::Attack, 3.0, 1.0),
        (Feature::Burned, -2.0, 1.0),
        (Feature::Broke, -3.0, 1.5),
        (Feature::SpinSingle, -2.0, 1.5),
        (Feature::Mini, -3.0, 1.5),
        (Feature::WastedT, -3.0, 1.5),
        (Feature::RowChanges, -0.4, 0.3),
        (Feature::Gaps, -2.0, 1.0),
        (Feature::Holes, -1.0, 0.7),
        (Feature::Cover, -0.2, 0.15),
        (Feature::HoleRows, -2.0, 1.0),
        (Feature::Wells, 0.0, 0.03),
        (Feature::Variety, 0.2, 0.3),
        (Feature::Bumps, -0.4, 0.25),
        (Feature::Cliffs, -0.1, 0.05),
        (Feature::Height, -0.3, 0.3),
        (Feature::Danger, -0.5, 0.2),
        (Feature::Ready, 0.7, 0.4),
        (Feature::Inland, 0.3, 0.4),
        (Feature::Slot0, 3.0, 1.5),
        (Feature::Slot1, 5.0, 2.0),
        (Feature::Slot2, 6.0, 2.0),
        (Feature::Charged, 1.5, 1.0),
        (Feature::HeldT, 1.5, 1.0),
        (Feature::HeldI, 0.5, 1.0),
    ],
    generations: 50,
    fitness: attack,
};

/// So do the weights for combos.
pub(super) const COMBO: Training = Training {
    start: &[
        (Feature::Landing, -0.1, 0.1),
        (Feature::Attack, 3.0, 0.2),
        (Feature::Promise, 2.7, 0.2),
        (Feature::Floor, -6.0, 2.0),
        (Feature::Holes, -5.0, 2.0),
        (Feature::Gaps, -10.0, 2.0),
        (Feature::Cover, -2.0, 0.8),
        (Feature::Bumps, -0.6, 0.2),
        (Feature::Cliffs, -0.2, 0.1),
        (Feature::Wells, -0.5, 0.2),
        (Feature::Danger, -1.0, 0.4),
        (Feature::Lean, -0.1, 0.1),
        (Feature::Unfinished, 1.0, 0.4),
        (Feature::Loose0, 0.0, 2.0),
        (Feature::Loose1, 0.0, 2.0),
        (Feature::Loose2, 3.0, 2.0),
        (Feature::Loose3, 12.0, 2.0),
        (Feature::Loose, -3.0, 1.2),
        (Feature::Height, -1.0, 0.4),
        (Feature::Misfits, -1.0, 0.4),
        (Feature::HeldMisfit, -2.0, 0.8),
        (Feature::HeldT, 1.0, 0.4),
        (Feature::HeldI, 0.5, 0.2),
    ],
    generations: 20,
    fitness: combos,
};

/// Samples weights round a mean, and moves the mean and the spread to those of the fittest, again and again.
pub(super) fn evolve(
    training: &Training,
    seed: u64,
    mut report: impl FnMut(u32, f32),
) -> Vec<(Feature, f32)> {
    let mut rng = Rng::new(seed);
    let mut now = training.start.to_vec();
    for generation in 1..=training.generations {
        // All play the same games, so that luck cancels.
        let games = rng.bits();
        let sample = |_| {
            let named: Vec<_> =
                now.iter().map(|&(name, mean, spread)| (name, mean + spread * normal(&mut rng))).collect();
            ((training.fitness)(&named.clone().into(), games), named)
        };
        let mut samples: Vec<_> = (0..POPULATION).map(sample).collect();
        samples.sort_by(|a, b| b.0.total_cmp(&a.0));
        report(generation, samples[POPULATION / 2].0);
        for (index, (_, mean, spread)) in now.iter_mut().enumerate() {
            let elite = samples[..ELITE].iter().map(|(_, named)| named[index].1);
            // Measured from the old mean, the spread stays wide for as long as the mean is on the move.
            let variance = elite.clone().map(|weight| (weight - *mean).powi(2)).sum::<f32>() / ELITE as f32;
            *spread = (0.8 * spread.powi(2) + 0.2 * variance).sqrt();
            *mean = elite.sum::<f32>() / ELITE as f32;
        }
    }
    now.into_iter().map(|(name, mean, _)| (name, mean)).collect()
}

/// Close to a standard normal number.
fn normal(rng: &mut Rng) -> f32 {
    (0..12).map(|_| fraction(rng)).sum::<f32>() - 6.0
}

/// The blocks that a game lasts on narrow, low fields, with no preview and no bag.
fn survival(weights: &Weights, seed: u64) -> f32 {
    const BLOCKS: u32 = 6000;
    const ROWS: i8 = 7;
    let (mut rng, mut games) = (Rng::new(seed), 1_u16);
    let settings = BeamSettings { weights, width: 1, depth: 1, modern: false, is_thorough: false };
    for field in [7, 10].into_iter().filter_map(|width| Field::new(width, 20)) {
        let mut position = Position::new(field);
        for _ in 0..BLOCKS {
            let block = Block::ALL[rng.below(7) as usize];
            if play(&mut position, &mut vec![block], settings).is_none()
                || position.field.stack_height() > ROWS
            {
                (position, games) = (Position::new(field), games + 1);
            }
        }
    }
    2.0 * BLOCKS as f32 / f32::from(games)
}

/// The rows sent for each block, in one game alone and one under garbage. A lost game sends no more.
fn attack(weights: &Weights, seed: u64) -> f32 {
    const BLOCKS: u32 = 300;
    let mut sent = 0;
    let settings = BeamSettings { weights, width: 6, depth: 4, modern: true, is_thorough: false };
    for garbage_in_100 in [0, 10] {
        let mut rng = Rng::new(seed.wrapping_add(garbage_in_100.into()));
        let (mut position, mut queue) = (Position::new(Field::STANDARD), bags(BLOCKS, &mut rng));
        for _ in 0..BLOCKS {
            let Some(rows) = play(&mut position, &mut queue, settings) else { break };
            sent += u32::from(rows);
            if rng.below(100) < garbage_in_100 {
                let hole = rng.below(10) as u8;
                for _ in 0..rng.between(1, 4) {
                    position.field.raise(hole);
                }
            }
        }
    }
    sent as f32 / (2 * BLOCKS) as f32
}

/// The rows sent for each block of one game alone.
fn combos(weights: &Weights, seed: u64) -> f32 {
    const BLOCKS: u32 = 500;
    let settings = BeamSettings { weights, width: 8, depth: 6, modern: true, is_thorough: false };
    let (mut position, mut queue) = (Position::new(Field::STANDARD), bags(BLOCKS, &mut Rng::new(seed)));
    let sent = (0..BLOCKS).map_while(|_| play(&mut position, &mut queue, settings));
    sent.map(f32::from).sum::<f32>() / BLOCKS as f32
}

/// Enough shuffled bags to play so many blocks.
fn bags(blocks: u32, rng: &mut Rng) -> Vec<Block> {
    let mut queue = Vec::new();
    while queue.len() < blocks as usize + 14 {
        let old = queue.len();
        queue.extend(Block::set(false));
        rng.shuffle(&mut queue[old..]);
    }
    queue
}

/// Plays the front of a queue. Returns the rows that it sends, or `None` if it has no room.
fn play(position: &mut Position, queue: &mut Vec<Block>, settings: BeamSettings) -> Option<u8> {
    let known = queue[..queue.len().min(settings.depth + 1).min(MOST_KNOWN)].to_vec();
    let mut moves = Vec::with_capacity(80);
    for_each_move(position, &known, settings.modern, |play| moves.push(play));
    let mut beam = Beam::new(settings, *position, known, moves.iter().copied());
    beam.advance(usize::MAX);
    let Move { piece, spin, .. } = moves[beam.best()?];
    Some(position.play_from(queue, (piece, spin)).ok()?.attack())
}
