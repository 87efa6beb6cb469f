//! The benchmarks and trainings of `checkers`.

mod arena;
mod fit;
mod mining;
mod peer;
mod self_play;
mod speed;
mod strength;
mod tune;

use checkers::ai::endgame::{MOST_PIECES, PrepareTables};
use sim::Cache;

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("tables", speed::tables),
        ("perft", speed::perft),
        ("search", speed::search),
        ("pdn", speed::reading),
        ("endings", strength::endings),
        ("evaluation", strength::evaluation),
        ("puzzles", mining::prove),
        ("levels", strength::levels),
        ("duel", strength::duel),
        ("peer", peer::contest),
    ],
    trainings: &[("network", tune::tune), ("puzzles", mining::mine)],
};

/// Builds the endgame tables, unless an earlier job has.
fn prepare_tables() {
    PrepareTables::up_to(MOST_PIECES, Cache::none()).finish();
}
