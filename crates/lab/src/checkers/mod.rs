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
use checkers::rules::Variant;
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
    ],
    trainings: &[
        ("network", |_| tune::tune(Variant::American)),
        ("puzzles", mining::mine),
        ("international", |_| tune::tune(Variant::International)),
        ("russian", |_| tune::tune(Variant::Russian)),
        ("brazilian", |_| tune::tune(Variant::Brazilian)),
        ("pool", |_| tune::tune(Variant::Pool)),
    ],
};

/// Builds the endgame tables, unless an earlier job has.
fn prepare_tables() {
    PrepareTables::up_to(USUAL_PIECES, Cache::none()).finish();
}
