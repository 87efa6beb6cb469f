//! The schedule of training: rounds of self-play and fitting, each with the network of the round before.

use std::sync::Arc;

use checkers::ai::{Network, network};
use checkers::rules::Variant;
use engine::cli::{Failure, write_file};
use engine::testing::timed;
use sim::Rng;

use super::fit::Model;
use super::prepare_tables;
use super::self_play::SelfPlay;
use crate::job::in_workspace;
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

const SCHEDULE: [Stage; 5] = [
    Stage { rounds: 6, nodes: 200, fresh: 100, window: 300, draws: 700, rate: 0.004 },
    Stage { rounds: 6, nodes: 300, fresh: 350, window: 1400, draws: 3000, rate: 0.003 },
    Stage { rounds: 4, nodes: 500, fresh: 900, window: 3600, draws: 11_000, rate: 0.003 },
    Stage { rounds: 2, nodes: 700, fresh: 1500, window: 6600, draws: 25_000, rate: 0.002 },
    Stage { rounds: 1, nodes: 900, fresh: 1500, window: 8100, draws: 80_000, rate: 0.002 },
];

/// For International draughts. The other kinds on eight rows take its first stage alone.
const SHORT_SCHEDULE: [Stage; 2] = [
    Stage { rounds: 6, nodes: 200, fresh: 100, window: 300, draws: 700, rate: 0.004 },
    Stage { rounds: 2, nodes: 300, fresh: 350, window: 900, draws: 3000, rate: 0.003 },
];

/// Trains a kind's network from nothing, and writes its file after each round.
pub fn tune(variant: Variant) -> Result<(), Failure> {
    prepare_tables();
    let mut rng = Rng::new(1);
    let mut model = Model::new(variant, &mut rng);
    let mut samples = Vec::new();
    let schedule = match variant {
        Variant::American => &SCHEDULE[..],
        Variant::International => &SHORT_SCHEDULE[..],
        Variant::Russian | Variant::Brazilian | Variant::Pool => &SHORT_SCHEDULE[..1],
    };
    let file = in_workspace("assets/checkers").join(network::file(variant).0);
    for (round, stage) in schedule.iter().flat_map(|stage| (0..stage.rounds).map(move |_| stage)).enumerate()
    {
        let mut games = SelfPlay::new(
            variant,
            Arc::new(Network::from_bytes(&model.to_bytes(), variant)),
            stage.nodes,
            rng.bits(),
        );
        let (old, mut count) = (samples.len(), 0);
        let ((), playing) = timed(|| {
            while samples.len() < old + 1000 * stage.fresh {
                games.play(&mut samples);
                count += 1;
            }
        });
        // The last games are held out of this round's fit, to show what it does for positions never seen.
        let (seen, unseen) = samples.split_at(samples.len() - 20_000);
        let seen = &seen[seen.len().saturating_sub(1000 * stage.window)..];
        let before = model.error(unseen);
        let ((), fitting) = timed(|| model.fit(seen, 1000 * stage.draws, stage.rate, &mut rng));
        write_file(&file, &model.to_bytes())?;
        let (after, on_seen) = (model.error(unseen), model.error(&seen[seen.len() - 20_000..]));
        table::figure(
            format!("Round {}: {count} games in {playing:.0} s, fitted in {fitting:.0} s", round + 1),
            format!("squared error {before:.4} to {after:.4} held out, {on_seen:.4} seen"),
        );
    }
    Ok(())
}
