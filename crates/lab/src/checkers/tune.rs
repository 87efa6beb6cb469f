//! The schedule of training: rounds of self-play and fitting, each with the network of the round before.

use std::sync::Arc;

use checkers::ai::endgame::{MOST_PIECES, PrepareTables};
use checkers::ai::{Network, network};
use checkers::rules::Variant;
use engine::cli::{Failure, write_file};
use engine::testing::timed;
use sim::{Cache, Rng};

use super::fit::Model;
use super::self_play::{Sample, SelfPlay};
use crate::job::{Options, in_workspace};
use crate::table;

/// Rounds that are alike. Counts of positions are in thousands.
struct Stage {
    rounds: u32,
    /// Nodes a move.
    nodes: u64,
    /// The positions that a round adds.
    fresh: usize,
    /// It fits to this many of the latest.
    window: usize,
    /// It draws this many from them.
    draws: usize,
    rate: f32,
}

const AMERICAN: [Stage; 5] = [
    Stage { rounds: 8, nodes: 60, fresh: 150, window: 450, draws: 1000, rate: 0.008 },
    Stage { rounds: 12, nodes: 100, fresh: 600, window: 2400, draws: 3500, rate: 0.006 },
    Stage { rounds: 8, nodes: 250, fresh: 2000, window: 8000, draws: 14_000, rate: 0.004 },
    Stage { rounds: 3, nodes: 500, fresh: 4000, window: 20_000, draws: 40_000, rate: 0.003 },
    Stage { rounds: 1, nodes: 700, fresh: 3500, window: 28_000, draws: 240_000, rate: 0.0015 },
];

const INTERNATIONAL: [Stage; 5] = [
    Stage { rounds: 10, nodes: 50, fresh: 150, window: 450, draws: 1000, rate: 0.008 },
    Stage { rounds: 16, nodes: 80, fresh: 800, window: 3200, draws: 4000, rate: 0.006 },
    Stage { rounds: 10, nodes: 130, fresh: 2500, window: 10_000, draws: 14_000, rate: 0.004 },
    Stage { rounds: 3, nodes: 200, fresh: 4500, window: 21_000, draws: 35_000, rate: 0.003 },
    Stage { rounds: 1, nodes: 300, fresh: 3000, window: 29_000, draws: 190_000, rate: 0.0015 },
];

const RUSSIAN: [Stage; 4] = [
    Stage { rounds: 8, nodes: 50, fresh: 120, window: 360, draws: 800, rate: 0.008 },
    Stage { rounds: 10, nodes: 80, fresh: 500, window: 2000, draws: 3000, rate: 0.006 },
    Stage { rounds: 3, nodes: 150, fresh: 1500, window: 5000, draws: 10_000, rate: 0.004 },
    Stage { rounds: 1, nodes: 250, fresh: 2000, window: 7000, draws: 50_000, rate: 0.002 },
];

/// The rule of the longest capture changes which shots work, so Brazilian draughts needs more positions of its own.
const BRAZILIAN: [Stage; 2] = [
    Stage { rounds: 1, nodes: 150, fresh: 1500, window: 3000, draws: 5000, rate: 0.001 },
    Stage { rounds: 1, nodes: 250, fresh: 2000, window: 5000, draws: 25_000, rate: 0.001 },
];

/// The largest table teaches the network the endings that it must judge alone in play.
pub fn american(_: &Options) -> Result<(), Failure> {
    PrepareTables::up_to(MOST_PIECES, Cache::none()).finish();
    Training::new(Variant::American, 2).run(&AMERICAN)
}

pub fn international(_: &Options) -> Result<(), Failure> {
    Training::new(Variant::International, 2).run(&INTERNATIONAL)
}

/// Brazilian draughts is so like Russian that its network goes on from that one.
pub fn flying_kings(_: &Options) -> Result<(), Failure> {
    let mut training = Training::new(Variant::Russian, 1);
    training.run(&RUSSIAN)?;
    training.model.variant = Variant::Brazilian;
    training.run(&BRAZILIAN)
}

/// A network in training, and the positions that it has played.
struct Training {
    model: Model,
    samples: Vec<Sample>,
    rng: Rng,
}

impl Training {
    /// Starts from a network that counts material.
    fn new(variant: Variant, banks: usize) -> Self {
        let mut rng = Rng::new(1);
        Self { model: Model::new(variant, banks, &mut rng), samples: Vec::new(), rng }
    }

    /// Plays and fits each round of a schedule, and writes the network's file after each.
    fn run(&mut self, schedule: &[Stage]) -> Result<(), Failure> {
        let Self { model, samples, rng } = self;
        let variant = model.variant;
        let file = in_workspace("assets/checkers").join(network::file(variant).0);
        let rounds = schedule.iter().flat_map(|stage| (0..stage.rounds).map(move |_| stage));
        for (round, stage) in (1..).zip(rounds) {
            let network = Arc::new(Network::from_bytes(&model.to_bytes(), variant));
            let mut games = SelfPlay::new(variant, network, stage.nodes, rng.bits());
            samples.drain(..samples.len().saturating_sub(1000 * (stage.window - stage.fresh)));
            let (old, mut count) = (samples.len(), 0);
            let ((), playing) = timed(|| {
                while samples.len() < old + 1000 * stage.fresh {
                    games.play(samples);
                    count += 1;
                }
            });
            // The last games are held out of this round's fit, to show what it does for positions never seen.
            let (seen, unseen) = samples.split_at(samples.len() - 20_000);
            let before = model.error(unseen);
            let ((), fitting) = timed(|| model.fit(seen, 1000 * stage.draws, stage.rate, rng));
            write_file(&file, &model.to_bytes())?;
            let (after, on_seen) = (model.error(unseen), model.error(&seen[seen.len() - 20_000..]));
            table::figure(
                format!(
                    "{variant}, round {round}: {count} games in {playing:.0} s, fitted in {fitting:.0} s"
                ),
                format!("squared error {before:.4} to {after:.4} held out, {on_seen:.4} seen"),
            );
        }
        Ok(())
    }
}
