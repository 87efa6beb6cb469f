//! The schedule of training: rounds of self-play and fitting, each with the network of the round before.

use std::sync::Arc;

use checkers::ai::{Network, network};
use checkers::rules::Variant;
use engine::cli::{Failure, write_file};
use engine::testing::timed;
use sim::Rng;

use super::fit::Model;
use super::prepare_tables;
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
    Stage { rounds: 6, nodes: 200, fresh: 100, window: 300, draws: 700, rate: 0.004 },
    Stage { rounds: 6, nodes: 300, fresh: 350, window: 1400, draws: 3000, rate: 0.003 },
    Stage { rounds: 4, nodes: 500, fresh: 900, window: 3600, draws: 11_000, rate: 0.003 },
    Stage { rounds: 2, nodes: 700, fresh: 1500, window: 6600, draws: 25_000, rate: 0.002 },
    Stage { rounds: 1, nodes: 900, fresh: 1500, window: 8100, draws: 80_000, rate: 0.002 },
];

const INTERNATIONAL: [Stage; 4] = [
    Stage { rounds: 6, nodes: 150, fresh: 80, window: 240, draws: 600, rate: 0.004 },
    Stage { rounds: 5, nodes: 200, fresh: 300, window: 1200, draws: 2200, rate: 0.003 },
    Stage { rounds: 2, nodes: 300, fresh: 900, window: 3000, draws: 7000, rate: 0.003 },
    Stage { rounds: 1, nodes: 400, fresh: 1200, window: 4200, draws: 24_000, rate: 0.002 },
];

const RUSSIAN: [Stage; 4] = [
    Stage { rounds: 6, nodes: 150, fresh: 70, window: 210, draws: 500, rate: 0.004 },
    Stage { rounds: 4, nodes: 250, fresh: 220, window: 880, draws: 1800, rate: 0.003 },
    Stage { rounds: 2, nodes: 350, fresh: 550, window: 1760, draws: 4500, rate: 0.003 },
    Stage { rounds: 1, nodes: 450, fresh: 700, window: 2400, draws: 16_000, rate: 0.002 },
];

/// The rule of the longest capture changes which shots work, so Brazilian draughts needs more positions of its own.
const BRAZILIAN: [Stage; 2] = [
    Stage { rounds: 1, nodes: 300, fresh: 350, window: 700, draws: 1500, rate: 0.001 },
    Stage { rounds: 1, nodes: 400, fresh: 550, window: 1250, draws: 5000, rate: 0.001 },
];

pub fn american(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    Training::new(Variant::American).run(&AMERICAN)
}

pub fn international(_: &Options) -> Result<(), Failure> {
    Training::new(Variant::International).run(&INTERNATIONAL)
}

/// Brazilian draughts is so like Russian that its network goes on from that one.
pub fn flying_kings(_: &Options) -> Result<(), Failure> {
    let mut russian = Training::new(Variant::Russian);
    russian.run(&RUSSIAN)?;
    Training { variant: Variant::Brazilian, ..russian }.run(&BRAZILIAN)
}

/// A network in training, and the positions that it has played.
struct Training {
    variant: Variant,
    model: Model,
    samples: Vec<Sample>,
    rng: Rng,
}

impl Training {
    /// Starts from a network that counts material.
    fn new(variant: Variant) -> Self {
        let mut rng = Rng::new(1);
        Self { variant, model: Model::new(variant, &mut rng), samples: Vec::new(), rng }
    }

    /// Plays and fits each round of a schedule, and writes the network's file after each.
    fn run(&mut self, schedule: &[Stage]) -> Result<(), Failure> {
        let Self { variant, model, samples, rng } = self;
        let file = in_workspace("assets/checkers").join(network::file(*variant).0);
        let rounds = schedule.iter().flat_map(|stage| (0..stage.rounds).map(move |_| stage));
        for (round, stage) in (1..).zip(rounds) {
            let network = Arc::new(Network::from_bytes(&model.to_bytes(), *variant));
            let mut games = SelfPlay::new(*variant, network, stage.nodes, rng.bits());
            let (old, mut count) = (samples.len(), 0);
            let ((), playing) = timed(|| {
                while samples.len() < old + 1000 * stage.fresh {
                    games.play(samples);
                    count += 1;
                }
            });
            // The last games are held out of this round's fit, to show what it does for positions never seen.
            let (seen, unseen) = samples.split_at(samples.len() - 20_000);
            let seen = &seen[seen.len().saturating_sub(1000 * stage.window)..];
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
