//! The benchmarks and trainings of `checkers`.

mod arena;
mod files;
mod fit;
mod mining;
mod peer;
mod self_play;
mod speed;
mod strength;
mod tune;

use checkers::ai::endgame::{PrepareTables, USUAL_PIECES};
use sim::Cache;

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("tables", speed::tables),
        ("five-pieces", speed::five_pieces),
        ("perft", speed::perft),
        ("search", speed::search),
        ("pdn", speed::reading),
        ("files", files::measure),
        ("endings", strength::endings),
        ("evaluation", strength::evaluation),
        ("puzzles", mining::prove),
        ("levels", strength::levels),
        ("variants", strength::variants),
        ("duel", strength::duel),
        ("peer", peer::contest),
        ("international-peer", peer::international),
    ],
    trainings: &[
        ("network", tune::american),
        ("puzzles", mining::mine),
        ("international", tune::international),
        ("flying-kings", tune::flying_kings),
    ],
};

/// Builds the endgame tables, unless an earlier job has.
fn prepare_tables() {
    PrepareTables::up_to(USUAL_PIECES, Cache::none()).finish();
}
